//! The one question that the solver asks, the trait that answers it, and the proofs that result.

use crate::ai::{Budget, Spent, Value};
use crate::game::{Mark, Outcome, Position};

/// "Can `winner` force a win within `plies` moves of both sides?"
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub winner: Mark,
    pub plies: u16,
}

impl Goal {
    pub const ANY_LENGTH: u16 = u16::MAX;

    pub fn win(winner: Mark) -> Self {
        Self { winner, plies: Self::ANY_LENGTH }
    }

    pub fn within(self, plies: u16) -> Self {
        Self { plies, ..self }
    }

    /// The same goal so many moves later.
    pub fn after(self, plies: u16) -> Self {
        if self.plies == Self::ANY_LENGTH {
            self
        } else {
            self.within(self.plies.saturating_sub(plies))
        }
    }
}

pub(super) trait Prover {
    /// `position` must be unfinished, and of the game that this prover was made for.
    fn reaches(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Spent>;
}

/// A result with the way that it was found, which is also the way to find the moves that keep it.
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
