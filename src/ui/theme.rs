//! Every style, named by its role.

use ratatui::style::Style;

use super::palette::Palette;
use crate::game::{Fate, Mark};

/// Colour only ever adds to what shape or emphasis already says.
#[derive(Clone, Copy)]
pub struct Theme {
    pub base: Style,
    /// Grid lines and borders.
    pub frame: Style,
    /// Labels, and whatever else may be overlooked.
    pub quiet: Style,
    pub strong: Style,
    /// Keys and titles.
    pub accent: Style,
    pub cursor: Style,
    pub selected: Style,
    pub error: Style,
    x: Style,
    o: Style,
    good: Style,
    bad: Style,
}

impl Theme {
    pub fn mark(&self, mark: Mark) -> Style {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    pub fn fate(&self, fate: Fate) -> Style {
        match fate {
            Fate::Win => self.good,
            Fate::Draw => self.strong,
            Fate::Loss => self.bad,
        }
    }
}

impl From<Palette> for Theme {
    fn from(palette: Palette) -> Self {
        let bold = |colour| Style::new().fg(colour).bold();
        let quiet = palette.quiet.map_or(Style::new().dim(), |colour| Style::new().fg(colour));
        Self {
            base: Style::new().fg(palette.foreground).bg(palette.background),
            frame: quiet,
            quiet,
            strong: Style::new().bold(),
            accent: bold(palette.accent),
            cursor: Style::new().fg(palette.cursor).not_dim(),
            selected: Style::new().bold().reversed(),
            error: bold(palette.bad),
            x: bold(palette.x),
            o: bold(palette.o),
            // Bold would brighten the terminal's green until it vanishes on white.
            good: Style::new().fg(palette.good),
            bad: bold(palette.bad),
        }
    }
}
