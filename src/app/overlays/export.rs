//! The page that shows a game's moves once they are copied, and saves it as a file.

use crate::ai::coach::Review;
use crate::app::{Action, Context, Effect, Seats, Transition};
use crate::exchange::{self, Format, Notes};
use crate::game::Game;
use crate::settings::Command;

/// A game on its way out.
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
        let write = |format| exchange::write(&self.game, format, &Notes::default());
        write(Format::Moves).or_else(|_| write(Format::Sgf)).unwrap_or_default().replace('\n', "")
    }

    pub(super) fn update(&self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Command(Command::Select) => {
                context.effects.push(Effect::SaveSgf(Box::new(self.clone())))
            }
            Action::Command(Command::Back | Command::Export) => return Transition::Close,
            _ => {}
        }
        Transition::Stay
    }
}
