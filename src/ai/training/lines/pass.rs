//! Backpropagation through the evaluation and the policy.

use super::Sample;
use super::layers::{Features, Layers, ZERO, gated};
use crate::ai::model::lines::evaluation::{HIDDEN, Hidden, POOL_SCALES, POOLED};
use crate::ai::model::lines::evaluation::{SECOND, THREATS, VALUE};
use crate::ai::model::lines::policy::{RECENT, WORTH, recent_rows};
use crate::ai::model::vector::{add_scaled, dot, rectified, weighted, zip};
use crate::ai::model::weights::Weights;
use crate::ai::training::{Loss, value_loss};

/// The policy's share of the gradient, beside the value's, in the layers that both use.
pub const POLICY_WEIGHT: f32 = 0.15;
/// A move whose probability is this near to the truth is not worth the arithmetic.
const NEGLIGIBLE_ERROR: f32 = 2e-3;

/// In the order of [`POOL_SCALES`].
type Pools = [Features; 3];

#[inline(always)]
pub fn learn(weights: &Weights, batch: &[Sample], gradient: &mut Weights) -> Loss {
    let layers = Layers::new(weights);
    let mut pass = Pass { weights, gradient, layers, features: Vec::new(), errors: Vec::new() };
    let mut total = Loss::default();
    for sample in batch {
        let pools = pass.pools(sample);
        let (hidden, mut slopes) = (pass.hidden(sample, &pools), [0.0; HIDDEN]);
        let worth = weighted(weights.rows(WORTH)[0], &hidden, &weights.rows(WORTH)[1..]);
        total.value += pass.value(sample, &hidden, &mut slopes);
        total.policy += pass.policy(sample, &worth);
        pass.back_through_policy(sample, &hidden, &mut slopes);
        let slopes = pass.back_through_hidden(sample, &pools, &gated(slopes, &hidden));
        pass.back_through_moves(sample, &pools, &slopes, &worth);
    }
    pass.layers.finish(pass.gradient);
    total
}

/// Goes back through [`weighted`]: adds to the gradient of the rows and to the slopes of the inputs.
#[inline(always)]
fn back_through<const N: usize>(
    (inputs, input_slopes): (&[f32], &mut [f32]),
    (rows, gradient): (&[[f32; N]], &mut [[f32; N]]),
    slopes: &[f32; N],
) {
    for at in 0..inputs.len() {
        add_scaled(&mut gradient[at], inputs[at], slopes);
        input_slopes[at] += dot(slopes, &rows[at]);
    }
}

struct Pass<'a> {
    weights: &'a Weights,
    gradient: &'a mut Weights,
    layers: Layers,
    /// By move of the current sample: its features, and the slope of the loss by its logit.
    features: Vec<Features>,
    errors: Vec<f32>,
}

