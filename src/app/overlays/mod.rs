//! What opens on top of a screen, takes its input, and returns to it.

mod export;
mod game_list;
mod prompt;
mod settings;
mod statistics;

pub use export::Export;
pub use game_list::GameList;
pub use prompt::{Listing, MOST_CHARACTERS, Prompt, Purpose};
pub use settings::{Row, Section, SettingsPage};
pub use statistics::StatisticsPage;

use super::{Action, Context, Control, Transition, Verb};
use crate::settings::Command;

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Settings(SettingsPage),
    /// With the settings page as it was left, if Help was opened there.
    Help(Option<SettingsPage>),
    Statistics(StatisticsPage),
    Export(Box<Export>),
    Games(GameList),
    Confirm(Question),
    Prompt(Prompt),
}

/// What is asked before something that cannot be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    AbandonGame,
    Resign,
}

impl Overlay {
    pub(super) fn settings() -> Self {
        Self::Settings(SettingsPage::default())
    }

    pub(super) fn help() -> Self {
        Self::Help(None)
    }

    /// `selected` is a place among the recent games.
    pub(super) fn statistics(selected: usize) -> Self {
        Self::Statistics(StatisticsPage { selected, ..StatisticsPage::default() })
    }

    /// Whether it hides the screen below.
    pub fn is_page(&self) -> bool {
        !matches!(self, Self::Confirm(_) | Self::Prompt(_))
    }

    /// Whether it waits for an answer.
    pub fn asks(&self) -> bool {
        matches!(self, Self::Confirm(_) | Self::Prompt(_) | Self::Games(_))
    }

    pub fn has_a_panel(&self) -> bool {
        matches!(self, Self::Prompt(prompt) if prompt.purpose != Purpose::Move)
    }

    /// Whether it shows more than fits, which the front end scrolls, since only that knows how much.
    pub fn scrolls(&self) -> bool {
        matches!(self, Self::Help(_) | Self::Prompt(Prompt { purpose: Purpose::Comment, .. }))
    }

    /// The game stands still while the player looks elsewhere.
    pub(super) fn pauses_game(&self) -> bool {
        !matches!(self, Self::Prompt(_))
    }

    pub(super) fn wants_statistics(&self) -> bool {
        matches!(self, Self::Statistics(StatisticsPage { statistics: None, .. }))
    }

    pub(super) fn controls(&self) -> Vec<Control> {
        use Verb::*;
        match self {
            Self::Settings(_) => SettingsPage::controls(),
            Self::Statistics(page) => page.controls(),
            Self::Export(_) => export::Export::controls(),
            Self::Games(_) => GameList::controls(),
            Self::Prompt(prompt) => prompt.controls(),
            Self::Help(_) => vec![
                Scroll.hinted(2),
                Back.hinted(3),
                Back.unhinted().on(&[Command::Help, Command::Select]),
                Settings.unhinted(),
                Quit.hinted(1),
            ],
            Self::Confirm(_) => vec![
                Confirm.hinted(9),
                Cancel.hinted(9),
                // The key for a new game is `n`, which here reads as "no".
                Cancel.unhinted().on(&[Command::NewGame]),
            ],
        }
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        match (self, action) {
            (Self::Help(Some(settings)), Action::Do(Verb::Back | Verb::Settings, _)) => {
                Transition::Open(Self::Settings(*settings))
            }
            (Self::Help(None), Action::Do(Verb::Settings, _)) => Transition::Open(Self::settings()),
            (Self::Prompt(prompt), action) => prompt.update(action, context),
            (_, Action::Do(Verb::Back | Verb::Cancel, _)) => Transition::Close,
            (Self::Confirm(question), Action::Do(Verb::Confirm, _)) => {
                Transition::Forward(Action::Confirmed(*question))
            }
            (Self::Help(_) | Self::Confirm(_), _) => Transition::Stay,
            (Self::Settings(page), action) => page.update(action, context),
            (Self::Statistics(page), action) => page.update(action, context),
            (Self::Export(page), action) => page.update(action, context),
            (Self::Games(list), action) => list.update(action),
        }
    }
}
