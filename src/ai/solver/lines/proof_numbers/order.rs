//! The order of a node's moves, and a first guess at the numbers of each.

use std::cmp::Reverse;

use super::numbers::{Child, Numbers};
use crate::ai::solver::lines::node::{LiveLines, Node, Side};
use crate::ai::solver::lines::pairing::Pairing;
use crate::ai::solver::lines::survey::{self, COMPLETE};
use crate::game::Bits;

/// How much the attacker's lines and the defender's count, whoever is to move.
const INTEREST: [u32; 2] = [2, 1];
/// A defence that also makes a threat gains a move, so its weight is multiplied by this.
const COUNTER_THREAT_FACTOR: u32 = 2;
/// By the side to move, how many moves are in focus. The rest count as so many times lighter.
const FOCUS: [usize; 2] = [10, 6];
const OUT_OF_FOCUS: f32 = 10.0;
/// A defence that leaves a pairing at most so many cells short is near one, and each cell nearer
/// adds one part in so many to its weight.
const NEAR_A_PAIRING: usize = 4;
const PARTS_PER_CELL: u32 = 5;
/// Each side's number for the first move when the potential is that of one complete line.
const EVEN_GUESS: [f32; 2] = [23.0, 18.0];
/// Leaves room for sums.
const LARGEST_GUESS: u32 = 1 << 24;

/// Moves as weight and cell, heaviest first.
#[derive(Default)]
pub struct MoveOrder(Vec<(u32, u16)>);

impl MoveOrder {
    /// Starts anew with the cells of `open`. On those of `threatening` the mover makes a threat.
    pub fn weigh<const WORDS: usize>(
        &mut self,
        lines: &LiveLines<WORDS>,
        node: &Node<WORDS>,
        open: Bits<WORDS>,
        threatening: Bits<WORDS>,
    ) {
        self.0.clear();
        survey::weigh(lines, node, open, INTEREST, &mut self.0);
        let counter_threats = threatening.only_if(node.turn == Side::Defender);
        for (weight, cell) in &mut self.0 {
            if counter_threats.contains((*cell).into()) {
                *weight *= COUNTER_THREAT_FACTOR;
            }
        }
        // As one word, which sorts without branches.
        self.0.sort_unstable_by_key(|&(weight, cell)| {
            u64::from(!weight) << u16::BITS | u64::from(cell)
        });
    }

    /// Looks among the likeliest defences for one that leaves a pairing, and returns its cell.
    /// Failing that, the defences that nearly leave one move up in the order.
    pub fn look_for_pairing<const WORDS: usize>(
        &mut self,
        lines: &LiveLines<WORDS>,
        node: &Node<WORDS>,
        pairing: &mut Pairing<WORDS>,
    ) -> Option<usize> {
        if node.turn == Side::Attacker {
            return None;
        }
        let in_focus = self.0.len().min(FOCUS[Side::Defender as usize]);
        for (rank, (weight, cell)) in self.0[..in_focus].iter_mut().enumerate() {
            let block = Bits::EMPTY.with((*cell).into());
            match pairing.shortfall(lines, node, block, NEAR_A_PAIRING) {
                Some(0) => return Some((*cell).into()),
                Some(cells) => {
                    for _ in cells..=NEAR_A_PAIRING {
                        *weight += *weight / PARTS_PER_CELL;
                    }
                }
                // If the likeliest defence is far off, so are the others.
                None if rank == 0 => return None,
                None => {}
            }
        }
        self.0[..in_focus].sort_by_key(|&(weight, _)| Reverse(weight));
        None
    }

    /// The higher the attacker's potential, the nearer its success looks. The lighter and later a
    /// move, the harder it looks to prove and the easier to refute.
    pub fn moves(&self, mover: Side, attacker_potential: u32) -> impl Iterator<Item = Child> {
        let potential = attacker_potential as f32 / COMPLETE as f32;
        let squared = potential * potential;
        let first = [EVEN_GUESS[0] / squared, EVEN_GUESS[1] * squared * potential];
        let number = |guess: f32| (guess as u32).clamp(1, LARGEST_GUESS);
        self.0.iter().enumerate().map(move |(rank, &(weight, cell))| {
            let blur = if rank < FOCUS[mover as usize] { 1.0 } else { OUT_OF_FOCUS };
            let lighter = self.0[0].0 as f32 / weight as f32 * blur;
            let later = (rank + 1) as f32;
            // Square roots round alike on every machine, which other powers need not.
            let steeper = if mover == Side::Attacker { (later * lighter).sqrt() } else { 1.0 };
            let own = first[mover as usize] * later * lighter * lighter * steeper;
            let opponents = first[!mover as usize] / lighter.sqrt();
            Child {
                cell: cell.into(),
                numbers: Numbers::new(mover, number(own), number(opponents)),
            }
        })
    }
}
