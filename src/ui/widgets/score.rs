//! The tally of this run.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::{Seats, Tally};
use crate::settings::Opponent;
use crate::ui::canvas::Canvas;
use crate::ui::look::Look;

pub const HEIGHT: u16 = 3;

/// The tally for this kind of game, spaced as widely as `width` allows.
pub fn line(look: &Look, tally: &Tally, seats: Seats, width: u16) -> Line<'static> {
    let (labels, score) = match seats.opponent() {
        Opponent::Computer => (look.text.score.against_computer, tally.against_computer),
        Opponent::Human => (look.text.score.two_players, tally.two_players),
    };
    let spaced = |gap: usize| -> Line {
        let parts = labels.into_iter().zip([score.won, score.lost, score.drawn]).zip([0, gap, gap]);
        parts
            .flat_map(|((label, count), gap)| {
                let label = Span::raw(format!("{}{label} ", " ".repeat(gap)));
                [label, Span::styled(count.to_string(), look.theme.strong)]
            })
            .collect()
    };
    [3, 2].map(spaced).into_iter().find(|line| line.width() <= width.into()).unwrap_or(spaced(1))
}

pub fn draw(canvas: &mut Canvas, tally: &Tally, seats: Seats, area: Rect) {
    let inside = canvas.panel(canvas.look.text.score.title, area);
    canvas.line(line(canvas.look, tally, seats, inside.width).centered(), inside);
}
