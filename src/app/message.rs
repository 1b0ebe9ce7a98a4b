//! All that goes into the state machine: what the player does, and what happens meanwhile.

use std::time::Duration;

use tui_input::InputRequest;

use super::{
    Answer, Dailies, Ladder, LinkNews, Listing, MenuItem, MenuRow, Notice, PuzzleSources, Question,
    Seat, Shelf, Statistics, Ticket, Way, Wish,
};
use crate::ai::coach::Effort;
use crate::exchange::{Opened, OwnFile, Study};
use crate::game::{Board, Cell, Mark};
use crate::online::Offer;
use crate::settings::{Card, Command, Field, FileError, GameOption, PlainBoard, Step};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// A key, or a click on its hint. The controls that are on offer say which verb it is.
    Key(Command),
    /// The same for a letter, which a digit may yet make the column of a typed move.
    Letter(char, Option<Command>),
    Verb(Verb),
    Event(Event),
}

/// What the player asks for, by whatever means. One that makes no sense on a screen does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Verb {
    // Anywhere
    Back,
    Settings,
    Help,
    Quit,
    Suspend,
    Repaint,
    /// The notice has been read. Like any other verb, this clears it.
    Acknowledge,
    /// What was asked cannot be done, for this reason.
    Refuse(Box<Notice>),
    Ask(Question),
    SetPlainBoard(PlainBoard),

    // On any board
    MoveCursor(Arrow),
    PointAtCell(Cell),
    Place(Cell),
    TypeMove,
    Step(Step),
    JumpToEnd(Step),
    /// Shows the position after the move with this number.
    ShowMove(usize),
    FindMistake(Step),
    LeaveSideLine,
    Hint,
    HideHint,
    Values,
    MoveNumbers,
    Export,
    SaveFile,
    Learn,

    // In a game, and after it
    Undo,
    Redo,
    NewGame,
    Rematch,
    Resign,
    /// In Swap2 the side to play, and in setting up the one to place.
    TakeSide(Mark),
    AddStones,
    TogglePause,
    PlayOn,
    ChangeLevel(Step),
    /// Asks for this player's name.
    EditName(Seat),
    Rename(Seat, String),

    // With a friend on another computer
    /// It asks first only if a game with a friend is kept.
    Meet(Box<Wish>),
    /// The same, but it always asks.
    Propose(Box<Wish>),
    TypeCode,
    PointAtWay(Way),
    /// Goes ahead, or tries again.
    Connect,
    CopyInvitation,
    Offer(Offer),
    Accept,
    Decline,
    GiveUp,

    // In puzzles and lessons
    ShowSolution,
    Retry,
    Next,
    ChangeKind,

    // To the analysis board
    /// With the game that is on the screen.
    Analyse,
    LastStudy,
    /// The last study if it is of the game that is picked, and otherwise a new one.
    StudyPickedGame,
    /// Text that may be a game or the path of one.
    Open(String),
    /// By place in a list of games.
    OpenGame(usize),

    // On it
    /// Several moves or stones, as they were typed.
    EnterList(String),
    /// Plays this in place of the move that is shown.
    PlaceInstead(Cell),
    /// Draws the line of this best move, or of none.
    PickBest(Option<Cell>),
    StepAmongBest(Step),
    PlayLine,
    /// `None` stops it.
    Think(Option<Effort>),
    /// Takes a library's main line for a game.
    Review,
    SwitchBranch,
    MakeMainLine,
    Delete,
    Restore,
    Reapply,
    EditComment,
    Comment(String),
    /// A comment that was typed, and then cancelled.
    DropComment(String),
    EditLabel,
    Label(String),
    /// Shows or hides what the opponent would do after a pass.
    Threat,
    Rotate,
    Mirror,
    ChangeRule,
    AskForFileName,
    SaveAs(String),
    /// The same, over another file.
    SaveOver(String),
    ListFiles,
    ListGames,
    SetUp,
    ChangeTurn,
    ClearBoard,

    // In a prompt
    Type(String),
    Edit(InputRequest),
    /// In place of all that has been typed.
    Retype(String),

    // In lists
    PickRow(Step),
    TurnPage(Step),
    PointAtGame(usize),
    PointAtMenuRow(MenuRow),
    AdjustMenuRow(MenuRow, Step),
    Choose(MenuItem),
    Options,
    Pick(Card),
    PickBoard(Board),
    /// A typed value for an option of the picked game.
    SetOption(GameOption, String),
    PointAtRow(Field),
    Adjust(Field, Step),
    /// A typed value for a setting.
    Set(Field, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Up,
    Down,
    Right,
}

/// What comes from a worker, a timer, the disk or the network, whenever it likes.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Answer(Ticket, Answer),
    Timer(Ticket),
    /// The clock that is running has run for this much longer.
    Elapsed(Duration),
    /// How the last change to this shelf went, and anything to tell of it.
    Stored(Shelf, Result<Option<Notice>, FileError>),
    /// What the last run left on the analysis board.
    Study(Option<Box<Study>>),
    Opened(Opened),
    Saved(OwnFile),
    Files(Listing),
    Statistics(Box<Statistics>),
    /// What the history held when the program started.
    Ladder(Ladder),
    Dailies(Dailies),
    PuzzleSources(Box<PuzzleSources>),
    Link(LinkNews),
    /// An effect went wrong, or has something to tell.
    Report(Notice),
}

impl Verb {
    /// Whether this is only the mouse passing by, which must not wipe a message.
    pub fn only_points(&self) -> bool {
        matches!(
            self,
            Self::PointAtCell(_)
                | Self::PointAtMenuRow(_)
                | Self::PointAtRow(_)
                | Self::PointAtGame(_)
                | Self::PointAtWay(_)
        )
    }

    /// These work on every screen, under every overlay, and in a window that is too small.
    pub fn is_global(&self) -> bool {
        matches!(self, Self::Quit | Self::Suspend | Self::Repaint)
    }

    pub fn refuse(why: Notice) -> Self {
        Self::Refuse(Box::new(why))
    }
}

impl From<Verb> for Message {
    fn from(verb: Verb) -> Self {
        Self::Verb(verb)
    }
}

impl From<Event> for Message {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}
