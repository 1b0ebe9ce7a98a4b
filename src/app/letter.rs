//! A letter that may turn out to be the column of a typed move.
//!
//! `h` moves the cursor and `n` starts a new game, yet `h8` and `n8` are cells. Waiting for the
//! next key would make those commands lag, so a letter acts at once, and a digit takes that back.

use super::{Overlay, Prompt, Screen, Transition};

#[derive(Clone, Debug)]
pub struct Letter {
    letter: char,
    /// The screen as the letter found it, for as long as that may be restored.
    before: Option<Screen>,
}

impl Letter {
    pub fn new(letter: char, screen: &Screen) -> Self {
        Self { letter, before: Some(screen.clone()) }
    }

    /// The computer or the coach has answered, and what a player has seen cannot be taken back.
    pub fn make_final(&mut self) {
        self.before.take_if(|before| matches!(before, Screen::Playing(_)));
    }

    /// Takes back what the letter did, and begins a typed move with it.
    pub fn add_row(self, row: &str, screen: &mut Screen) -> Transition {
        match (self.before, &*screen) {
            // A game that the letter ended is in the record by now.
            (None | Some(Screen::Playing(_)), now) if !matches!(now, Screen::Playing(_)) => {
                return Transition::Stay;
            }
            (Some(before), _) => *screen = before,
            (None, _) => {}
        }
        Transition::Open(Overlay::Prompt(Prompt::new(&format!("{}{row}", self.letter))))
    }
}
