//! What a line of marks means. Nothing else decides that.

use strum::{IntoStaticStr, VariantArray};

use super::{Line, Mark, Overline, Position};

/// What making a line of K marks does.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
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

impl Rule {
    /// Who wins when `maker` completes a line.
    pub(crate) fn winner(self, maker: Mark) -> Mark {
        match self {
            Self::Normal | Self::Exact => maker,
            Self::Misere => !maker,
        }
    }

    /// Whether an unbroken run of `length` marks ends the game.
    pub(super) fn ends_game(self, length: usize, k: u8) -> bool {
        match self.overline() {
            Overline::Counts => length >= usize::from(k),
            Overline::Void => length == usize::from(k),
        }
    }

    /// Whether `mark` filling the rest of `line` would end the game.
    pub(super) fn is_open(self, line: Line, mark: Mark, position: &Position) -> bool {
        let is_too_long = || match self.overline() {
            Overline::Counts => false,
            Overline::Void => line.flanks().any(|cell| position.holds(mark, cell)),
        };
        !line.cells().any(|cell| position.holds(!mark, cell)) && !is_too_long()
    }

    fn overline(self) -> Overline {
        match self {
            Self::Normal | Self::Misere => Overline::Counts,
            Self::Exact => Overline::Void,
        }
    }
}
