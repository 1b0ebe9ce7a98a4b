//! The computer's levels.

mod beginner;
mod choice;
mod difficulty;
mod heuristic;
mod searching;

use rand::SeedableRng;

pub use choice::{Choice, Reason};
pub use difficulty::Difficulty;

use super::{Engine, Limit, Rng};
use crate::game::Position;
use choice::Options;
use searching::{Grade, graded, perfect};

/// The computer's move, or `None` when the game is over.
///
/// The same position, difficulty and seed give the same move, unless `limit` cuts a search short
/// by the clock or by cancelling. Only [`Difficulty::Perfect`] looks at the clock: the other levels
/// stop at a number of positions of their own, which takes a small part of a second.
pub fn choose(
    position: &Position,
    difficulty: Difficulty,
    seed: u64,
    limit: &Limit,
) -> Option<Choice> {
    let rng = &mut Rng::seed_from_u64(seed);
    options(position, difficulty, limit, rng)?.pick(rng)
}

/// The perfect level's move with nothing given up for variety, helped by what the engine has kept.
pub(crate) fn strongest(
    engine: &mut Engine,
    position: &Position,
    seed: u64,
    limit: &Limit,
) -> Option<Choice> {
    let any = Options::new(position.allowed_cells(), Reason::Random)?;
    perfect(engine, position, 1, limit).unwrap_or(any).pick(&mut Rng::seed_from_u64(seed))
}

/// The moves that a level likes equally well.
fn options(
    position: &Position,
    difficulty: Difficulty,
    limit: &Limit,
    rng: &mut Rng,
) -> Option<Options> {
    let any = Options::new(position.allowed_cells(), Reason::Random)?;
    let liked = match difficulty {
        Difficulty::Random => None,
        Difficulty::Beginner => beginner::options(position, rng),
        Difficulty::Heuristic => heuristic::options(position),
        Difficulty::Casual => graded(position, Grade::Casual, limit, rng),
        Difficulty::Club => graded(position, Grade::Club, limit, rng),
        Difficulty::Expert => graded(position, Grade::Expert, limit, rng),
        Difficulty::Master => graded(position, Grade::Master, limit, rng),
        Difficulty::Perfect => {
            let candidates = searching::candidates_for_variety(position);
            perfect(&mut Engine::default(), position, candidates, limit)
        }
    };
    liked.or(Some(any))
}

#[cfg(test)]
mod tests;
