//! What a screen or an overlay asks the app to show next.

use super::{Action, Overlay, Screen};
use crate::settings::Field;

#[derive(Debug)]
#[must_use]
pub enum Transition {
    Stay,
    /// Replaces everything that is showing.
    Switch {
        screen: Box<Screen>,
        overlay: Option<Overlay>,
    },
    /// Opens this overlay, in place of any other.
    Open(Overlay),
    Close,
    /// Closes the overlay, and gives this action to the screen below.
    CloseWith(Action),
    /// Stays, and lets the screen below follow the setting.
    SettingChanged(Field),
}

impl Transition {
    /// Goes to a screen with nothing on top of it.
    pub fn to(screen: Screen) -> Self {
        Self::Switch { screen: Box::new(screen), overlay: None }
    }
}
