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

// In layers from the bottom up. A module imports only from its own layer and those before it.
mod limit;
mod processor;

mod analysis;
mod budget;
mod schedule;

mod boards;

mod model;

mod parameters;

mod search;
mod solver;

mod engine;

mod players;
mod solution;

pub(crate) mod opening;
#[cfg(any(test, feature = "train"))]
pub(crate) mod training;

pub(crate) mod coach;
pub(crate) mod puzzles;

pub use limit::Limit;
pub use opening::{Swap2Turn, balanced_opening, swap2_turn};
pub use players::{Choice, Difficulty, Reason, Tables, choose, choose_with};
pub use solution::{Solution, solve};

pub(crate) use analysis::{Analysis, Candidate, Chance, Value, Verdict};
pub(crate) use budget::{Budget, Spent};
pub(crate) use engine::{Engine, Moves, Priority, Request};

/// The generator behind every seed. It gives the same numbers on every platform.
pub(crate) type Rng = rand::rngs::Xoshiro256PlusPlus;
