//! Gradient descent with Adam's step for each weight.

use rand::seq::SliceRandom;

use super::sample::Sample;
use crate::ai::Rng;

const EPOCHS: i32 = 8;
const BATCH: usize = 256;
const LEARNING_RATE: f32 = 0.02;
const RATE_DECAY_PER_EPOCH: f32 = 0.55;
const WEIGHT_DECAY: f32 = 0.01;
/// How fast the running mean and variance of each gradient follow it.
const MEAN_RATE: f32 = 0.1;
const VARIANCE_RATE: f32 = 0.01;
const EPSILON: f32 = 1e-3;

/// Returns the mean loss of each epoch.
pub fn fit(weights: &mut [f32], samples: &mut [Sample], rng: &mut Rng) -> Vec<f32> {
    // A weight that counts hundreds of times in a position must move in smaller steps.
    let mut largest_count = vec![1f32; weights.len()];
    for sample in samples.iter() {
        if let Sample::Value { terms, .. } = sample {
            for &(at, count) in terms {
                largest_count[usize::from(at)] = largest_count[usize::from(at)].max(count);
            }
        }
    }
    let (mut mean, mut variance) = (vec![0.0; weights.len()], vec![1.0; weights.len()]);
    let epoch = |number| {
        samples.shuffle(rng);
        let (rate, mut loss) = (LEARNING_RATE * RATE_DECAY_PER_EPOCH.powi(number), 0.0);
        for batch in samples.chunks(BATCH) {
            let mut gradient = vec![0.0; weights.len()];
            loss += batch.iter().map(|sample| sample.loss(weights, &mut gradient)).sum::<f32>();
            for (at, weight) in weights.iter_mut().enumerate() {
                let slope = gradient[at] + WEIGHT_DECAY * *weight;
                mean[at] += MEAN_RATE * (slope - mean[at]);
                variance[at] += VARIANCE_RATE * (slope * slope - variance[at]);
                *weight -= rate * mean[at] / ((variance[at] + EPSILON) * largest_count[at]).sqrt();
            }
        }
        loss / samples.len().max(1) as f32
    };
    (0..EPOCHS).map(epoch).collect()
}
