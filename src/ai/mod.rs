//! The computer player and the solver, as pure functions of a position.
//!
//! ```
//! use inarow::ai::{Difficulty, Limit, Reason, choose};
//! use inarow::game::{Position, Rule};
//!
//! let position = Position::parse("XX./.O./...", None, Rule::Normal)?;
//! let choice = choose(&position, Difficulty::Perfect, 7, &Limit::none()).expect("a free cell");
//! assert_eq!((choice.cell.to_string().as_str(), choice.reason), ("c1", Reason::Block));
//! # Ok::<(), inarow::game::PositionError>(())
//! ```

mod budget;
mod choice;
pub(crate) mod coach;
mod difficulty;
mod engine;
mod heuristic;
mod limit;
mod misere;
mod options;
mod perfect;
mod solver;
mod traps;
mod ultimate;
mod weights;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub use choice::{Choice, Reason};
pub use difficulty::Difficulty;
pub use limit::Limit;
pub use solver::{Solution, solve};

pub(crate) use budget::{Budget, Spent};
pub(crate) use solver::{Solver, Value};

use crate::game::Position;
use options::Options;

/// The generator behind every seed. It gives the same numbers on every platform.
pub(crate) type Rng = Xoshiro256PlusPlus;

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
    options(position, difficulty, limit)?.pick(&mut Rng::seed_from_u64(seed))
}

/// The moves that a level likes equally well.
fn options(position: &Position, difficulty: Difficulty, limit: &Limit) -> Option<Options> {
    let any = Options::any_legal_cell(position)?;
    Some(match difficulty {
        Difficulty::Random => any,
        Difficulty::Heuristic => heuristic::options(position).unwrap_or(any),
        Difficulty::Perfect => perfect::options(position, limit).unwrap_or(any),
    })
}

#[cfg(test)]
mod tests;
