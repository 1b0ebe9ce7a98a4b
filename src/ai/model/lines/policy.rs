//! The policy: how likely each move is to be best.
//!
//! A move's logit weighs its features by what the position calls for, which the evaluation's hidden
//! layer tells. Where it lies to the last two moves counts too.

use super::evaluation::{HIDDEN, Hidden, VALUE};
use super::features::{FEATURE_ONE, Features, SIGHT, WIDTH};
use crate::ai::boards::patterns::PatternBoard;
use crate::ai::model::BIT;
use crate::ai::model::vector::{Row, weighted};
use crate::ai::model::weights::{Part, Weights};
use crate::game::Cell;

/// What a move's features are worth: in any position, and then by unit of the hidden layer.
pub const WORTH: Part<WIDTH> = VALUE.then("worth", 1 + HIDDEN, 4.0);
/// See [`recent_rows`].
pub const RECENT: Part<1> = WORTH.then("recent", 2 * (SIGHT + 2) * (SIGHT + 2), 4.0);

const WORTH_ONE: i32 = 1 << 10;

/// A move's probability as a logarithm, up to a constant that all moves of a position share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Logit(pub i32);

impl Logit {
    /// The constant that turns these logits into logarithms of probabilities when it is subtracted.
    pub fn log_sum_exp(logits: impl Iterator<Item = Self> + Clone) -> Self {
        // The bits of a float are close to a linear function of its logarithm, which is close enough.
        const ONE: i32 = 1f32.to_bits() as i32;
        const PER_UNIT: i32 = (1 << (f32::MANTISSA_DIGITS - 1)) / BIT;
        /// Too unlikely to add anything, and well within a float's range.
        const NEGLIGIBLE: i32 = -30 * BIT;
        let top = logits.clone().max().map_or(0, |top| top.0);
        let odds =
            |Self(logit)| f32::from_bits((ONE + (logit - top).max(NEGLIGIBLE) * PER_UNIT) as u32);
        // The top move alone has odds of 1, so only an empty list falls short.
        let total = logits.map(odds).sum::<f32>().max(1.0);
        Self(top + (total.to_bits() as i32 - ONE) / PER_UNIT)
    }
}

/// The rows of [`RECENT`] for how a cell lies to the mover's last move and to the opponent's.
#[inline(always)]
pub fn recent_rows(cell: Cell, recent: [Option<Cell>; 2]) -> [usize; 2] {
    const FAR: usize = SIGHT + 1;
    let row = |side: usize| {
        let across = recent[side].map_or(FAR, |at| at.col().abs_diff(cell.col()).into());
        let down = recent[side].map_or(FAR, |at| at.row().abs_diff(cell.row()).into());
        (side * (FAR + 1) + across.min(FAR)) * (FAR + 1) + down.min(FAR)
    };
    [row(0), row(1)]
}

/// The policy in one position.
pub struct Policy<'a> {
    worth: Features,
    recent: [Option<Cell>; 2],
    nearness: &'a [[f32; 1]],
}

impl<'a> Policy<'a> {
    #[inline(always)]
    pub fn new(weights: &'a Weights, board: &PatternBoard, hidden: &Hidden) -> Self {
        let rows = weights.rows(WORTH);
        Self {
            worth: Row::quantised(&weighted(rows[0], hidden, &rows[1..]), WORTH_ONE),
            recent: board.recent_moves().map(|at| Some(board.cell(at?))),
            nearness: weights.rows(RECENT),
        }
    }

    #[inline(always)]
    pub fn logit(&self, cell: Cell, features: &Features) -> Logit {
        let [mine, yours] = recent_rows(cell, self.recent);
        let nearness = (self.nearness[mine][0] + self.nearness[yours][0]) * BIT as f32;
        Logit(features.dot(&self.worth) / (FEATURE_ONE * WORTH_ONE / BIT) + nearness as i32)
    }
}
