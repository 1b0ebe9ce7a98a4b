//! Openings that take away Black's advantage in gomoku: a book of even ones, and Swap2.

mod book;
mod swap2;

use std::ops::Range;

use rand::seq::IndexedRandom;

pub use book::balanced_opening;
pub use swap2::{Swap2Turn, swap2_turn};

use super::{Budget, Chance, Engine, Limit, Moves, Priority, Request, Rng};
use crate::game::{Cell, Fate, Position, Variant};

/// Whether a game can begin with a balanced opening or with Swap2.
pub(crate) fn has_openings(variant: Variant) -> bool {
    book::text(variant).is_some()
}

/// What a search makes of a position.
#[derive(Clone, Copy)]
pub(crate) struct Assessment {
    pub best: Cell,
    /// How far the mover's expected points lie above a half.
    pub lead: f32,
}

/// `None` when the game is over.
pub(crate) fn assess(position: &Position, limit: &Limit) -> Option<Assessment> {
    let request = Request::new(Moves::Best, Priority::Estimate);
    let analysis = Engine::default().analyse(position, request, &mut Budget::new(limit), |_| {});
    let (best, even) = (analysis.best()?, Chance::of(Fate::Draw));
    let lead = best.verdict.estimate().unwrap_or(even).points() - even.points();
    Some(Assessment { best: best.cell, lead })
}

/// Free cells in these columns and rows, at random.
pub(super) fn scatter(
    position: &Position,
    stones: usize,
    [cols, rows]: [Range<u8>; 2],
    rng: &mut Rng,
) -> Vec<Cell> {
    let mut free = position.legal_cells();
    free.retain(|cell| cols.contains(&cell.col()) && rows.contains(&cell.row()));
    free.sample(rng, stones).copied().collect()
}

/// Whether neither side leads by more than `margin` once these stones are played.
pub(super) fn is_even_after(start: Position, stones: &[Cell], margin: f32, limit: &Limit) -> bool {
    let position = stones.iter().try_fold(start, |position, &cell| position.play(cell));
    position.ok().and_then(|it| assess(&it, limit)).is_some_and(|it| it.lead.abs() <= margin)
}

#[cfg(test)]
mod tests;
