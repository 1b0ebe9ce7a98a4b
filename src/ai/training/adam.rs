//! Gradient descent with Adam's step for each weight, and decoupled weight decay.

use crate::ai::model::weights::{Layout, Weights};

const WEIGHT_DECAY: f32 = 0.01;
/// How fast the running mean and variance of each gradient follow it.
const MEAN_RATE: f32 = 0.1;
const VARIANCE_RATE: f32 = 0.005;
/// Large enough that a weight which few samples touch takes small steps.
const EPSILON: f32 = 0.05;
/// Keeps the moments of such a weight from decaying into subnormal numbers, which are slow.
const FLOOR: f32 = 1e-20;

pub struct Adam {
    layout: Layout,
    /// By weight, the mean and the variance of its gradient.
    moments: Vec<[f32; 2]>,
}

impl Adam {
    pub fn new(layout: Layout) -> Self {
        Self { layout, moments: vec![[0.0, 1.0]; Weights::zero(layout).0.len()] }
    }

    /// Moves the weights against the gradient, and clears it.
    #[inline(always)]
    pub fn step(&mut self, weights: &mut Weights, gradient: &mut Weights, rate: f32) {
        for span in self.layout {
            let slopes = gradient.0[span.range()].iter_mut().map(std::mem::take);
            let each = weights.0[span.range()].iter_mut().zip(&mut self.moments[span.range()]);
            for ((weight, [mean, variance]), slope) in each.zip(slopes) {
                *mean += MEAN_RATE * (slope - *mean) + FLOOR;
                *variance += VARIANCE_RATE * (slope * slope - *variance) + FLOOR;
                let step = *mean / (variance.sqrt() + EPSILON) + WEIGHT_DECAY * *weight;
                *weight = (*weight - rate * step).max(-span.largest).min(span.largest);
            }
        }
    }
}
