//! How the network for boards on which a line wins learns.

mod pass;
mod sample;

use super::{Learner, Loss, Transcript};
use crate::ai::boards::patterns::{PatternBoard, tactics};
use crate::ai::model::lines::LAYOUT;
use crate::ai::model::weights::{Layout, Weights};
use crate::ai::{Budget, Limit};
use crate::game::{Board, Overline, Position, Rule};
#[cfg(test)]
pub use pass::POLICY_WEIGHT;
use sample::Sample;

/// With fewer points than this the game is lost, and the move that was played teaches nothing.
const HOPELESS: f32 = 0.002;

#[derive(Default)]
pub struct LinesLearner {
    /// For each size that has come up, a board to play on and an empty one.
    boards: Vec<(Board, [PatternBoard; 2])>,
}

impl Learner for LinesLearner {
    const LAYOUT: Layout = LAYOUT;
    type Sample = Sample;

    fn samples(&mut self, game: &Transcript) -> Vec<Sample> {
        let start = Position::new(game.board, Rule::Normal);
        let at =
            self.boards.iter().position(|(size, _)| *size == game.board).unwrap_or_else(|| {
                let boards = [(); 2].map(|()| PatternBoard::new(&start, Overline::Counts));
                self.boards.push((game.board, boards));
                self.boards.len() - 1
            });
        let ([board, empty], mut samples) = (&mut self.boards[at].1, Vec::new());
        board.set_position(&start);
        for (step, target) in game.steps.iter().zip(game.targets()) {
            let played = board.square(step.cell);
            if tactics::ending(board).is_none()
                && board.forced_block().is_none()
                && target.is_some()
            {
                let win = tactics::win_by_fours(board, &mut Budget::new(&Limit::none()));
                let best = Some(played).filter(|_| step.points > Some(HOPELESS));
                samples.push(Sample::new(board, empty, target.filter(|_| win == Ok(None)), best));
            }
            board.play(played);
        }
        samples
    }

    fn learn(&self, weights: &Weights, batch: &[Sample], gradient: &mut Weights) -> Loss {
        pass::learn(weights, batch, gradient)
    }
}
