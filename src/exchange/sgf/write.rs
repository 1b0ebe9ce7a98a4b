//! A game as SGF, with a node a line.

use itertools::Itertools;

use super::values::{colour, result, rule_word, write_move, write_point};
use super::{BOOKMARK, LINE_LENGTH, OPENING};
use crate::exchange::nodes::Content;
use crate::exchange::properties::Properties;
use crate::exchange::{GameTree, NodeId, Notes};
use crate::game::{Board, Mark, Position, TimeControl};

/// Ends each line of a comment that is the review's, so that a later review can replace it.
const SIGNATURE: &str = " (tictactoe)";

pub fn write(tree: &GameTree, bookmark: Option<(NodeId, &str)>) -> String {
    let nodes = &tree.nodes;
    let mut text = String::new();
    for id in nodes.subtree(NodeId::ROOT) {
        let node = &nodes[id];
        text += match node.parent {
            None => "(;",
            Some(_) if nodes.has_siblings(id) => "\n(;",
            Some(_) => "\n;",
        };
        if let Content::Move(mark, cell) = node.content {
            write_move(mark, cell, tree.start.board(), &mut text);
        }
        text += node.properties.as_sgf();
        if id == NodeId::ROOT && tree.opening > 0 {
            text += &format!("{OPENING}[{}]", tree.opening);
        }
        if let Some((_, words)) = bookmark.filter(|&(at, _)| at == id) {
            text += &format!("{BOOKMARK}[{words}]");
        }
        if node.first_child.is_none() {
            let ended =
                nodes.ancestors(id).take_while_inclusive(|&id| nodes[id].next_sibling.is_none());
            text.extend(ended.filter(|&id| nodes.has_siblings(id)).map(|_| ')'));
        }
    }
    text + ")"
}

/// Whether a file begins as those that we write do.
pub fn is_ours(bytes: &[u8]) -> bool {
    let after_game_type = bytes.strip_prefix(b"(;FF[4]GM[").and_then(|rest| rest.get(1..));
    after_game_type.is_some_and(|rest| rest.starts_with(b"]CA[UTF-8]SZ["))
}

/// The board, the rule and the start position.
pub fn root_properties(start: &Position) -> Properties {
    let mut text =
        header(start.board(), "4").with("RU", rule_word(start.variant())).as_sgf().to_owned();
    for mark in Mark::BOTH {
        let stones = start.marks().filter(|&(_, owner)| owner == mark).collect_vec();
        if !stones.is_empty() {
            text.extend(["A", colour(mark)]);
        }
        for (cell, _) in stones {
            write_point(Some(cell), start.board(), &mut text);
        }
    }
    if start.plies() > 0 || start.to_move() == Mark::O {
        text += &format!("PL[{}]", colour(start.to_move()));
    }
    Properties::from_sgf(&text)
}

/// Takes the value of `GM`.
pub fn header(board: Board, game_type: &str) -> Properties {
    let size = match (board.cols(), board.rows()) {
        (cols, rows) if cols == rows => cols.to_string(),
        (cols, rows) => format!("{cols}:{rows}"),
    };
    let k = board.k();
    Properties::from_sgf(&format!("FF[4]GM[{game_type}]CA[UTF-8]SZ[{size}]{LINE_LENGTH}[{k}]"))
}

impl GameTree {
    /// Adds what the tree does not say yet. The review's comments go to the main line.
    pub fn with_notes(mut self, notes: &Notes) -> Self {
        let stated = self.notes();
        for (mark, name) in [(Mark::X, "PB"), (Mark::O, "PW")] {
            if stated.players[mark].is_empty() && !notes.players[mark].is_empty() {
                self.nodes.set_property(NodeId::ROOT, name, &notes.players[mark]);
            }
        }
        if let (None, Some(result)) = (&stated.result, &notes.result) {
            self.nodes.set_property(NodeId::ROOT, "RE", result);
        }
        if let Some(TimeControl { base, increment }) = notes.clock {
            self.nodes.set_property(NodeId::ROOT, "TM", &base.as_secs_f64().to_string());
            self.nodes.set_property(
                NodeId::ROOT,
                "OT",
                &format!("{} fischer", increment.as_secs_f64()),
            );
        }
        if !notes.comments.is_empty() {
            self.remove_review();
        }
        let main = [vec![self.origin], self.main_line()].concat();
        for (number, id) in main.into_iter().enumerate() {
            if let Some(words) = notes.comments.get(&number) {
                let own = self.nodes[id].properties.get("C");
                let line_end = if own.is_empty() { "" } else { "\n" };
                self.nodes.set_property(id, "C", &format!("{own}{line_end}{words}{SIGNATURE}"));
            }
        }
        self
    }

    /// Where no result is stated, adds the one that the main line reaches.
    pub fn with_result(self) -> Self {
        let outcome = self.game_at(self.origin).main_line().outcome();
        self.with_notes(&Notes { result: outcome.map(result), ..Notes::default() })
    }

    fn remove_review(&mut self) {
        let is_reviewed = |&id: &NodeId| self.nodes[id].properties.as_sgf().contains(SIGNATURE);
        for id in self.nodes.subtree(NodeId::ROOT).filter(is_reviewed).collect_vec() {
            let comment = self.nodes[id].properties.get("C");
            let own = comment.lines().filter(|line| !line.ends_with(SIGNATURE)).join("\n");
            self.nodes.set_property(id, "C", &own);
        }
    }
}
