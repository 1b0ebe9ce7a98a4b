//! Who plays which mark.

use crate::ai::Difficulty;
use crate::game::Mark;
use crate::settings::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    TwoPlayers,
    AgainstComputer {
        human: Mark,
        level: Difficulty,
    },
    /// The computer plays both sides.
    Watched(Difficulty),
}

impl Seats {
    /// The person's mark, in a game against the computer.
    pub fn human(self) -> Option<Mark> {
        match self {
            Self::AgainstComputer { human, .. } => Some(human),
            Self::TwoPlayers | Self::Watched(_) => None,
        }
    }

    /// The level of the computer, if it plays at all.
    pub fn level(self) -> Option<Difficulty> {
        match self {
            Self::AgainstComputer { level, .. } | Self::Watched(level) => Some(level),
            Self::TwoPlayers => None,
        }
    }

    /// The level of the computer, if it plays `mark`.
    pub fn computer_at(self, mark: Mark) -> Option<Difficulty> {
        self.level().filter(|_| self.human() != Some(mark))
    }

    pub fn opponent(self) -> Opponent {
        if self == Self::TwoPlayers { Opponent::Human } else { Opponent::Computer }
    }

    pub(super) fn swapped(self) -> Self {
        match self {
            Self::AgainstComputer { human, level } => {
                Self::AgainstComputer { human: !human, level }
            }
            Self::TwoPlayers | Self::Watched(_) => self,
        }
    }

    pub(super) fn at_level(self, level: Difficulty) -> Self {
        match self {
            Self::TwoPlayers => self,
            Self::AgainstComputer { human, .. } => Self::AgainstComputer { human, level },
            Self::Watched(_) => Self::Watched(level),
        }
    }
}
