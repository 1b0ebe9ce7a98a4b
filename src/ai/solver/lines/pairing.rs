//! A draw without search: disjoint pairs of cells such that every live line holds a whole pair.
//!
//! The defender answers each move with its partner, so the attacker never gets both.

use super::node::{LiveLines, Node, Side};
use crate::game::Bits;

/// Sets of lines are single words. With more lines than this a pairing is rare anyway.
const MOST_LINES: usize = 64;

/// Whether a greedy search finds a pairing. It may miss one, but what it finds is sound.
// Inlined, its arrays would stay on the stack at each of up to 400 levels of search.
#[inline(never)]
pub(super) fn covers<const WORDS: usize>(lines: &LiveLines<WORDS>, node: &Node<WORDS>) -> bool {
    let attacks = lines.of(node, Side::Attacker);
    if attacks.len() > MOST_LINES {
        return false;
    }
    let mut uncovered: Bits<1> = (0..attacks.len()).collect();
    let mut cells = [Bits::<WORDS>::EMPTY; MOST_LINES];
    let mut room = [0u8; MOST_LINES];
    let mut through = [[Bits::<1>::EMPTY; 64]; WORDS];
    let through = through.as_flattened_mut();
    for (at, line) in attacks.enumerate() {
        (cells[at], room[at]) = (*line.cells, line.need);
        for cell in (*line.cells & node.free).iter() {
            through[cell] = through[cell].with(at);
        }
    }

    let mut unpaired = node.free;
    while let Some(tightest) = uncovered.iter().min_by_key(|&line| room[line]) {
        let choices = cells[tightest] & unpaired;
        let pairs = choices
            .iter()
            .flat_map(|a| choices.iter().take_while(move |&b| b < a).map(move |b| (a, b)));
        let worth = |&(a, b): &(usize, usize)| -> i32 {
            let covered = through[a] & through[b] & uncovered;
            let narrowed = ((through[a] | through[b]) & uncovered) - covered;
            let gain: i32 = covered.iter().map(|line| urgency(room[line])).sum();
            gain - narrowed.iter().map(|line| harm(room[line])).sum::<i32>()
        };
        let Some((a, b)) = pairs.max_by_key(worth) else {
            return false;
        };
        unpaired = unpaired.without(a).without(b);
        uncovered = uncovered - (through[a] & through[b]);
        for line in ((through[a] | through[b]) & uncovered).iter() {
            room[line] -= 1;
            if room[line] < 2 {
                return false;
            }
        }
    }
    true
}

/// The worth of covering a line that has this many unpaired cells.
fn urgency(room: u8) -> i32 {
    256 >> room.min(7)
}

/// The cost of taking one cell from such a line. The last two are its only hope.
fn harm(room: u8) -> i32 {
    if room == 2 { 100_000 } else { urgency(room) }
}
