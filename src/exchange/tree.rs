//! A game with its variations and comments, and all else that its SGF file said.

use std::iter::successors;

use itertools::Itertools;

use super::{Notes, sgf};
use crate::game::{Cell, Game, IllegalMove, Mark, Outcome, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(pub(super) usize);

/// The nodes are SGF's, so some hold no move. Only the origin and moves are ever handed out.
#[derive(Clone, Debug, PartialEq)]
pub struct GameTree {
    pub start: Position,
    /// The node that completes the start position.
    pub origin: NodeId,
    /// How many moves of the main line are opening stones.
    pub(super) opening: usize,
    /// The players and the result. Comments are in the nodes.
    pub notes: Notes,
    /// Where a stored study stood, with what it noted there.
    pub(super) bookmark: Option<(NodeId, String)>,
    /// The root comes first. A node that is deleted stays here, but is nobody's child.
    pub(super) nodes: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Node {
    pub parent: Option<NodeId>,
    /// The first is the main one.
    pub children: Vec<NodeId>,
    pub content: Content,
    pub comment: String,
    /// All but the move and the comment, as SGF.
    pub properties: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Content {
    Move(Mark, Cell),
    NoMove,
    /// A pass, an illegal move or stones that are set up late, or whatever follows one of those.
    Unplayable,
}

/// Where a move was taken out.
#[derive(Clone, Copy, Debug)]
pub struct Removed {
    id: NodeId,
    parent: NodeId,
    place: usize,
    opening: usize,
}

impl GameTree {
    /// With the whole of the game's current line.
    pub fn of(game: &Game) -> Self {
        let mut tree = Self::with_root(*game.after(0), sgf::root_properties(game.after(0)));
        game.line().fold(tree.origin, |at, it| tree.push(at, Content::Move(it.mark, it.cell)));
        Self { opening: game.opening_stones(), ..tree }
    }

    /// For a game that was played here. If its moves reach no outcome, the loser resigned.
    pub fn of_finished(game: &Game, outcome: Outcome) -> Self {
        let is_resigned = game.main_line().outcome().is_none();
        let result = is_resigned.then(|| sgf::result(outcome) + "R");
        Self::of(game).with_notes(&Notes { result, ..Notes::default() })
    }

    pub(super) fn with_root(start: Position, properties: String) -> Self {
        let root = Node { properties, ..Node::new(None, Content::NoMove) };
        let (origin, notes) = (NodeId(0), Notes::default());
        Self { start, origin, opening: 0, notes, bookmark: None, nodes: vec![root] }
    }

    /// The main line with the cursor on `at`, and the line through that as its side line.
    pub fn game_at(&self, at: NodeId) -> Result<Game, IllegalMove> {
        let (main, line) = (self.line_through(self.origin), self.line_through(at));
        let fork = main.iter().zip(&line).take_while(|(one, other)| one == other).count();
        let mut game = Game::from_moves(self.start, self.cells(&main))?.with_opening(self.opening);
        game.branch(fork, &self.cells(&line[fork..]))?;
        game.go_to(self.moves_to(at).len());
        Ok(game)
    }

    /// The moves that lead to a node, and the main ones after it.
    pub fn line_through(&self, at: NodeId) -> Vec<NodeId> {
        let later = successors(Some(at), |&id| self.node(id).children.first().copied()).skip(1);
        self.moves_to(at).into_iter().chain(later.filter(|&id| self.cell(id).is_some())).collect()
    }

    /// Every move that has been made from here, the main one first.
    pub fn next_moves(&self, at: NodeId) -> Vec<NodeId> {
        let (mut moves, mut unseen) = (Vec::new(), vec![at]);
        while let Some(id) = unseen.pop() {
            match self.node(id).content {
                Content::Move(..) if id != at => moves.push(id),
                Content::Unplayable => {}
                _ => unseen.extend(self.node(id).children.iter().rev()),
            }
        }
        moves
    }

    pub fn cell(&self, id: NodeId) -> Option<Cell> {
        match self.node(id).content {
            Content::Move(_, cell) => Some(cell),
            Content::NoMove | Content::Unplayable => None,
        }
    }

    pub fn cells(&self, moves: &[NodeId]) -> Vec<Cell> {
        moves.iter().filter_map(|&id| self.cell(id)).collect()
    }

    /// With those of the nodes beside it that have no move, and so no place of their own.
    pub fn comment(&self, at: NodeId) -> String {
        let comments = self.shown_at(at).into_iter().map(|id| self.node(id).comment.trim());
        comments.filter(|it| !it.is_empty()).join("\n")
    }

    pub fn has_own_comment(&self, at: NodeId) -> bool {
        !self.node(at).comment.trim().is_empty()
    }

    pub fn set_comment(&mut self, at: NodeId, comment: String) {
        self.shown_at(at).into_iter().for_each(|id| self.nodes[id.0].comment.clear());
        self.nodes[at.0].comment = comment;
    }

    /// Adds a legal move. After the last move of the game it is a variation, unless it `extends` it.
    pub fn add(&mut self, at: NodeId, mark: Mark, cell: Cell, extends: bool) -> NodeId {
        let parent = self.run_from(at).last().unwrap_or(at);
        let is_main = self.line_through(self.origin).last().unwrap_or(&self.origin) == &at;
        if is_main && !extends && self.node(parent).children.is_empty() {
            // SGF's main line runs through each first child, so an empty one ends it.
            self.push(parent, Content::NoMove);
        }
        let id = self.push(parent, Content::Move(mark, cell));
        if is_main && extends {
            self.make_main(id);
        }
        id
    }

    /// Takes out a move with all that follows it.
    pub fn remove(&mut self, id: NodeId) -> Option<Removed> {
        let (parent, opening) = (self.node(id).parent?, self.opening);
        let place = self.node(parent).children.iter().position(|&child| child == id)?;
        self.opening = self.opening_before(id);
        self.nodes[parent.0].children.remove(place);
        Some(Removed { id, parent, place, opening })
    }

    /// Takes back the last change, which must be this removal. Returns the move.
    pub fn restore(&mut self, Removed { id, parent, place, opening }: Removed) -> NodeId {
        self.nodes[parent.0].children.insert(place, id);
        self.opening = opening;
        id
    }

    /// The move before this one, or else the origin.
    pub fn previous(&self, at: NodeId) -> NodeId {
        self.ancestors(at).skip(1).find(|&id| self.cell(id).is_some()).unwrap_or(self.origin)
    }

    /// A move and the others that have been made in its place.
    pub fn branches(&self, id: NodeId) -> Vec<NodeId> {
        if id == self.origin { Vec::new() } else { self.next_moves(self.previous(id)) }
    }

    pub fn make_main(&mut self, at: NodeId) {
        let (main, line) = (self.line_through(self.origin), self.moves_to(at));
        if let Some(&left) = main.iter().zip(&line).find(|(a, b)| a != b).map(|(left, _)| left) {
            self.opening = self.opening_before(left);
        }
        for (child, parent) in self.ancestors(at).collect_vec().into_iter().tuple_windows() {
            self.nodes[parent.0].children.sort_by_key(|&each| each != child);
        }
    }

    pub(super) fn push(&mut self, parent: NodeId, content: Content) -> NodeId {
        let id = NodeId(self.nodes.len());
        self.nodes.push(Node::new(Some(parent), content));
        self.nodes[parent.0].children.push(id);
        id
    }

    pub(super) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }

    /// A node and its neighbours without a move: those that lead to it from a branching or from the
    /// root, and those that follow it.
    fn shown_at(&self, at: NodeId) -> Vec<NodeId> {
        let has_no_move = |id: &NodeId| self.node(*id).content == Content::NoMove;
        let shown_earlier = self.run_from(self.previous(at)).last().filter(|_| at != self.origin);
        let before = self.ancestors(at).skip(1).take_while(has_no_move);
        let before = before.take_while(|&id| Some(id) != shown_earlier).collect_vec();
        before.into_iter().rev().chain(self.run_from(at)).collect()
    }

    /// The opening stones that are left if the main line loses this move.
    fn opening_before(&self, id: NodeId) -> usize {
        let place = self.line_through(self.origin).iter().position(|&each| each == id);
        place.map_or(self.opening, |place| self.opening.min(place))
    }

    fn moves_to(&self, at: NodeId) -> Vec<NodeId> {
        let mut moves = self.ancestors(at).filter(|&id| self.cell(id).is_some()).collect_vec();
        moves.reverse();
        moves
    }

    /// From the node itself up to the root.
    fn ancestors(&self, at: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(at), |&id| self.node(id).parent)
    }

    /// A node, and those without a move that follow it before anything branches.
    fn run_from(&self, at: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(at), |&id| match self.node(id).children[..] {
            [only] if self.node(only).content == Content::NoMove => Some(only),
            _ => None,
        })
    }
}

impl Node {
    fn new(parent: Option<NodeId>, content: Content) -> Self {
        let (comment, properties) = (String::new(), String::new());
        Self { parent, children: Vec::new(), content, comment, properties }
    }
}
