//! What the search knows about a node, and the table that keeps it.
//!
//! A side's success has a relevance zone: it would still succeed if its opponent were given every
//! free cell outside. So a move that fails rules out all the moves outside its zone too.

use super::numbers::Numbers;
use crate::ai::solver::lines::node::{LiveLines, Node, Side};
use crate::ai::solver::symmetry::{Orientation, SymmetryTable};
use crate::ai::solver::table::Table;
use crate::game::{Bits, Variant};

#[derive(Clone, Copy, Debug)]
pub struct Status<const WORDS: usize> {
    pub numbers: Numbers,
    /// The moves that are not yet ruled out.
    pub open: Bits<WORDS>,
    /// The relevance zone of the result. Until there is one, that of the moves ruled out.
    pub zone: Bits<WORDS>,
}

impl<const WORDS: usize> Status<WORDS> {
    pub fn success(side: Side, zone: Bits<WORDS>) -> Self {
        Self { numbers: Numbers::new(side, 0, Numbers::INFINITE), open: Bits::EMPTY, zone }
    }

    pub fn is_success_of(&self, side: Side) -> bool {
        self.numbers[side] == 0
    }

    pub fn is_settled(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.is_success_of(side))
    }

    fn image(self, symmetry: &SymmetryTable<WORDS>, way: Orientation) -> Self {
        Self { open: symmetry.image(self.open, way), zone: symmetry.image(self.zone, way), ..self }
    }
}

/// A node's place in the table, and the way to turn its sets of cells to match.
#[derive(Clone, Copy)]
pub struct Key<const WORDS: usize> {
    marks: [Bits<WORDS>; 2],
    turn: Side,
    way: Orientation,
}

pub struct StatusTable<const WORDS: usize> {
    pub symmetry: SymmetryTable<WORDS>,
    /// By the side to move, which would cost each entry a word as a part of its key.
    tables: [Table<[Bits<WORDS>; 2], Status<WORDS>>; 2],
}

impl<const WORDS: usize> StatusTable<WORDS> {
    pub fn new(variant: Variant, bytes: usize) -> Self {
        Self {
            symmetry: SymmetryTable::new(variant),
            tables: Side::BOTH.map(|_| Table::new(bytes / 2)),
        }
    }

    pub fn key(&self, marks: [Bits<WORDS>; 2], turn: Side) -> Key<WORDS> {
        let (marks, way) = self.symmetry.orient(marks);
        Key { marks, turn, way }
    }

    pub fn get(&self, key: &Key<WORDS>) -> Option<Status<WORDS>> {
        let stored = self.tables[key.turn as usize].get(&key.marks)?;
        Some(stored.image(&self.symmetry, self.symmetry.inverse(key.way)))
    }

    pub fn put(&mut self, key: Key<WORDS>, status: Status<WORDS>, nodes: u64) {
        let status = status.image(&self.symmetry, key.way);
        *self.tables[key.turn as usize].entry(key.marks, nodes, status) = status;
    }
}

/// The zone of a success that rests on the threats on `cells`. They work only as long as every line
/// of the opponent lacks enough marks, so that many of its free cells belong to the zone too.
pub fn zone_of_threats<const WORDS: usize>(
    lines: &LiveLines<WORDS>,
    node: &Node<WORDS>,
    side: Side,
    cells: Bits<WORDS>,
    denied: Denied,
) -> Bits<WORDS> {
    lines.of(node, !side).fold(cells, |zone, live| {
        let free = live.line.cells & node.free;
        let inside = (free & zone).iter().take(denied as usize).count();
        (free - zone).iter().take(denied as usize - inside).fold(zone, Bits::with)
    })
}

/// What the opponent must not get, as the marks that each of its lines has to lack.
#[derive(Clone, Copy)]
pub enum Denied {
    Line = 1,
    /// A line with its next move.
    Threat = 2,
    /// A threat with its next move, other than those that it can make already.
    NewThreat = 3,
}
