//! What one pass over the live lines tells about a node.

use super::node::{LiveLines, Node, Side};
use crate::game::Bits;

/// The potential of a complete line. Each missing mark halves it.
pub(super) const COMPLETE: u32 = 1 << 20;

/// What one side can do in its next two moves.
pub(super) struct Threats<const WORDS: usize> {
    /// Cells that complete a line.
    pub completing: Bits<WORDS>,
    /// Cells that leave a line one mark short.
    pub threatening: Bits<WORDS>,
    /// If some cell would make two threats at once: the cells where one mark stops all such forks.
    pub fork_parries: Option<Bits<WORDS>>,
}

impl<const WORDS: usize> Threats<WORDS> {
    pub fn of(lines: &LiveLines<WORDS>, node: &Node<WORDS>, side: Side) -> Self {
        Self::with_forks_where(lines, node, side, |_| true)
    }

    /// Counts a fork only on a cell that `may_fork`.
    pub fn with_forks_where(
        lines: &LiveLines<WORDS>,
        node: &Node<WORDS>,
        side: Side,
        may_fork: impl Fn(usize) -> bool,
    ) -> Self {
        let (mut completing, mut threatening, mut shared) = (Bits::EMPTY, Bits::EMPTY, Bits::EMPTY);
        // How far a line has got is hard to predict, so this selects and does not branch.
        for live in lines.of(node, side) {
            let if_it_needs = |need| (live.line.cells & node.free).only_if(live.need == need);
            completing |= if_it_needs(1);
            shared |= threatening & if_it_needs(2);
            threatening |= if_it_needs(2);
        }
        let mut fork_parries = None;
        for cell in shared.iter().filter(|&cell| may_fork(cell)) {
            let mut fork = Bits::EMPTY;
            for live in lines.of(node, side) {
                fork |= live.line.cells.only_if((live.need == 2) & live.line.cells.contains(cell));
            }
            // Two lines can lack the same cells. With three threats, only their cell stops them all.
            match (fork & node.free).without(cell).iter().take(3).count() {
                ..2 => {}
                2 => *fork_parries.get_or_insert(node.free) &= fork,
                _ => *fork_parries.get_or_insert(node.free) &= Bits::EMPTY.with(cell),
            }
        }
        Self { completing, threatening, fork_parries }
    }
}

/// Where play still matters, and how near the attacker is to a line.
pub(super) struct Outlook<const WORDS: usize> {
    /// Every cell of a live line, marked or free.
    pub on_live_lines: Bits<WORDS>,
    /// The sum over its live lines. See [`COMPLETE`].
    pub attacker_potential: u32,
}

impl<const WORDS: usize> Outlook<WORDS> {
    pub fn of(lines: &LiveLines<WORDS>, node: &Node<WORDS>) -> Self {
        let mut all = Self { on_live_lines: Bits::EMPTY, attacker_potential: 0 };
        for live in lines.of(node, Side::Attacker) {
            all.on_live_lines |= live.line.cells;
            all.attacker_potential += COMPLETE >> live.need;
        }
        for live in lines.of(node, Side::Defender) {
            all.on_live_lines |= live.line.cells;
        }
        all
    }

    /// Where marks never hurt, cells off every live line are as good as gone. Counting them as held
    /// by both sides merges many positions.
    pub fn marks_with_dead_cells(
        &self,
        lines: &LiveLines<WORDS>,
        node: &Node<WORDS>,
    ) -> [Bits<WORDS>; 2] {
        node.marks.map(|own| own | (lines.all_cells() - self.on_live_lines))
    }

    /// The Erdős–Selfridge theorem, for a defender who is to move: always taking the cell of
    /// highest potential keeps the total from rising, so it never reaches that of one whole line.
    pub fn defender_stops_every_line(&self) -> bool {
        self.attacker_potential < COMPLETE
    }
}

/// Adds each candidate to `moves`, with the potential of the lines through it.
/// Each side's lines count as many times as its `interest`.
// Not inlined, to keep its array off the stack of the recursive search.
#[inline(never)]
pub(super) fn weigh<const WORDS: usize>(
    lines: &LiveLines<WORDS>,
    node: &Node<WORDS>,
    candidates: Bits<WORDS>,
    interest: [u32; 2],
    moves: &mut Vec<(u32, u16)>,
) {
    let mut weights = [[0; 64]; WORDS];
    for side in Side::BOTH {
        for live in lines.of(node, side) {
            let weight = interest[side as usize] * (COMPLETE >> live.need);
            live.line.indices().for_each(|cell| weights[cell / 64 % WORDS][cell % 64] += weight);
        }
    }
    moves.extend(candidates.iter().map(|cell| (weights[cell / 64][cell % 64], cell as u16)));
}

/// Whether one of `others` lies on every live line through `cell`, and so is at least as good.
pub(super) fn is_dominated<const WORDS: usize>(
    lines: &LiveLines<WORDS>,
    node: &Node<WORDS>,
    cell: usize,
    mut others: Bits<WORDS>,
) -> bool {
    !others.is_empty()
        && lines.of_both(node).filter(|live| live.line.cells.contains(cell)).all(|live| {
            others &= live.line.cells;
            !others.is_empty()
        })
}
