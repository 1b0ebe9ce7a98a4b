//! The screens. Each owns its state, lists its controls, and answers input with a [`Transition`].

mod analysis;
mod game_over;
mod learning;
mod menu;
mod playing;
mod puzzles;
mod swapping;
mod watching;

pub use analysis::{AnalysisBoard, MoveSigns, Wanted};
pub use game_over::{Arrival, GameOver};
pub use learning::{Learning, Progress};
pub use menu::{Menu, MenuItem, MenuRow};
pub use playing::Playing;
pub use puzzles::{Puzzles, Solving, Stage};
pub use swapping::Swapping;
pub use watching::{Pace, Watching};

use super::{
    Action, Answer, BoardView, Context, Control, Desk, Effect, Export, Job, Overlay, Round,
    ScreenControls, Seats, Transition, Verb,
};
use crate::exchange::GameTree;
use crate::game::{Cell, Foul, Game, Mark, MoveError};
use crate::settings::{Field, Settings};

#[derive(Clone, Debug)]
pub enum Screen {
    Menu(Menu),
    Swapping(Swapping),
    Playing(Playing),
    Watching(Watching),
    GameOver(GameOver),
    Learning(Learning),
    Analysis(AnalysisBoard),
    Puzzles(Puzzles),
}

impl Screen {
    pub(super) fn menu() -> Self {
        Self::Menu(Menu::default())
    }

    /// The menu, back on the item that led away from it.
    fn menu_at(item: MenuItem) -> Self {
        Self::Menu(Menu::at(item))
    }

    /// The screen on which this game goes on.
    fn start(round: Round) -> Self {
        match round.seats {
            _ if round.swap2_turn().is_some() => Self::Swapping(Swapping { round }),
            Seats::Watched(_) => Self::Watching(Watching { round, pace: Pace::Running }),
            Seats::TwoPlayers | Seats::AgainstComputer { .. } => Self::Playing(Playing { round }),
        }
    }

    /// The game that is being played here, or was.
    pub fn round(&self) -> Option<&Round> {
        match self {
            Self::Swapping(Swapping { round })
            | Self::Playing(Playing { round })
            | Self::Watching(Watching { round, .. })
            | Self::GameOver(GameOver { round, .. }) => Some(round),
            Self::Menu(_) | Self::Learning(_) | Self::Analysis(_) | Self::Puzzles(_) => None,
        }
    }

    /// The unfinished game here, if a person plays in it.
    pub(super) fn played_round(&self) -> Option<&Round> {
        let is_unfinished = matches!(self, Self::Swapping(_) | Self::Playing(_));
        self.round().filter(|round| is_unfinished && !matches!(round.seats, Seats::Watched(_)))
    }

    pub fn view(&self) -> Option<&BoardView> {
        match self {
            Self::Learning(Learning { view, .. })
            | Self::Analysis(AnalysisBoard { view, .. })
            | Self::Puzzles(Puzzles { view, .. }) => Some(view),
            _ => self.round().map(|round| &round.view),
        }
    }

    /// The player's mark, where the computer has the other.
    pub fn human(&self) -> Option<Mark> {
        match self {
            Self::Puzzles(puzzles) => puzzles.solver(),
            Self::Learning(learning) => learning.human,
            Self::Swapping(_) => None,
            _ => self.round()?.seats.human(),
        }
    }

    /// Whether the player may make a move now, in the game or beside it.
    pub fn takes_moves(&self) -> bool {
        let is_open = self.view().is_some_and(|view| view.game().outcome().is_none());
        match self {
            Self::Menu(_) | Self::Watching(_) => false,
            Self::Swapping(swapping) => swapping.takes_stones(),
            Self::Puzzles(puzzles) => puzzles.solving.as_ref().is_some_and(|it| !it.is_over()),
            Self::Learning(learning) => !learning.is_answered(),
            Self::GameOver(over) => is_open && over.is_reviewing,
            Self::Playing(_) => is_open,
            Self::Analysis(analysis) => is_open || analysis.brush.is_some(),
        }
    }

    /// Whether a game has just ended, and the player has not asked for its review.
    pub fn shows_only_result(&self) -> bool {
        matches!(self, Self::GameOver(over) if !over.is_reviewing)
    }

    pub fn shows_a_review(&self) -> bool {
        let has_one = self.view().is_some_and(|view| view.review.is_some());
        has_one && !self.shows_only_result() || matches!(self, Self::Learning(_))
    }

