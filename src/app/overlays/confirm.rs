//! The question before a game under way is abandoned, or one entered by hand is cleared.

use crate::app::{Action, Transition};
use crate::settings::Command::{Back, Confirm, NewGame, Select};

pub fn update(action: Action) -> Transition {
    match action {
        Action::Command(Confirm | Select) => Transition::CloseWith(Action::Abandon),
        // The key for a new game is `n`, which here reads as "no".
        Action::Command(Back | NewGame) => Transition::Close,
        _ => Transition::Stay,
    }
}
