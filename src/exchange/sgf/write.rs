//! A game as SGF, with a node a line.

use itertools::Itertools;

use super::{BOOKMARK, LINE_LENGTH, ULTIMATE};
use crate::exchange::tree::Content;
use crate::exchange::{GameTree, NodeId, Notes, as_pictured};
use crate::game::{Board, Cell, Mark, Outcome, Position, Rule};

/// Ends each line of a comment that is the review's, so that a later review can replace it.
const SIGNATURE: &str = " (tictactoe)";

pub fn write(tree: &GameTree, bookmark: Option<(NodeId, &str)>) -> String {
    enum Task {
        Node(NodeId),
        Bracket(&'static str),
    }
    let mut text = String::from("(");
    let mut tasks = vec![Task::Bracket(")"), Task::Node(NodeId(0))];
    while let Some(task) = tasks.pop() {
        let id = match task {
            Task::Node(id) => id,
            Task::Bracket(bracket) => {
                text += bracket;
                continue;
            }
        };
        let node = tree.node(id);
        text += if text.ends_with('(') { ";" } else { "\n;" };
        text += &move_property(node.content, tree.start.board());
        text += &node.properties;
        if !node.comment.is_empty() {
            text += &format!("C[{}]", escaped(&node.comment));
        }
        text.extend(
            bookmark.filter(|&(at, _)| at == id).map(|(_, it)| format!("{BOOKMARK}[{it}]")),
        );
        match &node.children[..] {
            [only] => tasks.push(Task::Node(*only)),
            several => {
                tasks.extend(several.iter().rev().flat_map(|&child| {
                    [Task::Bracket(")"), Task::Node(child), Task::Bracket("\n(")]
                }))
            }
        }
    }
    text
}

/// The board, the rule and the start position.
pub fn root_properties(start: &Position) -> String {
    let mut text = header(start, None, None);
    for mark in Mark::BOTH {
        let stones = start.marks().filter(|&(_, owner)| owner == mark);
        let points: String = stones.map(|(cell, _)| point(cell, start.board())).collect();
        if !points.is_empty() {
            text += &format!("A{}{points}", colour(mark));
        }
    }
    if start.plies() > 0 || start.to_move() == Mark::O {
        text += &format!("PL[{}]", colour(start.to_move()));
    }
    text
}

/// Takes the values that a file had for `GM` and `RU`.
pub fn header(start: &Position, game_type: Option<&str>, rule: Option<&str>) -> String {
    let board = start.board();
    let size = match (board.cols(), board.rows()) {
        (cols, rows) if cols == rows => cols.to_string(),
        (cols, rows) => format!("{cols}:{rows}"),
    };
    let rule = escaped(rule.unwrap_or(match start.rule() {
        _ if board == Board::ULTIMATE => ULTIMATE,
        Rule::Normal => "0",
        Rule::Exact => "1",
        Rule::Renju => "4",
        Rule::Misere => "misere",
    }));
    let (game_type, k) = (game_type.unwrap_or("4"), board.k());
    format!("FF[4]GM[{game_type}]CA[UTF-8]SZ[{size}]{LINE_LENGTH}[{k}]RU[{rule}]")
}

pub fn move_property(content: Content, board: Board) -> String {
    match content {
        Content::Move(mark, cell) => format!("{}{}", colour(mark), point(cell, board)),
        Content::NoMove | Content::Unplayable => String::new(),
    }
}

impl GameTree {
    /// Adds what the tree does not say yet. The review's comments go to the main line.
    pub fn with_notes(mut self, notes: &Notes) -> Self {
        let root = &mut self.nodes[0].properties;
        for mark in Mark::BOTH {
            if self.notes.players[mark].is_empty() && !notes.players[mark].is_empty() {
                *root += &format!("P{}[{}]", colour(mark), escaped(&notes.players[mark]));
                self.notes.players[mark].clone_from(&notes.players[mark]);
            }
        }
        if let (None, Some(result)) = (&self.notes.result, &notes.result) {
            *root += &format!("RE[{}]", escaped(result));
            self.notes.result = Some(result.clone());
        }
        let is_ours = |line: &str| line.ends_with(SIGNATURE) && !notes.comments.is_empty();
        for node in self.nodes.iter_mut().filter(|node| node.comment.lines().any(is_ours)) {
            node.comment = node.comment.lines().filter(|line| !is_ours(line)).join("\n");
        }
        let main = std::iter::once(self.origin).chain(self.line_through(self.origin));
        for (number, id) in main.enumerate() {
            let comment = &mut self.nodes[id.0].comment;
            if let Some(words) = notes.comments.get(&number) {
                comment.extend((!comment.is_empty()).then_some('\n'));
                comment.extend([words, SIGNATURE]);
            }
        }
        self
    }

    /// Where no result is stated, adds the one that the main line reaches.
    pub fn with_result(self) -> Self {
        let outcome = self.game_at(self.origin).ok().and_then(|game| game.main_line().outcome());
        self.with_notes(&Notes { result: outcome.map(result), ..Notes::default() })
    }
}

/// The value of `RE`.
pub fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won(mark) => format!("{}+", colour(mark)),
        Outcome::Draw => "0".into(),
    }
}

fn colour(mark: Mark) -> char {
    if mark == Mark::X { 'B' } else { 'W' }
}

fn point(cell: Cell, board: Board) -> String {
    let cell = as_pictured(cell, board);
    format!("[{}{}]", char::from(b'a' + cell.col()), char::from(b'a' + cell.row()))
}

/// SGF lets `[` stand, but text such as `] B[` could then pass for the next property.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]").replace('[', "\\[")
}
