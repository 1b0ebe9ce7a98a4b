//! The shape of a board and the lines on it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::cell::is_number;
use super::{Cell, fold};

/// The four ways that a line can run, as column and row steps.
pub(crate) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The size of a board and the length K of a line, written `COLSxROWSxK`.
///
/// ```
/// use inarow::game::Board;
///
/// assert_eq!("classic".parse(), Ok(Board::CLASSIC));
/// assert_eq!("6x5".parse::<Board>()?.to_string(), "6x5x4");
/// # Ok::<(), inarow::game::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    is_ultimate: bool,
    cols: u8,
    rows: u8,
    k: u8,
}

/// Why there is no such board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The text is neither a size nor a name.
    #[error(
        "a board is COLSxROWSxK with sides of 3 to 20, such as 4x4x3, or classic, gomoku or ultimate"
    )]
    Syntax,
    /// A side is too short or too long.
    #[error("each side of a board must be 3 to 20 cells")]
    Side,
    /// K is below 3 or does not fit.
    #[error("a line must be at least 3 marks and at most the longer side, here {longest}")]
    Line {
        /// The longer side.
        longest: u8,
    },
}

impl Board {
    /// Tic-tac-toe: 3x3, three in a row.
    pub const CLASSIC: Self = Self { is_ultimate: false, cols: 3, rows: 3, k: 3 };
    /// Gomoku: 15x15, five in a row.
    pub const GOMOKU: Self = Self { is_ultimate: false, cols: 15, rows: 15, k: 5 };
    /// Ultimate tic-tac-toe: nine classic boards in a 9x9 grid, written `ultimate`.
    pub const ULTIMATE: Self = Self { is_ultimate: true, cols: 9, rows: 9, k: 3 };

    pub(crate) const SIDES: RangeInclusive<u8> = 3..=20;

    /// A board with sides of 3 to 20 on which `k` marks, from 3 to the longer side, make a line.
    pub fn new(cols: u8, rows: u8, k: u8) -> Result<Self, BoardError> {
        let longest = cols.max(rows);
        if !Self::SIDES.contains(&cols) || !Self::SIDES.contains(&rows) {
            Err(BoardError::Side)
        } else if !(3..=longest).contains(&k) {
            Err(BoardError::Line { longest })
        } else {
            Ok(Self { is_ultimate: false, cols, rows, k })
        }
    }

    /// The possible board that is closest to these numbers.
    pub(crate) fn nearest(cols: u8, rows: u8, k: u8) -> Self {
        let [cols, rows] =
            [cols, rows].map(|side| side.clamp(*Self::SIDES.start(), *Self::SIDES.end()));
        Self { is_ultimate: false, cols, rows, k: k.clamp(3, cols.max(rows)) }
    }

    /// A board with the K that suits its shorter side.
    pub(super) fn with_usual_k(cols: u8, rows: u8) -> Result<Self, BoardError> {
        let k = match cols.min(rows) {
            ..=3 => 3,
            4..=6 => 4,
            _ => 5,
        };
        Self::new(cols, rows, k)
    }

    /// The number of columns.
    pub fn cols(self) -> u8 {
        self.cols
    }

    /// The number of rows.
    pub fn rows(self) -> u8 {
        self.rows
    }

