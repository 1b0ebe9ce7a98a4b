//! Every node of a game as it stands, so that writing it back loses nothing.

use std::borrow::Cow;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::syntax::{Property, Token, tokens};
use super::values::{mover, read_move, sets_up, write_move};
use super::{BOOKMARK, LINE_LENGTH, OPENING};
use crate::exchange::nodes::Content;
use crate::exchange::properties::{Properties, escaped, unescaped, values};
use crate::exchange::{Cause, GameTree, NodeId, ReadError};
use crate::game::{Mark, Position};
use crate::printable::is_printable;

/// The root gets these anew.
const HEADER: [&str; 7] = ["FF", "GM", "CA", "SZ", LINE_LENGTH, "RU", OPENING];

pub struct Variations {
    pub tree: GameTree,
    /// How many break the rules, besides the main line.
    pub unplayable: usize,
    pub is_main_line_playable: bool,
}

/// Where the next node goes.
#[derive(Clone, Copy)]
struct Place {
    node: NodeId,
    /// The number of moves up to it. `None` if it is unplayable.
    plies: Option<usize>,
    youngest_child: Option<NodeId>,
}

struct Builder<'a> {
    found: Variations,
    /// `None` before the root.
    place: Option<Place>,
    /// Where each variation that is still open branches off.
    forks: Vec<Option<Place>>,
    /// After each move up to `place`.
    positions: Vec<Position>,
    is_main_line: bool,
    /// Those of the node that is being read: by name, the order of arrival and the list of values.
    properties: BTreeMap<Cow<'a, str>, (usize, String)>,
}

/// Adds the nodes to a tree that has only its root.
pub fn read(text: &str, tree: GameTree, most_nodes: usize) -> Result<Variations, ReadError> {
    let mut builder = Builder {
        positions: vec![tree.start],
        found: Variations { tree, unplayable: 0, is_main_line_playable: true },
        place: None,
        forks: Vec::new(),
        is_main_line: true,
        properties: BTreeMap::new(),
    };
    for token in tokens(text) {
        let (at, token) = token?;
        match token {
            Token::Open => builder.open(),
            Token::Close => builder.close(),
            Token::Node => builder.begin_node(),
            Token::Property(property) => builder.add(property),
        }
        if builder.found.tree.nodes.count() > most_nodes {
            return Err(Cause::TooManyNodes.at(text, at));
        }
    }
    Ok(builder.found)
}

impl<'a> Builder<'a> {
    fn open(&mut self) {
        self.end_node();
        self.forks.push(self.place);
    }

    fn close(&mut self) {
        self.end_node();
        self.place = self.forks.pop().flatten();
        self.is_main_line = false;
    }

    fn begin_node(&mut self) {
        self.end_node();
        let Some(Place { node: parent, plies, youngest_child }) = self.place else {
            self.place = Some(Place { node: NodeId::ROOT, plies: Some(0), youngest_child: None });
            return;
        };
        let content = if plies.is_some() { Content::NoMove } else { Content::Unplayable };
        let node = self.found.tree.nodes.add(parent, youngest_child, content);
        if let Some(Some(fork)) = self.forks.last_mut()
            && fork.node == parent
        {
            fork.youngest_child = Some(node);
        }
        self.place = Some(Place { node, plies, youngest_child: None });
        // It branches off before the start position is complete.
        if parent < self.found.tree.origin {
            self.give_up();
        }
    }

    fn end_node(&mut self) {
        let Some(Place { node, .. }) = self.place else { return };
        if self.properties.is_empty() {
            return;
        }
        let nodes = &mut self.found.tree.nodes;
        let mut sgf = nodes[node].properties.as_sgf().to_owned();
        let properties = std::mem::take(&mut self.properties).into_iter();
        for (name, (_, list)) in properties.sorted_by_key(|(_, (order, _))| *order) {
            sgf.extend([&*name, &list]);
        }
        nodes.set_properties(node, Properties::from_sgf(&sgf));
    }

    fn add(&mut self, property: Property<'a>) {
        let Some(Place { node, plies, .. }) = self.place else { return };
        let tree = &mut self.found.tree;
        if let Some(mark) = mover(&property.name) {
            // A file may leave out the `;` before a move.
            let has_a_move = tree.is_move(node)
                || self.properties.contains_key("B")
                || self.properties.contains_key("W");
            if node == NodeId::ROOT || node == tree.origin || has_a_move {
                self.begin_node();
            }
            if self.play(mark, property.first_value()).is_some() {
                return;
            }
            self.give_up();
        } else if sets_up(&property) && self.is_main_line && plies == Some(0) {
            tree.origin = node;
        } else if sets_up(&property) {
            self.give_up();
        } else if property.name == BOOKMARK {
            tree.bookmark = Some((node, property.first_value().into()));
            return;
        } else if HEADER.contains(&&*property.name) && self.is_main_line {
            return;
        }
        self.keep(property);
    }

    /// A node has each property once, so one that comes again joins the first.
    fn keep(&mut self, Property { name, list }: Property<'a>) {
        let order = self.properties.len();
        let is_comment = name == "C";
        let new: String = values(list).map(|value| format!("[{}]", safe(value))).collect();
        let (_, kept) = self.properties.entry(name).or_insert((order, String::new()));
        if kept.is_empty() || kept == "[]" {
            *kept = new;
        } else if is_comment && new != "[]" {
            kept.pop();
            kept.extend(["\n", &new[1..]]);
        } else if new != "[]" && new != *kept {
            *kept += &new;
        }
    }

    fn play(&mut self, mark: Mark, value: &str) -> Option<()> {
        let place = self.place.as_mut()?;
        let plies = place.plies?;
        let before = self.positions.get(plies).filter(|before| before.to_move() == mark)?;
        let cell = read_move(value, before.board()).ok()?;
        // A third pass running would let a line grow without end.
        if cell.is_none() && plies >= 2 && self.positions[plies - 2].plies() == before.plies() {
            return None;
        }
        let after = before.play_or_pass(cell).ok()?;
        self.positions.truncate(plies + 1);
        self.positions.push(after);
        self.found.tree.nodes.set_content(place.node, Content::Move(mark, cell));
        place.plies = Some(plies + 1);
        Some(())
    }

    /// Keeps the node and all after it as text alone.
    fn give_up(&mut self) {
        let Some(place @ Place { plies: Some(_), .. }) = &mut self.place else { return };
        let tree = &mut self.found.tree;
        if let Content::Move(mark, cell) = tree.nodes[place.node].content {
            // Its move was legal, but is written with the rest now.
            let mut sgf = String::new();
            write_move(mark, cell, tree.start.board(), &mut sgf);
            tree.nodes.set_properties(place.node, Properties::from_sgf(&sgf));
        }
        tree.nodes.set_content(place.node, Content::Unplayable);
        place.plies = None;
        if self.is_main_line {
            self.found.is_main_line_playable = false;
        } else {
            self.found.unplayable += 1;
        }
    }
}

/// A value as it is, unless it holds something that a terminal would obey.
fn safe(value: &str) -> Cow<'_, str> {
    if value.chars().all(|c| c == '\n' || is_printable(c)) {
        value.into()
    } else {
        escaped(&unescaped(value)).into()
    }
}
