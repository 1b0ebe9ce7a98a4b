//! How well the computer plays.

use strum::{IntoStaticStr, VariantArray};

use crate::game::Board;
use crate::keyword::Keyword;

/// How well the computer plays. A weaker level compares as less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Difficulty {
    /// Any free cell that is not forbidden, uniformly.
    Random,
    /// The rules of thumb, with threats often overlooked.
    Beginner,
    /// A few rules of thumb. It can be beaten.
    Heuristic,
    /// A short look ahead on some moves, and rules of thumb on the others.
    Casual,
    /// A short look ahead on most moves.
    Club,
    /// A search on every move.
    Expert,
    /// A deep search on every move.
    Master,
    /// Search: a proven best move whenever a proof fits in the limit.
    Perfect,
}

impl Difficulty {
    /// The levels that a player steps through on this board, weakest first. The classic board is
    /// too small to tell more than three apart.
    pub(crate) fn offered_on(board: Board) -> &'static [Self] {
        match board {
            Board::CLASSIC => &[Self::Random, Self::Heuristic, Self::Perfect],
            _ => Self::ALL,
        }
    }
}
