//! Move lists and diagrams, which may run over several lines and have `#` comments.

use super::replay::Replay;
use super::{Cause, Opened, ReadError, Terms};
use crate::game::{Board, Cell, IllegalMove, Position, PositionError, Rule, fold, listed_cells};

pub fn read(text: &str, terms: Terms) -> Result<Opened, ReadError> {
    let text = fold(text);
    let lines = || {
        text.split(['\r', '\n'])
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
    };
    let rule = terms.forced_rule.unwrap_or(terms.usual_rule);
    if lines().next().is_none() {
        return Err(Cause::Empty.into());
    }
    let has_labels = lines().next().is_some_and(is_column_labels);
    if has_labels || !lines().any(|line| line.contains(|c: char| c.is_ascii_digit())) {
        let rows = lines().filter(|line| !has_labels || !is_column_labels(line));
        let marks =
            |row: &str| row.trim_matches(|c: char| c.is_ascii_digit() || c == '/').replace(' ', "");
        let start = diagram(&Vec::from_iter(rows.map(marks)).join("/"), rule, terms);
        return Ok(Replay::new(start.map_err(Cause::Position)?).finish(Vec::new(), true));
    }
    let list: String = lines().flat_map(|line| [line, " "]).collect();
    let cells: Vec<Cell> =
        listed_cells(&list).collect::<Result<_, _>>().map_err(Cause::Position)?;
    let play_on = |board| {
        let mut replay = Replay::new(Position::new(board, rule));
        for (&cell, number) in cells.iter().zip(1..) {
            replay.play(|_| Ok(cell)).map_err(|error| match error.cause {
                Cause::Illegal(why) => {
                    Cause::Position(PositionError::Illegal { number, cell, why }).into()
                }
                _ => error,
            })?;
        }
        Ok(replay.finish(Vec::new(), false))
    };
    let fits = |&board: &Board| {
        let is_misplaced = |error: ReadError| {
            use IllegalMove::{Closed, SentElsewhere};
            matches!(
                error.cause,
                Cause::Position(PositionError::Illegal { why: Closed(_) | SentElsewhere(_), .. })
            )
        };
        cells.iter().all(|&cell| board.contains(cell)) && !play_on(board).is_err_and(is_misplaced)
    };
    let fitting = || [terms.usual_board, Board::GOMOKU].into_iter().find(fits);
    play_on(terms.forced_board.or_else(fitting).unwrap_or(Board::nearest(20, 20, 5)))
}

fn is_column_labels(line: &str) -> bool {
    line.split_whitespace().take(3).eq(["a", "b", "c"])
}

/// A diagram gives no K, so one of the usual board's size takes that board's.
fn diagram(text: &str, rule: Rule, terms: Terms) -> Result<Position, PositionError> {
    let on = |board| Position::parse(text, board, rule);
    match terms.forced_board {
        Some(board) => on(Some(board)),
        None => on(Some(terms.usual_board)).or_else(|_| on(None)),
    }
}
