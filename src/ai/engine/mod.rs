//! The search for boards too large to prove. Its scores are estimates, its "wins" included.
//!
//! Names follow five-in-a-row: a four is one mark short of a line and a three is two short,
//! whatever K is.

mod bearing;
mod field;
mod model;
mod moves;
mod search;
mod shape;
mod table;
mod threat;
#[cfg(test)]
mod tuning;

use super::Budget;
use crate::game::{Cell, Position};
use model::Model;
use search::Search;

/// The best move found, and whether the search saw the game to its end.
pub(super) fn estimate(
    position: &Position,
    except: &[Cell],
    budget: &mut Budget,
) -> Option<(Cell, bool)> {
    let except = except.iter().map(|&cell| position.board().index(cell)).collect();
    let best = Search::new(position, Model::built_in(), budget).except(except).run()?;
    Some((position.board().cell(best.cell), search::is_decisive(best.score)))
}
