//! Proves who wins. Every result is built from one yes-or-no question, a [`Goal`].

mod lines;
mod prover;
mod solution;
mod symmetry;
mod table;

pub use solution::{Solution, solve};

use super::limit::Spent;
use super::{Budget, weights};
use crate::game::{Cell, Outcome, Position};
use prover::{Goal, Prover};

/// A proven result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value {
    pub outcome: Outcome,
    /// The moves left when the winner hurries and the loser stalls, where that is proven too.
    pub plies: Option<u16>,
}

impl Value {
    /// The value of the move that leads to a position with this value.
    pub fn of_move(self) -> Self {
        Self { plies: self.plies.map(|plies| plies + 1), ..self }
    }
}

/// Answers questions about positions of one board and rule, and remembers what it has proven.
pub(crate) struct Solver {
    prover: Box<dyn Prover>,
}

impl Solver {
    pub fn new(like: &Position) -> Self {
        Self { prover: prover::for_game(like.board(), like.rule()) }
    }

    pub fn outcome(&mut self, position: &Position, budget: &mut Budget) -> Result<Outcome, Spent> {
        for winner in [position.to_move(), !position.to_move()] {
            if self.reaches(position, Goal::win(winner), budget)? {
                return Ok(Outcome::Won(winner));
            }
        }
        Ok(Outcome::Draw)
    }

    pub fn value(&mut self, position: &Position, budget: &mut Budget) -> Result<Value, Spent> {
        let outcome = self.outcome(position, budget)?;
        let Outcome::Won(winner) = outcome else {
            return Ok(Value { outcome, plies: None });
        };
        let mut plies = u16::from(winner == position.to_move());
        while !self.reaches(position, Goal::win(winner).within(plies), budget)? {
            plies += 2;
        }
        Ok(Value { outcome, plies: Some(plies) })
    }

    /// Every move that keeps `value`, which must be the position's own, most promising first.
    pub fn best_moves(
        &mut self,
        position: &Position,
        value: Value,
        budget: &mut Budget,
    ) -> Result<Vec<Cell>, Spent> {
        let mut best = Vec::new();
        for cell in weights::ranked(position) {
            let Ok(next) = position.play(cell) else { continue };
            if self.value(&next, budget)?.of_move() == value {
                best.push(cell);
            }
        }
        Ok(best)
    }

    fn reaches(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        match position.outcome() {
            Some(outcome) => Ok(outcome == Outcome::Won(goal.winner)),
            None => self.prover.reaches(position, goal, budget),
        }
    }
}

#[cfg(test)]
mod tests;
