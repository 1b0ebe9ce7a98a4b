//! How things look and read on this terminal.

use ratatui::style::Style;

use super::glyphs::{self, Glyphs};
use super::theme::Theme;
use crate::settings::{Keymap, Settings};
use crate::text::{ENGLISH, Text};

/// What the terminal says about itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Environment {
    pub no_color: bool,
}

pub struct Look<'a> {
    pub theme: Theme,
    pub glyphs: &'static Glyphs,
    pub text: &'static Text,
    pub keys: &'a Keymap,
}

impl<'a> Look<'a> {
    pub fn new(settings: &'a Settings, environment: Environment) -> Self {
        let theme = if environment.no_color { Theme::mono() } else { Theme::terminal() };
        Self { theme, glyphs: &glyphs::UNICODE, text: &ENGLISH, keys: &settings.keys }
    }

    /// The pointer and style of a row in a list.
    pub fn list_item(&self, selected: bool) -> (&'static str, Style) {
        if selected { (self.glyphs.pointer, self.theme.selected) } else { (" ", Style::new()) }
    }
}
