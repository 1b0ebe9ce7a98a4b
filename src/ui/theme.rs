//! Every style, named by its role.

use ratatui::style::{Color, Style};

use crate::game::{Fate, Mark};

/// Colour only ever adds to what shape or emphasis already says.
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

struct Palette {
    foreground: Color,
    background: Color,
    /// `None` dims the foreground, which works on any background.
    quiet: Option<Color>,
    accent: Color,
    cursor: Color,
    x: Color,
    o: Color,
    good: Color,
    bad: Color,
}

const NO_COLOURS: Palette = Palette {
    foreground: Color::Reset,
    background: Color::Reset,
    quiet: None,
    accent: Color::Reset,
    cursor: Color::Reset,
    x: Color::Reset,
    o: Color::Reset,
    good: Color::Reset,
    bad: Color::Reset,
};

impl Theme {
    /// Those of the terminal's own colours that show on dark and light alike.
    pub fn terminal() -> Self {
        Self::from(Palette {
            cursor: Color::Magenta,
            x: Color::LightRed,
            o: Color::LightBlue,
            good: Color::Green,
            bad: Color::LightRed,
            ..NO_COLOURS
        })
    }

    pub fn mono() -> Self {
        Self::from(NO_COLOURS)
    }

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
            cursor: Style::new().fg(palette.cursor),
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
