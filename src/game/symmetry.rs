//! The ways to flip and turn a board onto itself.

use std::array;
use std::sync::LazyLock;

use super::{Board, Cell};

/// Each step is taken or not, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    flips_columns: bool,
    flips_rows: bool,
    transposes: bool,
}

impl Symmetry {
    pub const MIRROR: Self = Self::numbered(0b001);

    /// A quarter turn, or a half for a rectangle.
    pub fn turn_of(board: Board) -> Self {
        Self::numbered(if board.cols() == board.rows() { 0b101 } else { 0b011 })
    }

    /// All eight for a square. A rectangle cannot be transposed, which leaves four.
    pub(super) fn of(board: Board) -> &'static [Self] {
        static ALL: LazyLock<[Symmetry; 8]> = LazyLock::new(|| array::from_fn(Symmetry::numbered));
        if board.cols() == board.rows() { &*ALL } else { &ALL[..4] }
    }

    const fn numbered(bits: usize) -> Self {
        Self { flips_columns: bits & 1 != 0, flips_rows: bits & 2 != 0, transposes: bits & 4 != 0 }
    }

    pub fn image(self, cell: Cell, board: Board) -> Cell {
        let col = if self.flips_columns { board.cols() - 1 - cell.col() } else { cell.col() };
        let row = if self.flips_rows { board.rows() - 1 - cell.row() } else { cell.row() };
        if self.transposes { Cell::new(row, col) } else { Cell::new(col, row) }
    }

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Self {
        if self.transposes {
            Self { flips_columns: self.flips_rows, flips_rows: self.flips_columns, ..self }
        } else {
            self
        }
    }
}
