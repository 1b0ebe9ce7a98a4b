//! A letter that may turn out to be the column of a typed move.
//!
//! `h` moves the cursor and `n` starts a new game, yet `h8` and `n8` are cells. Waiting for the
//! next key would make those commands lag, so a letter acts at once, and a digit takes that back.
//! What has been written cannot be taken back, so writing does wait for the next key.

use super::{Action, Answer, Context, Effect, Overlay, Prompt, Screen, Shelf, Transition};
use crate::settings::Command;

#[derive(Clone, Debug)]
pub struct PendingColumn {
    letter: char,
    asks_coach: bool,
    /// `None` once what the letter did is final.
    undo: Option<Box<Undo>>,
}

/// The app as the letter found it, and what it would have written since.
#[derive(Clone, Debug)]
struct Undo {
    screen: Screen,
    context: Context,
    writes: Vec<Effect>,
}

impl PendingColumn {
    pub fn new(letter: char, command: Option<Command>, screen: &Screen, context: &Context) -> Self {
        let asks_coach = matches!(command, Some(Command::Hint | Command::Values));
        // A puzzle has its hints ready, so they are seen at once.
        let is_final = matches!(command, Some(Command::Quit | Command::Suspend))
            || asks_coach && matches!(screen, Screen::Puzzles(_));
        let undo = || Undo { screen: screen.clone(), context: context.clone(), writes: Vec::new() };
        Self { letter, asks_coach, undo: (!is_final).then(undo).map(Box::new) }
    }

    /// Takes the writes out of `effects`, for as long as a digit may take the letter back.
    pub fn hold_writes(&mut self, effects: &mut Vec<Effect>) {
        if let Some(undo) = &mut self.undo {
            undo.writes.extend(effects.extract_if(.., |effect| effect.writes()));
        }
    }

    /// Sees each action before the app does. One that makes the letter final releases its writes.
    pub fn release_writes(&mut self, action: &Action) -> Vec<Effect> {
        let Some(Undo { screen, context, .. }) = self.undo.as_deref_mut() else {
            return Vec::new();
        };
        let is_final = match action {
            // The history and a timer come only once, so they must outlast taking the letter back.
            Action::Ladder(history) => {
                context.ladder.merge(history.clone());
                false
            }
            Action::Timer(_) => {
                _ = screen.update(action.clone(), context);
                false
            }
            // Once the player has seen a reply or a hint, taking it back would be a free look.
            Action::Answer(_, answer) => {
                let is_reply = matches!(answer, Answer::Move(_) | Answer::Judgement(_));
                matches!(screen, Screen::Playing(_) | Screen::Puzzles(_))
                    && (is_reply || self.asks_coach)
            }
            // The desk takes back a replacement, and that must stand.
            Action::Stored(Shelf::Study, Err(_)) => true,
            Action::Report(_)
            | Action::Stored(..)
            | Action::Statistics(_)
            | Action::PuzzleSources(_) => false,
            Action::Type(_) => false,
            input => !input.only_points(),
        };
        self.undo.take_if(|_| is_final).map(|undo| undo.writes).unwrap_or_default()
    }

    /// Takes back what the letter did, and begins a typed move with it.
    pub fn add_row(self, row: &str, screen: &mut Screen, context: &mut Context) -> Transition {
        if let Some(undo) = self.undo {
            *screen = undo.screen;
            // Tickets go on counting, so that no late answer passes for a new one.
            *context = Context { effects: std::mem::take(&mut context.effects), ..undo.context };
        }
        if !screen.takes_moves() {
            return Transition::Stay;
        }
        Transition::Open(Overlay::Prompt(Prompt::for_a_move(&format!("{}{row}", self.letter))))
    }
}
