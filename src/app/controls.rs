//! What the keys do on a screen.
//!
//! Each screen and overlay lists its [`Control`]s once. A key does only what that list says, and
//! the hint bar, Help and plain mode's words are made from the same list, so they cannot drift.

use super::{Arrow, Question, Seat, Verb};
use crate::game::Mark;
use crate::online::Offer;
use crate::settings::{Command, Step};

/// What the hint bar and Help call a control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    // Making a move
    MoveCursor,
    Place,
    PlaceByDigit,
    TypeMove,
    Undo,
    Redo,
    NewGame,
    Resign,
    Names,
    // Swap2
    TakeBlack,
    TakeWhite,
    AddStones,
    // With a friend on another computer
    CopyInvitation,
    AskToUndo,
    OfferDraw,
    Accept,
    Decline,
    Reconnect,
    GiveUp,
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
    Relabel,
    Threat,
    Rotate,
    ChangeRule,
    SaveAs,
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
    Keep,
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

/// Some keys that a screen offers under one label.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub label: Label,
    pub keys: Vec<(Command, Verb)>,
    /// From 0 to 9: a hint bar without room for all drops the lowest first. `None` is never in the bar.
    pub priority: Option<u8>,
}

impl Label {
    /// With its usual keys, and a place in the hint bar.
    pub(super) fn hinted(self, priority: u8) -> Control {
        Control { priority: Some(priority), ..self.unhinted() }
    }

    /// With its usual keys. Only Help tells of it.
    pub(super) fn unhinted(self) -> Control {
        Control { label: self, keys: self.usual_keys(), priority: None }
    }

    fn usual_keys(self) -> Vec<(Command, Verb)> {
        use Command as Key;
        use Label::*;
        let arrows = [
            (Key::Left, Verb::MoveCursor(Arrow::Left)),
            (Key::Up, Verb::MoveCursor(Arrow::Up)),
            (Key::Down, Verb::MoveCursor(Arrow::Down)),
            (Key::Right, Verb::MoveCursor(Arrow::Right)),
        ];
        let one = match self {
            MoveCursor => return arrows.into(),
            Scroll => return arrows[1..3].into(),
            StepThrough => return pair([Key::Left, Key::Right], Verb::Step),
            JumpToEnds => return pair([Key::First, Key::Last], Verb::JumpToEnd),
            FindMistake => {
                return pair([Key::PreviousMistake, Key::NextMistake], Verb::FindMistake);
            }
            PickBestMove => return pair([Key::Up, Key::Down], Verb::StepAmongBest),
            Rotate => return vec![(Key::Rotate, Verb::Rotate), (Key::Mirror, Verb::Mirror)],
            PickRow => return pair([Key::Up, Key::Down], Verb::PickRow),
            TurnPage => return pair([Key::Left, Key::Right], Verb::TurnPage),
            ChangeLevel | ChangeLength => {
                return pair([Key::LevelDown, Key::LevelUp], Verb::ChangeLevel);
            }
            // What these do depends on the cursor or the selection, so the screen says it.
            Place | PlaceByDigit | TryMove | ToggleStone | Choose | Review | Open | Complete
            | Keep | Confirm | PickGame | ChangeValue | ThinkOn | Resign => {
                return Vec::new();
            }
            TypeMove => (Key::TypeMove, Verb::TypeMove),
            Undo => (Key::Undo, Verb::Undo),
            Redo => (Key::Redo, Verb::Redo),
            NewGame => (Key::NewGame, Verb::NewGame),
            Names => (Key::Names, Verb::EditName(Seat::First)),
            TakeBlack | PlaceBlack => (Key::TakeBlack, Verb::TakeSide(Mark::X)),
            TakeWhite | PlaceWhite => (Key::TakeWhite, Verb::TakeSide(Mark::O)),
            AddStones => (Key::AddStones, Verb::AddStones),
            CopyInvitation => (Key::Select, Verb::CopyInvitation),
            AskToUndo => (Key::Undo, Verb::Offer(Offer::Undo)),
            OfferDraw => (Key::OfferDraw, Verb::Offer(Offer::Draw)),
            Accept => (Key::Confirm, Verb::Accept),
            Decline => (Key::Decline, Verb::Decline),
            Reconnect => (Key::Reapply, Verb::Connect),
            GiveUp => (Key::Delete, Verb::Ask(Question::GiveUp)),
            Hint => (Key::Hint, Verb::Hint),
            Values => (Key::Values, Verb::Values),
            LeaveSideLine => (Key::Back, Verb::LeaveSideLine),
            PlayOn | Retry => (Key::PlayOn, Verb::PlayOn),
            KeepStudying => (Key::Open, Verb::Analyse),
            Analyse => (Key::PlayOn, Verb::Analyse),
            Rematch => (Key::Select, Verb::Rematch),
            Pause | Resume => (Key::Select, Verb::TogglePause),
            PlayLine => (Key::PlayLine, Verb::PlayLine),
            HideLine => (Key::Back, Verb::PickBest(None)),
            StopThinking => (Key::ThinkOn, Verb::Think(None)),
            SwitchBranch => (Key::Options, Verb::SwitchBranch),
            MakeMainLine => (Key::MainLine, Verb::MakeMainLine),
            Delete => (Key::Delete, Verb::Delete),
            Restore => (Key::Restore, Verb::Restore),
            Reapply => (Key::Reapply, Verb::Reapply),
            Comment => (Key::Comment, Verb::EditComment),
            Relabel => (Key::Label, Verb::EditLabel),
            Threat => (Key::Threat, Verb::Threat),
            ChangeRule => (Key::Rule, Verb::ChangeRule),
            SaveAs => (Key::Save, Verb::AskForFileName),
            OpenFile => (Key::Open, Verb::ListFiles),
            ListGames => (Key::Games, Verb::ListGames),
            SetUp => (Key::SetUp, Verb::SetUp),
            FinishSetUp => (Key::SetUp, Verb::Back),
            ChangeTurn => (Key::Options, Verb::ChangeTurn),
            ClearBoard => (Key::NewGame, Verb::ClearBoard),
            Learn => (Key::Learn, Verb::Learn),
            ShowBetterMove => (Key::Hint, Verb::ShowSolution),
            ShowSolution => (Key::Values, Verb::ShowSolution),
            NextMistake | NextPuzzle => (Key::NewGame, Verb::Next),
            FinishLearning => (Key::NewGame, Verb::Back),
            SetDefences | SetWins => (Key::Options, Verb::ChangeKind),
            Options => (Key::Options, Verb::Options),
            SaveFile => (Key::Select, Verb::SaveFile),
            MoveNumbers => (Key::MoveNumbers, Verb::MoveNumbers),
            Export => (Key::Export, Verb::Export),
            Settings => (Key::Settings, Verb::Settings),
            Help => (Key::Help, Verb::Help),
            Menu | Back | Cancel => (Key::Back, Verb::Back),
            Quit => (Key::Quit, Verb::Quit),
            Suspend => (Key::Suspend, Verb::Suspend),
            Repaint => (Key::Repaint, Verb::Repaint),
        };
        vec![one]
    }
}

