//! A game on its way to the clipboard or to a file.

use crate::ai::coach::Review;
use crate::app::{Round, Seats};
use crate::exchange::{self, Format, GameTree, Notes, OwnFile, Unfit};
use crate::game::{Game, TimeControl};

/// A game with all that a file can say about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub game: Game,
    /// `None` where nobody knows who played.
    pub seats: Option<Seats>,
    pub clock: Option<TimeControl>,
    /// All variations, of which `game` is one.
    pub tree: GameTree,
    pub review: Option<Review>,
}

/// Where a study is to be saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// As it was typed.
    pub name: String,
    pub own: Option<OwnFile>,
    /// The player has agreed to replace another file.
    pub may_replace: bool,
}

/// Why a file was not replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// That takes a yes.
    Exists,
    HasChanged,
    /// It has other games, or something that would not be read.
    HoldsMore,
}

impl Export {
    pub fn of(game: Game) -> Self {
        Self { tree: GameTree::of(&game), game, seats: None, clock: None, review: None }
    }

    pub(in crate::app) fn played_in(self, round: &Round) -> Self {
        Self { seats: Some(round.seats), clock: round.time_control(), ..self }
    }

    /// The move list, or SGF if it takes that to hold the game.
    pub fn for_clipboard(&self) -> String {
        let line = GameTree::of(&self.game);
        let notes = Notes::default();
        let write = |format| exchange::write(&self.game, &line, format, &notes);
        write(Format::Moves)
            .or_else(|_| Ok::<_, Unfit>(write(Format::Sgf)?.replace('\n', "")))
            .unwrap_or_default()
    }

    pub fn as_sgf(&self, notes: &Notes) -> String {
        exchange::write(&self.game, &self.tree, Format::Sgf, notes).unwrap_or_default()
    }
}
