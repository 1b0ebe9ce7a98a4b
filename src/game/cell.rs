//! A place on a board.

use std::fmt;
use std::str::FromStr;

use super::fold;

/// A place on a board, written as column letter and row number: `a1` is top left.
///
/// Cells sort in reading order.
///
/// ```
/// use inarow::game::Cell;
///
/// assert_eq!("C2".parse(), Ok(Cell::new(2, 1)));
/// assert_eq!(Cell::new(2, 1).to_string(), "c2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    col: u8,
}

/// Text that does not name a cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell is a column letter and a row number, such as b2")]
#[non_exhaustive]
pub struct CellError;

impl Cell {
    /// The cell in this column and row, both counted from 0.
    #[inline]
    pub const fn new(col: u8, row: u8) -> Self {
        Self { row, col }
    }

    /// The column, counted from 0 at the left.
    #[inline]
    pub const fn col(self) -> u8 {
        self.col
    }

    /// The row, counted from 0 at the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.row
    }

    /// Reads a cell that is spelled exactly as it is written.
    pub(crate) fn from_folded(text: &str) -> Option<Self> {
        let (col, digits) = split_cell(text)?;
        Some(Self::new(col, digits.parse::<u8>().ok()?.checked_sub(1)?))
    }

    pub(crate) fn column_letter(self) -> char {
        ('a'..='z').nth(self.col.into()).unwrap_or('?')
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), u16::from(self.row) + 1)
    }
}

impl FromStr for Cell {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        Self::from_folded(&fold(text)).ok_or(CellError)
    }
}

/// Splits folded text that has the shape of a cell into its column and its row's digits.
pub(super) fn split_cell(text: &str) -> Option<(u8, &str)> {
    let letter = text.bytes().next().filter(u8::is_ascii_lowercase)?;
    let digits = &text[1..];
    is_number(digits).then_some((letter - b'a', digits))
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
