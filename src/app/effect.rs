//! What comes out of the state machine, for the runtime to do.

use std::time::Duration;

use super::{Attempt, Export, FinishedGame, Job, Lane, OnlineGame, SavedGame, Target};
use crate::exchange::Study;
use crate::game::Board;
use crate::online::{Meeting, Message, Place};
use crate::settings::{Field, GameOption};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Do this job instead of any other in its lane, and send `Event::Answer`.
    Start(Ticket, Box<Job>),
    /// Stop the job in this lane.
    Cancel(Lane),
    /// Send `Event::Timer` after this long.
    Timer(Ticket, Duration),
    /// Make this change, and send `Event::Stored`.
    Store(Change),
    /// Read the history, and send `Event::Statistics`.
    LoadStatistics,
    /// Stop reading the history.
    CancelStatistics,
    /// Read the past attempts and games, and send `Event::PuzzleSources`.
    LoadPuzzleSources,
    /// Read this game, or the file that it names, and send `Event::Opened`.
    ReadGame(String),
    /// Read the study, and send `Event::Study`.
    LoadStudy,
    /// Send the names in this folder that begin so, as `Event::Files`.
    ListFiles {
        folder: String,
        start: String,
        lists_set_aside: bool,
    },
    /// Make up a code and wait here for whoever has it. This and the next send `Event::Link`.
    Invite(Box<Place>),
    /// Keep a connection up for this meeting, or for none.
    Meet(Option<Box<Meeting>>),
    Send(Box<Message>),
    /// Put this on the clipboard.
    Copy(String),
    /// Without a target, under a new dated name. It sends `Event::Saved`.
    SaveSgf(Box<Export>, Option<Box<Target>>),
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
    SaveOnlineGame(Box<OnlineGame>),
    ForgetOnlineGame,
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
    /// Studies whose setting aside nothing waits for.
    SetAside,
    Game,
    /// It is written before the history, so that a result is never only there.
    Online,
    History,
    Puzzles,
    Settings,
}

impl Change {
    pub fn shelf(&self) -> Shelf {
        match self {
            Self::SaveSetting(_) | Self::SaveOption(..) => Shelf::Settings,
            Self::SaveGame(_) | Self::AmendGame { .. } | Self::ForgetGame(_) => Shelf::Game,
            Self::SaveStudy(_) | Self::SetStudyAside { is_replaced: true, .. } => Shelf::Study,
            Self::SetStudyAside { is_replaced: false, .. } => Shelf::SetAside,
            Self::SaveOnlineGame(_) | Self::ForgetOnlineGame => Shelf::Online,
            Self::RecordGame(_) => Shelf::History,
            Self::RecordAttempt(_) => Shelf::Puzzles,
        }
    }

    /// Whether an earlier change to the same shelf need no longer be made.
    pub(super) fn supersedes(&self, earlier: &Self) -> bool {
        matches!(
            (self, earlier),
            (Self::SaveGame(_) | Self::SaveOnlineGame(_) | Self::ForgetOnlineGame, _)
                | (Self::SaveStudy(_), Self::SaveStudy(_))
        )
    }
}

impl Effect {
    /// Whether it changes a file or the clipboard, which no later effect can take back.
    pub fn writes(&self) -> bool {
        matches!(self, Self::Store(_) | Self::Copy(_) | Self::SaveSgf(..))
    }
}

/// Ties an answer or a timer to its request, so that a stale one is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

/// The effects of the message that is being handled.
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

    /// Tickets go on counting, so that no late answer passes for a new one.
    pub fn count_on_from(&mut self, later: &Self) {
        self.last_ticket = later.last_ticket;
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.queued)
    }
}
