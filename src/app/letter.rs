//! A letter that may turn out to be the column of a typed move.
//!
//! `h` moves the cursor and `n` starts a new game, yet `h8` and `n8` are cells. Waiting for the
//! next key would make those commands lag, so a letter acts at once, and a digit takes that back.

use super::{App, Overlay, Round, Screen};

#[derive(Clone, Debug)]
pub(super) struct Letter {
    letter: char,
    /// The game as the letter found it. `None` once the computer or the coach has answered: what
    /// the player has seen of those cannot be taken back.
    pub before: Option<Round>,
}

impl App {
    /// Whether a digit would now go on with a typed move.
    pub fn awaits_row(&self) -> bool {
        self.letter.is_some()
    }

    pub(super) fn as_column(&self, letter: char) -> Letter {
        Letter { letter, before: self.round().cloned() }
    }

    pub(super) fn type_row(&mut self, Letter { letter, before }: Letter, row: &str) {
        // A game that the letter ended is in the record by now.
        if let (Some(round), Screen::Playing(_)) = (before, &self.screen) {
            self.screen = Screen::Playing(round);
        }
        if let Screen::Playing(_) = self.screen {
            self.overlay = Some(Overlay::Prompt(format!("{letter}{row}")));
        }
    }
}
