//! The page that shows a game's moves once they are copied, and saves it as a file.

use crate::ai::coach::Review;
use crate::app::{Action, Context, Control, Effect, Seats, Transition, Verb};
use crate::exchange::{self, Format, Notes};
use crate::game::Game;
use crate::settings::Command;

/// A game with all that a file can say about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub game: Game,
    /// `None` where nobody knows who played.
    pub seats: Option<Seats>,
    /// From the file that it came from.
    pub notes: Notes,
    pub review: Option<Review>,
}

impl Export {
    /// The move list, or SGF if it takes that to hold the game.
    pub fn for_clipboard(&self) -> String {
        exchange::write(&self.game, Format::Moves, &Notes::default())
            .unwrap_or_else(|_| self.as_sgf(&Notes::default()).replace('\n', ""))
    }

    pub fn as_sgf(&self, notes: &Notes) -> String {
        exchange::write(&self.game, Format::Sgf, notes).unwrap_or_default()
    }

    pub(super) fn controls() -> Vec<Control> {
        vec![
            Verb::SaveFile.hinted(1),
            Verb::Back.hinted(1),
            Verb::Back.unhinted().on(&[Command::Export]),
        ]
    }

    pub(super) fn update(&self, action: Action, context: &mut Context) -> Transition {
        if let Action::Do(Verb::SaveFile, _) = action {
            context.effects.push(Effect::SaveSgf(Box::new(self.clone())));
        }
        Transition::Stay
    }
}
