//! Move lists as players write them: `h8 i9`, `h8i9`, `h8_i9`, `1. h8 i9`, `1 h8 2 i9` or `1. X h8 2. O i9`.

use super::{Cell, Mark, Position, PositionError};
use crate::printable::excerpt;

enum Token {
    Cell(Cell),
    /// Counts either moves or pairs of moves.
    Number(usize),
    Mark(Mark),
}

/// The cells of a move list, each checked against the number or mark before it. The text has been
/// through [`fold`](super::fold).
pub(crate) fn cells(mut text: &str) -> impl Iterator<Item = Result<Cell, PositionError>> {
    (1..).map_while(move |number| next_cell(&mut text, number).transpose())
}

/// Plays the [`cells`] of a move list on an empty board.
pub(super) fn play(text: &str, empty: Position) -> Result<Position, PositionError> {
    cells(text).zip(1..).try_fold(empty, |position, (cell, number)| {
        let cell = cell?;
        position.play(cell).map_err(|why| PositionError::Illegal { number, cell, why })
    })
}

fn next_cell(text: &mut &str, number: usize) -> Result<Option<Cell>, PositionError> {
    while let Some(token) = next_token(text)? {
        match token {
            Token::Cell(cell) => return Ok(Some(cell)),
            // A number or mark that does not fit means that moves are missing.
            Token::Number(written) if written != number && written != number.div_ceil(2) => {
                return Err(PositionError::Misnumbered { number, written });
            }
            Token::Mark(mark) if mark != Mark::after(number - 1) => {
                return Err(PositionError::OutOfTurn { number, mark });
            }
            Token::Number(_) | Token::Mark(_) => {}
        }
    }
    Ok(None)
}

/// Separators, and the signs with which a log praises or blames a move.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || ",;、_-?!".contains(c)
}

fn next_token(text: &mut &str) -> Result<Option<Token>, PositionError> {
    let start = text.trim_start_matches(is_filler);
    if start.is_empty() {
        return Ok(None);
    }
    let word = || start.split(is_filler).next().unwrap_or(start);
    let (token, rest) =
        split_token(start).ok_or_else(|| PositionError::NotACell(excerpt(word())))?;
    *text = rest;
    Ok(Some(token))
}

/// The token with which the text begins, and the text after it.
fn split_token(text: &str) -> Option<(Token, &str)> {
    let after_letter = text.strip_prefix(|c: char| c.is_ascii_lowercase()).unwrap_or(text);
    let rest = after_letter.trim_start_matches(|c: char| c.is_ascii_digit());
    let head = &text[..text.len() - rest.len()];
    let after_dots = rest.trim_start_matches(['.', ')', ':', '、', '。']);
    let has_more = !after_dots.is_empty();
    // Without this, a row and a column such as `2 3` would be two move numbers and no move.
    let leads_to_a_move =
        rest.trim_start_matches(is_filler).starts_with(|c: char| c.is_ascii_lowercase());
    Some(match (head, head.parse()) {
        ("x", _) if has_more => (Token::Mark(Mark::X), after_dots),
        ("o", _) if has_more => (Token::Mark(Mark::O), after_dots),
        (_, Ok(number)) if after_dots != rest || leads_to_a_move => {
            (Token::Number(number), after_dots)
        }
        _ => (Token::Cell(Cell::from_folded(head)?), after_dots),
    })
}
