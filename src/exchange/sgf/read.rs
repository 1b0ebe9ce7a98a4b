//! What the properties of a valid tree mean. One walk along the main line finds the board, a second
//! the set-up stones, and a third the moves.

use std::collections::BTreeMap;

use super::syntax::{main_line, tree_length};
use super::values::{ULTIMATE, mover, read_move, read_point, read_rule, rule_word, sets_up};
use super::{LINE_LENGTH, OPENING, variations, write};
use crate::exchange::properties::{unescaped, values};
use crate::exchange::replay::Replay;
use crate::exchange::{
    Cause, GameTree, ImportOptions, Imported, MOST_NODES, NodeId, ReadError, Remark, board_of_size,
    line_at, short_text,
};
use crate::game::{Board, Cell, Mark, Position, Rule};
use crate::printable::excerpt;

/// The values of `GM` under which gomoku is found. Many programs write Go's 1, since Go's editors
/// open nothing else.
const GAME_TYPES: [&str; 3] = ["1", "4", "5"];
/// The properties that describe the game as a whole, as far as they are read.
const GAME_INFO: [&str; 6] = ["SZ", LINE_LENGTH, "RU", "GM", "KM", OPENING];
/// SGF's own properties whose values can look like points. Only those that are read place stones.
const STANDARD: [&str; 44] = [
    "B", "W", "AB", "AW", "AE", "PL", "AR", "CR", "DD", "LB", "LN", "MA", "SL", "SQ", "TR", "VW",
    "TB", "TW", "L", "M", "C", "N", "AN", "AP", "BR", "BT", "CA", "CP", "EV", "GC", "GN", "ON",
    "OT", "PB", "PC", "PW", "RE", "RO", "RU", "SO", "US", "WR", "WT", "DT",
];

