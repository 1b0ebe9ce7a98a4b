//! What opens on top of a screen and returns to it.

use super::{Action, App, Row, StatisticsPage};
use crate::settings::Command;

/// Far more than any move needs; a stray paste stops here.
const LONGEST_TYPED_MOVE: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Settings(Row),
    /// `from` is the row of the settings screen, if it was opened there.
    Help {
        from: Option<Row>,
    },
    Statistics(StatisticsPage),
    ConfirmNewGame,
    /// A move being typed.
    Prompt(String),
}

impl Overlay {
    /// Whether it hides the screen below.
    pub fn is_page(&self) -> bool {
        !matches!(self, Self::ConfirmNewGame | Self::Prompt(_))
    }

    pub(super) fn prompt() -> Self {
        Self::Prompt(String::new())
    }
}

impl App {
    /// Returns the overlay that is open afterwards.
    pub(super) fn update_overlay(&mut self, overlay: Overlay, action: Action) -> Option<Overlay> {
        use Command::*;
        match (overlay, action) {
            (Overlay::Prompt(typed), action) => {
                self.update_prompt(typed, action).map(Overlay::Prompt)
            }
            (Overlay::Help { from }, Action::Command(Back | Help | Select)) => {
                from.map(Overlay::Settings)
            }
            (_, Action::Command(Back))
            | (Overlay::Settings(_), Action::Command(Settings))
            | (Overlay::ConfirmNewGame, Action::Command(NewGame)) => None,
            (Overlay::Settings(row), Action::Command(Help)) => {
                Some(Overlay::Help { from: Some(row) })
            }
            (Overlay::Help { from }, Action::Command(Settings)) => {
                Some(Overlay::Settings(from.unwrap_or(Row::FIRST)))
            }
            (Overlay::Settings(row), action) => {
                Some(Overlay::Settings(self.update_settings(row, action)))
            }
            (Overlay::Statistics(page), action) => {
                self.update_statistics(page, action).map(Overlay::Statistics)
            }
            (Overlay::ConfirmNewGame, Action::Command(Confirm | Select)) => {
                self.start_game();
                None
            }
            (overlay, _) => Some(overlay),
        }
    }

    fn update_prompt(&mut self, mut typed: String, action: Action) -> Option<String> {
        match action {
            Action::Type(more) => {
                let more = more.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
                let room = LONGEST_TYPED_MOVE.saturating_sub(typed.chars().count());
                typed.extend(more.filter(|c| !c.is_control()).take(room));
            }
            Action::Erase => _ = typed.pop()?,
            Action::Command(Command::Select) => {
                if !typed.trim().is_empty() {
                    self.place_typed(&typed);
                }
                return None;
            }
            Action::Command(Command::Back) => return None,
            Action::Place(_) => {
                self.update_playing(action);
                return None;
            }
            _ => {}
        }
        Some(typed)
    }
}
