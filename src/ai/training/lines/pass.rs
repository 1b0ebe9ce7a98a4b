//! Backpropagation through the evaluation and the policy.

use super::{Pair, Sample};
use crate::ai::boards::patterns::Patterns;
use crate::ai::model::lines::evaluation::{self, FEATURES, HIDDEN, Hidden, POOL_SCALE, POOLED};
use crate::ai::model::lines::evaluation::{THREATS, VALUE, swapped};
use crate::ai::model::lines::policy::{
    self, CONTEXT, PRIOR, PaddedCell, RAYS, RECENT, RINGS, SHOWN,
};
use crate::ai::model::lines::policy::{TRAITS, ray_rows, recent_rows};
use crate::ai::model::lines::terms::{self, TERMS};
use crate::ai::model::vector::{add_scaled, dot, zip};
use crate::ai::model::weights::Weights;
use crate::ai::training::{Loss, value_loss};
use crate::game::Cell;

/// The policy's share of the gradient, beside the value's, in the layers that both use.
pub const POLICY_WEIGHT: f32 = 0.15;
/// A move whose probability is this near to the truth is not worth the arithmetic.
const NEGLIGIBLE_ERROR: f32 = 1e-3;

pub fn learn(weights: &Weights, batch: &[Sample], gradient: &mut Weights) -> Loss {
    let mut pass = Pass::new(weights, gradient);
    let mut total = Loss::default();
    for sample in batch {
        let (pool, hidden) = pass.hidden(sample);
        let mut slopes = [0.0; HIDDEN];
        total.value += pass.value(sample, &hidden, &mut slopes);
        total.policy += pass.policy(sample, &hidden, &mut slopes);
        pass.back_through_pool(sample, &pool, &gated(&slopes, &hidden));
    }
    pass.finish();
    total
}

fn rectified<const N: usize>(a: &[f32; N], b: &[f32; N]) -> [f32; N] {
    zip(a, b, |a, b| if a + b > 0.0 { a + b } else { 0.0 })
}

/// The slopes that get back through a rectifier with these outputs.
fn gated<const N: usize>(slopes: &[f32; N], outputs: &[f32; N]) -> [f32; N] {
    zip(slopes, outputs, |slope, output| if output > 0.0 { slope } else { 0.0 })
}

/// By class, the sums of some terms' rows, and their gradient.
struct ByClass<const N: usize> {
    sums: Vec<[f32; N]>,
    slopes: Vec<[f32; N]>,
}

impl<const N: usize> ByClass<N> {
    fn new(rows: &[[f32; N]]) -> Self {
        let sums = terms::sums(rows);
        Self { slopes: vec![[0.0; N]; sums.len()], sums }
    }

    fn get(&self, class: u16) -> &[f32; N] {
        &self.sums[usize::from(class)]
    }

    #[inline(always)]
    fn add_slope(&mut self, class: u16, factor: f32, slopes: &[f32; N]) {
        add_scaled(&mut self.slopes[usize::from(class)], factor, slopes);
    }

    fn hand_to_terms(&self, gradient: &mut [[f32; N]]) {
        for (terms, slopes) in terms::BY_CLASS.iter().zip(&self.slopes) {
            terms.iter().for_each(|&term| add_scaled(&mut gradient[term], 1.0, slopes));
        }
    }
}

type Features = [f32; evaluation::WIDTH];
type Traits = [f32; policy::WIDTH];

/// One batch on its way through the network and back.
struct Pass<'a> {
    weights: &'a Weights,
    gradient: &'a mut Weights,
    features: ByClass<{ evaluation::WIDTH }>,
    traits: [ByClass<{ policy::WIDTH }>; 2],
    priors: [ByClass<1>; 2],
    /// By [`PaddedCell`], a square's traits and their slopes. The traits are zero between samples.
    grid: Vec<[Traits; 2]>,
}

impl<'a> Pass<'a> {
    fn new(weights: &'a Weights, gradient: &'a mut Weights) -> Self {
        Self {
            features: ByClass::new(weights.rows(FEATURES)),
            traits: [0, TERMS].map(|first| ByClass::new(&weights.rows(TRAITS)[first..])),
            priors: [0, TERMS].map(|first| ByClass::new(&weights.rows(PRIOR)[first..])),
            grid: vec![[[0.0; policy::WIDTH]; 2]; PaddedCell::COUNT],
            weights,
            gradient,
        }
    }

