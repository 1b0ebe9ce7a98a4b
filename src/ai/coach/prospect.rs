//! What a position or a move promises one player. `!prospect` is the other player's.

use std::ops::Not;

use crate::ai::{Analysis, Chance, Verdict};
use crate::game::{Fate, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    Proven(Fate),
    Estimated(Chance),
}

impl Prospect {
    /// For the player who makes the move. An unknown move promises nothing.
    pub fn of(verdict: Verdict, mover: Mark) -> Option<Self> {
        match verdict {
            Verdict::Proven(value) => Some(Self::Proven(value.outcome.fate_of(mover))),
            Verdict::Estimated(chance) => Some(Self::Estimated(chance)),
            Verdict::Unknown => None,
        }
    }

    /// For the player who is to move in the position that was analysed.
    pub fn of_position(analysis: &Analysis) -> Option<Self> {
        analysis.fate().map(Self::Proven).or(analysis.chance().map(Self::Estimated))
    }

    /// By what factor the odds fall from this prospect to another. Unlike a difference of chances,
    /// it judges a player who is behind as strictly as one who is level.
    pub fn fall_to(self, other: Self) -> f32 {
        // Beyond this a game is all but decided, and a further fall teaches a player little.
        const SURE: f32 = 0.93;
        let odds = |prospect: Self| {
            let points = prospect.points().clamp(1.0 - SURE, SURE);
            points / (1.0 - points)
        };
        odds(self) / odds(other)
    }

    /// Turns X's prospect into `mark`'s. Applied to `mark`'s, it gives X's.
    pub fn seen_by(self, mark: Mark) -> Self {
        if mark == Mark::X { self } else { !self }
    }

    pub fn fate(self) -> Option<Fate> {
        match self {
            Self::Proven(fate) => Some(fate),
            Self::Estimated(_) => None,
        }
    }

    pub fn points(self) -> f32 {
        match self {
            Self::Proven(fate) => Chance::of(fate).points(),
            Self::Estimated(chance) => chance.points(),
        }
    }
}

impl Not for Prospect {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Proven(Fate::Win) => Self::Proven(Fate::Loss),
            Self::Proven(Fate::Draw) => self,
            Self::Proven(Fate::Loss) => Self::Proven(Fate::Win),
            Self::Estimated(chance) => Self::Estimated(Chance::estimated(1.0 - chance.points())),
        }
    }
}
