//! Messages for the player, as data that each language puts into words.

use std::path::PathBuf;

use crate::ai::Difficulty;
use crate::ai::puzzles::PuzzleKind;
use crate::exchange::{ReadError, Remark};
use crate::game::{Cell, MoveError, PositionError, Variant};
use crate::settings::{Field, FileError, FirstRow, Step, UnknownKey};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// With the way up of the picture, whose places its words may name.
    BadMove(MoveError, FirstRow),
    NotYourTurn,
    PickASide,
    OpeningStays,
    NothingToUndo,
    NothingToRedo,
    StepBackFirst,
    NoMistake(Step),
    NothingToLearn,
    NextLevel(Difficulty),
    UnknownKey(UnknownKey),
    BadValue(Field),
    SettingNotSaved(FileError),
    GamesNotSaved(FileError),
    FileFailed(FileError),
    Opened(Variant, Vec<Remark>),
    /// With the file, unless the game was pasted.
    BadGame(Option<PathBuf>, ReadError),
    Saved(PathBuf),
    /// The study is of another game than this one, which is picked.
    OtherStudy(Variant),
    /// The move, with all that followed it.
    Deleted(Cell),
    MadeMainLine,
    /// The stones would be no position, for this reason.
    BadSetUp(PositionError),
    NoSetUpInUltimate,
    NoLineYet,
    /// No win in so many moves turned up, but some of these lengths did.
    NoSuchPuzzle(PuzzleKind, u8, Vec<u8>),
    SaveSetAside {
        path: PathBuf,
        is_newer: bool,
    },
}

impl Notice {
    pub fn is_bad_news(&self) -> bool {
        !matches!(
            self,
            Self::Opened(..)
                | Self::Saved(_)
                | Self::NoSuchPuzzle(..)
                | Self::OtherStudy(_)
                | Self::Deleted(_)
                | Self::MadeMainLine
        )
    }
}

/// The messages that are showing.
#[derive(Clone, Debug)]
pub struct Notices {
    /// The reply to the player's last action.
    current: Option<Notice>,
    /// What went wrong at start-up. The menu shows it until a game begins.
    warnings: Vec<Notice>,
    has_reported_not_saving: bool,
}

impl Notices {
    pub fn new(warnings: Vec<Notice>) -> Self {
        let has_reported_not_saving =
            warnings.iter().any(|warning| matches!(warning, Notice::GamesNotSaved(_)));
        Self { current: None, warnings, has_reported_not_saving }
    }

    pub fn current(&self) -> Option<&Notice> {
        self.current.as_ref()
    }

    pub fn warnings(&self) -> &[Notice] {
        &self.warnings
    }

    /// Saving is tried again after every move, but its failure is worth only one message.
    pub fn show(&mut self, notice: Notice) {
        let is_repeat = matches!(notice, Notice::GamesNotSaved(_))
            && std::mem::replace(&mut self.has_reported_not_saving, true);
        if !is_repeat {
            self.current = Some(notice);
        }
    }

    /// Clears this notice, if it is the one showing.
    pub fn withdraw(&mut self, notice: &Notice) {
        self.current.take_if(|current| current == notice);
    }

    pub fn clear(&mut self) {
        self.current = None;
    }

    pub fn clear_warnings(&mut self) {
        self.warnings.clear();
    }
}
