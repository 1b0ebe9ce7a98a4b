//! Every node of a game as it stands, so that writing it back loses nothing.

use super::read::{mover, point};
use super::syntax::{Property, Token, unescaped, walk};
use super::{BOOKMARK, LINE_LENGTH};
use crate::exchange::tree::Content;
use crate::exchange::{GameTree, NodeId, ReadError};
use crate::game::{Mark, Position};
use crate::printable::printable_lines;

/// The root gets these anew.
const HEADER: [&str; 6] = ["FF", "GM", "CA", "SZ", LINE_LENGTH, "RU"];

/// The node that is being read, with the number of moves up to it. `None` if it is unplayable.
type Place = (NodeId, Option<usize>);

struct Builder {
    tree: GameTree,
    /// `None` before the root.
    place: Option<Place>,
    /// Where each variation that is still open branches off.
    forks: Vec<Option<Place>>,
    /// After each move up to `place`.
    positions: Vec<Position>,
    is_main_line: bool,
    /// The name of the last value in this node, which the next may share.
    last_name: String,
    unplayable: usize,
}

/// Adds the nodes to a tree that has only its root. Also counts the variations that cannot be played.
pub fn read(text: &str, tree: GameTree) -> Result<(GameTree, usize), ReadError> {
    let mut builder = Builder {
        positions: vec![tree.start],
        tree,
        place: None,
        forks: Vec::new(),
        is_main_line: true,
        last_name: String::new(),
        unplayable: 0,
    };
    walk(text, |token| {
        match token {
            Token::Open => builder.forks.push(builder.place),
            Token::Close => {
                (builder.place, builder.is_main_line) = (builder.forks.pop().flatten(), false);
            }
            Token::Node => builder.begin_node(),
            Token::Property(property) => builder.add(property),
        }
        Ok(())
    })?;
    Ok((builder.tree, builder.unplayable))
}

impl Builder {
    fn begin_node(&mut self) {
        self.last_name.clear();
        let Some((parent, plies)) = self.place else {
            return self.place = Some((NodeId(0), Some(0)));
        };
        let content = if plies.is_some() { Content::NoMove } else { Content::Unplayable };
        self.place = Some((self.tree.push(parent, content), plies));
        if parent < self.tree.origin {
            self.give_up();
        }
    }

    fn add(&mut self, Property { name, value, .. }: Property) {
        let Some((id, plies)) = self.place else { return };
        match (name, mover(name)) {
            // A file may leave out the `;` before a move.
            (_, Some(_)) if id == NodeId(0) || self.tree.cell(id).is_some() => {
                self.begin_node();
                return self.add(Property { name, value, offset: 0 });
            }
            (_, Some(mark)) if self.play(mark, value.trim()).is_some() => return,
            ("AB" | "AW" | "AE" | "PL", _) if self.is_main_line && plies == Some(0) => {
                self.tree.origin = id;
            }
            ("AB" | "AW" | "AE", _) if value.trim().is_empty() => {}
            ("AB" | "AW" | "AE", _) | (_, Some(_)) => self.give_up(),
            ("C", _) => {
                let comment = &mut self.tree.nodes[id.0].comment;
                comment.extend((!comment.is_empty()).then_some('\n'));
                return comment.push_str(&printable_lines(&unescaped(value)));
            }
            (BOOKMARK, _) => return self.tree.bookmark = Some((id, value.into())),
            _ if self.is_main_line && HEADER.contains(&name) => return,
            _ => {}
        }
        let properties = &mut self.tree.nodes[id.0].properties;
        if self.last_name != name {
            properties.push_str(name);
            name.clone_into(&mut self.last_name);
        }
        properties.push_str(&format!("[{}]", repaired(value)));
    }

    fn play(&mut self, mark: Mark, value: &str) -> Option<()> {
        let (id, Some(plies)) = self.place? else { return None };
        let before = self.positions.get(plies).filter(|it| it.to_move() == mark)?;
        let cell = point(value, before.board()).ok()?;
        let after = before.play(cell).ok()?;
        self.positions.splice(plies + 1.., [after]);
        self.tree.nodes[id.0].content = Content::Move(mark, cell);
        self.place = Some((id, Some(plies + 1)));
        Some(())
    }

    /// Keeps the node and all after it as text alone.
    fn give_up(&mut self) {
        let Some((id, Some(_))) = self.place else { return };
        if self.tree.cell(id).is_some() {
            // Its move was legal, but is written with the rest now.
            let node = &mut self.tree.nodes[id.0];
            node.properties
                .insert_str(0, &super::write::move_property(node.content, self.tree.start.board()));
        }
        self.tree.nodes[id.0].content = Content::Unplayable;
        self.place = Some((id, None));
        self.unplayable += usize::from(!self.is_main_line);
    }
}

/// A value with its own escapes, and with those that it lacks.
fn repaired(value: &str) -> String {
    let (mut text, mut is_escaped) = (String::new(), false);
    for c in value.chars().filter(|c| !c.is_control() || c.is_ascii_whitespace()) {
        text.extend((c == ']' && !is_escaped).then_some('\\'));
        text.push(c);
        is_escaped = c == '\\' && !is_escaped;
    }
    text.extend(is_escaped.then_some('\\'));
    text
}
