//! Advice for a player: what a move does, a hint, the value of each move, and a review of a game.

mod hint;
mod lesson;
mod plan;
mod prospect;
mod review;
mod shapes;
mod story;
mod tactics;
mod values;

pub(crate) use hint::{Hint, Why, best_move};
pub(crate) use lesson::{Lesson, Slip};
pub(crate) use plan::{Approach, Plan, Point};
pub(crate) use prospect::Prospect;
pub(crate) use review::{Grade, Mistake, Review, Severity, Try, TurningPoint, judge_try, review};
pub(crate) use shapes::Shape;
pub(crate) use story::{Finale, How, finale};
pub(crate) use tactics::{Motif, Tactic, tactics};
pub(crate) use values::{Effort, Values, values};

use crate::game::Board;

/// Whether most positions on this board can be proven while the player waits, so that every
/// move can show its own value.
pub(crate) fn is_mostly_proven(board: Board) -> bool {
    board.area() <= 49
}

#[cfg(test)]
mod tests;
