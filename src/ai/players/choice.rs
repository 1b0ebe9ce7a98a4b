//! A move with the reason for it.

use strum::{IntoStaticStr, VariantArray};

use crate::ai::Chance;
use crate::game::Cell;

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// Where it plays.
    pub cell: Cell,
    /// Why it plays there.
    pub reason: Reason,
    /// What a search gave it, where one estimated the move.
    pub(crate) chance: Option<Chance>,
}

/// Why the computer chose its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The move wins at once.
    Win,
    /// The opponent would have won there.
    Block,
    /// A good cell for a first mark.
    Opening,
    /// The move keeps the opponent from making two threats at once.
    StopFork,
    /// Chance.
    Random,
    /// The move is proven to win.
    ForcedWin,
    /// The position is a proven draw, and the move holds it.
    Draw,
    /// The position is a proven loss, and the move puts it off.
    Stall,
    /// The move looks best, but nothing is proven.
    Estimate,
}
