//! The solver's public face.

use super::{Budget, Engine, Limit, Moves, Priority, Request};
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
    let request = Request::new(Moves::Best, Priority::Proof);
    let analysis = Engine::default().analyse(position, request, &mut Budget::new(limit), |_| {});
    Solution {
        outcome: analysis.value.map(|value| value.outcome),
        plies: analysis.value.and_then(|value| value.plies),
        best: analysis.best().map(|best| best.cell),
    }
}