impl Pass<'_> {
    #[inline(always)]
    fn pools(&mut self, sample: &Sample) -> Pools {
        let (shown, mut sum, mut most) = (self.layers.show(sample), ZERO, ZERO);
        self.features.clear();
        for each in &sample.moves {
            let features = self.layers.of_move(each);
            if each.is_sharp {
                add_scaled(&mut sum, 1.0, &features);
                most = zip(most, &features, |a, b| if a > b { a } else { b });
            }
            self.features.push(features);
        }
        [shown, sum, most]
    }

    #[inline(always)]
    fn hidden(&self, sample: &Sample, pools: &Pools) -> Hidden {
        let mut sums = [0.0; HIDDEN];
        for &row in &sample.threats {
            add_scaled(&mut sums, 1.0, &self.weights.rows(THREATS)[row]);
        }
        rectified(weighted(sums, scaled(*pools).as_flattened(), self.weights.rows(POOLED)))
    }

    /// Returns the loss, and adds to the slopes of the hidden layer.
    #[inline(always)]
    fn value(&mut self, sample: &Sample, hidden: &Hidden, slopes: &mut Hidden) -> f32 {
        let Some(target) = sample.target else { return 0.0 };
        let (rows, value) = (self.weights.rows(SECOND), self.weights.rows(VALUE));
        let second = rectified(weighted([0.0; HIDDEN], hidden, rows));
        let (loss, slope) = value_loss(dot(hidden, &value[0]) + dot(&second, &value[1]), target);
        add_scaled(&mut self.gradient.rows_mut(VALUE)[0], slope, hidden);
        add_scaled(&mut self.gradient.rows_mut(VALUE)[1], slope, &second);
        add_scaled(slopes, slope, &value[0]);
        let of_second = gated(zip([slope; HIDDEN], &value[1], |a, b| a * b), &second);
        back_through((hidden, slopes), (rows, self.gradient.rows_mut(SECOND)), &of_second);
        loss
    }

    /// Returns the loss, and sets the errors.
    #[inline(always)]
    fn policy(&mut self, sample: &Sample, worth: &Features) -> f32 {
        self.errors.clear();
        self.errors.resize(sample.moves.len(), 0.0);
        let Some(best) = sample.best else { return 0.0 };
        let mut logits = vec![f32::NEG_INFINITY; sample.moves.len()];
        for (at, each) in sample.moves.iter().enumerate().filter(|(_, each)| each.is_plausible) {
            let ([mine, yours], rows) =
                (recent_rows(each.cell, sample.recent), self.weights.rows(RECENT));
            logits[at] = dot(&self.features[at], worth) + rows[mine][0] + rows[yours][0];
        }
        let top = logits.iter().copied().fold(f32::MIN, f32::max);
        let odds: Vec<f32> = logits.iter().map(|logit| (logit - top).exp2()).collect();
        let total: f32 = odds.iter().sum();
        // The errors must add up to zero, or all logits drift together. So the best move takes
        // only what the others that count have given.
        for (at, odds) in odds.iter().enumerate() {
            if at != best && odds / total > NEGLIGIBLE_ERROR {
                self.errors[at] = POLICY_WEIGHT * odds / total;
                self.errors[best] -= self.errors[at];
            }
        }
        top + total.log2() - logits[best]
    }

    /// Adds to the slopes of the hidden layer.
    #[inline(always)]
    fn back_through_policy(&mut self, sample: &Sample, hidden: &Hidden, slopes: &mut Hidden) {
        let mut of_worth = ZERO;
        for (at, &error) in self.errors.iter().enumerate().filter(|&(_, &error)| error != 0.0) {
            add_scaled(&mut of_worth, error, &self.features[at]);
            for row in recent_rows(sample.moves[at].cell, sample.recent) {
                self.gradient.rows_mut(RECENT)[row][0] += error;
            }
        }
        let (rows, gradient) = (self.weights.rows(WORTH), self.gradient.rows_mut(WORTH));
        add_scaled(&mut gradient[0], 1.0, &of_worth);
        back_through((hidden, slopes), (&rows[1..], &mut gradient[1..]), &of_worth);
    }

    /// Returns the slopes of the pools.
    #[inline(always)]
    fn back_through_hidden(&mut self, sample: &Sample, pools: &Pools, slopes: &Hidden) -> Pools {
        for &row in &sample.threats {
            add_scaled(&mut self.gradient.rows_mut(THREATS)[row], 1.0, slopes);
        }
        let (inputs, mut of_inputs) = (scaled(*pools), [ZERO; 3]);
        back_through(
            (inputs.as_flattened(), of_inputs.as_flattened_mut()),
            (self.weights.rows(POOLED), self.gradient.rows_mut(POOLED)),
            slopes,
        );
        scaled(of_inputs)
    }

    #[inline(always)]
    fn back_through_moves(
        &mut self,
        sample: &Sample,
        [.., most]: &Pools,
        [of_shown, of_sum, of_most]: &Pools,
        worth: &Features,
    ) {
        let mut unclaimed = *of_most;
        for ((each, features), &error) in sample.moves.iter().zip(&self.features).zip(&self.errors)
        {
            let mut slopes = ZERO;
            if each.is_sharp {
                // Of several moves with the largest of a feature, the first takes its slope.
                let is_most = zip(*features, most, |own, most| if own < most { 0.0 } else { 1.0 });
                let claimed = zip(unclaimed, &is_most, |slope, share| slope * share);
                add_scaled(&mut unclaimed, -1.0, &claimed);
                slopes = zip(claimed, of_sum, |a, b| a + b);
            } else if error == 0.0 {
                continue;
            }
            add_scaled(&mut slopes, error, worth);
            self.layers.back_through_move(each, &gated(slopes, features));
        }
        self.layers.back_through_grid(sample, of_shown);
    }
}

#[inline(always)]
fn scaled(pools: Pools) -> Pools {
    zip(pools, &POOL_SCALES, |pool, scale| zip(pool, &pool, |each, _| each * scale))
}
