//! The one question that the solver asks, and what it takes to answer it.

use crate::ai::{Budget, Spent};
use crate::game::{Mark, Position};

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