/// The first value of each of [`GAME_INFO`], with its offset in the text.
struct GameInfo(BTreeMap<&'static str, (String, usize)>);

pub fn read(text: &str, options: ImportOptions) -> Result<Imported, ReadError> {
    let info = GameInfo::of(text)?;
    let board = match options.forced_board {
        Some(board) => board,
        None => info.board(text)?,
    };
    let (stated_rule, caveat) = read_rule(info.get("RU").unwrap_or_default());
    let rule = options.forced_rule.or(stated_rule);
    let mut remarks = Vec::from_iter(if info.looks_like_go() { Some(Remark::Go) } else { caveat });
    remarks.extend(unread_points(text));

    let start = set_up(text, board, rule.unwrap_or_default())?;
    let mut replay = Replay::new(start).assuming_rule(rule.is_none());
    let goes_on_after_a_pass = play_moves(text, &mut replay, board, info.may_be_go())?;
    let imported = replay.finish();
    let root = info.root(*imported.game.after(0), options.forced_rule.is_some());
    let found = variations::read(text, root, MOST_NODES)?;
    if !found.tree.can_be_read_back() {
        return Err(Cause::TooLarge.into());
    }
    let unplayable =
        found.unplayable + usize::from(goes_on_after_a_pass && !found.is_main_line_playable);
    remarks.extend(goes_on_after_a_pass.then_some(Remark::Pass(imported.game.plies())));
    remarks.extend((unplayable > 0).then_some(Remark::Unplayable(unplayable)));
    let game = imported.game.clone().with_opening(found.tree.opening);
    Ok(Imported { game, tree: found.tree, ..imported.with_remarks(remarks) })
}

/// The study that the program keeps. Whatever it holds is the player's work, so neither its size nor
/// an illegal main line is a reason to refuse it.
pub fn read_study(text: &str) -> Result<GameTree, ReadError> {
    tree_length(text)?;
    let info = GameInfo::of(text)?;
    let (rule, _) = read_rule(info.get("RU").unwrap_or_default());
    let start = match rule {
        Some(rule) => set_up(text, info.board(text)?, rule)?,
        // Then the moves may show the rule.
        None => return Ok(read(text, ImportOptions::usually(Board::GOMOKU, Rule::Normal))?.tree),
    };
    let mut tree = variations::read(text, info.root(start, false), usize::MAX)?.tree;
    if play_moves(text, &mut Replay::new(start), start.board(), false).is_err() {
        tree.keep_main_line_playable();
    }
    Ok(tree)
}

impl GameInfo {
    fn of(text: &str) -> Result<Self, ReadError> {
        let mut info = Self(BTreeMap::new());
        for (offset, property) in main_line(text) {
            if let Some(name) = GAME_INFO.into_iter().find(|&known| known == property.name) {
                let value = || short_text(unescaped(property.first_value()).chars());
                info.0.entry(name).or_insert_with(|| (value(), offset));
            }
        }
        info.check_game_type(text)?;
        Ok(info)
    }

    /// A tree that has only its header. The file's own word for its rule stays, as long as it is
    /// read as that rule, but few programs read Gomocup's numbers.
    fn root(&self, start: Position, is_rule_chosen: bool) -> GameTree {
        let own = self.get("RU").unwrap_or_default();
        let rule = match read_rule(own).0 {
            _ if start.board() == Board::ULTIMATE => ULTIMATE,
            None if !is_rule_chosen && (own.is_empty() || start.rule() == Rule::Normal) => own,
            Some(rule) if rule == start.rule() && !["0", "1", "4"].contains(&own) => own,
            _ => rule_word(start.variant()),
        };
        let header = write::header(start.board(), self.get("GM").unwrap_or("4"));
        let mut tree = GameTree::starting_at(start);
        tree.nodes.set_properties(NodeId::ROOT, header.with("RU", rule));
        tree.opening = self.get(OPENING).and_then(|stones| stones.parse().ok()).unwrap_or(0);
        tree
    }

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
        let sides = self.get("SZ").unwrap_or("15");
        let k = self.get(LINE_LENGTH);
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
}

fn unread_points(text: &str) -> Option<Remark> {
    let (offset, _) = main_line(text).find(|(_, property)| {
        let is_known = STANDARD.iter().chain(&GAME_INFO).any(|&name| name == property.name);
        !is_known && values(property.list).map(str::trim).any(holds_points)
    })?;
    Some(Remark::UnreadPoints(line_at(text, offset)))
}

/// Whether a value is a point such as `hh`, or a list of them.
fn holds_points(value: &str) -> bool {
    let is_point = |word: &str| matches!(word.as_bytes(), [b'a'..=b't', b'a'..=b't']);
    value.split([',', ':', ' ']).all(|word| is_point(word) || word.is_empty()) && value.len() > 1
}

fn set_up(text: &str, board: Board, rule: Rule) -> Result<Position, ReadError> {
    let mut rows = vec![vec![None; board.cols().into()]; board.rows().into()];
    let mut to_move = None;
    let mut last_offset = 0;
    for (offset, property) in main_line(text) {
        if let Some(first_mover) = mover(&property.name) {
            to_move = Some(first_mover);
            break;
        } else if property.name == "PL" {
            to_move = mover(&property.first_value().to_ascii_uppercase());
        } else if sets_up(&property) {
            last_offset = offset;
            // `AE` names no side, and so empties its points.
            let stone = mover(&property.name[1..]);
            for value in values(property.list).map(str::trim).filter(|value| !value.is_empty()) {
                let (first, last) = rectangle(value, board).map_err(|why| why.at(text, offset))?;
                for row in &mut rows[first.row().into()..=last.row().into()] {
                    row[first.col().into()..=last.col().into()].fill(stone);
                }
            }
        }
    }
    let stones = board.cells().zip(rows.concat()).filter_map(|(cell, stone)| Some((cell, stone?)));
    let stones: Vec<_> = stones.collect();
    if stones.is_empty() && board == Board::ULTIMATE {
        return Ok(Position::new(board, rule));
    }
    let black = stones.iter().filter(|&&(_, mark)| mark == Mark::X).count();
    let by_counts = if 2 * black > stones.len() { Mark::O } else { Mark::X };
    Position::set_up(board, rule, stones, Some(to_move.unwrap_or(by_counts)))
        .map_err(|why| Cause::Position(why).at(text, last_offset))
}

/// Plays the main line up to its first pass. Returns whether stones are played after that.
fn play_moves(
    text: &str,
    replay: &mut Replay,
    board: Board,
    may_be_go: bool,
) -> Result<bool, ReadError> {
    let mut has_passed = false;
    for (offset, property) in main_line(text) {
        if sets_up(&property) && replay.plies() > 0 && !has_passed {
            return Err(Cause::LateSetUp.at(text, offset));
        }
        let Some(mark) = mover(&property.name) else { continue };
        let Some(point) = read_move(property.first_value(), board).transpose() else {
            has_passed = true;
            continue;
        };
        if has_passed {
            return Ok(true);
        }
        let cell = |position: &Position| match point? {
            cell if may_be_go && position.mark_at(cell).is_some() => Err(Cause::Capture(cell)),
            _ if mark != position.to_move() => Err(Cause::OutOfTurn(mark)),
            cell => Ok(cell),
        };
        replay.read_and_play(cell).map_err(|error| error.on_line(line_at(text, offset)))?;
    }
    Ok(false)
}

/// The first and last cells of a point, or of a rectangle by any two opposite corners.
fn rectangle(value: &str, board: Board) -> Result<(Cell, Cell), Cause> {
    let (one, other) = value.split_once(':').unwrap_or((value, value));
    let one = read_point(one, board)?;
    let other = read_point(other, board)?;
    Ok((
        Cell::new(one.col().min(other.col()), one.row().min(other.row())),
        Cell::new(one.col().max(other.col()), one.row().max(other.row())),
    ))
}
