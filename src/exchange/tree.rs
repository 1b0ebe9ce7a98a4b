//! A game with its variations and comments, and all else that its SGF file said.

use std::iter::successors;

use itertools::Itertools;

use super::nodes::{Content, NodeId, Nodes};
use super::{MOST_NODES, MOST_OWN_MEGABYTES, Notes, sgf, short_text};
use crate::game::{ByMark, Cell, Ending, Game, Mark, Outcome, Position, Rule};

/// The nodes are SGF's, so some hold no move. Only the origin and moves are ever handed out.
#[derive(Clone, Debug, PartialEq)]
pub struct GameTree {
    pub start: Position,
    /// The node that completes the start position.
    pub origin: NodeId,
    /// How many moves of the main line are opening stones.
    pub(super) opening: usize,
    /// Where a stored study stood, with what it noted there.
    pub(super) bookmark: Option<(NodeId, String)>,
    pub(super) nodes: Nodes,
}

impl GameTree {
    /// With the whole of the game's current line.
    pub fn of(game: &Game) -> Self {
        let mut tree = Self::starting_at(*game.after(0));
        tree.nodes.set_properties(NodeId::ROOT, sgf::root_properties(&tree.start));
        let mut last = tree.origin;
        for (mark, cell) in game.turns() {
            last = tree.nodes.add(last, None, Content::Move(mark, cell));
        }
        Self { opening: game.opening_stones(), ..tree }
    }

    /// For a game that was played here.
    pub fn of_finished(game: &Game, outcome: Outcome, ending: Ending) -> Self {
        let result = match (ending, outcome) {
            (Ending::Board, _) => None,
            (Ending::Agreed, _) | (_, Outcome::Draw) => Some(sgf::result(outcome)),
            (Ending::Resigned, _) => Some(sgf::result(outcome) + "R"),
            (Ending::Time, _) => Some(sgf::result(outcome) + "T"),
        };
        Self::of(game).with_notes(&Notes { result, ..Notes::default() })
    }

    /// With a root that says nothing yet.
    pub(super) fn starting_at(start: Position) -> Self {
        Self { start, origin: NodeId::ROOT, opening: 0, bookmark: None, nodes: Nodes::with_root() }
    }

    /// The players and the result, as the main line states them.
    pub fn notes(&self) -> Notes {
        let players = ByMark(["PB", "PW"].map(|name| self.stated(name).unwrap_or_default()));
        Notes { players, result: self.stated("RE"), ..Notes::default() }
    }

    /// The main line with the cursor on `at`, and the line through that as its side line.
    pub fn game_at(&self, at: NodeId) -> Game {
        let main = self.main_line();
        let line = self.line_through(at);
        let fork = main.iter().zip(&line).take_while(|(one, other)| one == other).count();
        let mut game = Game::new(self.start);
        game.branch(0, &self.cells(&main)).expect("a tree holds only legal moves");
        game.promote();
        game = game.with_opening(self.opening);
        game.branch(fork, &self.cells(&line[fork..])).expect("a tree holds only legal moves");
        game.go_to(self.moves_to(at).len());
        game
    }

    pub fn main_line(&self) -> Vec<NodeId> {
        self.line_through(self.origin)
    }

    /// The moves that lead to a node, and the main ones after it.
    pub fn line_through(&self, at: NodeId) -> Vec<NodeId> {
        let later = self.nodes.main_line_from(at).skip(1).filter(|&id| self.is_move(id));
        self.moves_to(at).into_iter().chain(later).collect()
    }

    /// Every move that has been made from here, the main one first.
    pub fn next_moves(&self, at: NodeId) -> Vec<NodeId> {
        let mut moves = Vec::new();
        let mut unseen = Vec::from_iter(self.nodes[at].first_child);
        while let Some(id) = unseen.pop() {
            let node = &self.nodes[id];
            unseen.extend(node.next_sibling);
            match node.content {
                Content::Move(..) => moves.push(id),
                Content::NoMove => unseen.extend(node.first_child),
                Content::Unplayable => {}
            }
        }
        moves
    }

    pub fn is_move(&self, id: NodeId) -> bool {
        matches!(self.nodes[id].content, Content::Move(..))
    }

    /// `None` for a pass, and for the origin.
    pub fn cell(&self, id: NodeId) -> Option<Cell> {
        match self.nodes[id].content {
            Content::Move(_, cell) => cell,
            Content::NoMove | Content::Unplayable => None,
        }
    }

    pub fn cells(&self, moves: &[NodeId]) -> Vec<Option<Cell>> {
        moves.iter().map(|&id| self.cell(id)).collect()
    }

    /// The move before this one, or else the origin.
    pub fn previous(&self, at: NodeId) -> NodeId {
        self.nodes.ancestors(at).skip(1).find(|&id| self.is_move(id)).unwrap_or(self.origin)
    }

    /// A move and the others that have been made in its place.
    pub fn branches(&self, id: NodeId) -> Vec<NodeId> {
        if id == self.origin { Vec::new() } else { self.next_moves(self.previous(id)) }
    }

    /// With those of the nodes beside it that have no move, and so no place of their own.
    pub fn comment(&self, at: NodeId) -> String {
        let comments = self.shown_at(at).into_iter().map(|id| self.nodes[id].properties.get("C"));
        comments.filter(|comment| !comment.trim().is_empty()).join("\n")
    }

    pub fn has_own_comment(&self, at: NodeId) -> bool {
        !self.nodes[at].properties.get("C").trim().is_empty()
    }

