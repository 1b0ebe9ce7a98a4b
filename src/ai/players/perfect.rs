//! The player that searches: a proof where one fits in the limit, and an estimate otherwise.

use super::options::OPENING_PLIES;
use super::{Options, Reason, traps};
use crate::ai::{Budget, Engine, Limit, Moves, Priority, Request};
use crate::game::{Fate, Kind, Position};

/// Each further candidate costs depth, which only the opening can spare.
pub(super) fn candidates_for_variety(position: &Position) -> usize {
    if position.plies() < OPENING_PLIES { 4 } else { 1 }
}

/// The points that it gives up for variety, at most, in each move of the opening.
fn slack(variant: Kind) -> f32 {
    match variant {
        Kind::InARow | Kind::Misere => 0.03,
        // Most games are drawn, so good and poor openings lie close together.
        Kind::Ultimate => 0.0075,
    }
}

/// Where nothing is proven, it chooses among at most so many `candidates`.
pub(super) fn options(
    engine: &mut Engine,
    position: &Position,
    candidates: usize,
    limit: &Limit,
) -> Option<Options> {
    if let Some(urgent) = Options::win_or_block(position) {
        return Some(urgent);
    }
    let budget = &mut Budget::new(limit);
    let analysis = engine.analyse(
        position,
        Request::new(Moves::Few(candidates), Priority::Play).only_to_play(),
        budget,
        |_| {},
    );
    match analysis.fate() {
        Some(Fate::Win) => Options::new(analysis.ties(), Reason::ForcedWin),
        Some(Fate::Draw) => traps::best_draws(engine, position, &analysis.ties(), budget),
        Some(Fate::Loss) => Options::new(analysis.ties(), Reason::Stall),
        None => Options::nearly_best(position, &analysis, slack(position.variant().kind())),
    }
}