    fn finish(self) {
        self.features.hand_to_terms(self.gradient.rows_mut(FEATURES));
        for (side, first) in [0, TERMS].into_iter().enumerate() {
            self.traits[side].hand_to_terms(&mut self.gradient.rows_mut(TRAITS)[first..]);
            self.priors[side].hand_to_terms(&mut self.gradient.rows_mut(PRIOR)[first..]);
        }
    }

    #[inline(always)]
    fn features(&self, [mine, yours]: Pair) -> Features {
        rectified(self.features.get(mine), &swapped(self.features.get(yours)))
    }

    fn hidden(&self, sample: &Sample) -> (Features, Hidden) {
        let (mut pool, mut sums) = ([0.0; evaluation::WIDTH], [0.0; HIDDEN]);
        for (pairs, factor) in sample.pool.iter().zip([POOL_SCALE, -POOL_SCALE]) {
            pairs.iter().for_each(|&pair| add_scaled(&mut pool, factor, &self.features(pair)));
        }
        for (&feature, row) in pool.iter().zip(self.weights.rows(POOLED)) {
            add_scaled(&mut sums, feature, row);
        }
        for &row in &sample.threats {
            add_scaled(&mut sums, 1.0, &self.weights.rows(THREATS)[row]);
        }
        (pool, sums.map(|sum| sum.max(0.0)))
    }

    fn back_through_pool(&mut self, sample: &Sample, pool: &Features, slopes: &Hidden) {
        for &row in &sample.threats {
            add_scaled(&mut self.gradient.rows_mut(THREATS)[row], 1.0, slopes);
        }
        for (&feature, row) in pool.iter().zip(self.gradient.rows_mut(POOLED)) {
            add_scaled(row, feature, slopes);
        }
        let slopes = std::array::from_fn(|at| dot(slopes, &self.weights.rows(POOLED)[at]));
        for (pairs, factor) in sample.pool.iter().zip([POOL_SCALE, -POOL_SCALE]) {
            for &pair @ [mine, yours] in pairs {
                let slopes = gated(&slopes, &self.features(pair));
                self.features.add_slope(mine, factor, &slopes);
                self.features.add_slope(yours, factor, &swapped(&slopes));
            }
        }
    }

    /// Returns the loss, and adds to the slopes of the hidden layer.
    fn value(&mut self, sample: &Sample, hidden: &Hidden, slopes: &mut Hidden) -> f32 {
        let Some(target) = sample.target else { return 0.0 };
        let output = &self.weights.rows(VALUE)[0];
        let (loss, slope) = value_loss(dot(hidden, output), target);
        add_scaled(&mut self.gradient.rows_mut(VALUE)[0], slope, hidden);
        add_scaled(slopes, slope, output);
        loss
    }

    /// Returns the policy's loss, and adds to the slopes of the hidden layer.
    fn policy(&mut self, sample: &Sample, hidden: &Hidden, slopes: &mut Hidden) -> f32 {
        for &(cell, [mine, yours]) in &sample.free {
            let traits = rectified(self.traits[0].get(mine), self.traits[1].get(yours));
            self.grid[PaddedCell::of(cell).0] = [traits, [0.0; policy::WIDTH]];
        }
        let (mut context, mut context_slopes) = ([0.0; policy::WIDTH], [0.0; policy::WIDTH]);
        for (&unit, row) in hidden.iter().zip(self.weights.rows(CONTEXT)) {
            add_scaled(&mut context, unit, row);
        }
        let logits: Vec<f32> =
            sample.moves.iter().map(|&at| self.logit(sample, at, &context)).collect();
        let top = logits.iter().copied().fold(f32::MIN, f32::max);
        let odds: Vec<f32> = logits.iter().map(|logit| (logit - top).exp2()).collect();
        let total: f32 = odds.iter().sum();
        // The errors must add up to zero, or all logits drift together. So the best move, which
        // comes last here, takes only what the others that count have given.
        let mut given = 0.0;
        for (rank, (&each, odds)) in sample.moves.iter().zip(&odds).enumerate().rev() {
            let error = if rank == 0 { -given } else { odds / total };
            if rank == 0 || error > NEGLIGIBLE_ERROR {
                given += error;
                self.back_through_logit(
                    sample,
                    each,
                    &context,
                    POLICY_WEIGHT * error,
                    &mut context_slopes,
                );
            }
        }
        for (at, &unit) in hidden.iter().enumerate() {
            slopes[at] += dot(&context_slopes, &self.weights.rows(CONTEXT)[at]);
            add_scaled(&mut self.gradient.rows_mut(CONTEXT)[at], unit, &context_slopes);
        }
        for &(cell, [mine, yours]) in &sample.free {
            let [traits, slopes] = std::mem::take(&mut self.grid[PaddedCell::of(cell).0]);
            self.traits[0].add_slope(mine, 1.0, &gated(&slopes, &traits));
            self.traits[1].add_slope(yours, 1.0, &gated(&slopes, &traits));
        }
        logits.first().map_or(0.0, |best| top + total.log2() - best)
    }

