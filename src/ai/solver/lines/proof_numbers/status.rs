//! What the search knows about a node, and the table that keeps it.

use super::numbers::Numbers;
use crate::ai::solver::lines::node::Side;
use crate::ai::solver::symmetry::{Symmetry, Way};
use crate::ai::solver::table::Table;
use crate::game::{Bits, Board};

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

    fn image(self, symmetry: &Symmetry<WORDS>, way: Way) -> Self {
        Self { open: symmetry.image(self.open, way), zone: symmetry.image(self.zone, way), ..self }
    }
}

/// A node's place in the table, and the way to turn its sets of cells to match.
#[derive(Clone, Copy)]
pub struct Key<const WORDS: usize> {
    marks: [Bits<WORDS>; 2],
    turn: Side,
    way: Way,
}

pub struct StatusTable<const WORDS: usize> {
    pub symmetry: Symmetry<WORDS>,
    /// By the side to move, which would cost each entry a word as a part of its key.
    tables: [Table<[Bits<WORDS>; 2], Status<WORDS>>; 2],
}

impl<const WORDS: usize> StatusTable<WORDS> {
    pub fn new(board: Board, bytes: usize) -> Self {
        Self { symmetry: Symmetry::new(board), tables: Side::BOTH.map(|_| Table::new(bytes / 2)) }
    }

    pub fn key(&self, marks: [Bits<WORDS>; 2], turn: Side) -> Key<WORDS> {
        let (marks, way) = self.symmetry.orient(marks);
        Key { marks, turn, way }
    }

    pub fn get(&self, key: &Key<WORDS>) -> Option<Status<WORDS>> {
        Some(self.tables[key.turn as usize].get(&key.marks)?.image(&self.symmetry, key.way.back()))
    }

    pub fn put(&mut self, key: Key<WORDS>, status: Status<WORDS>, nodes: u64) {
        let status = status.image(&self.symmetry, key.way);
        *self.tables[key.turn as usize].entry(key.marks, nodes, status) = status;
    }
}