    /// Nobody played it, and most of its moves lie off the main line.
    pub(super) fn looks_like_a_library(&self) -> bool {
        const LEAST_MOVES: usize = 20;
        let has_players = self.stated("PB").or(self.stated("PW")).is_some();
        !has_players && self.nodes.count() > LEAST_MOVES.max(3 * self.main_line().len())
    }

    /// Whether its file would be within the limits of what we read.
    pub fn can_be_read_back(&self) -> bool {
        /// For the names, the result and the review that saving may add.
        const SPARE_BYTES: usize = 1 << 20;
        self.nodes.count() <= MOST_NODES
            && self.nodes.bytes() + SPARE_BYTES <= MOST_OWN_MEGABYTES << 20
    }

    /// About as many as it takes as SGF.
    pub fn bytes(&self) -> usize {
        self.nodes.bytes()
    }

    pub(super) fn set_comment(&mut self, at: NodeId, comment: &str) {
        for id in self.shown_at(at) {
            self.nodes.set_property(id, "C", if id == at { comment } else { "" });
        }
    }

    /// Adds a legal move. After the last move of the game it is a variation, unless it `extends` it.
    pub(super) fn add(&mut self, at: NodeId, mark: Mark, cell: Cell, extends: bool) -> NodeId {
        let parent = self.run_from(at).last().unwrap_or(at);
        let is_at_end = self.main_line().last().unwrap_or(&self.origin) == &at;
        if is_at_end && self.nodes[parent].first_child.is_none() && !extends {
            self.end_main_line_at(parent);
        }
        let id = self.nodes.add_last(parent, Content::Move(mark, Some(cell)));
        if is_at_end && extends {
            self.make_main(id);
        }
        id
    }

    /// Takes out a move with all that follows it.
    pub(super) fn remove(&mut self, id: NodeId) {
        match self.main_line().iter().position(|&each| each == id) {
            Some(kept) => self.change_main_line(kept, |nodes| nodes.remove(id)),
            None => self.nodes.remove(id),
        }
    }

    pub(super) fn make_main(&mut self, at: NodeId) {
        let main = self.main_line();
        let kept = main.iter().zip(self.moves_to(at)).take_while(|&(&a, b)| a == b).count();
        let way_up = self.nodes.ancestors(at).collect_vec();
        self.change_main_line(kept, |nodes| way_up.iter().for_each(|&id| nodes.make_first(id)));
    }

    /// A file whose main line breaks the rules is refused, so such a line becomes a variation.
    pub(super) fn keep_main_line_playable(&mut self) {
        let is_playable = |&id: &NodeId| self.nodes[id].content != Content::Unplayable;
        let last = self.nodes.main_line_from(self.origin).take_while(is_playable).last();
        if let Some(last) = last.filter(|&id| self.nodes[id].first_child.is_some()) {
            self.end_main_line_at(last);
        }
    }

    /// The main line keeps its first `kept` moves. A reader infers some things from the rest, so
    /// those are now stated.
    fn change_main_line(&mut self, kept: usize, change: impl FnOnce(&mut Nodes)) {
        self.withdraw_result();
        change(&mut self.nodes);
        self.withdraw_result();
        self.opening = self.opening.min(kept);
        self.keep_main_line_playable();
        if kept == 0 && (self.start.plies() > 0 || self.start.to_move() == Mark::O) {
            self.nodes.set_property(self.origin, "PL", sgf::colour(self.start.to_move()));
        }
        if self.start.rule() != Rule::Normal && self.stated("RU").is_none() {
            self.nodes.set_property(NodeId::ROOT, "RU", sgf::rule_word(self.start.variant()));
        }
    }

    fn withdraw_result(&mut self) {
        for id in self.nodes.main_line_from(NodeId::ROOT).collect_vec() {
            self.nodes.set_property(id, "RE", "");
        }
    }

    /// SGF's main line runs through each first child, so an empty one ends it.
    fn end_main_line_at(&mut self, last: NodeId) {
        self.nodes.add(last, None, Content::NoMove);
    }

    /// The first value that the main line has for a property.
    pub(super) fn stated(&self, name: &str) -> Option<String> {
        let texts =
            self.nodes.main_line_from(NodeId::ROOT).map(|id| self.nodes[id].properties.get(name));
        texts.map(|text| short_text(text.chars())).find(|text| !text.is_empty())
    }

    /// A node and its neighbours without a move: those that lead to it from a branching or from the
    /// root, and those that follow it.
    pub(super) fn shown_at(&self, at: NodeId) -> Vec<NodeId> {
        let shown_earlier =
            if at == self.origin { None } else { self.run_from(self.previous(at)).last() };
        let belongs_here =
            |&id: &NodeId| self.nodes[id].content == Content::NoMove && Some(id) != shown_earlier;
        let before = self.nodes.ancestors(at).skip(1).take_while(belongs_here).collect_vec();
        before.into_iter().rev().chain(self.run_from(at)).collect()
    }

    fn moves_to(&self, at: NodeId) -> Vec<NodeId> {
        let mut moves = self.nodes.ancestors(at).filter(|&id| self.is_move(id)).collect_vec();
        moves.reverse();
        moves
    }

    /// A node, and those without a move that follow it before anything branches.
    fn run_from(&self, at: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(at), |&id| {
            let only = self.nodes.children(id).exactly_one().ok()?;
            (self.nodes[only].content == Content::NoMove).then_some(only)
        })
    }
}
