//! What opens on top of a screen, takes its input, and returns to it.

mod confirm;
mod export;
mod help;
mod prompt;
mod settings;
mod statistics;

pub use export::Export;
pub use help::HelpPage;
pub use prompt::Prompt;
pub use settings::{Row, Section, SettingsPage};
pub use statistics::StatisticsPage;

use super::{Action, Context, Transition};

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Settings(SettingsPage),
    Help(HelpPage),
    Statistics(StatisticsPage),
    Export(Box<Export>),
    ConfirmNewGame,
    Prompt(Prompt),
}

impl Overlay {
    pub(super) fn settings() -> Self {
        Self::Settings(SettingsPage::default())
    }

    pub(super) fn help() -> Self {
        Self::Help(HelpPage::default())
    }

    /// `selected` is a place among the recent games.
    pub(super) fn statistics(selected: usize) -> Self {
        Self::Statistics(StatisticsPage { selected, ..StatisticsPage::default() })
    }

    /// Whether it hides the screen below.
    pub fn is_page(&self) -> bool {
        !matches!(self, Self::ConfirmNewGame | Self::Prompt(_))
    }

    /// The game stands still while the player looks elsewhere.
    pub(super) fn pauses_game(&self) -> bool {
        !matches!(self, Self::Prompt(_))
    }

    pub(super) fn wants_statistics(&self) -> bool {
        matches!(self, Self::Statistics(StatisticsPage { statistics: None, .. }))
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        match self {
            Self::Settings(page) => page.update(action, context),
            Self::Help(page) => page.update(action),
            Self::Statistics(page) => page.update(action, context),
            Self::Export(page) => page.update(action, context),
            Self::ConfirmNewGame => confirm::update(action),
            Self::Prompt(prompt) => prompt.update(action),
        }
    }
}
