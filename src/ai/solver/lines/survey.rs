//! What one pass over the live lines tells about a node.

use super::node::{LiveLines, Node, Side};
use crate::game::Bits;

/// The potential of a complete line. Each missing mark halves it.
const COMPLETE: u32 = 1 << 20;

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
        let mut threats =
            Self { completing: Bits::EMPTY, threatening: Bits::EMPTY, fork_parries: None };
        let nearly_done = lines.of(node, side).filter(|line| line.need <= 2);
        for (at, line) in nearly_done.clone().enumerate() {
            let missing = *line.cells & node.free;
            if line.need == 1 {
                threats.completing |= missing;
                continue;
            }
            if !(missing & threats.threatening).is_empty() {
                for other in nearly_done.clone().take(at).filter(|other| other.need == 2) {
                    let other = *other.cells & node.free;
                    if other != missing && !(other & missing).is_empty() {
                        *threats.fork_parries.get_or_insert(node.free) &= missing | other;
                    }
                }
            }
            threats.threatening |= missing;
        }
        threats
    }
}

/// The longer view.
pub(super) struct Prospects<const WORDS: usize> {
    /// Marked or free.
    pub on_live_lines: Bits<WORDS>,
    attacker_potential: u32,
}

impl<const WORDS: usize> Prospects<WORDS> {
    pub fn of(lines: &LiveLines<WORDS>, node: &Node<WORDS>) -> Self {
        let mut all = Self { on_live_lines: Bits::EMPTY, attacker_potential: 0 };
        for line in lines.of(node, Side::Attacker) {
            all.on_live_lines |= *line.cells;
            all.attacker_potential += COMPLETE >> line.need;
        }
        for line in lines.of(node, Side::Defender) {
            all.on_live_lines |= *line.cells;
        }
        all
    }

    /// The Erdős–Selfridge theorem, for a defender who is to move: always taking the cell of
    /// highest potential keeps the total from rising, so it never reaches that of one whole line.
    pub fn defender_stops_every_line(&self) -> bool {
        self.attacker_potential < COMPLETE
    }
}

/// Adds each candidate to `moves`, with the potential of the lines through it.
// Not inlined, to keep its array off the stack of the recursive search.
#[inline(never)]
pub(super) fn weigh<const WORDS: usize>(
    lines: &LiveLines<WORDS>,
    node: &Node<WORDS>,
    candidates: Bits<WORDS>,
    moves: &mut Vec<(u32, u16)>,
) {
    let mut weights = [[0; 64]; WORDS];
    for (side, interest) in [(Side::Attacker, 2), (Side::Defender, 1)] {
        for line in lines.of(node, side) {
            for cell in (*line.cells & candidates).iter() {
                weights[cell / 64][cell % 64] += interest * (COMPLETE >> line.need);
            }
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
        && lines.of_both(node).filter(|line| line.cells.contains(cell)).all(|line| {
            others &= *line.cells;
            !others.is_empty()
        })
}