    /// The number of marks that make a line.
    pub fn k(self) -> u8 {
        self.k
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(col, row)))
    }

    /// The side of the small boards that this one is made of, if it is.
    pub(crate) fn block_side(self) -> Option<u8> {
        self.is_ultimate.then_some(3)
    }

    /// What the digits 1 to 9 stand for, on a board that is made of 3x3 grids.
    pub(crate) fn keypad(self) -> Option<Keypad> {
        match self {
            Self::CLASSIC => Some(Keypad::WholeBoard),
            Self::ULTIMATE => Some(Keypad::SmallBoard),
            _ => None,
        }
    }

    /// The cell at `place` in the 3x3 grid that holds `cursor`, on a board with a keypad.
    pub(crate) fn within_keypad(self, cursor: Cell, place: Cell) -> Option<Cell> {
        let corner = |at: u8| at - at % 3;
        let cell =
            Cell::new(corner(cursor.col()) + place.col(), corner(cursor.row()) + place.row());
        self.keypad().map(|_| cell)
    }

    /// Whether a whole game is so short that every level but Random sees most of it, and a player
    /// takes in its moves at a glance.
    pub(crate) fn is_tiny(self) -> bool {
        self.area() <= 9
    }

    /// Whether it is played with black and white stones on the crossings of a grid, as gomoku is.
    pub(crate) fn has_stones(self) -> bool {
        self.k >= 5 && self.cols.min(self.rows) >= 9
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.cols) * usize::from(self.rows)
    }

    #[inline]
    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.col() < self.cols && cell.row() < self.rows
    }

    pub(crate) fn centre(self) -> Cell {
        Cell::new((self.cols - 1) / 2, (self.rows - 1) / 2)
    }

    pub(crate) fn last_cell(self) -> Cell {
        Cell::new(self.cols - 1, self.rows - 1)
    }

    /// A cell's place in reading order.
    #[inline]
    pub(crate) fn index(self, cell: Cell) -> usize {
        usize::from(cell.row()) * usize::from(self.cols) + usize::from(cell.col())
    }

    #[inline]
    pub(crate) fn cell(self, index: usize) -> Cell {
        let cols = usize::from(self.cols);
        Cell::new((index % cols) as u8, (index / cols) as u8)
    }

    /// The cell so many columns and rows away, if it is on the board.
    #[inline]
    pub(crate) fn step(self, from: Cell, (cols, rows): (i8, i8)) -> Option<Cell> {
        let cell =
            Cell::new(from.col().checked_add_signed(cols)?, from.row().checked_add_signed(rows)?);
        self.contains(cell).then_some(cell)
    }

    /// Every place where K marks fit in a row. Lines of small boards are not among them.
    pub(crate) fn lines(self) -> impl Iterator<Item = Line> {
        self.cells()
            .filter(move |_| !self.is_ultimate)
            .flat_map(move |start| DIRECTIONS.map(|step| Line { board: self, start, step }))
            .filter(move |line| line.nth(self.k as i8 - 1).is_some())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_ultimate {
            return f.write_str("ultimate");
        }
        write!(f, "{}x{}x{}", self.cols, self.rows, self.k)
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let text = fold(text);
        match text.as_str() {
            "classic" => return Ok(Self::CLASSIC),
            "gomoku" => return Ok(Self::GOMOKU),
            "ultimate" => return Ok(Self::ULTIMATE),
            _ => {}
        }
        // A number too large for `u8` is still a number: it should get the message with the limits.
        let number = |part: &str| is_number(part).then(|| part.parse().unwrap_or(u8::MAX));
        let numbers: Option<Vec<u8>> = text.split(['x', '×']).map(str::trim).map(number).collect();
        match numbers.as_deref() {
            Some(&[cols, rows]) => Self::with_usual_k(cols, rows),
            Some(&[cols, rows, k]) => Self::new(cols, rows, k),
            _ => Err(BoardError::Syntax),
        }
    }
}

/// The nine cells that the digits play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keypad {
    WholeBoard,
    /// Those of the small board that holds the cursor.
    SmallBoard,
}

/// K cells in a row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    board: Board,
    start: Cell,
    step: (i8, i8),
}

impl Line {
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.board.k as i8).filter_map(move |n| self.nth(n))
    }

    /// The cells just beyond each end, where one more mark would make the line too long.
    pub fn flanks(self) -> impl Iterator<Item = Cell> {
        [-1, self.board.k as i8].into_iter().filter_map(move |n| self.nth(n))
    }

    pub fn is_diagonal(self) -> bool {
        self.step.0 != 0 && self.step.1 != 0
    }

    /// The same for the lines along one row, column or diagonal, and for no others.
    pub fn track(self) -> impl Ord {
        let (cols, rows) = self.step;
        (self.step, self.start.col() as i8 * rows - self.start.row() as i8 * cols)
    }

    #[inline]
    fn nth(self, n: i8) -> Option<Cell> {
        self.board.step(self.start, (self.step.0 * n, self.step.1 * n))
    }
}
