//! Who plays which mark, and the tally of this run.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::large;
use crate::app::{Score, Seat, Seats, Verb};
use crate::game::Board;
use crate::ui::canvas::Drawn;
use crate::ui::layout::{centred, render_in_middle};
use crate::ui::look::Look;

pub struct ScorePanel<'a> {
    pub look: &'a Look<'a>,
    pub board: Board,
    pub seats: Seats,
    /// As the first seat sees it.
    pub score: Score,
    /// Whether a click on a person asks for a name.
    pub takes_names: bool,
}

impl ScorePanel<'_> {
    pub const HEIGHT: u16 = 5;
    /// From this height on the wins are drawn large.
    pub const LARGE_HEIGHT: u16 = 6;

    /// For a window with no room for panels: `X You 2  O Computer 0  Drawn 1`, or less.
    pub fn line(&self, width: u16) -> Line<'static> {
        let line = |name_width: Option<u16>| {
            let mut line = Line::default();
            for seat in Seat::BOTH {
                match name_width {
                    Some(width) => {
                        line.extend(self.look.player(self.board, self.seats, seat, width))
                    }
                    None => {
                        line.push_span(self.look.side_sign(self.board, self.seats.mark_of(seat)))
                    }
                }
                line.extend([" ".into(), self.count(self.wins(seat)), "  ".into()]);
            }
            line.extend(self.draws());
            line
        };
        let named = line(Some(width));
        if named.width() <= width.into() { named } else { line(None) }
    }

    fn wins(&self, seat: Seat) -> u64 {
        [self.score.won, self.score.lost][seat as usize]
    }

    fn count(&self, count: u64) -> Span<'static> {
        Span::styled(count.to_string(), self.look.theme.strong)
    }

    fn draws(&self) -> Line<'static> {
        Line::from(vec![
            format!("{} ", self.look.text.score.drawn).into(),
            self.count(self.score.drawn),
        ])
    }

    /// Returns the place of each seat.
    fn render_as_list(&self, inside: Rect, buffer: &mut Buffer) -> [Rect; 2] {
        let [first, second, draws] = inside.layout(&Layout::vertical([Length(1); 3]));
        for (seat, row) in Seat::BOTH.into_iter().zip([first, second]) {
            let count = self.count(self.wins(seat));
            let room = row.width.saturating_sub(count.width() as u16 + 1);
            self.look.player(self.board, self.seats, seat, room).render(row, buffer);
            Line::from(count).right_aligned().render(row, buffer);
        }
        let indent = self.look.side_sign(self.board, self.seats.mark_of(Seat::First)).width() + 1;
        Line::raw(format!("{:indent$}{}", "", self.look.text.score.drawn)).render(draws, buffer);
        Line::from(self.count(self.score.drawn)).right_aligned().render(draws, buffer);
        [first, second]
    }

    fn render_large(&self, inside: Rect, buffer: &mut Buffer) -> [Rect; 2] {
        let columns: [Rect; 2] = inside.layout(&Layout::horizontal([Fill(1); 2]).spacing(2));
        let gap = u16::from(inside.height > 6);
        // Room for as many digits as the longer count has, so that both come out the same size.
        let digits = Seat::BOTH.map(|seat| self.wins(seat).to_string());
        let most_digits = digits.iter().map(String::len).max().unwrap_or(1) as u16;
        for ((seat, column), digits) in Seat::BOTH.into_iter().zip(columns).zip(&digits) {
            let width = column.width * (4 * digits.len() as u16 - 1) / (4 * most_digits - 1);
            let room = Size::new(width, inside.height - 1 - 3 * gap);
            let style = self.look.side_style(self.board, self.seats.mark_of(seat));
            let mut lines =
                vec![self.look.player(self.board, self.seats, seat, column.width).centered()];
            lines.resize(usize::from(1 + gap), Line::default());
            lines.extend(large::lines(&[digits], style, self.look.glyphs, room));
            render_in_middle(lines, column, buffer);
        }
        columns
    }
}

impl StatefulWidget for ScorePanel<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        if area.is_empty() {
            return;
        }
        let block = self.look.panel(self.look.text.score.title);
        let inside = block.inner(area);
        block.render(area, buffer);
        let places = if area.height < Self::LARGE_HEIGHT {
            self.render_as_list(inside, buffer)
        } else {
            let mut draws = self.draws();
            draws.spans.insert(0, " ".into());
            draws.push_span(" ");
            let border = Rect { y: area.bottom() - 1, height: 1, ..area };
            let place = centred(border, draws.width() as u16, 1);
            draws.style(self.look.theme.base.not_dim()).render(place, buffer);
            self.render_large(inside, buffer)
        };
        for (seat, place) in Seat::BOTH.into_iter().zip(places) {
            if self.takes_names && self.seats.is_here(seat) {
                drawn.on_click(place, Verb::EditName(seat));
            }
        }
    }
}
