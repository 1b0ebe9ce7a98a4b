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
    choose_with(&mut Tables::default(), position, difficulty, seed, limit)
}

/// What [`Difficulty::Perfect`] has worked out in a game so far. It starts empty.
#[derive(Default)]
pub struct Tables(Engine);

/// Like [`choose`], with the tables that its earlier moves have filled. They count only on the large
/// boards, where they make the perfect level stronger.
pub fn choose_with(
    tables: &mut Tables,
    position: &Position,
    difficulty: Difficulty,
    seed: u64,
    limit: &Limit,
) -> Option<Choice> {
    // Elsewhere most moves are proven, and a seed should repeat them whatever came before.
    if !position.board().has_stones() {
        *tables = Tables::default();
    }
    let rng = &mut Rng::seed_from_u64(seed);
    options(&mut tables.0, position, difficulty, limit, rng)?.pick(rng)
}

/// The moves that a level likes equally well.
fn options(
    engine: &mut Engine,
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
        Difficulty::Perfect => perfect(engine, position, limit),
    };
    liked.or(Some(any))
}

#[cfg(test)]
mod tests;
