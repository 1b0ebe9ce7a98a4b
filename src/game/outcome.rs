//! How a game ends.

use strum::{IntoStaticStr, VariantArray};

use super::Mark;
use crate::keyword::Keyword;

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player won.
    Won(Mark),
    /// Nobody won.
    Draw,
}

impl Keyword for Outcome {
    const ALL: &'static [Self] = &[Self::Won(Mark::X), Self::Won(Mark::O), Self::Draw];

    fn word(self) -> &'static str {
        match self {
            Self::Won(mark) => mark.word(),
            Self::Draw => "draw",
        }
    }
}

/// An [`Outcome`] as one player sees it, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fate {
    Loss,
    Draw,
    Win,
}

impl Outcome {
    pub(crate) fn fate_of(self, player: Mark) -> Fate {
        match self {
            Self::Won(winner) if winner == player => Fate::Win,
            Self::Won(_) => Fate::Loss,
            Self::Draw => Fate::Draw,
        }
    }
}

/// How a game that was played came to its outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Ending {
    Board,
    Resigned,
    /// The side to move ran out of it.
    Time,
    Agreed,
}
