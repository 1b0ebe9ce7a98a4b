//! A letter that may turn out to be the column of a typed move.
//!
//! `h` moves the cursor and `n` starts a new game, yet `h8` and `n8` are cells. Waiting for the
//! next key would make those commands lag, so a letter acts at once, and a digit takes that back.

use super::{Overlay, Prompt, Round, Screen, Transition};

#[derive(Clone, Debug)]
pub struct Letter {
    letter: char,
    /// The game as the letter found it, for as long as that may be restored.
    before: Option<Round>,
}

impl Letter {
    pub fn new(letter: char, screen: &Screen) -> Self {
        Self { letter, before: screen.round().cloned() }
    }

    /// The computer or the coach has answered, and what the player has seen cannot be taken back.
    pub fn make_final(&mut self) {
        self.before = None;
    }

    /// Takes back what the letter did, and begins a typed move with it.
    pub fn add_row(self, row: &str, screen: &mut Screen) -> Transition {
        // A game that the letter ended is in the record by now.
        let Screen::Playing(playing) = screen else { return Transition::Stay };
        if let Some(before) = self.before {
            playing.round = before;
        }
        Transition::Open(Overlay::Prompt(Prompt::new(&format!("{}{row}", self.letter))))
    }
}
