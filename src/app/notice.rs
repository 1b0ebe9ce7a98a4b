//! Messages for the player, as data that each language puts into words.

use std::path::PathBuf;

use crate::game::MoveError;
use crate::settings::{Field, FileError, UnknownKey};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    BadMove(MoveError),
    NotYourTurn,
    NothingToUndo,
    NothingToRedo,
    StepBackFirst,
    UnknownKey(UnknownKey),
    BadValue(Field),
    SettingNotSaved(FileError),
    GamesNotSaved(FileError),
    HistoryNotRead(FileError),
    SaveSetAside { path: PathBuf, is_newer: bool },
}
