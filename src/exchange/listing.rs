//! Move lists and diagrams, which may run over several lines and have `#` comments.

use itertools::Itertools;

use super::replay::Replay;
use super::{Cause, Heading, ImportOptions, Imported, ReadError, numbered_lines, offset_of};
use crate::game::{
    Board, Cell, Game, IllegalMove, Position, PositionError, Rule, Variant, fold, listed_cells,
};
use crate::printable::excerpt;

/// A heading after moves begins another game.
pub fn later_games(text: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut has_moves = false;
    for (line, _) in numbered_lines(text) {
        let (heading, moves) = Heading::split(line).unwrap_or_default();
        if heading.is_some() && std::mem::take(&mut has_moves) {
            starts.push(offset_of(line, text));
        }
        has_moves |= !moves.is_empty();
    }
    starts
}

pub fn read(text: &str, options: ImportOptions) -> Result<Imported, ReadError> {
    let mut heading = Heading::default();
    let mut body = String::new();
    for (line, number) in numbered_lines(text) {
        let (found, rest) = Heading::split(line).map_err(|cause| cause.on_line(number))?;
        heading = heading.or(found.unwrap_or_default());
        if !rest.is_empty() {
            body += &fold(&rest);
            body.push('\n');
        }
    }
    let options = options.with_heading(heading);
    let imported: Result<_, ReadError> = if body.is_empty() && heading.board.is_none() {
        Err(Cause::Empty.into())
    } else if is_diagram(&body) {
        read_diagram(&body, options)
    } else {
        read_moves(&body, options)
    };
    let imported = imported?;
    options.check_rule(imported.game.position())?;
    Ok(imported)
}

pub fn write(game: &Game) -> String {
    let moves = game.moves().join(" ");
    match Heading::line_for(game) {
        Some(heading) => format!("{heading}\n{moves}").trim_end().into(),
        None => moves,
    }
}

fn is_diagram(body: &str) -> bool {
    let Some(first_line) = body.lines().next() else { return false };
    is_column_labels(first_line) || !body.contains(|c: char| c.is_ascii_digit())
}

fn is_column_labels(line: &str) -> bool {
    line.split_whitespace().take(3).eq(["a", "b", "c"])
}

fn read_diagram(body: &str, options: ImportOptions) -> Result<Imported, ReadError> {
    let marks =
        |row: &str| row.trim_matches(|c: char| c.is_ascii_digit() || c == '/').replace(' ', "");
    // Where marks stand apart, the side to move needs a line of its own.
    let is_one_word = body.split_whitespace().nth(2).is_none();
    let (body, to_move) =
        match body.trim_end().rsplit_once(if is_one_word { &[' ', '\n'][..] } else { &['\n'] }) {
            Some((rows, side @ ("x" | "o"))) => (rows, format!(" {side}")),
            _ => (body, String::new()),
        };
    let mut rows: Vec<_> = body.lines().filter(|line| !is_column_labels(line)).collect();
    // A drawn board may have row 1 at the bottom, and then its labels say so.
    if rows.last().is_some_and(|row| row.split_whitespace().next() == Some("1")) {
        rows.reverse();
    }
    let diagram = rows.into_iter().map(marks).join("/") + &to_move;
    let on = |board: Option<Board>| Position::parse(&diagram, board, rule_on(board, options));
    let start = match options.forced_board {
        Some(board) => on(Some(board)),
        // A diagram gives no K, so one of the usual board's size takes that board's.
        None => on(Some(options.usual_board)).or_else(|_| on(None)),
    };
    match start {
        Ok(start) => Ok(Replay::new(start).finish()),
        Err(PositionError::Symbol(first)) if diagram.starts_with(first) => Err(no_game(body)),
        Err(why) => Err(Cause::Position(why).into()),
    }
}

fn read_moves(body: &str, options: ImportOptions) -> Result<Imported, ReadError> {
    if let Some(Err(PositionError::NotACell(_))) = listed_cells(body).next() {
        return Err(no_game(body));
    }
    let cells: Vec<Cell> = listed_cells(body).try_collect().map_err(Cause::Position)?;
    let takes_rule =
        |board| options.forced_rule.is_none_or(|rule| Variant::new(board, rule).is_some());
    let fitting = || {
        [options.usual_board, Board::GOMOKU]
            .into_iter()
            .find(|&board| fits(&cells, board) && takes_rule(board))
    };
    let board = options.forced_board.or_else(fitting).unwrap_or(Board::nearest(20, 20, 5));
    let start = Position::new(board, rule_on(Some(board), options));
    let mut replay = Replay::new(start).assuming_rule(options.forced_rule.is_none());
    for (&cell, number) in cells.iter().zip(1..) {
        let illegal = |why| Cause::Position(PositionError::Illegal { number, cell, why });
        replay.play(cell).map_err(illegal)?;
    }
    Ok(replay.finish())
}

/// The usual rule applies only on the usual board.
fn rule_on(board: Option<Board>, options: ImportOptions) -> Rule {
    let usual = if board == Some(options.usual_board) { options.usual_rule } else { Rule::Normal };
    options.forced_rule.unwrap_or(usual)
}

/// Whether every move is on the board, and on the ultimate board where play was sent.
fn fits(cells: &[Cell], board: Board) -> bool {
    use IllegalMove::{Closed, SentElsewhere};
    let played = Game::from_moves(Position::new(board, Rule::Normal), cells.iter().copied());
    cells.iter().all(|&cell| board.contains(cell))
        && !matches!(played, Err(Closed(_) | SentElsewhere(_)))
}

fn no_game(body: &str) -> ReadError {
    Cause::NoGame(excerpt(body.lines().next().unwrap_or_default())).into()
}
