//! Messages for the player, as data that each language puts into words.

use std::path::PathBuf;

use super::Obstacle;
use crate::ai::Difficulty;
use crate::ai::puzzles::PuzzleKind;
use crate::exchange::{ReadError, Remark};
use crate::game::{Cell, MoveError, PositionError, Rule, Variant};
use crate::online::CodeError;
use crate::settings::{Field, FileError, FirstRow, Step, UnknownKey};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// With the way up of the picture, whose places its words may name.
    BadMove(MoveError, FirstRow),
    NotYourTurn,
    BadCode(CodeError),
    Copied,
    FriendIsAway,
    Declined,
    OfferIsOpen,
    NoHelpOnline,
    OnlineIsFinal,
    PickASide,
    OpeningStays,
    NothingToUndo,
    NothingToRedo,
    NoTimeToUndo,
    TimeIsFinal,
    StepBackFirst,
    NoMistake(Step),
    NothingToLearn,
    StillReviewing,
    NoAdviceYet,
    NextLevel(Difficulty),
    UnknownKey(UnknownKey),
    BadValue(Field),
    SettingNotSaved(FileError),
    /// A game, a study or a result.
    NotSaved(FileError),
    /// The study could not be set aside, so it was not replaced.
    StudyStays(FileError),
    StudySetAside,
    StudyFull,
    /// With the most characters that it may have.
    TextTooLong(usize),
    CommentDropped,
    Restored,
    Reapplied,
    FileFailed(FileError),
    Opened(Variant, Vec<Remark>),
    /// With the file, unless the game was pasted.
    BadGame(Option<PathBuf>, ReadError),
    Saved(PathBuf),
    InTheWay(PathBuf, Obstacle),
    RuleChanged {
        rule: Rule,
        hides_moves: bool,
    },
    /// The study is of another game than this one, which is picked.
    OtherStudy(Variant),
    /// The move or the pass, with all that followed it.
    Deleted(Option<Cell>),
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
                | Self::RuleChanged { .. }
                | Self::Copied
                | Self::NoSuchPuzzle(..)
                | Self::OtherStudy(_)
                | Self::Deleted(_)
                | Self::MadeMainLine
                | Self::StudySetAside
                | Self::CommentDropped
                | Self::Restored
                | Self::Reapplied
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
}

impl Notices {
    pub fn new(warnings: Vec<Notice>) -> Self {
        Self { current: None, warnings }
    }

    pub fn current(&self) -> Option<&Notice> {
        self.current.as_ref()
    }

    pub fn warnings(&self) -> &[Notice] {
        &self.warnings
    }

    pub fn show(&mut self, notice: Notice) {
        self.current = Some(notice);
    }

    /// After a save. Good news gives way to the reply that the player is reading.
    pub fn note_saving(&mut self, news: Option<Notice>, is_all_saved: bool) {
        self.current.take_if(|current| is_all_saved && matches!(current, Notice::NotSaved(_)));
        if let Some(news) = news.filter(|news| news.is_bad_news() || self.current.is_none()) {
            self.show(news);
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
