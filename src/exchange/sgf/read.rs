//! What the properties mean. One walk finds the board, a second the set-up stones, a third the moves
//! of the main line.

use std::collections::BTreeMap;

use super::syntax::{Property, unescaped, walk_main_line};
use super::{LINE_LENGTH, ULTIMATE, variations, write};
use crate::exchange::replay::Replay;
use crate::exchange::{
    Cause, GameTree, ImportOptions, Imported, Notes, ReadError, Remark, as_pictured, board_of_size,
    line_at, rule_named, short_text,
};
use crate::game::{Board, ByMark, Cell, Mark, Position, Rule};
use crate::printable::excerpt;

/// The values of `GM` under which gomoku is found. Many programs write Go's 1, since Go's editors
/// open nothing else.
const GAME_TYPES: [&str; 3] = ["1", "4", "5"];
/// The properties that describe the game as a whole, as far as they are read.
const GAME_INFO: [&str; 8] = ["SZ", LINE_LENGTH, "RU", "GM", "KM", "PB", "PW", "RE"];
/// SGF's own properties whose values can look like points. Only those that are read place stones.
const STANDARD: [&str; 44] = [
    "B", "W", "AB", "AW", "AE", "PL", "AR", "CR", "DD", "LB", "LN", "MA", "SL", "SQ", "TR", "VW",
    "TB", "TW", "L", "M", "C", "N", "AN", "AP", "BR", "BT", "CA", "CP", "EV", "GC", "GN", "ON",
    "OT", "PB", "PC", "PW", "RE", "RO", "RU", "SO", "US", "WR", "WT", "DT",
];

/// The first value of each of [`GAME_INFO`], with its offset in the text.
struct GameInfo(BTreeMap<&'static str, (String, usize)>);

pub fn read(text: &str, options: ImportOptions) -> Result<Imported, ReadError> {
    let (mut info, mut unread_points) = (GameInfo(BTreeMap::new()), None);
    let walked = walk_main_line(text, |Property { name, value, offset }| {
        if let Some(name) = GAME_INFO.into_iter().find(|&known| known == name) {
            info.0.entry(name).or_insert_with(|| (short_text(unescaped(value).chars()), offset));
        } else if unread_points.is_none() && holds_points(value) && !STANDARD.contains(&name) {
            unread_points = Some(Remark::UnreadPoints(line_at(text, offset)));
        }
        Ok(())
    })?;
    info.check_game_type(text)?;
    let board = match options.forced_board {
        Some(board) => board,
        None => info.board(text)?,
    };
    let (stated_rule, caveat) = rule_of(&info.get("RU").unwrap_or_default().to_ascii_lowercase());
    let rule = options.forced_rule.or(stated_rule);
    let flaw = walked.first_flaw.map(|at| Remark::Malformed(line_at(text, at)));
    let mut remarks = Vec::from_iter(flaw);
    remarks.extend(if info.looks_like_go() { Some(Remark::Go) } else { caveat });
    remarks.extend(unread_points);

    let start = set_up(text, board, rule.unwrap_or_default())?;
    let mut replay = Replay::new(start).assuming_rule(rule.is_none());
    play_moves(text, &mut replay, board, info.may_be_go())?;
    let imported = replay.finish();
    let start = imported.game.after(0);
    // The file's own words for its rule stay, as long as they are read as that rule.
    let rule_is_kept = stated_rule.unwrap_or_default() == start.rule() && board != Board::ULTIMATE;
    let header = write::header(start, info.get("GM"), info.get("RU").filter(|_| rule_is_kept));
    let (mut tree, unplayable) = variations::read(text, GameTree::with_root(*start, header))?;
    tree.notes = info.notes();
    remarks.extend((unplayable > 0).then_some(Remark::Unplayable(unplayable)));
    Ok(Imported { tree, ..imported.with_remarks(remarks) })
}

impl GameInfo {
    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|(value, _)| value.as_str()).filter(|value| !value.is_empty())
    }

    fn check_game_type(&self, text: &str) -> Result<(), ReadError> {
        match self.0.get("GM") {
            Some((kind, offset)) if !kind.is_empty() && !GAME_TYPES.contains(&kind.as_str()) => {
                Err(Cause::OtherGame(excerpt(&format!("GM[{kind}]"))).at(text, *offset))
            }
            _ => Ok(()),
        }
    }

    fn board(&self, text: &str) -> Result<Board, ReadError> {
        if self.get("RU").is_some_and(|rule| rule.eq_ignore_ascii_case(ULTIMATE)) {
            return Ok(Board::ULTIMATE);
        }
        let (sides, k) = (self.get("SZ").unwrap_or("15"), self.get(LINE_LENGTH));
        let (cols, rows) = sides.split_once(':').unwrap_or((sides, sides));
        board_of_size(cols, rows, k).ok_or_else(|| {
            let written = format!("{cols}x{rows}{}", k.map_or(String::new(), |k| format!("x{k}")));
            let property = self.0.get("SZ").or(self.0.get(LINE_LENGTH));
            Cause::Size(excerpt(&written)).at(text, property.map_or(0, |&(_, offset)| offset))
        })
    }

    fn may_be_go(&self) -> bool {
        self.get("GM").is_none_or(|kind| kind == "1")
    }

    fn looks_like_go(&self) -> bool {
        let komi = self.get("KM").and_then(|komi| komi.parse::<f32>().ok());
        self.may_be_go() && komi.is_some_and(|points| points != 0.0)
    }

    fn notes(&self) -> Notes {
        let players = ByMark(["PB", "PW"].map(|name| self.get(name).unwrap_or_default().into()));
        Notes { players, result: self.get("RE").map(String::from), ..Notes::default() }
    }
}

