//! The untried moves of every node on the path being searched, in the order of the policy.
//!
//! Depth is measured as improbability: a move uses up as many bits as the policy is surprised by it.

use std::ops::{Add, Sub};

use super::Logit;
use crate::ai::boards::patterns::Square;
use crate::ai::model::BIT;

/// How improbable a line of play may still get, in the units of the weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(any(test, feature = "train"), derive(serde::Serialize, serde::Deserialize))]
pub struct Depth(pub i32);

impl Depth {
    pub const ZERO: Self = Self(0);

    pub const fn bits(bits: i32) -> Self {
        Self(bits * BIT)
    }

    /// The negative logarithm of a move's probability.
    pub fn surprise(logit: Logit, log_sum_exp: Logit) -> Self {
        Self((log_sum_exp.0 - logit.0).max(0))
    }
}

impl Sub for Depth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Add for Depth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// A logit in the high bits and a square in the low ones, so that moves compare as plain numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PackedMove(i32);

impl PackedMove {
    fn new(square: Square, Logit(logit): Logit) -> Self {
        Self(logit << Square::BITS | square.index() as i32)
    }

    fn square(self) -> Square {
        Square::new(self.0 as usize)
    }

    fn logit(self) -> Logit {
        Logit(self.0 >> Square::BITS)
    }
}

/// One node's part of the stack.
#[derive(Clone, Copy)]
pub struct Frame {
    start: usize,
    log_sum_exp: Logit,
}

#[derive(Default)]
pub struct MoveStack(Vec<PackedMove>);

impl MoveStack {
    pub fn push(&mut self, moves: impl Iterator<Item = (Square, Logit)>) -> Frame {
        let start = self.0.len();
        moves.for_each(|(square, logit)| self.0.push(PackedMove::new(square, logit)));
        let logits = self.0[start..].iter().map(|each| each.logit());
        Frame { start, log_sum_exp: Logit::log_sum_exp(logits) }
    }

    /// Puts these moves before all others, in their order, with a surprise of zero.
    pub fn promote(&mut self, frame: Frame, squares: impl DoubleEndedIterator<Item = Square>) {
        for (square, lead) in squares.rev().zip(1..) {
            if let Some(each) =
                self.0[frame.start..].iter_mut().find(|each| each.square() == square)
            {
                *each = PackedMove::new(square, Logit(frame.log_sum_exp.0 + lead));
            }
        }
    }

    /// The likeliest move left, with its surprise. Most nodes try only a few, so picking beats sorting.
    pub fn take(&mut self, frame: Frame) -> Option<(Square, Depth)> {
        let moves = &self.0[frame.start..];
        let top = *moves.iter().max()?;
        let at = moves.iter().position(|&each| each == top)?;
        self.0.swap_remove(frame.start + at);
        Some((top.square(), Depth::surprise(top.logit(), frame.log_sum_exp)))
    }

    pub fn pop(&mut self, frame: Frame) {
        self.0.truncate(frame.start);
    }
}