    /// The line of play on the screen, without moves that were taken back.
    pub(super) fn export(&self, context: &Context) -> Option<Export> {
        let view = self.view()?;
        let game = view.game();
        let is_main_line = game.fork().is_none();
        let is_under_way = matches!(self, Self::Playing(_) | Self::Watching(_));
        let line = game.up_to(if is_under_way { game.plies() } else { game.length() });
        Some(Export {
            tree: match self {
                Self::Analysis(_) => context.desk.study().tree.clone(),
                Self::GameOver(over) if is_main_line => GameTree::of_finished(game, over.outcome),
                _ => GameTree::of(&line),
            },
            game: line,
            seats: self.round().map(|round| round.seats),
            review: view.review.clone().filter(|_| is_main_line),
        })
    }

    /// While a position is being set up, the side whose marks are placed.
    pub fn brush(&self) -> Option<Mark> {
        if let Self::Analysis(analysis) = self { analysis.brush } else { None }
    }

    pub(super) fn controls(&self, context: &Context) -> ScreenControls {
        let own = match self {
            Self::Menu(menu) => menu.controls(),
            Self::Swapping(swapping) => swapping.controls(),
            Self::Playing(playing) => Playing::controls(&playing.round.view, playing.can_resign()),
            Self::Watching(watching) => watching.controls(),
            Self::GameOver(over) => over.controls(),
            Self::Learning(learning) => learning.controls(),
            Self::Analysis(analysis) => analysis.controls(context),
            Self::Puzzles(puzzles) => puzzles.controls(),
        };
        ScreenControls::new(
            own,
            self.view().map(|view| self.shared_controls(view)).unwrap_or_default(),
        )
    }

    /// The menu's own keys all fit its hint bar, so there Help tells those of the next game.
    pub(super) fn controls_for_help(&self, context: &Context) -> ScreenControls {
        let Self::Menu(_) = self else { return self.controls(context) };
        let view = BoardView::new(Game::new(context.settings.variant().start()));
        ScreenControls::new(Playing::controls(&view, true), self.shared_controls(&view))
    }

    fn shared_controls(&self, view: &BoardView) -> Vec<Control> {
        use Verb::*;
        let way_out = match self {
            _ if self.brush().is_some() => return vec![Help.hinted(8), Quit.hinted(3)],
            Self::Analysis(_) if view.coaching.picked().is_some() => HideLine.hinted(8),
            _ if view.game().fork().is_some() => LeaveSideLine.hinted(8),
            Self::Learning(_)
            | Self::Analysis(AnalysisBoard { back: Some(_), .. })
            | Self::GameOver(GameOver { arrival: Arrival::FromStatistics(_), .. }) => {
                Back.hinted(4)
            }
            _ => Menu.hinted(4),
        };
        let has_room = !self.shows_only_result();
        vec![
            MoveNumbers.hinted(if view.game().plies() > 9 { 3 } else { 0 }).shown_if(has_room),
            Export.hinted(if let Self::Analysis(_) = self { 3 } else { 0 }).shown_if(has_room),
            Settings.hinted(2).shown_if(has_room),
            Help.hinted(8),
            way_out,
            Quit.hinted(3),
        ]
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        if let Action::Place(cell) = action
            && let Some(foul) = self.foul_to_refuse(cell)
        {
            context.refuse_move(MoveError::Forbidden(cell, foul));
            return Transition::Stay;
        }
        match (self, action) {
            (_, Action::Do(Verb::Settings, _)) => Transition::Open(Overlay::settings()),
            (_, Action::Do(Verb::Help, _)) => Transition::Open(Overlay::help()),
            (_, Action::Do(Verb::MoveNumbers, _)) => {
                context.shows_numbers = !context.shows_numbers;
                Transition::Stay
            }
            (screen, Action::Do(Verb::Export, _)) => {
                let Some(export) = screen.export(context) else { return Transition::Stay };
                context.effects.push(Effect::Copy(export.for_clipboard()));
                Transition::Open(Overlay::Export(Box::new(export)))
            }
            (screen, Action::Do(Verb::Learn, _)) => match screen.export(context) {
                Some(export) => Learning::open(export, screen, context),
                None => Transition::Stay,
            },
            (screen, Action::Learn(export)) => Learning::open(*export, screen, context),
            // A game under way is left only on purpose.
            (
                Self::Swapping(_) | Self::Playing(_) | Self::Watching(_),
                Action::Paste(_) | Action::Open(_) | Action::OpenGame(_) | Action::Analyse(_),
            ) => Transition::Stay,
            (_, Action::Paste(text)) => {
                context.effects.push(Effect::ReadGame(text));
                Transition::Stay
            }
            (_, Action::Open(opened)) => AnalysisBoard::open(opened, context),
            (_, Action::OpenGame(at)) => AnalysisBoard::open_listed(at, context),
            (_, Action::Analyse(None)) => AnalysisBoard::show(Wanted::LastStudy, context),
            (_, Action::Analyse(Some(_))) => AnalysisBoard::show(Wanted::PickedGame, context),
            (Self::Menu(menu), action) => menu.update(action, context),
            (Self::Swapping(swapping), action) => swapping.update(action, context),
            (Self::Playing(playing), action) => playing.update(action, context),
            (Self::Watching(watching), action) => watching.update(action, context),
            (Self::GameOver(over), action) => over.update(action, context),
            (Self::Learning(learning), action) => learning.update(action, context),
            (Self::Analysis(analysis), action) => analysis.update(action, context),
            (Self::Puzzles(puzzles), action) => puzzles.update(action, context),
        }
    }

