//! The network for boards on which a line wins. It reads the patterns of the free squares, so it
//! serves every size and every K. Under Renju each colour has weights of its own, for its turns.

pub mod evaluation;
mod move_stack;
pub mod policy;
pub mod terms;

use std::sync::LazyLock;

pub use move_stack::{Depth, Frame, MoveStack};
pub use policy::Logit;

use super::weights::{Layout, Weights, WeightsError};
use crate::ai::boards::patterns::{PatternBoard, Square, Squares};
use crate::game::{ByMark, Mark};
use evaluation::{Accumulator, ValueHead};
use policy::{PolicyHead, TraitGrid};

pub const BUILT_IN: &str = include_str!("../../../../assets/weights/lines.json");
const BUILT_IN_FOR_RENJU: ByMark<&str> = ByMark([
    include_str!("../../../../assets/weights/renju-black.json"),
    include_str!("../../../../assets/weights/renju-white.json"),
]);
pub const LAYOUT: Layout = {
    use {evaluation::*, policy::*};
    &[FEATURES.0, POOLED.0, THREATS.0, VALUE.0, TRAITS.0, PRIOR.0, CONTEXT.0, RAYS.0, RECENT.0]
};

pub struct Network {
    evaluation: ValueHead,
    policy: PolicyHead,
}

/// By the side to move.
pub type Networks = ByMark<&'static Network>;

impl Network {
    /// Those for the rule of this board.
    pub fn built_in(board: &PatternBoard) -> Networks {
        fn read(text: &str) -> Network {
            Network::parse(text).expect("a test has read these weights")
        }
        static FOR_BOTH: LazyLock<Network> = LazyLock::new(|| read(BUILT_IN));
        static FOR_RENJU: LazyLock<ByMark<Network>> =
            LazyLock::new(|| BUILT_IN_FOR_RENJU.map(read));
        ByMark::from_fn(|mark| if board.can_foul(Mark::X) { &FOR_RENJU[mark] } else { &*FOR_BOTH })
    }

    pub fn parse(text: &str) -> Result<Self, WeightsError> {
        let weights = &Weights::parse(text, LAYOUT)?;
        Ok(Self { evaluation: ValueHead::new(weights), policy: PolicyHead::new(weights) })
    }
}

/// Runs the network on one [`PatternBoard`]. It keeps sums from earlier calls, and updates them for
/// the moves made since.
pub struct Evaluator {
    networks: Networks,
    accumulators: ByMark<Accumulator>,
    grid: TraitGrid,
}

impl Evaluator {
    pub fn new(networks: Networks) -> Self {
        let accumulators = ByMark::from_fn(|_| Accumulator::new());
        Self { networks, accumulators, grid: TraitGrid::new() }
    }

    /// The mover's log-odds of winning.
    pub fn evaluate(&mut self, board: &PatternBoard) -> i32 {
        let side = self.side(board);
        let evaluation = &self.networks[side].evaluation;
        evaluation.log_odds(self.accumulators[side].hidden(evaluation, board))
    }

    /// How likely each of these moves is to be best.
    pub fn policy(
        &mut self,
        board: &PatternBoard,
        moves: Squares,
    ) -> impl Iterator<Item = (Square, Logit)> {
        let side = self.side(board);
        let Network { evaluation, policy } = self.networks[side];
        let hidden = self.accumulators[side].hidden(evaluation, board);
        policy.logits(board, moves, hidden, &mut self.grid)
    }

    /// Whose network and sums serve the mover. Sides that share a network share its sums too.
    fn side(&self, board: &PatternBoard) -> Mark {
        let ByMark([x, o]) = self.networks;
        if std::ptr::eq(x, o) { Mark::X } else { board.mover() }
    }
}
