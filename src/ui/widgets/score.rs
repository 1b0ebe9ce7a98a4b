//! The tally of this run.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::{Seats, Tally};
use crate::settings::Opponent;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{cut_left, cut_top, inside_panel};
use crate::ui::look::Look;

/// The panel's least.
pub const HEIGHT: u16 = 3;
const LEAST_GAP: usize = 2;

/// The tally for this kind of game.
fn counts(look: &Look, tally: &Tally, seats: Seats) -> [(&'static str, Span<'static>); 3] {
    let (labels, score) = match seats.opponent() {
        Opponent::Computer => (look.text.score.against_computer, tally.against_computer),
        Opponent::Human => (look.text.score.two_players, tally.two_players),
    };
    let counts = [score.won, score.lost, score.drawn];
    std::array::from_fn(|at| (labels[at], Span::styled(counts[at].to_string(), look.theme.strong)))
}

fn spaced(counts: &[(&str, Span<'static>); 3], gap: usize) -> Line<'static> {
    let part = |((label, count), gap): (&(&str, Span<'static>), usize)| {
        [Span::raw(format!("{}{label} ", " ".repeat(gap))), count.clone()]
    };
    counts.iter().zip([0, gap, gap]).flat_map(part).collect()
}

/// Spaced as widely as `width` allows.
pub fn line(look: &Look, tally: &Tally, seats: Seats, width: u16) -> Line<'static> {
    let counts = counts(look, tally, seats);
    let lines = [3, LEAST_GAP].map(|gap| spaced(&counts, gap));
    lines.into_iter().find(|line| line.width() <= width.into()).unwrap_or(spaced(&counts, 1))
}

/// Takes its rows off the top of `column`. Where one line is cramped, each count goes below its label.
pub fn draw(canvas: &mut Canvas, tally: &Tally, seats: Seats, column: &mut Rect) {
    let (look, width) = (canvas.look, inside_panel(*column).width);
    let counts = counts(look, tally, seats);
    let is_cramped = spaced(&counts, LEAST_GAP).width() > width.into();
    let area = cut_top(column, HEIGHT + u16::from(is_cramped));
    let mut inside = canvas.panel(look.text.score.title, area);
    if !is_cramped {
        return canvas.line(line(look, tally, seats, width).centered(), inside);
    }
    for (label, count) in counts {
        let lines = [Line::from(label), Line::from(count)].map(Line::centered);
        canvas.lines(lines, cut_left(&mut inside, width.div_ceil(3)));
    }
}
