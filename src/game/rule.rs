//! What a line of marks means.

use crate::keyword::keywords;

/// What making a line of K marks does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// K or more in a line win.
    #[default]
    Normal,
    /// Exactly K in a line win; a longer line does not count.
    Exact,
    /// Whoever makes K or more in a line loses.
    Misere,
}

keywords!(Rule { Normal => "normal", Exact => "exact", Misere => "misere" });

impl Rule {
    /// Whether an unbroken run of `length` marks ends the game.
    pub(crate) fn ends_game(self, length: usize, k: u8) -> bool {
        match self {
            Self::Normal | Self::Misere => length >= usize::from(k),
            Self::Exact => length == usize::from(k),
        }
    }
}
