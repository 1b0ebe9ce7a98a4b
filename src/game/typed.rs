//! Moves as people type them.

use super::cell::{is_number, split_cell};
use super::{Board, Cell, Foul, IllegalMove};
use crate::printable::excerpt;

/// Why a typed move was not played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MoveError {
    /// Holds the start of what was typed.
    NotAMove(String),
    Illegal(IllegalMove),
    /// The rules would let it lose the game, but the screen refuses it.
    Forbidden(Cell, Foul),
}

/// Turns the full-width characters of a Chinese input method into ASCII.
pub(crate) fn fold_char(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xFEE0;
    match c {
        '\u{3000}' => ' ',
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        _ => c,
    }
}

/// Removes all that never changes a meaning: case, width, outer spaces and a byte-order mark.
pub(crate) fn fold(text: &str) -> String {
    let trimmed = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    trimmed.chars().map(|c| fold_char(c).to_ascii_lowercase()).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == '、').filter(|word| !word.is_empty())
}

/// Reads `c2`, row then column as in `2 3`, or on the classic board a lone digit or `centre`.
pub(crate) fn typed_move(
    text: &str,
    board: Board,
    keypad_cell: impl Fn(u8) -> Cell,
) -> Result<Cell, MoveError> {
    let is_integer = |word: &str| is_number(word.strip_prefix('-').unwrap_or(word));
    let from_one = |word: &str| word.parse::<u8>().ok()?.checked_sub(1);

    let folded = fold(text);
    let cell = match words(&folded).collect::<Vec<_>>()[..] {
        [row, col] if is_integer(row) && is_integer(col) => {
            from_one(col).zip(from_one(row)).map(|(col, row)| Cell::new(col, row))
        }
        [digit] if board == Board::CLASSIC && is_integer(digit) => {
            from_one(digit).filter(|&n| n < 9).map(|n| keypad_cell(n + 1))
        }
        ["centre" | "center" | "中心"] | ["the", "centre" | "center"] if board.is_tiny() => {
            Some(board.centre())
        }
        _ => match split_cell(&folded) {
            Some((col, row)) => from_one(row).map(|row| Cell::new(col, row)),
            None => return Err(MoveError::NotAMove(excerpt(text.trim()))),
        },
    };
    cell.filter(|&cell| board.contains(cell))
        .ok_or(MoveError::Illegal(IllegalMove::OffBoard(board)))
}
