//! Who plays which mark.

use crate::ai::Difficulty;
use crate::game::Mark;
use crate::settings::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    Computer { human: Mark, level: Difficulty },
    TwoPlayers,
}

impl Seats {
    /// The person's mark, in a game against the computer.
    pub fn human(self) -> Option<Mark> {
        match self {
            Self::Computer { human, .. } => Some(human),
            Self::TwoPlayers => None,
        }
    }

    pub fn level(self) -> Option<Difficulty> {
        match self {
            Self::Computer { level, .. } => Some(level),
            Self::TwoPlayers => None,
        }
    }

    /// The level of the computer, if it plays `mark`.
    pub fn computer_at(self, mark: Mark) -> Option<Difficulty> {
        self.level().filter(|_| self.human() != Some(mark))
    }

    pub fn opponent(self) -> Opponent {
        self.level().map_or(Opponent::Human, |_| Opponent::Computer)
    }

    pub(super) fn at_level(self, level: Difficulty) -> Self {
        self.human().map_or(self, |human| Self::Computer { human, level })
    }
}
