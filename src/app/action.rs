//! What goes into the state machine, what its parts tell it, and what comes out.

use std::time::Duration;

use tui_input::InputRequest;

use super::{
    Answer, Attempt, Export, FinishedGame, Job, Ladder, Lane, Listing, MenuItem, MenuRow, Notice,
    Overlay, PuzzleSources, Question, Row, SavedGame, Screen, Statistics, Verb,
};
use crate::exchange::{Opened, Study};
use crate::game::{Board, Cell, Variant};
use crate::settings::{Card, Command, Field, FileError, GameOption, PlainBoard, Step};

/// Something that happened. An action that makes no sense on the current screen does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A key, or a click on its hint. The app looks it up among the controls that are on offer.
    Command(Command),
    /// What that lookup found. The command tells the keys of one verb apart, as Left from Right.
    Do(Verb, Command),
    PointAtCell(Cell),
    Place(Cell),
    PointAtMenuRow(MenuRow),
    AdjustMenuRow(MenuRow, Step),
    Choose(MenuItem),
    Pick(Card),
    PickBoard(Board),
    /// A typed value for an option of the picked game.
    SetOption(GameOption, String),
    PointAtRow(Row),
    Adjust(Row, Step),
    /// A typed value for a setting.
    Set(Field, String),
    /// Changes that setting from any screen.
    SetPlainBoard(PlainBoard),
    /// Shows the position after the move with this number.
    ShowMove(usize),
    /// Draws the line of this best move.
    PickBest(Cell),
    /// Thinks about the position for so long.
    Think(Duration),
    /// By place in a list of games.
    PointAtGame(usize),
    OpenGame(usize),
    /// A key that does its command, if it has one, unless a digit makes a typed move of it.
    Letter(char, Option<Command>),
    /// Adds to the move prompt, opening it if need be.
    Type(String),
    Edit(InputRequest),
    Files(Listing),
    /// By place among those.
    ChooseFile(usize),
    /// The whole comment on the move that is shown.
    Comment(String),
    /// A comment that was typed, and then cancelled.
    DropComment(String),
    /// A whole typed move.
    Submit(String),
    /// Text that may be a game or the path of one, for the analysis board.
    Paste(String),
    Open(Opened),
    /// Goes to the analysis board, and to a new study if the last one is not of this game.
    Analyse(Option<Variant>),
    /// What the last run left on the analysis board.
    Study(Option<Box<Study>>),
    /// A reviewed game whose mistakes the player wants to learn from.
    Learn(Box<Export>),
    /// The player has said yes.
    Confirmed(Question),
    /// The notice and the hint have been read.
    Dismiss,
    Answer(Ticket, Answer),
    Timer(Ticket),
    Statistics(Box<Statistics>),
    /// What the history held when the program started.
    Ladder(Ladder),
    PuzzleSources(Box<PuzzleSources>),
    /// How the last change to this shelf went, and anything to tell of it.
    Stored(Shelf, Result<Option<Notice>, FileError>),
    /// An effect went wrong, or has something to tell.
    Report(Notice),
}

impl Action {
    /// Whether this is only the mouse passing by, which must not wipe a message.
    pub fn only_points(&self) -> bool {
        matches!(
            self,
            Self::PointAtCell(_)
                | Self::PointAtMenuRow(_)
                | Self::PointAtRow(_)
                | Self::PointAtGame(_)
        )
    }
}

/// What a screen or an overlay asks the app to do next.
#[derive(Debug)]
#[must_use]
pub enum Transition {
    Stay,
    /// Replaces everything that is showing.
    Switch {
        screen: Box<Screen>,
        overlay: Option<Overlay>,
    },
    /// Opens this overlay, in place of any other.
    Open(Overlay),
    Close,
    /// Closes any overlay, and gives this action to the screen.
    Forward(Action),
    /// Stays, and lets the screen below follow the setting.
    SettingChanged(Field),
}

impl Transition {
    /// Goes to a screen with nothing on top of it.
    pub fn to(screen: Screen) -> Self {
        Self::Switch { screen: Box::new(screen), overlay: None }
    }
}

/// Something for the front end to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Do this job instead of any other in its lane, and send [`Action::Answer`].
    Start(Ticket, Box<Job>),
    /// Stop the job in this lane.
    Cancel(Lane),
    /// Send [`Action::Timer`] after this long.
    Timer(Ticket, Duration),
    /// Make this change, and send [`Action::Stored`].
    Store(Change),
    /// Read the history, and send [`Action::Statistics`].
    LoadStatistics,
    /// Stop reading the history.
    CancelStatistics,
    /// Read the past attempts and games, and send [`Action::PuzzleSources`].
    LoadPuzzleSources,
    /// Read this game, or the file that it names, and send [`Action::Open`].
    ReadGame(String),
    /// Read the study, and send [`Action::Study`].
    LoadStudy,
    /// Send the names in this folder that begin so, as [`Action::Files`].
    ListFiles {
        folder: String,
        start: String,
        lists_set_aside: bool,
    },
    /// Put this on the clipboard.
    Copy(String),
    SaveSgf(Box<Export>),
    Suspend,
    Repaint,
    Quit,
}

/// A change to what the program keeps from run to run.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Write this setting's current value to the file.
    SaveSetting(Field),
    /// Write this option's current value to the game's table in the file.
    SaveOption(Board, GameOption),
    /// The player has moved in this game, so it replaces whichever is saved.
    SaveGame(Box<SavedGame>),
    /// Save `game`, unless another copy of the program has put a game in the place of `known`.
    AmendGame {
        known: Option<Box<SavedGame>>,
        game: Box<SavedGame>,
    },
    /// Remove the saved game with this id.
    ForgetGame(u64),
    SaveStudy(Box<Study>),
    /// Write a study to a new file of its own.
    SetStudyAside {
        study: Box<Study>,
        /// It has made way for another, which is taken back if this fails.
        is_replaced: bool,
    },
    RecordGame(Box<FinishedGame>),
    RecordAttempt(Attempt),
}

/// The files that are written independently of each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    Study,
    Game,
    History,
    Puzzles,
    Settings,
}

impl Change {
    pub fn shelf(&self) -> Shelf {
        match self {
            Self::SaveSetting(_) | Self::SaveOption(..) => Shelf::Settings,
            Self::SaveGame(_) | Self::AmendGame { .. } | Self::ForgetGame(_) => Shelf::Game,
            Self::SaveStudy(_) | Self::SetStudyAside { .. } => Shelf::Study,
            Self::RecordGame(_) => Shelf::History,
            Self::RecordAttempt(_) => Shelf::Puzzles,
        }
    }

    /// Whether an earlier change to the same shelf need no longer be made.
    pub(super) fn supersedes(&self, earlier: &Self) -> bool {
        matches!((self, earlier), (Self::SaveGame(_), _) | (Self::SaveStudy(_), Self::SaveStudy(_)))
    }
}

impl Effect {
    /// Whether it changes a file or the clipboard, which no later effect can take back.
    pub fn writes(&self) -> bool {
        matches!(self, Self::Store(_) | Self::Copy(_) | Self::SaveSgf(_))
    }
}

/// Ties an answer or a timer to its request, so that a stale one is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

/// The effects of the action that is being handled.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    queued: Vec<Effect>,
    last_ticket: Ticket,
}

impl Effects {
    pub fn push(&mut self, effect: Effect) {
        self.queued.push(effect);
    }

    pub fn store(&mut self, change: Change) {
        self.push(Effect::Store(change));
    }

    pub fn new_ticket(&mut self) -> Ticket {
        self.last_ticket.0 += 1;
        self.last_ticket
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.queued)
    }
}
