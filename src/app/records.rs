//! What the app hands over to be kept, and gets back later.

use super::Seats;
use crate::ai::Difficulty;
use crate::game::{Game, Outcome};

/// How a game goes into the record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scoring {
    /// Tells the same game apart from others, even when two copies of the program continue it.
    pub id: u64,
    /// A hint, values or undo came before the first result.
    pub assisted: bool,
    /// The first result is in the record, so later ones stay out.
    pub counted: bool,
    /// The weakest level that has moved.
    pub weakest: Option<Difficulty>,
}

/// A game under way.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    /// The moves beyond its cursor are those that redo would make.
    pub game: Game,
    pub seats: Seats,
    pub scoring: Scoring,
    pub seed: u64,
}

/// A game at its first result.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedGame {
    pub id: u64,
    pub game: Game,
    /// With the weakest level that moved.
    pub seats: Seats,
    pub outcome: Outcome,
    pub assisted: bool,
}
