//! A cell dominates another if it lies on all of that one's live lines. It is then at least as
//! good a move, for either side.

use crate::ai::solver::lines::node::{LiveLines, Node, Side};
use crate::game::Bits;

pub struct Dominance<const WORDS: usize> {
    /// The only cells that need trying.
    pub undominated: Bits<WORDS>,
    /// Those of them that stand in for others.
    pub dominant: Bits<WORDS>,
    /// Pairs of cells that dominate each other, and lie on no line of the defender. It answers one
    /// with the other and so stops all their lines at no cost: they are as good as its own.
    pub captured: Bits<WORDS>,
}

impl<const WORDS: usize> Dominance<WORDS> {
    /// `cells` are the free cells on live lines.
    // Not inlined, to keep its array off the stack of the recursive search.
    #[inline(never)]
    pub fn of(lines: &LiveLines<WORDS>, node: &Node<WORDS>, cells: Bits<WORDS>) -> Self {
        let mut on_every_line = [[cells; 64]; WORDS];
        for live in lines.of_both(node) {
            for cell in live.line.indices() {
                on_every_line[cell / 64 % WORDS][cell % 64] &= live.line.cells;
            }
        }
        let dominators = |cell: usize| on_every_line.as_flattened()[cell].without(cell);
        let defended =
            lines.of(node, Side::Defender).fold(Bits::EMPTY, |all, live| all | live.line.cells);

        let (mut dominated, mut dominant, mut captured) = (Bits::EMPTY, Bits::EMPTY, Bits::EMPTY);
        for cell in cells.iter() {
            // Of cells that dominate each other, the last is left standing.
            let standing = dominators(cell) - dominated;
            if standing.is_empty() {
                continue;
            }
            dominated = dominated.with(cell);
            dominant |= standing;
            if !defended.contains(cell)
                && (dominators(cell).with(cell) & captured).is_empty()
                && let Some(twin) = standing.iter().find(|&other| dominators(other).contains(cell))
            {
                captured = captured.with(cell).with(twin);
            }
        }
        Self { undominated: cells - dominated, dominant: dominant - dominated, captured }
    }
}
