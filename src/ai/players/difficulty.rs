//! How well the computer plays.

use std::cmp::Ordering;

use crate::game::Board;
use crate::keyword::{Keyword, keywords};

/// How well the computer plays. A weaker level compares as less.
///
/// From weakest to strongest: `Random`, `Beginner`, `Heuristic`, `Casual`, `Club`, `Expert`,
/// `Master`, `Perfect`.
// The first three keep their places, since a program may cast a level to a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Any free cell, uniformly.
    Random,
    /// A few rules of thumb. It can be beaten.
    Heuristic,
    /// Search: a proven best move whenever a proof fits in the limit.
    Perfect,
    /// The rules of thumb, with threats often overlooked.
    Beginner,
    /// A short look ahead on some moves, and rules of thumb on the others.
    Casual,
    /// A short look ahead on most moves.
    Club,
    /// A search on every move.
    Expert,
    /// A deep search on every move.
    Master,
}

keywords!(Difficulty {
    Random => "random",
    Beginner => "beginner",
    Heuristic => "heuristic",
    Casual => "casual",
    Club => "club",
    Expert => "expert",
    Master => "master",
    Perfect => "perfect",
});

impl Difficulty {
    /// From 1 for the weakest.
    pub(crate) fn number(self) -> usize {
        1 + Self::ALL.iter().take_while(|&&level| level != self).count()
    }

    /// The levels that a player steps through on this board, weakest first. The classic board is
    /// too small to tell more than three apart.
    pub(crate) fn offered_on(board: Board) -> &'static [Self] {
        match board {
            Board::CLASSIC => &[Self::Random, Self::Heuristic, Self::Perfect],
            _ => Self::ALL,
        }
    }
}

impl Ord for Difficulty {
    fn cmp(&self, other: &Self) -> Ordering {
        self.number().cmp(&other.number())
    }
}

impl PartialOrd for Difficulty {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
