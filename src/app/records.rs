//! What the app hands over to be kept, and gets back later.

use super::{App, Effect, Screen, Seats};
use crate::ai::Difficulty;
use crate::game::{Game, Outcome};

/// How a game goes into the record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Credit {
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
    pub credit: Credit,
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

impl App {
    /// The game under way, if this copy of the program was the one that last saved it.
    pub fn own_saved_game(&self) -> Option<&SavedGame> {
        self.saved.as_ref().filter(|_| self.has_saved)
    }

    /// Like jobs, saving follows from the state: no handler has to remember it.
    pub(super) fn save_if_changed(&mut self) {
        let playing = match &self.screen {
            Screen::Playing(round) if round.is_under_way() => Some(round),
            _ => None,
        };
        let wanted = self.shelved.as_ref().or(playing).map(|round| round.to_saved());
        match (&wanted, &self.saved) {
            (Some(game), _) if wanted != self.saved => {
                self.has_saved = true;
                self.effects.push(Effect::SaveGame(Box::new(game.clone())))
            }
            (None, Some(old)) => self.effects.push(Effect::ForgetGame(old.credit.id)),
            _ => {}
        }
        self.saved = wanted;
    }
}
