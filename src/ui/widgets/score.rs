//! Who plays which mark, and the tally of this run.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget};

use crate::app::Score;
use crate::game::{Board, ByMark, Mark};
use crate::ui::look::Look;

pub struct Players<'a> {
    pub look: &'a Look<'a>,
    pub board: Board,
    pub names: ByMark<&'static str>,
    /// `None` once the game is over, whichever of its positions is shown.
    pub mover: Option<Mark>,
}

impl Players<'_> {
    pub const HEIGHT: u16 = 4;
}

impl Widget for Players<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (look, theme) = (self.look, &self.look.theme);
        let player = |mark| {
            let to_move = self.mover == Some(mark);
            Line::from(vec![
                Span::styled(if to_move { look.glyphs.pointer } else { " " }, theme.accent),
                Span::styled(format!(" {mark} "), theme.mark(mark)),
                look.stone(self.board, mark).unwrap_or_default(),
                Span::raw(" "),
                Span::styled(self.names[mark], if to_move { theme.strong } else { Style::new() }),
            ])
        };
        let lines = Text::from_iter(Mark::BOTH.map(player));
        Paragraph::new(lines).block(look.panel(look.text.play.players)).render(area, buffer);
    }
}

pub struct ScorePanel<'a> {
    pub look: &'a Look<'a>,
    /// For won, lost and drawn.
    pub labels: [&'static str; 3],
    pub score: Score,
}

impl ScorePanel<'_> {
    /// Where one line would be cramped, each count goes below its label.
    pub fn height(&self, width: u16) -> u16 {
        3 + u16::from(self.spaced(2).width() + 4 > width.into())
    }

    /// Without the panel, spaced as widely as `width` allows.
    pub fn line(&self, width: u16) -> Line<'static> {
        let mut lines = [3, 2].into_iter().map(|gap| self.spaced(gap));
        lines.find(|line| line.width() <= width.into()).unwrap_or(self.spaced(1))
    }

    fn counts(&self) -> impl Iterator<Item = (&'static str, Span<'static>)> {
        let counts = [self.score.won, self.score.lost, self.score.drawn];
        self.labels
            .into_iter()
            .zip(counts.map(|it| Span::styled(it.to_string(), self.look.theme.strong)))
    }

    fn spaced(&self, gap: usize) -> Line<'static> {
        let part = |((label, count), gap)| [Span::raw(format!("{:gap$}{label} ", "")), count];
        self.counts().zip([0, gap, gap]).flat_map(part).collect()
    }
}

impl Widget for ScorePanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = self.look.panel(self.look.text.score.title);
        let inside = block.inner(area);
        block.render(area, buffer);
        if inside.height < 2 {
            return self.line(inside.width).centered().render(inside, buffer);
        }
        let columns: [Rect; 3] = inside.layout(&Layout::horizontal([
            Length(inside.width.div_ceil(3)),
            Length(inside.width.div_ceil(3)),
            Fill(1),
        ]));
        for ((label, count), column) in self.counts().zip(columns) {
            Text::from(vec![label.into(), count.into()]).centered().render(column, buffer);
        }
    }
}
