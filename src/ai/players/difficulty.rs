//! How well the computer plays.

use crate::keyword::keywords;

/// How well the computer plays, ordered from weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Any free cell, uniformly.
    Random,
    /// A few rules of thumb. It can be beaten.
    Heuristic,
    /// Search: a proven best move whenever a proof fits in the limit.
    Perfect,
}

keywords!(Difficulty { Random => "random", Heuristic => "heuristic", Perfect => "perfect" });
