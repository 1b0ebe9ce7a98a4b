//! What the keys do on a screen.
//!
//! Each screen and overlay lists its [`Control`]s once. A key does only what that list says, and
//! the hint bar, Help and plain mode's words are made from the same list, so they cannot drift.

use crate::settings::{Command, Step};

/// What a command means where it is given. `Select` places a mark in a game, but starts a rematch
/// after one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verb {
    // Making a move
    MoveCursor,
    Place,
    PlaceByDigit,
    TypeMove,
    Undo,
    Redo,
    NewGame,
    Resign,
    // Swap2
    TakeBlack,
    TakeWhite,
    AddStones,
    // The coach
    Hint,
    Values,
    // Looking through a game
    StepThrough,
    JumpToEnds,
    FindMistake,
    PickBestMove,
    TryMove,
    LeaveSideLine,
    PlayOn,
    Retry,
    KeepStudying,
    Rematch,
    Pause,
    Resume,
    // The analysis board
    PlayLine,
    HideLine,
    ThinkOn,
    StopThinking,
    SwitchBranch,
    MakeMainLine,
    Delete,
    Restore,
    Reapply,
    Comment,
    OpenFile,
    ListGames,
    SetUp,
    // Setting up a position
    PlaceBlack,
    PlaceWhite,
    ToggleStone,
    ChangeTurn,
    ClearBoard,
    FinishSetUp,
    // Learning from mistakes
    Learn,
    ShowBetterMove,
    NextMistake,
    FinishLearning,
    // Puzzles
    ShowSolution,
    NextPuzzle,
    ChangeLength,
    SetDefences,
    SetWins,
    Analyse,
    // Lists and pages
    PickGame,
    PickRow,
    Choose,
    Options,
    ChangeValue,
    ChangeLevel,
    Scroll,
    TurnPage,
    Review,
    SaveFile,
    Open,
    Complete,
    KeepComment,
    Confirm,
    Cancel,
    // Anywhere
    MoveNumbers,
    Export,
    Settings,
    Help,
    Menu,
    Back,
    Quit,
    Suspend,
    Repaint,
}

/// A verb that a screen offers, with the commands that give it there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Control {
    pub verb: Verb,
    pub commands: &'static [Command],
    /// From 0 to 9: a hint bar without room for all drops the lowest first. `None` is never in the bar.
    pub priority: Option<u8>,
    is_available: bool,
}

impl Verb {
    /// These work on every screen, under every overlay, and in a window that is too small.
    pub const GLOBAL: [Self; 3] = [Self::Quit, Self::Suspend, Self::Repaint];

    /// With its usual commands, and a place in the hint bar. The lowest priority is the first to
    /// go when that is full.
    pub(super) fn hinted(self, priority: u8) -> Control {
        Control { priority: Some(priority), ..self.unhinted() }
    }

    /// With its usual commands. Only Help tells of it.
    pub(super) fn unhinted(self) -> Control {
        Control { verb: self, commands: self.usual_commands(), priority: None, is_available: true }
    }

    fn usual_commands(self) -> &'static [Command] {
        use Command::*;
        match self {
            Self::MoveCursor => &[Left, Up, Down, Right],
            Self::StepThrough | Self::PickGame | Self::ChangeValue | Self::TurnPage => {
                &[Left, Right]
            }
            Self::PickBestMove | Self::PickRow | Self::Scroll => &[Up, Down],
            Self::Place
            | Self::TryMove
            | Self::Rematch
            | Self::Pause
            | Self::Resume
            | Self::Choose
            | Self::Review
            | Self::ToggleStone
            | Self::Open
            | Self::KeepComment
            | Self::SaveFile => &[Select],
            Self::LeaveSideLine | Self::HideLine | Self::Cancel | Self::Menu | Self::Back => {
                &[Back]
            }
            Self::PlaceByDigit => &Command::CELLS,
            Self::TypeMove => &[TypeMove],
            Self::Undo => &[Undo],
            Self::Restore => &[Restore],
            Self::Reapply => &[Reapply],
            Self::Redo => &[Redo],
            Self::Learn => &[Learn],
            Self::NewGame
            | Self::ClearBoard
            | Self::NextPuzzle
            | Self::NextMistake
            | Self::FinishLearning => &[NewGame],
            Self::Resign => &[Resign],
            Self::TakeBlack | Self::PlaceBlack => &[TakeBlack],
            Self::TakeWhite | Self::PlaceWhite => &[TakeWhite],
            Self::AddStones => &[AddStones],
            Self::Hint | Self::ShowBetterMove => &[Hint],
            Self::Values | Self::ShowSolution => &[Values],
            Self::JumpToEnds => &[First, Last],
            Self::FindMistake => &[PreviousMistake, NextMistake],
            Self::PlayOn | Self::Retry | Self::Analyse => &[PlayOn],
            Self::ChangeLevel | Self::ChangeLength => &[LevelDown, LevelUp],
            Self::Options
            | Self::SetDefences
            | Self::SetWins
            | Self::SwitchBranch
            | Self::ChangeTurn
            | Self::Complete => &[Options],
            Self::PlayLine => &[PlayLine],
            Self::ThinkOn | Self::StopThinking => &[ThinkOn],
            Self::MakeMainLine => &[MainLine],
            Self::Delete => &[Delete],
            Self::Comment => &[Comment],
            Self::OpenFile | Self::KeepStudying => &[Open],
            Self::ListGames => &[Games],
            Self::SetUp | Self::FinishSetUp => &[SetUp],
            Self::Confirm => &[Confirm],
            Self::MoveNumbers => &[MoveNumbers],
            Self::Export => &[Export],
            Self::Settings => &[Settings],
            Self::Help => &[Help],
            Self::Quit => &[Quit],
            Self::Suspend => &[Suspend],
            Self::Repaint => &[Repaint],
        }
    }
}

impl Control {
    /// With other commands than the verb's usual ones.
    pub(super) fn on(self, commands: &'static [Command]) -> Self {
        Self { commands, ..self }
    }

    /// Its keys do nothing unless the condition holds.
    pub(super) fn only_if(self, condition: bool) -> Self {
        Self { is_available: condition, ..self }
    }

    /// Its keys always work, but it is in the hint bar only if the condition holds.
    pub(super) fn shown_if(self, condition: bool) -> Self {
        Self { priority: self.priority.filter(|_| condition), ..self }
    }
}

/// A screen's controls, in the two groups that Help shows.
pub struct ScreenControls {
    pub own: Vec<Control>,
    /// Those that it shares with every other board.
    pub shared: Vec<Control>,
}

impl ScreenControls {
    /// Drops those that cannot be used now, and adds the global ones.
    pub(super) fn new(mut own: Vec<Control>, mut shared: Vec<Control>) -> Self {
        own.retain(|control| control.is_available);
        shared.extend(Verb::GLOBAL.map(Verb::unhinted));
        Self { own, shared }
    }

    pub fn all(self) -> Vec<Control> {
        [self.own, self.shared].concat()
    }
}

impl Command {
    /// The way that one of a pair of commands goes, such as Left and Right.
    pub(super) fn step(self) -> Step {
        match self {
            Self::Left | Self::Up | Self::Undo | Self::First => Step::Back,
            Self::LevelDown | Self::PreviousMistake => Step::Back,
            _ => Step::Forward,
        }
    }
}
