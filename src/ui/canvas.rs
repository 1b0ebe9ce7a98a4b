//! The surface that screens draw on, and what it remembers for the mouse.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::look::Look;
use super::motion::Progress;
use crate::app::{Message, Verb};

/// An area that answers the mouse.
#[derive(Clone, Debug)]
pub struct Hotspot {
    pub area: Rect,
    pub click: Message,
    pub hover: Option<Verb>,
}

/// How far each part that can scroll has scrolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scroll {
    /// Rows back from the newest move.
    pub log: u16,
    /// Rows down from the top of a page.
    pub page: u16,
    /// The board's first column and row in view.
    pub board: [u8; 2],
    /// How often the arrow beside the key hints has been clicked.
    pub hints_page: usize,
    /// This is the first frame of a new screen or a new move.
    pub is_fresh: bool,
    /// The player has typed since scrolling, so a comment shows its cursor.
    pub follows_cursor: bool,
    /// The player has scrolled the log, so it need not show the move on the board.
    pub is_log_scrolled: bool,
}

/// What a frame left on the screen. It is the state of every widget that scrolls or takes clicks.
#[derive(Clone, Debug, Default)]
pub struct Drawn {
    hotspots: Vec<Hotspot>,
    /// The scroll that was asked for, cut down to what there is to show.
    pub scroll: Scroll,
    /// The arrow that swaps the key hints, if some do not fit.
    pub more_hints: Option<Rect>,
    /// The board's area, if it has rows out of view.
    pub scrolling_board: Option<Rect>,
    /// Where text is typed.
    pub cursor: Option<Position>,
    pub too_small: bool,
    /// The lines that did not fit.
    #[cfg(test)]
    pub cut_short: Vec<String>,
}

impl Drawn {
    pub fn on_click(&mut self, area: Rect, click: impl Into<Message>) {
        self.hotspots.push(Hotspot { area, click: click.into(), hover: None });
    }

    pub fn on_mouse(&mut self, area: Rect, hover: Verb, click: Verb) {
        self.hotspots.push(Hotspot { area, click: click.into(), hover: Some(hover) });
    }

    /// What was drawn last lies on top.
    pub fn hotspot_at(&self, at: Position) -> Option<&Hotspot> {
        self.hotspots.iter().rev().find(|hotspot| hotspot.area.contains(at))
    }
}

/// A frame's buffer, with what every screen needs to draw on it. It stands in for ratatui's `Frame`,
/// which only a terminal can make, and which does not record where a click may land.
pub struct Canvas<'a> {
    pub look: &'a Look<'a>,
    pub drawn: Drawn,
    pub progress: Progress,
    /// Saving fails, which every header says.
    pub is_unsaved: bool,
    buffer: &'a mut Buffer,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: &'a Look<'a>, scroll: Scroll) -> Self {
        buffer.set_style(buffer.area, look.theme.base);
        Self {
            look,
            drawn: Drawn { scroll, ..Drawn::default() },
            progress: Progress::DONE,
            is_unsaved: false,
            buffer,
        }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn render_interactive(&mut self, widget: impl StatefulWidget<State = Drawn>, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer, &mut self.drawn);
    }

    pub fn line(&mut self, line: Line, area: Rect) {
        #[cfg(test)]
        if line.width() > usize::from(area.width * area.height.min(1)) {
            self.drawn.cut_short.push(line.to_string());
        }
        self.render(line, area);
    }

    /// One line in each row of `area`, as many as fit.
    pub fn lines<'l>(&mut self, lines: impl IntoIterator<Item = Line<'l>>, area: Rect) {
        let mut rows = area.rows();
        for line in lines {
            self.line(line, rows.next().unwrap_or_default());
        }
    }

    /// Draws a titled box, and returns the area inside it.
    pub fn panel(&mut self, title: &str, area: Rect) -> Rect {
        let block = self.look.panel(title);
        self.render(&block, area);
        block.inner(area)
    }
}