    fn logit(
        &self,
        sample: &Sample,
        (at, patterns): (u16, [Patterns; 2]),
        context: &Traits,
    ) -> f32 {
        let (cell, [mine, yours]) = sample.free[usize::from(at)];
        let mut along_lines = [0.0; SHOWN];
        for_each_ray(cell, patterns, |cells, rows| {
            let (traits, worth) = self.ray(cells, rows);
            add_scaled(&mut along_lines, 1.0, &zip(&traits, &worth, |a, b| a * b));
        });
        let recent = recent_rows(cell, sample.recent).map(|row| self.weights.rows(RECENT)[row][0]);
        let prior = self.priors[0].get(mine)[0] + self.priors[1].get(yours)[0];
        let own = dot(&self.grid[PaddedCell::of(cell).0][0], context);
        prior + own + along_lines.iter().chain(&recent).sum::<f32>()
    }

    fn back_through_logit(
        &mut self,
        sample: &Sample,
        (at, patterns): (u16, [Patterns; 2]),
        context: &Traits,
        slope: f32,
        context_slopes: &mut Traits,
    ) {
        let (cell, pair) = sample.free[usize::from(at)];
        let [traits, slopes] = &mut self.grid[PaddedCell::of(cell).0];
        add_scaled(context_slopes, slope, traits);
        add_scaled(slopes, slope, context);
        for (priors, class) in self.priors.iter_mut().zip(pair) {
            priors.add_slope(class, slope, &[1.0]);
        }
        for row in recent_rows(cell, sample.recent) {
            self.gradient.rows_mut(RECENT)[row][0] += slope;
        }
        for_each_ray(cell, patterns, |cells, rows| {
            let (traits, worth) = self.ray(cells, rows);
            for row in rows {
                add_scaled(&mut self.gradient.rows_mut(RAYS)[row], slope, &traits);
            }
            for at in cells {
                add_scaled(&mut self.grid[at][1].as_chunks_mut().0[0], slope, &worth);
            }
        });
    }

    /// The summed traits that these cells show, and what they are worth.
    #[inline(always)]
    fn ray(&self, cells: [usize; 4], [mine, yours]: [usize; 2]) -> ([f32; SHOWN], [f32; SHOWN]) {
        let (mut traits, rays) = ([0.0; SHOWN], self.weights.rows(RAYS));
        for at in cells {
            add_scaled(&mut traits, 1.0, &self.grid[at][0].as_chunks().0[0]);
        }
        (traits, zip(&rays[mine], &rays[yours], |a, b| a + b))
    }
}

/// Visits each ring on each line through a cell, with its rows of [`RAYS`].
#[inline(always)]
fn for_each_ray(
    cell: Cell,
    patterns: [Patterns; 2],
    mut visit: impl FnMut([usize; 4], [usize; 2]),
) {
    let [mine, yours] = patterns.map(Patterns::each);
    for (direction, patterns) in mine.into_iter().zip(yours).enumerate() {
        for (ring, distances) in RINGS.into_iter().enumerate() {
            visit(PaddedCell::of(cell).ring(direction, distances), ray_rows(ring, patterns.into()));
        }
    }
}
