//! Every style, named by its role.

use ratatui::style::{Color, Style};

use super::glyphs::Glyphs;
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
    pub warning: Style,
    /// The only red: a mistake, or a move that is proven to lose.
    pub bad: Style,
    /// The outline of the cells that a hint speaks of.
    pub hint: Style,
    /// Backgrounds for the cursor, those cells and a winning line of stones, where they suit.
    pub cursor_tint: Option<Style>,
    pub hint_tint: Option<Style>,
    pub line_tint: Option<Style>,
    pub last_move_tint: Option<Style>,
    is_wood: bool,
    x: Style,
    o: Style,
    good: Style,
    faded: Option<[Color; 2]>,
}

impl Theme {
    pub fn mark(&self, mark: Mark) -> Style {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// For a mark that took no part in the win.
    pub fn faded_mark(&self, mark: Mark) -> Style {
        self.faded.map_or(self.mark(mark).not_bold().dim(), |colours| {
            Style::new().fg(colours[mark as usize])
        })
    }

    /// X's share of a graph as ink, and O's as the ground. Among stones those are dark and light.
    pub fn shares(&self) -> Style {
        let colours = match self.faded {
            Some(faded) if self.is_wood => faded.map(Some),
            _ => [self.x.fg, self.o.fg],
        };
        match colours {
            [Some(x), Some(o)] if x != o => Style::new().fg(x).bg(o),
            _ => Style::new(),
        }
    }

    /// For text that stands on a mark or a stone.
    pub fn on_mark(&self, mark: Mark) -> Style {
        if self.is_wood {
            Style { bg: self.mark(mark).fg, ..self.mark(!mark) }
        } else if self.is_solid_stone(mark) {
            self.base.patch(self.mark(mark)).reversed()
        } else {
            self.base.patch(self.mark(mark))
        }
    }

    /// Black and white arrows would be lost among the stones.
    pub fn beside_last_move(&self, mover: Mark) -> Style {
        if self.is_wood { self.quiet } else { self.mark(mover) }
    }

    /// Without black and white, X's stones are solid and O's hollow.
    pub fn is_solid_stone(&self, mark: Mark) -> bool {
        self.is_wood || mark == Mark::X
    }

    pub fn stone(&self, mark: Mark, glyphs: &Glyphs) -> &'static str {
        glyphs.stones[usize::from(!self.is_solid_stone(mark))]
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
        let hint_tint = palette.tints.map(|tints| Style::new().bg(tints.hint));
        Self {
            base: Style::new().fg(palette.foreground).bg(palette.background),
            frame: palette.lines.map_or(quiet, |colour| Style::new().fg(colour)),
            quiet,
            strong: Style::new().bold(),
            accent: bold(palette.accent),
            cursor: match palette.cursor {
                Color::Reset => Style::new().bold().not_dim(),
                colour => Style::new().fg(colour).not_dim(),
            },
            selected: Style::new().bold().reversed(),
            warning: bold(palette.warning),
            hint: Style::new().fg(palette.warning).not_dim(),
            cursor_tint: palette.tints.map(|tints| Style::new().bg(tints.cursor)),
            hint_tint,
            line_tint: palette.line.map(|colour| Style::new().bg(colour)),
            last_move_tint: palette.is_wood.then(|| Style::new().bg(palette.warning)),
            faded: palette.faded,
            is_wood: palette.is_wood,
            x: bold(palette.x),
            o: bold(palette.o),
            // Bold would brighten the terminal's green until it vanishes on white.
            good: Style::new().fg(palette.good),
            bad: bold(palette.bad),
        }
    }
}
