//! The score of this run.

use super::Seats;
use crate::game::{Fate, Mark, Outcome};

/// Finished games as one side saw them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub won: u64,
    pub lost: u64,
    pub drawn: u64,
}

impl Score {
    pub fn games(self) -> u64 {
        self.won + self.lost + self.drawn
    }

    pub fn add(&mut self, fate: Fate) {
        match fate {
            Fate::Win => self.won += 1,
            Fate::Loss => self.lost += 1,
            Fate::Draw => self.drawn += 1,
        }
    }
}

impl std::iter::Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |a, b| Self {
            won: a.won + b.won,
            lost: a.lost + b.lost,
            drawn: a.drawn + b.drawn,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// As the player saw them.
    pub against_computer: Score,
    /// As X saw them.
    pub two_players: Score,
}

impl Tally {
    pub(super) fn add(&mut self, seats: Seats, outcome: Outcome) {
        match seats.human() {
            Some(human) => self.against_computer.add(outcome.fate_of(human)),
            None => self.two_players.add(outcome.fate_of(Mark::X)),
        }
    }
}
