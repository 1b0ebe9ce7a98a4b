//! The text that PlayOK gives its players: tags such as `[Black "name"]`, and then the moves.
//!
//! The tags and the result speak of seats, not of stones. `Black` is the player who opened, and
//! under Swap2 that player may end up with the white stones.

use std::collections::HashSet;

use super::replay::Replay;
use super::{Cause, ImportOptions, Imported, NodeId, Notes, ReadError, Remark};
use super::{board_of_size, numbered_lines, offset_of, sgf, short_text};
use crate::game::{Board, ByMark, Cell, Mark, Outcome, Position, PositionError, Rule};
use crate::printable::excerpt;

/// The kinds of gomoku, without Swap2 and with it. The site's other games have the same form.
const GAME_TYPES: [&str; 2] = ["60", "61"];

pub fn has_tags(text: &str) -> bool {
    numbered_lines(text).any(|(line, _)| tag(line).is_some())
}

/// A game begins with a tag after moves, or with one that the game before has had.
pub fn later_games(text: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut seen = HashSet::new();
    let mut has_moves = false;
    for (line, _) in numbered_lines(text).skip_while(|(line, _)| tag(line).is_none()) {
        match tag(line) {
            Some((name, _)) if has_moves || !seen.insert(name) => {
                starts.push(offset_of(line, text));
                seen = HashSet::from([name]);
                has_moves = false;
            }
            Some(_) => {}
            None => has_moves = true,
        }
    }
    starts
}

pub fn read(text: &str, options: ImportOptions) -> Result<Imported, ReadError> {
    let mut lines = numbered_lines(text).skip_while(|(line, _)| tag(line).is_none()).peekable();
    let mut board = Board::GOMOKU;
    let mut by_seat = ByMark::<String>::default();
    let mut result = None;
    let mut date = String::new();
    while let Some((line, number)) = lines.next_if(|&(line, _)| tag(line).is_some()) {
        match tag(line) {
            Some(("Black", name)) => by_seat[Mark::X] = short_text(name.chars()),
            Some(("White", name)) => by_seat[Mark::O] = short_text(name.chars()),
            Some(("Date", day)) if !day.contains('?') => date = short_text(day.chars()),
            Some(("Result", score)) => result = result_by_seat(score),
            Some(("GameType", kind)) => {
                board = board_of(kind).map_err(|cause| cause.on_line(number))?
            }
            _ => {}
        }
    }

    let board = options.forced_board.unwrap_or(board);
    let mut replay = Replay::new(Position::new(board, options.forced_rule.unwrap_or(Rule::Exact)));
    let mut seat = Mark::X;
    let mut are_colours_swapped = false;
    let mut opening = 0;
    let mut words = lines
        .flat_map(|(line, number)| line.split([' ', '\t', '.']).map(move |word| (word, number)))
        .filter(|(word, _)| !is_move_number(word));
    for (word, number) in words.by_ref() {
        match word {
            "1-0" | "0-1" | "1/2-1/2" | "*" => {
                result = result.or(result_by_seat(word));
                break;
            }
            "black" | "white" => {
                let taken = if word == "black" { Mark::X } else { Mark::O };
                are_colours_swapped = taken != seat;
                opening = replay.plies();
            }
            "--" => {}
            _ => replay.read_and_play(|_| cell(word)).map_err(|error| error.on_line(number))?,
        }
        seat = !seat;
    }
    let has_more = words.next().is_some();

    // Swapping is its own inverse, so this also leads from a colour to its seat.
    let colour = |seat: Mark| if are_colours_swapped { !seat } else { seat };
    let players = ByMark::from_fn(|mark| by_seat[colour(mark)].clone());
    let result = result.map(|outcome| match outcome {
        Outcome::Won(seat) => sgf::result(Outcome::Won(colour(seat))),
        Outcome::Draw => sgf::result(outcome),
    });
    let mut imported = replay
        .finish()
        .with_opening(opening)
        .with_remarks(has_more.then_some(Remark::AfterTheResult));
    imported.tree.nodes.set_property(NodeId::ROOT, "DT", &date.replace('.', "-"));
    Ok(imported.with_notes(&Notes { players, result, ..Notes::default() }))
}

/// The name and the value of a line such as `[Site "PlayOK"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")
}

/// From the game's number and the board's side, as in `61,15`.
fn board_of(game_type: &str) -> Result<Board, Cause> {
    let mut fields = game_type.split(',');
    if !fields.next().is_some_and(|kind| GAME_TYPES.contains(&kind)) {
        return Err(Cause::OtherGame(excerpt(game_type)));
    }
    let side = fields.next().unwrap_or("15");
    board_of_size(side, side, None).ok_or_else(|| Cause::Size(excerpt(side)))
}

/// X stands for the seat of the player who opened.
fn result_by_seat(score: &str) -> Option<Outcome> {
    match score {
        "1-0" => Some(Outcome::Won(Mark::X)),
        "0-1" => Some(Outcome::Won(Mark::O)),
        "1/2-1/2" => Some(Outcome::Draw),
        _ => None,
    }
}

fn is_move_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn cell(word: &str) -> Result<Cell, Cause> {
    word.parse().map_err(|_| Cause::Position(PositionError::NotACell(excerpt(word))))
}
