//! Who plays which mark, and the tally of this run.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use crate::app::Score;
use crate::game::{Board, Mark};
use crate::ui::look::Look;

pub struct ScorePanel<'a> {
    pub look: &'a Look<'a>,
    pub board: Board,
    /// The one whose wins `score` counts, and the other.
    pub names: [String; 2],
    /// The mark that the first has in this game.
    pub mark: Mark,
    pub score: Score,
}

impl ScorePanel<'_> {
    pub const HEIGHT: u16 = 5;

    /// For a window with no room for panels: `X You 2  O Computer 0  Drawn 1`, or less.
    pub fn line(&self, width: u16) -> Line<'static> {
        let line = |has_names: bool| {
            let mut line = Line::default();
            for (sign, name, count) in self.entries() {
                let is_draws = sign.content.is_empty();
                if !is_draws {
                    line.extend([sign, " ".into()]);
                }
                if has_names || is_draws {
                    line.push_span(format!("{name} "));
                }
                line.extend([count, if is_draws { "" } else { "  " }.into()]);
            }
            line
        };
        Some(line(true)).filter(|line| line.width() <= width.into()).unwrap_or_else(|| line(false))
    }

    fn entries(&self) -> [(Span<'static>, &str, Span<'static>); 3] {
        let sign = |mark| self.look.side_sign(self.board, mark);
        let count = |count: u64| Span::styled(count.to_string(), self.look.theme.strong);
        [
            (sign(self.mark), &self.names[0], count(self.score.won)),
            (sign(!self.mark), &self.names[1], count(self.score.lost)),
            (Span::default(), self.look.text.score.drawn, count(self.score.drawn)),
        ]
    }
}

impl Widget for ScorePanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let entries = self.entries();
        let widths = [Length(entries[0].0.width() as u16), Fill(1), Length(6)];
        let rows = entries.map(|(sign, name, count)| {
            Row::new([sign.into(), name.into(), Line::from(count).right_aligned()])
        });
        Table::new(rows, widths)
            .block(self.look.panel(self.look.text.score.title))
            .render(area, buffer);
    }
}
