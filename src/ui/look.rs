//! How things look and read on this terminal.

use ratatui::style::Style;

use super::glyphs::{self, Glyphs};
use super::palette::Palette;
use super::theme::Theme;
use crate::settings::{Environment, Keymap, Settings};
use crate::text::Text;

pub struct Look<'a> {
    pub theme: Theme,
    pub glyphs: &'static Glyphs,
    pub text: &'static Text,
    pub keys: &'a Keymap,
}

impl<'a> Look<'a> {
    pub fn new(settings: &'a Settings, environment: Environment) -> Self {
        let theme = Palette::new(environment.theme(settings), environment.colours).into();
        let glyphs =
            if environment.draws_ascii(settings) { &glyphs::ASCII } else { &glyphs::UNICODE };
        Self { theme, glyphs, text: Text::of(settings.language, environment), keys: &settings.keys }
    }

    /// The pointer and style of a row in a list.
    pub fn list_item(&self, selected: bool) -> (&'static str, Style) {
        if selected { (self.glyphs.pointer, self.theme.selected) } else { (" ", Style::new()) }
    }
}
