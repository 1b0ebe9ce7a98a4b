//! Both players' times.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};

use super::large;
use crate::app::{Clock, Round, Seat};
use crate::text::clock_face;
use crate::ui::layout::render_in_middle;
use crate::ui::look::Look;

/// From here on a time is set off in reverse video, which needs no colour.
const URGENT: Duration = Duration::from_secs(10);

pub struct Clocks<'a> {
    pub look: &'a Look<'a>,
    pub round: &'a Round,
    pub clock: Clock,
}

impl Clocks<'_> {
    /// Tallest first. The digits are large only if they can stay so for the whole game.
    pub fn heights(&self, room: Size) -> [u16; 2] {
        const AS_TEXT: u16 = 3;
        let tall = (room.height / 6).max(5);
        let inside = Size::new((room.width / 2).saturating_sub(2), tall - 2);
        let longest = clock_face(self.clock.control.base);
        let fits = large::lines(&[&longest], Style::new(), self.look.glyphs, inside).len() > 1;
        [if fits { tall } else { AS_TEXT }, AS_TEXT]
    }

    /// For a window with no room for panels.
    pub fn line(&self) -> Line<'static> {
        let board = self.round.position().board();
        let entry = |seat| {
            let mark = self.round.seats.mark_of(seat);
            let (alarm, style) = if self.is_urgent(seat) {
                ("!", self.style(seat).reversed())
            } else {
                (" ", self.style(seat))
            };
            let time = format!(" {}{alarm}", clock_face(self.left(seat)));
            [
                self.pointer(seat),
                self.look.side_sign(board, mark),
                Span::styled(time, style),
                " ".into(),
            ]
        };
        Seat::BOTH.into_iter().flat_map(entry).collect()
    }

    fn left(&self, seat: Seat) -> Duration {
        self.clock.left(self.round.game(), self.round.seats.mark_of(seat))
    }

    fn is_urgent(&self, seat: Seat) -> bool {
        self.left(seat) <= URGENT
    }

    fn pointer(&self, seat: Seat) -> Span<'static> {
        let pointer = if self.round.turn() == seat { self.look.glyphs.pointer } else { " " };
        Span::styled(pointer, self.look.theme.strong)
    }

    fn style(&self, seat: Seat) -> Style {
        let theme = &self.look.theme;
        match (self.is_urgent(seat), self.round.turn() == seat) {
            (true, _) => theme.warning,
            (false, true) => theme.strong,
            (false, false) => theme.quiet,
        }
    }
}

impl Widget for Clocks<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        let board = self.round.position().board();
        let boxes: [Rect; 2] = area.layout(&Layout::horizontal([Fill(1); 2]));
        for (seat, place) in Seat::BOTH.into_iter().zip(boxes) {
            let mut title = Line::from(self.pointer(seat));
            title.extend(look.player(board, self.round.seats, seat, place.width.saturating_sub(4)));
            title.push_span(" ");
            let mut title = title.style(look.theme.base.not_dim());
            let mut block =
                Block::bordered().border_set(look.glyphs.border).border_style(look.theme.frame);
            if self.round.turn() == seat {
                block = block.border_style(look.theme.cursor);
            }
            if self.is_urgent(seat) {
                let alarm = Line::styled(
                    " ! ",
                    look.theme.base.patch(look.theme.warning).not_dim().reversed(),
                );
                block = block.title_bottom(alarm.centered());
                title = title.reversed();
            }
            let block = block.title(title);
            let inside = block.inner(place);
            block.render(place, buffer);
            let style = self.style(seat);
            let face = clock_face(self.left(seat));
            render_in_middle(
                large::lines(&[&face], style, look.glyphs, inside.as_size()),
                inside,
                buffer,
            );
        }
    }
}
