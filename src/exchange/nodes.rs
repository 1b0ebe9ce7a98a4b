//! The nodes of a game tree, and the links between them.

use std::iter::successors;
use std::num::NonZero;
use std::ops::Index;

use imbl::Vector;

use super::properties::Properties;
use crate::game::{Cell, Mark};

/// A node that was added later is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(NonZero<u32>);

impl NodeId {
    pub const ROOT: Self = Self(NonZero::<u32>::MIN);

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub content: Content,
    pub properties: Properties,
    pub parent: Option<NodeId>,
    /// The main one.
    pub first_child: Option<NodeId>,
    pub next_sibling: Option<NodeId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    /// Without a cell it is a pass.
    Move(Mark, Option<Cell>),
    NoMove,
    /// An illegal move or stones that are set up late, or whatever follows one of those. It is kept
    /// among the properties.
    Unplayable,
}

/// A copy shares every node that neither changes, so it costs next to nothing to keep one for
/// undo, or to hand one to the thread that saves.
#[derive(Clone, Debug, PartialEq)]
pub struct Nodes {
    /// A node that is removed stays here, but is nobody's child.
    all: Vector<Node>,
    count: usize,
    property_bytes: usize,
}

impl Index<NodeId> for Nodes {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.all[id.index()]
    }
}

impl Nodes {
    pub fn with_root() -> Self {
        let mut nodes = Self { all: Vector::new(), count: 0, property_bytes: 0 };
        nodes.push(None, Content::NoMove);
        nodes
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// No fewer than they take as SGF.
    pub fn bytes(&self) -> usize {
        "\n(;B[hh])".len() * self.count + self.property_bytes
    }

    /// Adds a child right after `elder`, or as the first if that is `None`.
    pub fn add(&mut self, parent: NodeId, elder: Option<NodeId>, content: Content) -> NodeId {
        let id = self.push(Some(parent), content);
        self.link(id, elder);
        id
    }

    pub fn add_last(&mut self, parent: NodeId, content: Content) -> NodeId {
        self.add(parent, self.children(parent).last(), content)
    }

    /// Takes out a node with all that follows it.
    pub fn remove(&mut self, id: NodeId) {
        let sizes = self.subtree(id).map(|each| self[each].properties.as_sgf().len());
        let (count, bytes) = sizes.fold((0, 0), |(count, bytes), size| (count + 1, bytes + size));
        self.count -= count;
        self.property_bytes -= bytes;
        self.unlink(id);
    }

    pub fn make_first(&mut self, id: NodeId) {
        if self.elder(id).is_some() {
            self.unlink(id);
            self.link(id, None);
        }
    }

    pub fn set_content(&mut self, id: NodeId, content: Content) {
        self.node_mut(id).content = content;
    }

    pub fn set_properties(&mut self, id: NodeId, properties: Properties) {
        if self[id].properties != properties {
            self.property_bytes += properties.as_sgf().len();
            self.property_bytes -= self[id].properties.as_sgf().len();
            self.node_mut(id).properties = properties;
        }
    }

    /// An empty text removes the property.
    pub fn set_property(&mut self, id: NodeId, name: &str, text: &str) {
        self.set_properties(id, self[id].properties.with(name, text));
    }

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self[id].first_child, |&child| self[child].next_sibling)
    }

    pub fn has_siblings(&self, id: NodeId) -> bool {
        self[id].parent.is_some_and(|parent| self.children(parent).nth(1).is_some())
    }

    /// From the node itself up to the root.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self[id].parent)
    }

    /// From the node itself down through each first child.
    pub fn main_line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self[id].first_child)
    }

    /// A node and all that follow it, in the order in which SGF lists them.
    pub fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(top), move |&id| {
            let mut way_up = self.ancestors(id).take_while(|&ancestor| ancestor != top);
            self[id].first_child.or_else(|| way_up.find_map(|each| self[each].next_sibling))
        })
    }

    fn push(&mut self, parent: Option<NodeId>, content: Content) -> NodeId {
        let id = NodeId(NodeId::ROOT.0.saturating_add(self.all.len() as u32));
        let properties = Properties::default();
        self.all.push_back(Node {
            content,
            properties,
            parent,
            first_child: None,
            next_sibling: None,
        });
        self.count += 1;
        id
    }

    fn link(&mut self, id: NodeId, elder: Option<NodeId>) {
        let next = self.link_after(id, elder).replace(id);
        self.node_mut(id).next_sibling = next;
    }

    fn unlink(&mut self, id: NodeId) {
        let next = self[id].next_sibling;
        *self.link_after(id, self.elder(id)) = next;
    }

    /// The link that leads to the sibling after `elder`, among those of `id`.
    fn link_after(&mut self, id: NodeId, elder: Option<NodeId>) -> &mut Option<NodeId> {
        match elder {
            Some(elder) => &mut self.node_mut(elder).next_sibling,
            None => &mut self.node_mut(self[id].parent.expect("the root never moves")).first_child,
        }
    }

    /// The sibling right before this one.
    fn elder(&self, id: NodeId) -> Option<NodeId> {
        self.children(self[id].parent?).take_while(|&child| child != id).last()
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.all[id.index()]
    }
}
