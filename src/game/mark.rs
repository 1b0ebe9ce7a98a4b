//! The two players' marks.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

use strum::{IntoStaticStr, VariantArray};

/// A player, or that player's mark on the board. `!mark` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Mark {
    /// Moves first.
    X,
    /// Moves second.
    O,
}

impl Mark {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// Who makes the move that follows `plies` earlier ones.
    pub(crate) fn after(plies: usize) -> Self {
        Self::BOTH[plies % 2]
    }
}

impl Not for Mark {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// One value for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ByMark<T>(pub [T; 2]);

impl<T> ByMark<T> {
    pub fn from_fn(value: impl FnMut(Mark) -> T) -> Self {
        Self(Mark::BOTH.map(value))
    }

    #[inline]
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> ByMark<U> {
        let Self([x, o]) = self;
        ByMark([change(x), change(o)])
    }
}

impl<T> Index<Mark> for ByMark<T> {
    type Output = T;

    #[inline]
    fn index(&self, mark: Mark) -> &T {
        &self.0[mark as usize]
    }
}

impl<T> IndexMut<Mark> for ByMark<T> {
    #[inline]
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        &mut self.0[mark as usize]
    }
}