/// Whether a value is a point such as `hh`, or a list of them.
fn holds_points(value: &str) -> bool {
    let is_point = |word: &str| matches!(word.as_bytes(), [b'a'..=b't', b'a'..=b't']);
    value.split([',', ':', ' ']).all(|word| is_point(word) || word.is_empty()) && value.len() > 1
}

/// The rule that `RU` states, and a remark if it cannot be played. A number holds Gomocup's flags.
fn rule_of(word: &str) -> (Option<Rule>, Option<Remark>) {
    const EXACT: u32 = 1;
    const RENJU: u32 = 4;
    let (flags, has) = (word.parse().unwrap_or(0), |part| word.contains(part));
    let is_renju = flags & RENJU != 0 || has("renju") || has("连珠") || word == "rif";
    match word {
        // That word names the game, which is played under either rule.
        "" | "gomoku" => (None, None),
        _ if is_renju => (Some(Rule::Renju), None),
        _ if flags == EXACT || has("exact") || has("standard") => (Some(Rule::Exact), None),
        _ if rule_named(word) == Some(Rule::Misere) => (Some(Rule::Misere), None),
        "0" | "normal" | ULTIMATE => (Some(Rule::Normal), None),
        _ if has("free") => (Some(Rule::Normal), None),
        _ if has("gomoku") => (None, None),
        _ => (Some(Rule::Normal), Some(Remark::UnknownRule)),
    }
}

fn set_up(text: &str, board: Board, rule: Rule) -> Result<Position, ReadError> {
    let mut rows = vec![vec![None; board.cols().into()]; board.rows().into()];
    let (mut first_mover, mut last_offset, mut stated) = (None, 0, None);
    walk_main_line(text, |Property { name, value, offset }| {
        first_mover = first_mover.or(mover(name));
        let has_moved = first_mover.is_some();
        if name == "PL" && !has_moved {
            stated = mover(&value.to_ascii_uppercase());
        }
        let stone = match name {
            _ if value.is_empty() => return Ok(()),
            "AB" | "AW" | "AE" if has_moved => return Err(Cause::LateSetUp.at(text, offset)),
            "AB" => Some(Mark::X),
            "AW" => Some(Mark::O),
            "AE" => None,
            _ => return Ok(()),
        };
        last_offset = offset;
        let (first, last) = rectangle(value, board).map_err(|it| it.at(text, offset))?;
        for row in &mut rows[first.row().into()..=last.row().into()] {
            row[first.col().into()..=last.col().into()].fill(stone);
        }
        Ok(())
    })?;
    let stones = board.cells().zip(rows.concat()).filter_map(|(cell, stone)| Some((cell, stone?)));
    let stones: Vec<_> = stones.collect();
    if stones.is_empty() && board == Board::ULTIMATE {
        return Ok(Position::new(board, rule));
    }
    let black = stones.iter().filter(|&&(_, mark)| mark == Mark::X).count();
    let by_counts = if 2 * black > stones.len() { Mark::O } else { Mark::X };
    Position::set_up(board, rule, stones, Some(first_mover.or(stated).unwrap_or(by_counts)))
        .map_err(|why| Cause::Position(why).at(text, last_offset))
}

pub(super) fn mover(name: &str) -> Option<Mark> {
    match name {
        "B" => Some(Mark::X),
        "W" => Some(Mark::O),
        _ => None,
    }
}

fn play_moves(
    text: &str,
    replay: &mut Replay,
    board: Board,
    may_be_go: bool,
) -> Result<(), ReadError> {
    let mut first_pass = None;
    walk_main_line(text, |Property { name, value, offset }| {
        let Some(mark) = mover(name) else { return Ok(()) };
        if value.is_empty() || value == "tt" && board.cols().max(board.rows()) <= 19 {
            first_pass.get_or_insert(offset);
            return Ok(());
        }
        let cell = |position: &Position| match point(value, board)? {
            _ if first_pass.is_some() => Err(Cause::Pass),
            cell if may_be_go && position.mark_at(cell).is_some() => Err(Cause::Capture(cell)),
            _ if mark != position.to_move() => Err(Cause::OutOfTurn(mark)),
            cell => Ok(cell),
        };
        let line = || line_at(text, first_pass.unwrap_or(offset));
        replay.read_and_play(cell).map_err(|error| error.on_line(line()))
    })?;
    Ok(())
}

/// The first and last cells of a point, or of a rectangle by any two opposite corners.
fn rectangle(value: &str, board: Board) -> Result<(Cell, Cell), Cause> {
    let (one, other) = value.split_once(':').unwrap_or((value, value));
    let (one, other) = (point(one, board)?, point(other, board)?);
    Ok((
        Cell::new(one.col().min(other.col()), one.row().min(other.row())),
        Cell::new(one.col().max(other.col()), one.row().max(other.row())),
    ))
}

pub(super) fn point(value: &str, board: Board) -> Result<Cell, Cause> {
    let cell = match value.as_bytes() {
        &[col @ b'a'..=b'z', row @ b'a'..=b'z'] => Some(Cell::new(col - b'a', row - b'a')),
        _ => None,
    };
    cell.filter(|&cell| board.contains(cell))
        .map(|cell| as_pictured(cell, board))
        .ok_or_else(|| Cause::OffBoard(excerpt(value), board))
}
