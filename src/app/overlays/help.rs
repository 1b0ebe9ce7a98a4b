//! The help page. Scrolling it is up to the front end.

use crate::app::{Action, Overlay, SettingsPage, Transition};
use crate::settings::Command::{Back, Help, Select, Settings};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HelpPage {
    /// The settings as they were left, if it was opened there.
    pub(super) from: Option<SettingsPage>,
}

impl HelpPage {
    pub(super) fn update(&self, action: Action) -> Transition {
        let open = |page| Transition::Open(Overlay::Settings(page));
        match action {
            Action::Command(Back | Help | Select) => self.from.map_or(Transition::Close, open),
            Action::Command(Settings) => open(self.from.unwrap_or_default()),
            _ => Transition::Stay,
        }
    }
}
