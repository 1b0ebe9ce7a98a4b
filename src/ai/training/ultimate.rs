//! Backpropagation through the network for ultimate.

use super::{Learner, Loss, Transcript, value_loss};
use crate::ai::Rng;
use crate::ai::model::ultimate::{HIDDEN, INPUT, LAYOUT, OUTPUT, block_inputs, turn_rows};
use crate::ai::model::vector::{add_scaled, dot, zip};
use crate::ai::model::weights::{Layout, Weights};
use crate::game::ultimate::Ultimate;

pub struct UltimateLearner;

impl Learner for UltimateLearner {
    const LAYOUT: Layout = LAYOUT;
    /// A position, and the points that its mover should expect.
    type Sample = (Ultimate, f32);

    fn samples(&mut self, game: &Transcript, rng: &mut Rng) -> Vec<Self::Sample> {
        let (mut position, mut samples) = (Ultimate::START, Vec::new());
        for (step, target) in game.random_image(rng).zip(game.targets()) {
            // The search never evaluates a position with a win in one.
            samples.extend(target.filter(|_| !position.can_win_now()).map(|it| (position, it)));
            position.play(step.cell.into());
        }
        samples
    }

    #[inline(always)]
    fn learn(&self, weights: &Weights, batch: &[Self::Sample], gradient: &mut Weights) -> Loss {
        let (mut total, mut rows) = (Loss::default(), Vec::new());
        for (game, target) in batch {
            let (turn, destination) = turn_rows(game);
            rows.clear();
            rows.push(turn);
            (0..9).for_each(|block| block_inputs(game, game.mover(), block, |row| rows.push(row)));

            let mut sums = [0.0; HIDDEN];
            for &row in &rows {
                sums = zip(sums, &weights.rows(INPUT)[row], |sum, weight| sum + weight);
            }
            let hidden = zip(sums, &sums, |sum, _| sum.clamp(0.0, 1.0).powi(2));
            let output = &weights.rows(OUTPUT)[destination];
            let (loss, slope) = value_loss(dot(&hidden, output), *target);
            total.value += loss;

            add_scaled(&mut gradient.rows_mut(OUTPUT)[destination], slope, &hidden);
            let steepness = |sum: f32| if (0.0..1.0).contains(&sum) { 2.0 * sum } else { 0.0 };
            let slopes = zip(sums, output, |sum, weight| slope * steepness(sum) * weight);
            for &row in &rows {
                add_scaled(&mut gradient.rows_mut(INPUT)[row], 1.0, &slopes);
            }
        }
        total
    }
}
