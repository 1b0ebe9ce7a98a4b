//! Proves wins on boards too large to search whole. A "no" from it proves nothing.
//!
//! The attacker tries only the moves that the policy finds likely, within a depth that grows, and
//! gives up sooner where the network doubts that it is winning.
//! The defender gets every move, but most cost nothing: the search lets it pass, and the win that
//! follows answers every defence outside its relevance zone too.

mod search;
mod zone;

use super::table::Table;
use crate::ai::boards::patterns::PatternBoard;
use crate::ai::model::lines::{Depth, Evaluator, Network};
use crate::ai::{Budget, Spent};
use crate::game::{Cell, Mark, Position};
use search::{Search, ThreatTables};

/// Beyond what any budget reaches, unless a position is so forced that depth makes no difference.
const DEEPEST: Depth = Depth::bits(100);

#[derive(Clone, Copy, Debug)]
pub struct ThreatWin {
    pub winner: Mark,
    /// The winning move, or for the loser the defence that lasts longest.
    pub first: Cell,
    /// The most that it takes. A shorter win may exist.
    pub plies: u16,
}

pub struct ThreatProver {
    board: PatternBoard,
    evaluator: Evaluator,
    tables: ThreatTables,
}

impl ThreatProver {
    pub fn new(position: &Position, memory: usize) -> Self {
        let tables =
            ThreatTables { wins: Table::new(memory / 2), failures: Table::new(memory / 2) };
        let board = PatternBoard::new(position);
        Self { evaluator: Evaluator::new(Network::built_in(&board), &board), board, tables }
    }

    /// A win for one of `attackers`. They deepen in step, so a hopeless one costs little.
    pub fn find_win(
        &mut self,
        position: &Position,
        attackers: &[Mark],
        budget: &mut Budget,
    ) -> Result<Option<ThreatWin>, Spent> {
        let Self { board, evaluator, tables } = self;
        board.set_position(position);
        for depth in search::depths_up_to(DEEPEST) {
            for &winner in attackers {
                let mut search =
                    Search::new(board, evaluator, position.variant(), winner, tables, budget);
                let win = match search.solve(depth, None)? {
                    None => search.solve_by_fours_alone()?,
                    found => found,
                };
                if let Some(win) = win {
                    let (first, plies) = (board.cell(win.first), win.plies);
                    return Ok(Some(ThreatWin { winner, first, plies }));
                }
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests;
