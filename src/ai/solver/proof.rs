//! A result with the way that it was found, which is also the way to find the moves that keep it.

use super::prover::Goal;
use crate::ai::Value;
use crate::game::Outcome;

#[derive(Clone, Copy, Debug)]
pub enum Proof {
    Draw,
    /// No fewer plies reach this goal.
    Shortest(Goal),
    /// A search of every move reached it, with no bound on the length.
    Exhaustive(Goal),
    /// The threat prover reached it, perhaps the long way round.
    ByThreats(Goal),
}

impl Proof {
    pub fn value(self) -> Value {
        let outcome = self.goal().map_or(Outcome::Draw, |goal| Outcome::Won(goal.winner));
        match self {
            Self::Shortest(goal) => Value { outcome, plies: Some(goal.plies) },
            _ => Value { outcome, plies: None },
        }
    }

    /// In a lost position every move is a best move, as far as the outcome goes.
    pub fn after_best_move(self) -> Self {
        match self {
            Self::Draw | Self::Exhaustive(_) => self,
            Self::Shortest(goal) => Self::Shortest(goal.after(1)),
            Self::ByThreats(goal) => Self::ByThreats(goal.after(1)),
        }
    }

    pub(super) fn goal(self) -> Option<Goal> {
        match self {
            Self::Draw => None,
            Self::Shortest(goal) | Self::Exhaustive(goal) | Self::ByThreats(goal) => Some(goal),
        }
    }
}
