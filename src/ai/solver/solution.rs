//! The solver's public face.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow::Continue;

use super::{Solver, Value};
use crate::ai::perfect::estimate;
use crate::ai::{Budget, Limit, weights};
use crate::game::{Cell, Mark, Outcome, Position};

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
    Solver::new(position, limit).solve(position, &mut Budget::new(limit))
}

impl Solution {
    /// Fills in an unknown outcome from the values of all legal moves, if those decide it.
    pub(crate) fn settled_by(self, mover: Mark, moves: &[(Cell, Option<Value>)]) -> Self {
        let proven = || moves.iter().filter_map(|&(cell, value)| Some((cell, value?)));
        let best = proven().min_by_key(|(_, value)| Reverse(value.preference(mover)));
        let Some((cell, value)) = best.filter(|_| self.outcome.is_none()) else { return self };
        let is_complete = proven().count() == moves.len();
        if !is_complete && value.outcome != Outcome::Won(mover) {
            return self;
        }
        let mut rivals = proven().filter(|(_, other)| other.outcome == value.outcome);
        let is_timed = is_complete && rivals.all(|(_, other)| other.plies.is_some());
        Self {
            outcome: Some(value.outcome),
            plies: value.plies.filter(|_| is_timed),
            best: Some(cell),
        }
    }
}

impl Solver {
    pub fn solve(&mut self, position: &Position, budget: &mut Budget) -> Solution {
        if let Some(outcome) = position.outcome() {
            return Solution { outcome: Some(outcome), plies: None, best: None };
        }
        // The rest is for finding a move worth naming should no proof come.
        let proof = budget.share(85, |budget| self.prove(position, budget)).ok();
        let proven = proof.and_then(|proof| {
            let best = self.best_moves(position, proof, 1, budget).pop();
            let value = proof.value();
            let is_lost = value.outcome == Outcome::Won(!position.to_move());
            Some((value, best.or_else(|| is_lost.then(|| weights::ranked(position)[0]))?))
        });
        match proven {
            Some((value, best)) => {
                Solution { outcome: Some(value.outcome), plies: value.plies, best: Some(best) }
            }
            None => Solution {
                outcome: None,
                plies: None,
                best: Some(estimate(position, &[], budget).cell),
            },
        }
    }

    /// Reports the value of each of `cells` that can be proven within the budget, easy ones first.
    pub fn value_moves(
        &mut self,
        position: &Position,
        mut cells: Vec<Cell>,
        budget: &mut Budget,
        mut report: impl FnMut(Cell, Value),
    ) {
        if !Self::is_small(position) {
            let ranked = weights::ranked(position);
            cells.sort_by_cached_key(|cell| ranked.iter().position(|other| other == cell));
        }
        _ = budget.in_rounds(cells, |&cell, budget| {
            if let Ok(next) = position.play(cell) {
                report(cell, self.prove(&next, budget)?.value().of_move());
            }
            Ok(Continue(()))
        });
    }

    /// Each legal move in reading order, with its value if that was proven within the budget.
    pub fn move_values(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Vec<(Cell, Option<Value>)> {
        let mut values: BTreeMap<_, _> =
            position.legal_cells().into_iter().map(|cell| (cell, None)).collect();
        self.value_moves(position, position.legal_cells(), budget, |cell, value| {
            _ = values.insert(cell, Some(value))
        });
        values.into_iter().collect()
    }
}