fn pair([back, forward]: [Command; 2], verb: impl Fn(Step) -> Verb) -> Vec<(Command, Verb)> {
    vec![(back, verb(Step::Back)), (forward, verb(Step::Forward))]
}

impl Control {
    pub fn commands(&self) -> Vec<Command> {
        self.keys.iter().map(|&(command, _)| command).collect()
    }

    /// With this key in place of the usual ones.
    pub(super) fn with(self, command: Command, verb: Verb) -> Self {
        Self { keys: vec![(command, verb)], ..self }
    }

    /// With another verb on its keys.
    pub(super) fn doing(self, verb: Verb) -> Self {
        Self { keys: self.commands().into_iter().map(|key| (key, verb.clone())).collect(), ..self }
    }

    /// With Left and Right in place of the usual keys.
    pub(super) fn sideways(self, verb: impl Fn(Step) -> Verb) -> Self {
        Self { keys: pair([Command::Left, Command::Right], verb), ..self }
    }

    /// With its verbs on other keys. A single verb goes on each of them.
    pub(super) fn on(self, commands: &[Command]) -> Self {
        let verbs = self.keys.into_iter().map(|(_, verb)| verb).cycle();
        Self { keys: commands.iter().copied().zip(verbs).collect(), ..self }
    }

    /// It has no keys unless the condition holds.
    pub(super) fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self { keys: Vec::new(), ..self } }
    }

    /// Its keys always work, but it is in the hint bar only if the condition holds.
    pub(super) fn shown_if(self, condition: bool) -> Self {
        if condition { self } else { Self { priority: None, ..self } }
    }

    /// Whether its key only says why it does nothing here, so that nothing should list it.
    pub fn only_refuses(&self) -> bool {
        self.priority.is_none() && matches!(self.keys[..], [(_, Verb::Refuse(_))])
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
        own.retain(|control| !control.keys.is_empty());
        shared.retain(|control| !control.keys.is_empty());
        shared.extend([Label::Quit, Label::Suspend, Label::Repaint].map(Label::unhinted));
        Self { own, shared }
    }

    pub fn all(mut self) -> Vec<Control> {
        self.own.append(&mut self.shared);
        self.own
    }
}
