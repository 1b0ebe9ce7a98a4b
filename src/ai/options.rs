//! Moves that a player likes equally well.

use rand::seq::IndexedRandom;

use super::{Choice, Reason, Rng};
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

    pub fn any_legal_cell(position: &Position) -> Option<Self> {
        Self::new(position.legal_cells(), Reason::Random)
    }

    pub fn win(position: &Position) -> Option<Self> {
        Self::new(position.winning_cells(position.to_move()), Reason::Win)
    }

    pub fn block(position: &Position) -> Option<Self> {
        Self::new(position.winning_cells(!position.to_move()), Reason::Block)
    }

    /// The cells that make no line, which under the misère rule are those that do not lose at once.
    pub fn safe(position: &Position) -> Option<Self> {
        let mut cells = position.legal_cells();
        cells.retain(|&cell| !position.makes_line(position.to_move(), cell));
        Self::new(cells, Reason::Random)
    }

    pub fn pick(&self, rng: &mut Rng) -> Option<Choice> {
        self.cells.choose(rng).map(|&cell| Choice { cell, reason: self.reason })
    }
}
