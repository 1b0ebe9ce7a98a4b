//! The untried moves of every node on the path being searched.

use super::{Depth, Logit};
use crate::ai::boards::patterns::Square;

/// A logit above a square, so that moves compare as plain numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Move(i32);

impl Move {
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
pub struct MoveStack(Vec<Move>);

impl MoveStack {
    pub fn push(&mut self, moves: impl Iterator<Item = (Square, Logit)>) -> Frame {
        let start = self.0.len();
        moves.for_each(|(square, logit)| self.0.push(Move::new(square, logit)));
        let logits = self.0[start..].iter().map(|each| each.logit());
        Frame { start, log_sum_exp: Logit::log_sum_exp(logits) }
    }

    /// Puts these moves before all others, in their order, and makes them no surprise.
    pub fn promote(&mut self, frame: Frame, squares: impl DoubleEndedIterator<Item = Square>) {
        for (square, lead) in squares.rev().zip(1..) {
            if let Some(each) =
                self.0[frame.start..].iter_mut().find(|each| each.square() == square)
            {
                *each = Move::new(square, Logit(frame.log_sum_exp.0 + lead));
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
