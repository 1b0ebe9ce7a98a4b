//! The moves that lead on from a position, and SGF's labels, which stand in the node before a move.

use itertools::Itertools;

use super::properties::{escaped, unescaped};
use super::{GameTree, NodeId, sgf, short_text};
use crate::game::Cell;

/// A point where the tree has a move, a label or both.
#[derive(Clone, Debug, PartialEq)]
pub struct Signpost {
    pub cell: Cell,
    /// Empty if it has none.
    pub label: String,
    pub is_a_move: bool,
}

impl GameTree {
    /// The moves first, with the main one in front.
    pub fn signposts(&self, at: NodeId) -> Vec<Signpost> {
        let values =
            self.shown_at(at).into_iter().flat_map(|id| self.nodes[id].properties.values("LB"));
        let labels = values.filter_map(|value| self.read_label(value)).collect_vec();
        let moves = self.next_moves(at).into_iter().filter_map(|id| self.cell(id)).collect_vec();
        let signpost = |cell| {
            let label = labels.iter().find(|&&(labelled, _)| labelled == cell);
            let label = label.map(|(_, words)| short_text(unescaped(words).chars()));
            Signpost { cell, label: label.unwrap_or_default(), is_a_move: moves.contains(&cell) }
        };
        moves
            .iter()
            .copied()
            .chain(labels.iter().map(|&(cell, _)| cell))
            .unique()
            .map(signpost)
            .collect()
    }

    /// That of a move. Empty if it has none.
    pub fn label(&self, id: NodeId) -> String {
        let mut signposts = self.signposts(self.previous(id)).into_iter();
        signposts.find(|it| Some(it.cell) == self.cell(id)).map(|it| it.label).unwrap_or_default()
    }

    /// Empty words remove it.
    pub(super) fn set_label(&mut self, id: NodeId, words: &str) {
        let (Some(cell), before) = (self.cell(id), self.previous(id)) else { return };
        let point = sgf::point_name(cell, self.start.board());
        for node in self.shown_at(before) {
            let old = &self.nodes[node].properties;
            let is_other = |value: &&str| self.read_label(value).is_none_or(|(at, _)| at != cell);
            let new = (node == before && !words.is_empty())
                .then(|| format!("{point}:{}", escaped(words)));
            let all = old.values("LB").filter(is_other).map(String::from).chain(new);
            self.nodes.set_properties(node, old.with_values("LB", all));
        }
    }

    fn read_label<'a>(&self, value: &'a str) -> Option<(Cell, &'a str)> {
        let (point, words) = value.split_once(':')?;
        Some((sgf::read_point(point.trim(), self.start.board()).ok()?, words))
    }
}
