//! The player that searches.

use super::limit::Spent;
use super::{Budget, Limit, Options, Reason, Solver, traps};
use crate::game::{Fate, Position};

pub(super) fn options(position: &Position, limit: &Limit) -> Option<Options> {
    Options::win(position)
        .or_else(|| Options::block(position))
        .or_else(|| proven(position, &mut Budget::new(limit)).ok()?)
}

fn proven(position: &Position, budget: &mut Budget) -> Result<Option<Options>, Spent> {
    let solver = &mut Solver::new(position);
    let value = solver.value(position, budget)?;
    let best = solver.best_moves(position, value, budget)?;
    Ok(match value.outcome.fate_of(position.to_move()) {
        Fate::Win => Options::new(best, Reason::ForcedWin),
        Fate::Loss => Options::new(best, Reason::Stall),
        Fate::Draw => traps::likeliest_to_win(position, &best, solver, budget)?,
    })
}
