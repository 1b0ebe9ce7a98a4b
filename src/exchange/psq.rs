//! The files of Piskvork and the Gomocup tournaments.

use super::replay::Replay;
use super::{Cause, Opened, ReadError, Remark, Terms, Unfit, board_of_size};
use crate::game::{Board, Cell, Game, Position, Rule};
use crate::printable::excerpt;

const HEADER: &str = "Piskvorky";

pub fn has_header(text: &str) -> bool {
    text.trim_start().get(..HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

pub fn read(text: &str, terms: Terms) -> Result<Opened, ReadError> {
    let mut lines = text
        .lines()
        .flat_map(|line| line.split('\r'))
        .map(str::trim)
        .zip(1..)
        .filter(|(line, _)| !line.is_empty());
    let on_line = |line, error: ReadError| ReadError { line: Some(line), ..error };
    let (header, number) = lines.next().ok_or(Cause::Empty)?;
    let board = board(header).map_err(|cause| on_line(number, cause.into()))?;
    let board = terms.forced_board.unwrap_or(board);
    let mut replay = Replay::new(Position::new(board, terms.forced_rule.unwrap_or(Rule::Normal)));
    while let Some((line, number)) = lines.next() {
        match coordinates(line) {
            Some((_, "")) => return Err(on_line(number, Cause::CutOff.into())),
            Some((x, y)) => {
                let off_board = || Cause::OffBoard(excerpt(&format!("{x},{y}")), board);
                replay
                    .play(|_| cell(x, y, board).ok_or_else(off_board))
                    .map_err(|error| on_line(number, error))?;
            }
            None => {
                let has_more = lines.any(|(line, _)| coordinates(line).is_some());
                return Ok(replay
                    .finish(Vec::from_iter(has_more.then_some(Remark::StoppedAt(number))), true));
            }
        }
    }
    Ok(replay.finish(Vec::new(), true))
}

/// `None` for a line that is no move. In one that is cut off, the second is empty.
fn coordinates(line: &str) -> Option<(&str, &str)> {
    let mut fields = line.split(',').map(str::trim);
    let (x, y) = fields.next().zip(fields.next())?;
    (!x.is_empty() && x.bytes().chain(y.bytes()).all(|byte| byte.is_ascii_digit()))
        .then_some((x, y))
}

fn board(header: &str) -> Result<Board, Cause> {
    let (size, _) = header[HEADER.len()..].split_once(',').ok_or(Cause::CutOff)?;
    let board =
        size.split_once(['x', 'X']).and_then(|(cols, rows)| board_of_size(cols, rows, None));
    board.ok_or_else(|| Cause::Size(excerpt(size.trim())))
}

fn cell(x: &str, y: &str, board: Board) -> Option<Cell> {
    let from_one = |text: &str| text.parse::<u8>().ok()?.checked_sub(1);
    Some(Cell::new(from_one(x)?, from_one(y)?)).filter(|&cell| board.contains(cell))
}

pub fn write(game: &Game) -> Result<String, Unfit> {
    let board = game.position().board();
    if board.k() != 5 || board == Board::ULTIMATE {
        return Err(Unfit::Board);
    }
    if game.position().rule() != Rule::Normal {
        return Err(Unfit::Rule);
    }
    let moves: String =
        game.moves().map(|cell| format!("{},{},0\n", cell.col() + 1, cell.row() + 1)).collect();
    Ok(format!("{HEADER} {}x{}, 11:11, 0\n{moves}-1", board.cols(), board.rows()))
}
