//! What opens on top of a screen, takes its input, and returns to it.

mod export;
mod game_list;
mod prompt;
mod settings;
mod statistics;

pub use export::{Export, Obstacle, Target};
pub use game_list::GameList;
pub use prompt::{Listing, Prompt, Purpose};
pub use settings::SettingsPage;
pub use statistics::StatisticsPage;

use super::{Context, Control, Label, Screen, Transition, Verb};
use crate::settings::Command;

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Settings(SettingsPage),
    /// With the settings page as it was left, if Help was opened there.
    Help(Option<SettingsPage>),
    Statistics(StatisticsPage),
    Export,
    Games(GameList),
    Confirm(Question),
    Prompt(Prompt),
}

/// What is asked before something that cannot be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    AbandonGame,
    Resign,
    LeaveReview,
    /// A game with a friend who is not there.
    GiveUp,
}

impl Question {
    /// What yes does.
    pub fn verb(self) -> Verb {
        match self {
            Self::AbandonGame => Verb::NewGame,
            Self::Resign => Verb::Resign,
            Self::LeaveReview => Verb::Rematch,
            Self::GiveUp => Verb::GiveUp,
        }
    }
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
        matches!(self, Self::Prompt(Prompt { purpose: Purpose::Path | Purpose::Comment, .. }))
    }

    /// Whether it shows more than fits, which the front end scrolls, since only that knows how much.
    pub fn scrolls(&self) -> bool {
        matches!(self, Self::Help(_) | Self::Prompt(Prompt { purpose: Purpose::Comment, .. }))
    }

    /// The game stands still while the player looks elsewhere.
    pub(super) fn pauses_game(&self) -> bool {
        !matches!(self, Self::Prompt(_)) || self.asks_for_a_name()
    }

    pub(super) fn asks_for_a_name(&self) -> bool {
        matches!(self, Self::Prompt(Prompt { purpose: Purpose::Name(_), .. }))
    }

    pub(super) fn wants_statistics(&self) -> bool {
        matches!(self, Self::Statistics(StatisticsPage { statistics: None, .. }))
    }

    /// Whether the verb is what it was opened to get, so that it closes and the screen acts.
    pub(super) fn is_answered_by(&self, verb: &Verb) -> bool {
        match self {
            Self::Confirm(question) => *verb == question.verb(),
            Self::Games(_) => matches!(verb, Verb::OpenGame(_)),
            Self::Prompt(prompt) => prompt.is_answered_by(verb),
            Self::Export => *verb == Verb::AskForFileName,
            Self::Settings(_) | Self::Help(_) | Self::Statistics(_) => false,
        }
    }

    pub(super) fn controls(&self, screen: &Screen, context: &Context) -> Vec<Control> {
        use Label::*;
        match self {
            Self::Settings(page) => page.controls(),
            Self::Statistics(page) => page.controls(),
            Self::Export => {
                let is_study = matches!(screen, Screen::Analysis(_));
                let save = if is_study { Verb::AskForFileName } else { Verb::SaveFile };
                vec![
                    SaveFile.hinted(1).doing(save),
                    Back.hinted(1),
                    Back.unhinted().on(&[Command::Export]),
                ]
            }
            Self::Games(list) => list.controls(),
            Self::Prompt(prompt) => prompt.controls(screen, &context.settings),
            Self::Help(_) => vec![
                Scroll.hinted(2),
                Back.hinted(3),
                Back.unhinted().on(&[Command::Help, Command::Select]),
                Settings.unhinted(),
                Quit.hinted(1),
            ],
            Self::Confirm(question) => vec![
                Confirm.hinted(9).with(Command::Confirm, question.verb()),
                Cancel.hinted(9),
                // The key for a new game is `n`, which here reads as "no".
                Cancel.unhinted().on(&[Command::NewGame]),
            ],
        }
    }

    pub(super) fn update(&mut self, verb: Verb, context: &mut Context) -> Transition {
        match (self, verb) {
            (Self::Help(Some(settings)), Verb::Back | Verb::Settings) => {
                Transition::Open(Self::Settings(*settings))
            }
            (Self::Help(None), Verb::Settings) => Transition::Open(Self::settings()),
            (Self::Prompt(Prompt { purpose: Purpose::Name(_), next, .. }), Verb::Back) => {
                match next.as_deref() {
                    Some(page @ Self::Settings(_)) => Transition::Open(page.clone()),
                    _ => Transition::Close,
                }
            }
            (_, Verb::Back) => Transition::Close,
            (Self::Help(_) | Self::Confirm(_) | Self::Export, _) => Transition::Stay,
            (Self::Prompt(prompt), verb) => prompt.update(verb, context),
            (Self::Settings(page), verb) => page.update(verb, context),
            (Self::Statistics(page), verb) => page.update(verb, context),
            (Self::Games(list), verb) => list.update(verb),
        }
    }
}