    /// A player is kept from losing by a foul, unless nothing else is free.
    fn foul_to_refuse(&self, cell: Cell) -> Option<Foul> {
        let game = self.view().filter(|_| self.takes_moves() && self.brush().is_none())?.game();
        let position = match self {
            Self::Playing(playing) if playing.round.computer_to_move().is_some() => return None,
            // After a miss, the next try takes its place.
            Self::Puzzles(puzzles) if puzzles.solver() != Some(game.position().to_move()) => {
                game.after(game.plies() - 1)
            }
            _ => game.position(),
        };
        position.foul_at(cell).filter(|_| position.forbidden_cells() != position.legal_cells())
    }

    /// At most one for each lane.
    pub(super) fn wanted_jobs(&self, settings: &Settings, desk: &Desk) -> Vec<Job> {
        match self {
            Self::Menu(_) => Vec::new(),
            Self::Swapping(swapping) => Vec::from_iter(swapping.wanted_job(settings)),
            Self::Playing(playing) => Vec::from_iter(playing.wanted_job(settings)),
            Self::Watching(watching) => Vec::from_iter(watching.wanted_job(settings)),
            Self::GameOver(over) => over.wanted_jobs(settings),
            Self::Learning(learning) => Vec::from_iter(learning.wanted_job()),
            Self::Analysis(analysis) => analysis.wanted_jobs(settings, desk.study()),
            Self::Puzzles(puzzles) => puzzles.wanted_jobs(settings),
        }
    }

    /// Takes an answer to a job that it wanted.
    pub(super) fn receive(&mut self, answer: Answer, context: &mut Context) -> Transition {
        match (self, answer) {
            (Self::Swapping(swapping), answer) => return swapping.receive(answer, context),
            (Self::Playing(playing), answer) => return playing.receive(answer, context),
            (Self::Watching(watching), answer) => return watching.receive(answer, context),
            (Self::Puzzles(puzzles), answer) => puzzles.receive(answer, context),
            (Self::Learning(learning), answer) => learning.receive(answer),
            (Self::GameOver(over), Answer::Advice(advice)) => over.round.view.receive(advice),
            (Self::Analysis(analysis), Answer::Advice(advice)) => analysis.view.receive(advice),
            _ => {}
        }
        Transition::Stay
    }

    pub(super) fn follow_setting(&mut self, changed: Field, context: &mut Context) {
        match self {
            Self::Learning(learning) => learning.follow_setting(changed, context),
            Self::Menu(_) | Self::Analysis(_) | Self::Puzzles(_) => {}
            Self::GameOver(over) => over.follow_setting(changed, &context.settings),
            Self::Swapping(Swapping { round })
            | Self::Playing(Playing { round })
            | Self::Watching(Watching { round, .. }) => {
                round.follow_setting(changed, &context.settings);
                if changed.waits_for_next_game() && !round.is_under_way() {
                    *self = Self::start(context.new_round(round.next_opponent));
                }
            }
        }
    }
}
