//! The three screens. Each owns its state and its input, and answers with a [`Transition`].

mod game_over;
mod menu;
mod playing;

pub use game_over::GameOver;
pub use menu::{Menu, MenuItem};
pub use playing::Playing;

use super::{Action, Answer, Context, Job, Overlay, Round, Transition};
use crate::settings::{Command, Field, Settings};

#[derive(Clone, Debug)]
pub enum Screen {
    Menu(Menu),
    Playing(Playing),
    GameOver(GameOver),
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
            Self::Playing(Playing { round }) | Self::GameOver(GameOver { round, .. }) => {
                Some(round)
            }
        }
    }

    /// The game that would be lost if the program ended now.
    pub(super) fn round_to_save(&self) -> Option<&Round> {
        match self {
            Self::Playing(playing) => Some(&playing.round),
            Self::Menu(_) | Self::GameOver(_) => None,
        }
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        match (self, action) {
            (_, Action::Command(Command::Settings)) => Transition::Open(Overlay::settings()),
            (_, Action::Command(Command::Help)) => Transition::Open(Overlay::help()),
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
        }
    }

    /// Takes an answer to the job that it wanted.
    pub(super) fn receive(&mut self, answer: Answer, context: &mut Context) -> Transition {
        match self {
            Self::Menu(_) => Transition::Stay,
            Self::Playing(playing) => playing.receive(answer, context),
            Self::GameOver(over) => over.receive(answer),
        }
    }

    pub(super) fn follow_setting(&mut self, changed: Field, context: &mut Context) {
        match self {
            Self::Menu(_) => {}
            Self::Playing(playing) => playing.follow_setting(changed, context),
            Self::GameOver(over) => over.follow_setting(changed, &context.settings),
        }
    }
}
