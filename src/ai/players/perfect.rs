//! The player that searches: a proof where one fits in the limit, and an estimate otherwise.

use super::{Options, Reason, traps};
use crate::ai::{Budget, Engine, Limit, Moves, Priority, Request};
use crate::game::{Fate, Position};

pub(super) fn options(engine: &mut Engine, position: &Position, limit: &Limit) -> Option<Options> {
    if let Some(urgent) = Options::win_or_block(position) {
        return Some(urgent);
    }
    let budget = &mut Budget::new(limit);
    let analysis =
        engine.analyse(position, Request::new(Moves::Ties, Priority::Play), budget, |_| {});
    match analysis.fate() {
        Some(Fate::Win) => Options::new(analysis.ties(), Reason::ForcedWin),
        Some(Fate::Draw) => traps::best_draws(engine, position, &analysis.ties(), budget),
        Some(Fate::Loss) => Options::new(analysis.ties(), Reason::Stall),
        None => Options::new(position.twins(analysis.best()?.cell), Reason::Estimate),
    }
}
