//! Fits the networks to games of the search against itself. The `train` program runs it.

mod adam;
mod lines;
#[cfg(feature = "train")]
mod openings;
mod player;
mod self_play;
mod sprt;
mod spsa;
mod transcript;
mod ultimate;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub use lines::LinesLearner;
#[cfg(feature = "train")]
pub use openings::{is_even, random_opening};
pub use player::Player;
pub use self_play::self_play;
pub use transcript::{Transcript, variant_named};
pub use ultimate::UltimateLearner;
#[cfg(feature = "train")]
pub use {
    super::parameters::Parameters,
    self_play::{level_opening, play_pair},
    sprt::Sprt,
    spsa::Spsa,
    transcript::Step,
};

use super::model::weights::{Layout, Weights, WeightsError};
use super::processor::at_full_speed;
use super::{Chance, Rng};
use adam::Adam;

const BATCH: usize = 256;
/// Samples are made from so many games at a time, since those of all games would not fit in memory.
const GAMES_SHUFFLED_TOGETHER: usize = 2_000;
/// One game in so many is kept out of the fit, to measure it.
const HELD_OUT: usize = 40;
/// It falls from this to nothing over the fit.
const FIRST_RATE: f32 = 0.005;
/// Lower, so that weights keep what they have learned.
const FIRST_RATE_WHEN_TUNING: f32 = 0.002;
const FIRST_WEIGHTS: std::ops::Range<f32> = -0.1..0.1;

/// How one network learns.
pub(crate) trait Learner {
    const LAYOUT: Layout;
    type Sample;

    fn samples(&mut self, game: &Transcript, rng: &mut Rng) -> Vec<Self::Sample>;

    /// Adds the batch's gradient to `gradient`, and returns its summed loss.
    fn learn(&self, weights: &Weights, batch: &[Self::Sample], gradient: &mut Weights) -> Loss;
}

/// Cross-entropy in bits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Loss {
    pub value: f32,
    pub policy: f32,
}

/// Fits weights, starting from those of the file `start` or else from random ones, and returns the
/// text of their file. After each epoch it reports the mean loss on the games that it holds out.
/// The same games give the same weights.
pub(crate) fn fit<L: Learner>(
    mut learner: L,
    games: &[Transcript],
    start: Option<&str>,
    epochs: usize,
    mut report: impl FnMut(Loss),
) -> Result<String, WeightsError> {
    let rng = &mut Rng::seed_from_u64(0);
    let (mut weights, first_rate) = match start {
        Some(text) => (Weights::parse(text, L::LAYOUT)?, FIRST_RATE_WHEN_TUNING),
        None => (first_weights(L::LAYOUT, rng), FIRST_RATE),
    };
    let mut gradient = Weights::zero(L::LAYOUT);
    let mut games: Vec<_> = games.iter().collect();
    games.shuffle(rng);
    let held_out = games.split_off(games.len() - games.len() / HELD_OUT);
    let held_out: Vec<_> = held_out.iter().flat_map(|game| learner.samples(game, rng)).collect();

    let (mut adam, mut games_done, all_games) = (Adam::new(L::LAYOUT), 0, epochs * games.len());
    for _ in 0..epochs {
        games.shuffle(rng);
        for some in games.chunks(GAMES_SHUFFLED_TOGETHER) {
            let mut samples: Vec<_> =
                some.iter().flat_map(|game| learner.samples(game, rng)).collect();
            samples.shuffle(rng);
            let rate = first_rate * (1.0 - games_done as f32 / all_games as f32);
            for batch in samples.chunks(BATCH) {
                at_full_speed(
                    #[inline(always)]
                    || {
                        learner.learn(&weights, batch, &mut gradient);
                        adam.step(&mut weights, &mut gradient, rate);
                    },
                );
            }
            games_done += some.len();
        }
        let Loss { value, policy } =
            learner.learn(&weights, &held_out, &mut Weights::zero(L::LAYOUT));
        let count = held_out.len().max(1) as f32;
        report(Loss { value: value / count, policy: policy / count });
    }
    Ok(weights.to_json(L::LAYOUT))
}

fn first_weights(layout: Layout, rng: &mut Rng) -> Weights {
    let mut weights = Weights::zero(layout);
    weights.0.fill_with(|| rng.random_range(FIRST_WEIGHTS));
    weights
}

/// The cross-entropy of log-odds against the points that they should give, and its slope.
fn value_loss(log_odds: f32, target: f32) -> (f32, f32) {
    // Keeps the logarithms finite.
    const MARGIN: f32 = 1e-6;
    let guess = Chance::points_for(log_odds).clamp(MARGIN, 1.0 - MARGIN);
    (-target * guess.log2() - (1.0 - target) * (1.0 - guess).log2(), guess - target)
}

#[cfg(test)]
mod tests;
