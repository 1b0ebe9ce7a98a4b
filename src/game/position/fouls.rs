//! Forbidden points. Under any rule but Renju there are none.

use super::Position;
use crate::game::renju::Stones;
use crate::game::{Cell, Foul, Kind, Mark};

impl Position {
    /// The cells where the player to move would lose by a foul, in reading order.
    pub fn forbidden_cells(&self) -> Vec<Cell> {
        let mut cells = if self.can_foul(self.to_move) { self.legal_cells() } else { Vec::new() };
        cells.retain(|&cell| self.foul_at(cell).is_some());
        cells
    }

    /// The legal cells that are not forbidden, or all legal cells if each one is.
    pub(crate) fn allowed_cells(&self) -> Vec<Cell> {
        let mut cells = self.legal_cells();
        cells.retain(|&cell| self.foul_at(cell).is_none());
        if cells.is_empty() { self.legal_cells() } else { cells }
    }

    /// The foul that the player to move would make on this cell.
    pub(crate) fn foul_at(&self, cell: Cell) -> Option<Foul> {
        self.foul_by(self.to_move, cell)
    }

    /// The foul that `mark` would make on this cell, whoever is to move.
    pub(crate) fn foul_by(&self, mark: Mark, cell: Cell) -> Option<Foul> {
        let is_free = || self.board().contains(cell) && self.mark_at(cell).is_none();
        if self.can_foul(mark) && is_free() { self.stones().foul(cell) } else { None }
    }

    /// The foul that ended the game.
    pub(crate) fn foul(&self) -> Option<Foul> {
        self.foul
    }

    /// The black stones that make a forbidden point so, or that made the last move a foul.
    pub(crate) fn foul_stones(&self, cell: Cell) -> Vec<Cell> {
        if self.can_foul(Mark::X) { self.stones().foul_stones(cell) } else { Vec::new() }
    }

    fn can_foul(&self, mark: Mark) -> bool {
        match self.variant.kind() {
            Kind::Renju => mark == Mark::X,
            Kind::InARow | Kind::Misere | Kind::Ultimate => false,
        }
    }

    pub(crate) fn stones(&self) -> Stones {
        Stones { board: self.board(), black: self.marks[Mark::X], white: self.marks[Mark::O] }
    }
}
