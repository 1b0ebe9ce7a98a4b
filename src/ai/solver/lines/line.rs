//! The places on a board where K marks fit in a row.

use crate::game::{Bits, Board, Cell};

#[derive(Debug)]
pub(super) struct Line<const WORDS: usize> {
    pub cells: Bits<WORDS>,
    /// The cells just beyond its ends.
    pub flanks: Bits<WORDS>,
    first: u16,
    step: u8,
    length: u8,
}

impl<const WORDS: usize> Line<WORDS> {
    /// Those along one row, column or diagonal come one after another, in order.
    pub fn all(board: Board) -> Vec<Self> {
        let index = |cell: Cell| board.index(cell);
        let mut lines: Vec<_> = board.lines().collect();
        lines.sort_by_key(|line| line.track());
        let new = |line: crate::game::Line| {
            let indices: Vec<_> = line.cells().map(index).collect();
            Self {
                cells: indices.iter().copied().collect(),
                flanks: line.flanks().map(index).collect(),
                first: indices[0] as u16,
                step: (indices[1] - indices[0]) as u8,
                length: board.k(),
            }
        };
        lines.into_iter().map(new).collect()
    }

    /// Its cells, marked or free. A loop over all K is quicker than one whose length is a surprise.
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        (0..self.length).map(|n| self.nth(n))
    }

    pub fn end_away_from(&self, flank: usize) -> usize {
        self.nth(if flank < self.first.into() { self.length - 1 } else { 0 })
    }

    fn nth(&self, n: u8) -> usize {
        usize::from(self.first) + usize::from(n) * usize::from(self.step)
    }
}
