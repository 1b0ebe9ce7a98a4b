//! The network for boards on which a line wins. It reads the patterns of the free squares, so it
//! serves every size and every K.

pub mod evaluation;
mod move_stack;
pub mod policy;
pub mod terms;

use std::sync::LazyLock;

pub use move_stack::{Depth, Frame, MoveStack};
pub use policy::Logit;

use super::weights::{Layout, Weights, WeightsError};
use crate::ai::boards::patterns::{PatternBoard, Square, Squares};
use evaluation::{Accumulator, ValueHead};
use policy::{PolicyHead, TraitGrid};

pub const BUILT_IN: &str = include_str!("../../../../assets/weights/lines.json");
pub const LAYOUT: Layout = {
    use {evaluation::*, policy::*};
    &[FEATURES.0, POOLED.0, THREATS.0, VALUE.0, TRAITS.0, PRIOR.0, CONTEXT.0, RAYS.0, RECENT.0]
};

pub struct Network {
    evaluation: ValueHead,
    policy: PolicyHead,
}

impl Network {
    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> =
            LazyLock::new(|| Network::parse(BUILT_IN).expect("a test has read these weights"));
        &NETWORK
    }

    pub fn parse(text: &str) -> Result<Self, WeightsError> {
        let weights = &Weights::parse(text, LAYOUT)?;
        Ok(Self { evaluation: ValueHead::new(weights), policy: PolicyHead::new(weights) })
    }
}

/// Runs the network on one [`PatternBoard`]. It keeps sums from earlier calls, and updates them for
/// the moves made since.
pub struct Evaluator {
    network: &'static Network,
    accumulator: Accumulator,
    grid: TraitGrid,
}

impl Evaluator {
    pub fn new(network: &'static Network) -> Self {
        Self { network, accumulator: Accumulator::new(), grid: TraitGrid::new() }
    }

    /// The mover's log-odds of winning.
    pub fn evaluate(&mut self, board: &PatternBoard) -> i32 {
        let evaluation = &self.network.evaluation;
        evaluation.log_odds(self.accumulator.hidden(evaluation, board))
    }

    /// How likely each of these moves is to be best.
    pub fn policy(
        &mut self,
        board: &PatternBoard,
        moves: Squares,
    ) -> impl Iterator<Item = (Square, Logit)> {
        let hidden = self.accumulator.hidden(&self.network.evaluation, board);
        self.network.policy.logits(board, moves, hidden, &mut self.grid)
    }
}
