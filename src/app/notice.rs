//! Messages for the player, as data that each language puts into words.

use crate::game::MoveError;
use crate::settings::{FileError, UnknownKey};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    BadMove(MoveError),
    NotYourTurn,
    UnknownKey(UnknownKey),
    SettingNotSaved(FileError),
}
