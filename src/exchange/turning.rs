//! Turning and mirroring a whole tree.

use itertools::Itertools;

use super::nodes::Content;
use super::properties::{Properties, values};
use super::{GameTree, NodeId, sgf};
use crate::game::{Position, Symmetry};

/// SGF's properties whose values are points, or pairs of them. A label's second half is its text.
const WITH_POINTS: [&str; 19] = [
    "B", "W", "AB", "AW", "AE", "AR", "CR", "DD", "LB", "LN", "MA", "SL", "SQ", "TR", "VW", "TB",
    "TW", "L", "M",
];

impl GameTree {
    pub(super) fn turn(&mut self, symmetry: Symmetry) {
        let (start, board) = (self.start, self.start.board());
        if start.plies() > 0 {
            let stones = start.marks().map(|(cell, mark)| (symmetry.image(cell, board), mark));
            self.start = Position::set_up(board, start.rule(), stones, Some(start.to_move()))
                .expect("the rules are the same every way round");
        }
        let image = |point: &str| match sgf::read_point(point.trim(), board) {
            Ok(cell) => sgf::point_name(symmetry.image(cell, board), board),
            Err(_) => point.into(),
        };
        for id in self.nodes.subtree(NodeId::ROOT).collect_vec() {
            if let Content::Move(mark, Some(cell)) = self.nodes[id].content {
                self.nodes.set_content(id, Content::Move(mark, Some(symmetry.image(cell, board))));
            }
            self.nodes.set_properties(id, turned(&self.nodes[id].properties, image));
        }
    }
}

fn turned(properties: &Properties, image: impl Fn(&str) -> String) -> Properties {
    let mut sgf = String::new();
    for (name, list) in properties.iter() {
        sgf += name;
        for value in values(list) {
            let value = match value.split_once(':') {
                _ if !WITH_POINTS.contains(&name) => value.into(),
                Some((point, words)) if name == "LB" => format!("{}:{words}", image(point)),
                _ => value.split(':').map(&image).join(":"),
            };
            sgf.extend(["[", &value, "]"]);
        }
    }
    Properties::from_sgf(&sgf)
}
