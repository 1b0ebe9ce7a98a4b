//! Advice for a player: a hint, the value of each move, and a review of a game.

mod hint;
mod review;
mod shapes;
mod tactics;
mod values;

pub(crate) use hint::{Hint, Why, hint};
pub(crate) use review::{Mistake, Review, TurningPoint, review};
pub(crate) use values::{Values, values};

#[cfg(test)]
mod tests;
