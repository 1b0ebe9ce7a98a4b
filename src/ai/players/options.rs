//! Moves that a player likes equally well.

use rand::seq::IndexedRandom;

use super::choice::{Choice, Reason};
use crate::ai::Rng;
use crate::game::{Cell, Position};

/// At least one cell, and the reason that they share.
///
/// Players return all their ties and chance picks last, so tests can compute odds exactly.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Options {
    pub cells: Vec<Cell>,
    pub reason: Reason,
}

impl Options {
    pub fn new(cells: Vec<Cell>, reason: Reason) -> Option<Self> {
        (!cells.is_empty()).then_some(Self { cells, reason })
    }

    /// The cells with the highest score.
    pub fn best<S: Ord + Copy>(scored: &[(Cell, S)], reason: Reason) -> Option<Self> {
        let top = scored.iter().map(|&(_, score)| score).max()?;
        let cells = scored.iter().filter(|&&(_, score)| score == top).map(|&(cell, _)| cell);
        Self::new(cells.collect(), reason)
    }

    /// Completing a line, or else blocking the opponent's.
    pub fn win_or_block(position: &Position) -> Option<Self> {
        let me = position.to_move();
        Self::new(position.winning_cells(me), Reason::Win)
            .or_else(|| Self::new(position.winning_cells(!me), Reason::Block))
    }

    pub fn pick(&self, rng: &mut Rng) -> Option<Choice> {
        self.cells.choose(rng).map(|&cell| Choice { cell, reason: self.reason })
    }
}
