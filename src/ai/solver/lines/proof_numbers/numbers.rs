//! Proof numbers: how those of a node follow from those of its moves, and which move is next.

use std::ops::Index;

use crate::ai::solver::lines::node::Side;
use crate::game::Bits;

/// By the side to move, how many times worse than the second move the first may come to look before
/// it is left. Changing moves at once would spend the time on walking back down (the 1 + ε trick).
const PATIENCE: [f64; 2] = [4.0, 1.5];

/// For each side, an estimate of the work left to show that it succeeds: the proof number for
/// the attacker, and the disproof number for the defender.
#[derive(Clone, Copy, Debug)]
pub struct Numbers([u32; 2]);

impl Numbers {
    /// The number of a side that has failed.
    pub const INFINITE: u32 = u32::MAX;
    pub const UNKNOWN: Self = Self([1; 2]);
    pub const UNLIMITED: Self = Self([Self::INFINITE; 2]);

    pub fn new(side: Side, own: u32, opponents: u32) -> Self {
        Self(if side == Side::Attacker { [own, opponents] } else { [opponents, own] })
    }

    pub fn reach(self, limits: Self) -> bool {
        Side::BOTH.into_iter().any(|side| self[side] >= limits[side])
    }
}

impl Index<Side> for Numbers {
    type Output = u32;

    #[inline]
    fn index(&self, side: Side) -> &u32 {
        &self.0[side as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Child {
    pub cell: usize,
    pub numbers: Numbers,
}

/// The move to work on next. The mover needs one move to succeed, and its opponent needs all
/// of them to fail.
pub struct Selection {
    /// Of the node.
    pub numbers: Numbers,
    /// The place of the move with the least number for the mover.
    pub best: usize,
    second_least: u32,
    mover: Side,
}

impl Selection {
    pub fn among<const WORDS: usize>(moves: &[Child], open: Bits<WORDS>, mover: Side) -> Self {
        let (mut least, mut second_least) = (Numbers::INFINITE, Numbers::INFINITE);
        let (mut best, mut sum) = (0, 0u32);
        for (at, Child { cell, numbers }) in moves.iter().enumerate() {
            if open.contains(*cell) {
                sum = sum.saturating_add(numbers[!mover]);
                second_least = second_least.min(least.max(numbers[mover]));
                if numbers[mover] < least {
                    (least, best) = (numbers[mover], at);
                }
            }
        }
        // The infinite number means a proven failure, so a sum must stay below it.
        let numbers = Numbers::new(mover, least, sum.min(Numbers::INFINITE - 1));
        Self { numbers, best, second_least, mover }
    }

    /// The numbers at which `best` stops being the move to work on, or the node reaches `limits`.
    pub fn limits_for(&self, best: Child, limits: Numbers) -> Numbers {
        let (mover, opponent) = (self.mover, !self.mover);
        let overtaken = (f64::from(self.second_least) * PATIENCE[mover as usize] + 1.0) as u32;
        let of_other_moves = self.numbers[opponent] - best.numbers[opponent];
        Numbers::new(mover, limits[mover].min(overtaken), limits[opponent] - of_other_moves)
    }
}
