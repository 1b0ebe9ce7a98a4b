//! How the network for boards on which a line wins learns.

mod layers;
mod pass;
mod sample;

use std::collections::BTreeMap;

use super::{Learner, Loss, Transcript};
use crate::ai::boards::patterns::{PatternBoard, forcing};
use crate::ai::model::lines::LAYOUT;
use crate::ai::model::weights::{Layout, Weights};
use crate::ai::{Budget, Limit, Rng};
use crate::game::{Mark, Variant};

#[cfg(test)]
pub use pass::POLICY_WEIGHT;
pub use sample::Sample;

/// With fewer points than this the game is lost, and the move that was played teaches nothing.
const HOPELESS: f32 = 0.002;

#[derive(Default)]
pub struct LinesLearner {
    /// The side whose turns it learns from, if not both.
    side: Option<Mark>,
    /// One for each variant that has come up.
    boards: BTreeMap<Variant, PatternBoard>,
}

impl LinesLearner {
    pub fn for_turns_of(side: Mark) -> Self {
        Self { side: Some(side), ..Self::default() }
    }
}

impl Learner for LinesLearner {
    const LAYOUT: Layout = LAYOUT;
    type Sample = Sample;

    /// The network treats all directions alike, so a mirror image would teach it nothing new.
    fn samples(&mut self, game: &Transcript, _: &mut Rng) -> Vec<Sample> {
        let start = game.variant().start();
        let board = self.boards.entry(game.variant()).or_insert_with(|| PatternBoard::new(&start));
        let mut samples = Vec::new();
        board.set_position(&start);
        for (step, target) in game.steps.iter().zip(game.targets()) {
            let played = board.square(step.cell);
            if self.side.is_none_or(|side| side == board.mover())
                && forcing::ending(board).is_none()
                && board.forced_block().is_none()
                && target.is_some()
            {
                let win = forcing::win_by_fours(board, &mut Budget::new(&Limit::none()));
                let best = Some(played).filter(|_| step.points > Some(HOPELESS));
                samples.push(Sample::new(board, target.filter(|_| win == Ok(None)), best));
            }
            board.play(played);
        }
        samples
    }

    #[inline(always)]
    fn learn(&self, weights: &Weights, batch: &[Sample], gradient: &mut Weights) -> Loss {
        pass::learn(weights, batch, gradient)
    }
}
