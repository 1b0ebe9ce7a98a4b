//! Relevance zones. A side's success has a zone: it would still succeed if its opponent were
//! given every free cell outside. So a move that fails takes all those outside its zone with it.

use crate::ai::solver::lines::node::{LiveLines, Node, Side};
use crate::game::Bits;

/// The zone of a success that rests on the threats on `cells`. They work only as long as every line
/// of the opponent lacks enough marks, so that many of its free cells belong to the zone too.
pub fn of_threats<const WORDS: usize>(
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
