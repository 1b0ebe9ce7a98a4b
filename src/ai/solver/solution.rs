//! The solver's public face.

use super::{Solver, Value};
use crate::ai::{Budget, Limit, weights};
use crate::game::{Cell, Outcome, Position};

/// What [`solve`] proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The result with best play, or `None` if the limit came before a proof. Never a guess.
    pub outcome: Option<Outcome>,
    /// The moves left when the winner hurries and the loser stalls.
    /// `None` for a draw, a finished game, and wherever the shortest length is unproven.
    pub plies: Option<u16>,
    /// A best move; without an outcome, the best found. `None` when the game is over.
    pub best: Option<Cell>,
}

/// Finds who wins with best play.
///
/// ```
/// use inarow::ai::{Limit, solve};
/// use inarow::game::{Mark, Outcome, Position, Rule};
///
/// let solution = solve(&Position::parse("a1 b1", None, Rule::Normal)?, &Limit::none());
/// assert_eq!((solution.outcome, solution.plies), (Some(Outcome::Won(Mark::X)), Some(5)));
/// # Ok::<(), inarow::game::PositionError>(())
/// ```
pub fn solve(position: &Position, limit: &Limit) -> Solution {
    Solver::new(position).solve(position, &mut Budget::new(limit))
}

impl Solver {
    pub fn solve(&mut self, position: &Position, budget: &mut Budget) -> Solution {
        if let Some(outcome) = position.outcome() {
            return Solution { outcome: Some(outcome), plies: None, best: None };
        }
        let proof = self
            .value(position, budget)
            .and_then(|value| Ok((value, self.best_moves(position, value, budget)?)));
        let (value, best) = match proof {
            Ok((value, best)) => (Some(value), best),
            Err(_) => (None, weights::ranked(position)),
        };
        Solution {
            outcome: value.map(|value| value.outcome),
            plies: value.and_then(|value| value.plies),
            best: best.first().copied(),
        }
    }

    /// Each legal move in reading order, with its value if that was proven within the budget.
    pub fn move_values(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Vec<(Cell, Option<Value>)> {
        let valued = |(cell, next)| (cell, self.value(&next, budget).ok().map(Value::of_move));
        position.successors().map(valued).collect()
    }
}
