//! The screens. Each owns its state and its input, and answers with a [`Transition`].

mod analysis;
mod game_over;
mod menu;
mod playing;
mod puzzles;

pub use analysis::Analysis;
pub use game_over::GameOver;
pub use menu::{Menu, MenuItem};
pub use playing::Playing;
pub use puzzles::{Puzzles, Solving, Stage};

use super::{Action, Answer, Context, Effect, Export, Job, Overlay, Round, Transition};
use crate::exchange::Notes;
use crate::settings::{Command, Field, Settings};

#[derive(Clone, Debug)]
pub enum Screen {
    Menu(Menu),
    Playing(Playing),
    GameOver(GameOver),
    Analysis(Analysis),
    Puzzles(Puzzles),
}

impl Screen {
    pub(super) fn menu() -> Self {
        Self::Menu(Menu::default())
    }

    fn playing(round: Round) -> Self {
        Self::Playing(Playing { round })
    }

    pub(super) fn round(&self) -> Option<&Round> {
        match self {
            Self::Menu(_) => None,
            Self::Playing(Playing { round })
            | Self::GameOver(GameOver { round, .. })
            | Self::Analysis(Analysis { round, .. })
            | Self::Puzzles(Puzzles { round, .. }) => Some(round),
        }
    }

    /// Whether the player may make a move now, in the game or beside it.
    pub fn takes_moves(&self) -> bool {
        match self {
            Self::Menu(_) => false,
            Self::Puzzles(puzzles) => {
                puzzles.solving.as_ref().is_some_and(|solving| !solving.is_over())
            }
            Self::Playing(playing) => !playing.round.seats.is_watched(),
            Self::GameOver(GameOver { round, .. }) | Self::Analysis(Analysis { round, .. }) => {
                round.game().outcome().is_none()
            }
        }
    }

    /// Whether its games count in the tally.
    pub fn keeps_score(&self) -> bool {
        matches!(self, Self::Playing(_) | Self::GameOver(_))
            && self.round().is_some_and(|round| !round.seats.is_watched())
    }

    /// The line of play on the screen, without moves that were taken back.
    pub fn export(&self) -> Option<Export> {
        let (round, is_played) = (self.round()?, matches!(self, Self::Playing(_)));
        let game = round.game();
        Some(Export {
            game: game.up_to(if is_played { game.plies() } else { game.length() }),
            seats: (is_played || matches!(self, Self::GameOver(_))).then_some(round.seats),
            notes: match self {
                Self::Analysis(analysis) if game.fork().is_none() => analysis.notes.clone(),
                _ => Notes::default(),
            },
            review: round.view.review.clone().filter(|_| game.fork().is_none()),
        })
    }

    /// The game that would be lost if the program ended now.
    pub(super) fn round_to_save(&self) -> Option<&Round> {
        match self {
            Self::Playing(playing) => Some(&playing.round),
            _ => None,
        }
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        match (self, action) {
            (_, Action::Command(Command::Settings)) => Transition::Open(Overlay::settings()),
            (_, Action::Command(Command::Help)) => Transition::Open(Overlay::help()),
            (screen, Action::Command(Command::Export)) => {
                screen.export().map_or(Transition::Stay, |export| {
                    context
                        .effects
                        .push(Effect::Copy(export.for_clipboard(context.settings.first_row)));
                    Transition::Open(Overlay::Export(Box::new(export)))
                })
            }
            // A game under way is left only on purpose.
            (Self::Playing(_), Action::Paste(_) | Action::Open(_)) => Transition::Stay,
            (_, Action::Paste(text)) => {
                context.effects.push(Effect::ReadGame(text));
                Transition::Stay
            }
            (Self::Analysis(_), Action::Choose(MenuItem::Analysis)) => Analysis::resume(context),
            (_, Action::Open(opened)) => Analysis::open(*opened, context),
            (Self::Analysis(analysis), action) => analysis.update(action, context),
            (Self::Puzzles(puzzles), action) => puzzles.update(action, context),
            (Self::Menu(menu), action) => menu.update(action, context),
            (Self::Playing(playing), action) => playing.update(action, context),
            (Self::GameOver(over), action) => over.update(action, context),
        }
    }

    /// At most one for each lane.
    pub(super) fn wanted_jobs(&self, settings: &Settings) -> Vec<Job> {
        match self {
            Self::Menu(_) => Vec::new(),
            Self::Playing(playing) => Vec::from_iter(playing.wanted_job(settings)),
            Self::GameOver(over) => over.wanted_jobs(settings),
            Self::Analysis(analysis) => analysis.wanted_jobs(settings),
            Self::Puzzles(puzzles) => puzzles.wanted_jobs(settings),
        }
    }

    /// Takes an answer to the job that it wanted.
    pub(super) fn receive(&mut self, answer: Answer, context: &mut Context) -> Transition {
        match self {
            Self::Menu(_) => Transition::Stay,
            Self::Playing(playing) => playing.receive(answer, context),
            Self::Puzzles(puzzles) => {
                puzzles.receive(answer, context);
                Transition::Stay
            }
            Self::GameOver(GameOver { round, .. }) | Self::Analysis(Analysis { round, .. }) => {
                if let Answer::Advice(advice) = answer {
                    round.view.receive(advice);
                }
                Transition::Stay
            }
        }
    }

    pub(super) fn follow_setting(&mut self, changed: Field, context: &mut Context) {
        match self {
            Self::Menu(_) | Self::Analysis(_) | Self::Puzzles(_) => {}
            Self::Playing(playing) => playing.follow_setting(changed, context),
            Self::GameOver(over) => over.follow_setting(changed, &context.settings),
        }
    }
}
