//! How SGF spells colours, points, rules and results, in both directions.

use super::syntax::Property;
use crate::exchange::properties::values;
use crate::exchange::{Cause, Remark, as_pictured, rule_named};
use crate::game::{Board, Cell, Kind, Mark, Outcome, Rule, Variant};
use crate::printable::excerpt;

/// In place of a rule, since that board has only one.
pub const ULTIMATE: &str = "ultimate";
/// Renju is often named by the way in which a tournament opens it.
const RENJU_OPENINGS: [&str; 7] =
    ["rif", "sakata", "yamaguchi", "tarannikov", "taraguchi", "soosyrv", "jonsson"];

pub fn colour(mark: Mark) -> &'static str {
    if mark == Mark::X { "B" } else { "W" }
}

/// The side whose move a property of this name is.
pub fn mover(name: &str) -> Option<Mark> {
    Mark::BOTH.into_iter().find(|&mark| colour(mark) == name)
}

pub fn places_stones(name: &str) -> bool {
    ["B", "W", "AB", "AW"].contains(&name)
}

pub fn sets_up(property: &Property) -> bool {
    ["AB", "AW", "AE"].contains(&&*property.name)
        && values(property.list).any(|value| !value.trim().is_empty())
}

/// `None` for a pass.
pub fn read_move(value: &str, board: Board) -> Result<Option<Cell>, Cause> {
    let is_pass = value.is_empty() || value == "tt" && board.cols().max(board.rows()) <= 19;
    if is_pass { Ok(None) } else { read_point(value, board).map(Some) }
}

pub fn read_point(value: &str, board: Board) -> Result<Cell, Cause> {
    let cell = match value.as_bytes() {
        &[col @ b'a'..=b'z', row @ b'a'..=b'z'] => Some(Cell::new(col - b'a', row - b'a')),
        _ => None,
    };
    cell.filter(|&cell| board.contains(cell))
        .map(|cell| as_pictured(cell, board))
        .ok_or_else(|| Cause::OffBoard(excerpt(value), board))
}

fn point_letters(cell: Cell, board: Board) -> [char; 2] {
    let point = as_pictured(cell, board);
    [point.col(), point.row()].map(|index| char::from(b'a' + index))
}

pub fn point_name(cell: Cell, board: Board) -> String {
    String::from_iter(point_letters(cell, board))
}

pub fn write_point(cell: Option<Cell>, board: Board, text: &mut String) {
    text.push('[');
    text.extend(cell.into_iter().flat_map(|cell| point_letters(cell, board)));
    text.push(']');
}

pub fn write_move(mark: Mark, cell: Option<Cell>, board: Board, text: &mut String) {
    text.push_str(colour(mark));
    write_point(cell, board, text);
}

/// The rule that `RU` states, and a remark if it cannot be played. A number holds Gomocup's flags.
pub fn read_rule(value: &str) -> (Option<Rule>, Option<Remark>) {
    const EXACT: u32 = 1;
    const RENJU: u32 = 4;
    let word = value.to_lowercase().replace('õ', "y");
    let flags = word.parse().unwrap_or(0);
    let has = |part| word.contains(part);
    let first_word = word.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_renju = has("renju") || has("连珠") || RENJU_OPENINGS.contains(&first_word);
    match word.as_str() {
        // That word names the game, which is played under either rule.
        "" | "gomoku" => (None, None),
        _ if is_renju || flags & RENJU != 0 => (Some(Rule::Renju), None),
        _ if flags == EXACT || has("exact") || has("standard") => (Some(Rule::Exact), None),
        _ if rule_named(&word) == Some(Rule::Misere) => (Some(Rule::Misere), None),
        "0" | "normal" | ULTIMATE => (Some(Rule::Normal), None),
        _ if has("free") => (Some(Rule::Normal), None),
        _ if has("gomoku") => (None, None),
        _ => (Some(Rule::Normal), Some(Remark::UnknownRule)),
    }
}

/// The value of `RU`, in the words that other programs read.
pub fn rule_word(variant: Variant) -> &'static str {
    match variant.rule() {
        _ if variant.kind() == Kind::Ultimate => ULTIMATE,
        Rule::Normal => "Freestyle",
        Rule::Exact => "Standard",
        Rule::Renju => "Renju",
        Rule::Misere => "misere",
    }
}

/// The value of `RE`.
pub fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won(mark) => format!("{}+", colour(mark)),
        Outcome::Draw => "0".into(),
    }
}
