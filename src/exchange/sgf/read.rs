//! What the properties mean. Three walks find the board, the set-up stones and the moves.

use std::collections::BTreeMap;

use super::syntax::{Property, walk};
use super::{LINE_LENGTH, Notes, ULTIMATE};
use crate::exchange::replay::Replay;
use crate::exchange::{Cause, Opened, ReadError, Remark, Terms, board_of_size};
use crate::game::{Board, ByMark, Cell, Mark, Position, Rule};
use crate::printable::{excerpt, printable};

pub fn read(text: &str, terms: Terms) -> Result<Opened, ReadError> {
    let mut found = [None; 8];
    let mut remarks = walk(text, |property| {
        let at = ["SZ", LINE_LENGTH, "RU", "GM", "KM", "PB", "PW", "RE"]
            .iter()
            .position(|name| property.is(name));
        at.into_iter().for_each(|at| _ = found[at].get_or_insert(property));
        Ok(())
    })?;
    let [size, k, rule, kind, komi, black, white, result] = found;
    let rule_word = rule.map_or(String::new(), |rule| rule.value.to_ascii_lowercase());
    let board = match terms.forced_board {
        Some(board) => board,
        None if rule_word == ULTIMATE => Board::ULTIMATE,
        None => board(text, size, k)?,
    };
    let (rule, caveat) = rule_of(&rule_word);
    let start = set_up(text, board, terms.forced_rule.unwrap_or(rule))?;
    let may_be_go = kind.is_none_or(|kind| kind.value == "1");
    let has_komi =
        komi.is_some_and(|komi| komi.value.parse().is_ok_and(|points: f32| points != 0.0));
    remarks.extend(if may_be_go && has_komi { Some(Remark::Go) } else { caveat });
    let players = black
        .or(white)
        .map(|_| ByMark([black, white].map(|name| name.map(words).unwrap_or_default())));
    let notes = Notes { players, result: result.map(words), ..Notes::default() };
    Ok(Opened { notes, ..replay(text, start, may_be_go)?.finish(remarks, true) })
}

/// Without escapes and control codes, and of a length that suits a name.
fn words(property: Property) -> String {
    const LONGEST: usize = 100;
    let mut chars = property.value.chars();
    let unescaped = std::iter::from_fn(|| {
        chars.next().and_then(|c| if c == '\\' { chars.next() } else { Some(c) })
    });
    printable(&unescaped.take(LONGEST).collect::<String>())
}

fn board(text: &str, size: Option<Property>, k: Option<Property>) -> Result<Board, ReadError> {
    let sides = size.map_or("15", |size| size.value);
    let (cols, rows) = sides.split_once(':').unwrap_or((sides, sides));
    board_of_size(cols, rows, k.map(|k| k.value)).ok_or_else(|| {
        let written =
            format!("{cols}x{rows}{}", k.map_or(String::new(), |k| format!("x{}", k.value)));
        Cause::Size(excerpt(&written)).at(text, size.or(k).map_or(0, |it| it.offset))
    })
}

/// With a remark if it is not one of ours. A number holds Gomocup's flags.
fn rule_of(word: &str) -> (Rule, Option<Remark>) {
    const EXACT: u32 = 1;
    const RENJU: u32 = 4;
    let (flags, has) = (word.parse().unwrap_or(0), |part| word.contains(part));
    match word {
        _ if flags & RENJU != 0 || has("renju") || word == "rif" => {
            (Rule::Normal, Some(Remark::Renju))
        }
        _ if flags == EXACT || has("exact") || has("standard") => (Rule::Exact, None),
        "misere" => (Rule::Misere, None),
        "" | "0" | "normal" | ULTIMATE => (Rule::Normal, None),
        _ if has("free") || has("gomoku") => (Rule::Normal, None),
        _ => (Rule::Normal, Some(Remark::UnknownRule)),
    }
}

/// `None` for a property that sets nothing up, and within it `None` for one that clears.
fn sets_up(property: &Property) -> Option<Option<Mark>> {
    let kinds = [("AB", Some(Mark::X)), ("AW", Some(Mark::O)), ("AE", None)];
    kinds
        .into_iter()
        .find(|(name, _)| property.is(name) && !property.value.is_empty())
        .map(|(_, mark)| mark)
}

fn mover(property: &Property) -> Option<Mark> {
    [("B", Mark::X), ("W", Mark::O)]
        .into_iter()
        .find(|(name, _)| property.is(name))
        .map(|(_, mark)| mark)
}

fn set_up(text: &str, board: Board, rule: Rule) -> Result<Position, ReadError> {
    let (mut marks, mut has_moved, mut offset, mut to_play) = (BTreeMap::new(), false, 0, None);
    walk(text, |property| {
        has_moved |= mover(&property).is_some();
        to_play = Some(property).filter(|it| it.is("PL") && !has_moved).or(to_play);
        let Some(mark) = sets_up(&property) else { return Ok(()) };
        offset = property.offset;
        if has_moved {
            return Err(Cause::LateSetUp.at(text, offset));
        }
        // `aa:cc` is a rectangle.
        let (from, to) = property.value.split_once(':').unwrap_or((property.value, property.value));
        let [from, to] =
            [from, to].map(|corner| point(corner, board).map_err(|it| it.at(text, offset)));
        let (from, to) = (from?, to?);
        for col in from.col()..=to.col() {
            marks.extend((from.row()..=to.row()).map(|row| (Cell::new(col, row), mark)));
        }
        Ok(())
    })?;
    if marks.is_empty() {
        return Ok(Position::new(board, rule));
    }
    let marks = marks.into_iter().filter_map(|(cell, mark)| Some((cell, mark?)));
    let start = Position::set_up(board, rule, marks)
        .map_err(|why| Cause::Position(why).at(text, offset))?;
    let other = if start.to_move() == Mark::X { "W" } else { "B" };
    match to_play.filter(|it| it.value.eq_ignore_ascii_case(other)) {
        Some(wrong) => Err(Cause::OtherSideToPlay(start.to_move()).at(text, wrong.offset)),
        None => Ok(start),
    }
}

fn replay(text: &str, start: Position, may_be_go: bool) -> Result<Replay, ReadError> {
    let (mut replay, mut pass, board) = (Replay::new(start), None, start.board());
    walk(text, |property| {
        let Some(mark) = mover(&property) else { return Ok(()) };
        if property.value.is_empty()
            || property.value == "tt" && board.cols().max(board.rows()) <= 19
        {
            pass.get_or_insert(property.offset);
            return Ok(());
        }
        let cell = |position: &Position| match point(property.value, board)? {
            _ if pass.is_some() => Err(Cause::Pass),
            cell if may_be_go && position.mark_at(cell).is_some() => Err(Cause::Capture(cell)),
            _ if mark != position.to_move() => Err(Cause::OutOfTurn(mark)),
            cell => Ok(cell),
        };
        replay.play(cell).map_err(|ReadError { move_number, cause, .. }| ReadError {
            move_number,
            ..cause.at(text, pass.unwrap_or(property.offset))
        })
    })?;
    Ok(replay)
}

fn point(value: &str, board: Board) -> Result<Cell, Cause> {
    let cell = match value.as_bytes() {
        &[col @ b'a'..=b'z', row @ b'a'..=b'z'] => Some(Cell::new(col - b'a', row - b'a')),
        _ => None,
    };
    cell.filter(|&cell| board.contains(cell)).ok_or_else(|| Cause::OffBoard(excerpt(value), board))
}
