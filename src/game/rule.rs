//! The rules that a player can choose. [`Variant`](super::Variant) says what each one means.

use strum::{IntoStaticStr, VariantArray};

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
    /// For boards with K = 5. X wins with exactly five, and loses by a stone that makes six or more,
    /// two fours or two threes. O wins with five or more.
    Renju,
}
