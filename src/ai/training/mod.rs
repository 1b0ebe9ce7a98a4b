//! Fits the model to games of the search against itself. The `train` program runs it.

mod adam;
mod sample;
mod self_play;

use std::{panic, thread};

use rand::SeedableRng;

pub use super::model::Weights;

use super::Rng;
use super::model::Model;
use sample::Sample;

/// One round of playing and fitting. The same plan and weights give the same result.
#[derive(Clone, Copy)]
pub struct Plan {
    pub games: u64,
    /// For each move.
    pub nodes: u64,
    pub seed: u64,
}

pub struct Generation {
    pub weights: Weights,
    pub samples: usize,
    /// The mean cross-entropy of each epoch, in bits.
    pub losses: Vec<f32>,
}

pub fn train(weights: &Weights, plan: Plan) -> Generation {
    let mut samples = play_games(&Model::new(weights.clone()), plan);
    let mut bits = weights.in_bits();
    let losses = adam::fit(&mut bits, &mut samples, &mut Rng::seed_from_u64(plan.seed));
    Generation { weights: Weights::from_bits(&bits), samples: samples.len(), losses }
}

/// On every core, with the samples in the order of their games.
fn play_games(model: &Model, Plan { games, nodes, seed }: Plan) -> Vec<Sample> {
    let threads = thread::available_parallelism().map_or(1, usize::from) as u64;
    let play = |game: u64| {
        self_play::play(model, nodes, &mut Rng::seed_from_u64(seed.rotate_left(32) ^ game))
    };
    thread::scope(|scope| {
        let share = |n| n * games / threads..(n + 1) * games / threads;
        let start = |n| scope.spawn(move || share(n).flat_map(play).collect::<Vec<_>>());
        let workers: Vec<_> = (0..threads).map(start).collect();
        let results = workers.into_iter().map(|worker| worker.join());
        results
            .flat_map(|result| result.unwrap_or_else(|cause| panic::resume_unwind(cause)))
            .collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn training_from_nothing_lowers_the_loss_and_repeats() {
        let nothing = Weights::from_bits(&vec![0.0; Weights::built_in().in_bits().len()]);
        let run = || train(&nothing, Plan { games: 12, nodes: 1_000, seed: 1 });
        let Generation { weights, samples, losses } = run();
        assert!(samples > 50 && losses[losses.len() - 1] < losses[0], "{samples}: {losses:?}");
        assert!(weights != nothing && weights == run().weights);
    }
}
