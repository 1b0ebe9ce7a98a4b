//! The computer's levels.

mod choice;
mod difficulty;
mod heuristic;
mod options;
mod perfect;
mod traps;

use rand::SeedableRng;

pub use choice::{Choice, Reason};
pub use difficulty::Difficulty;

use super::{Engine, Limit, Rng};
use crate::game::Position;
use options::Options;

/// The computer's move, or `None` when the game is over.
///
/// The same position, difficulty and seed give the same move, unless `limit` cuts a search short
/// by the clock or by cancelling.
pub fn choose(
    position: &Position,
    difficulty: Difficulty,
    seed: u64,
    limit: &Limit,
) -> Option<Choice> {
    choose_with(&mut Engine::default(), position, difficulty, seed, limit)
}

/// [`choose`], helped by what the engine has kept from earlier moves.
pub(crate) fn choose_with(
    engine: &mut Engine,
    position: &Position,
    difficulty: Difficulty,
    seed: u64,
    limit: &Limit,
) -> Option<Choice> {
    options(engine, position, difficulty, limit)?.pick(&mut Rng::seed_from_u64(seed))
}

/// The moves that a level likes equally well.
fn options(
    engine: &mut Engine,
    position: &Position,
    difficulty: Difficulty,
    limit: &Limit,
) -> Option<Options> {
    let any = Options::new(position.legal_cells(), Reason::Random)?;
    Some(match difficulty {
        Difficulty::Random => any,
        Difficulty::Heuristic => heuristic::options(position).unwrap_or(any),
        Difficulty::Perfect => perfect::options(engine, position, limit).unwrap_or(any),
    })
}

#[cfg(test)]
mod tests;
