//! Who stands better: over the whole game as a graph, and now as a bar with the best moves.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::ai::coach::{Prospect, Review, Severity, Values};
use crate::app::Action;
use crate::game::{Board, Mark, Position};
use crate::ui::canvas::Drawn;
use crate::ui::look::Look;

/// A bar for who stands better, and under it the best moves.
pub struct Ranking<'a> {
    pub look: &'a Look<'a>,
    pub position: &'a Position,
    pub values: &'a Values,
    /// X's.
    pub prospect: Option<Prospect>,
}

impl StatefulWidget for Ranking<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        if let Some(prospect) = self.prospect {
            bar(self.look, prospect, area.width).render(area, buffer);
        }
        let entries = entries(self.look, self.position, self.values).zip(&self.values.best);
        for ((entry, best), row) in entries.zip(area.rows().skip(1)) {
            entry.render(row, buffer);
            drawn.on_click(row, Action::PointAtCell(best.cell));
        }
    }
}

/// `1 h8 62%` for each of the best moves.
pub fn entries<'a>(
    look: &'a Look,
    position: &'a Position,
    values: &'a Values,
) -> impl Iterator<Item = Line<'static>> + 'a {
    values.best.iter().enumerate().map(|(rank, best)| {
        Line::from(vec![
            Span::styled(format!("{} ", rank_sign(position.board(), rank)), look.theme.accent),
            Span::styled(format!("{:<4}", best.cell.to_string()), look.theme.strong),
            Span::raw(look.text.verdict(position, best.verdict)),
        ])
    })
}

/// Takes a rank from 0. On ultimate a digit would be taken for the key that plays the cell.
pub fn rank_sign(board: Board, rank: usize) -> char {
    char::from(if board.keypad().is_some() { b'A' } else { b'1' } + rank as u8)
}

/// X's share from the left, and O's from the right.
fn bar(look: &Look, prospect: Prospect, width: u16) -> Line<'static> {
    let room = usize::from(width.saturating_sub(4));
    let share = (prospect.points() * room as f32).round() as usize;
    let [x, o] = [(Mark::X, share), (Mark::O, room - share)]
        .map(|(mark, length)| look.glyphs.bar[mark as usize].repeat(length));
    Line::from(vec![
        Span::styled(format!("X {x}"), look.theme.mark(Mark::X)),
        Span::styled(format!("{o} O"), look.theme.mark(Mark::O)),
    ])
}

/// X's chances as columns, with a dash where they are unknown. If there is room, the last row marks
/// the mistakes and the position shown.
pub struct Graph<'a> {
    pub look: &'a Look<'a>,
    pub review: &'a Review,
    /// How many moves lead to the position on the board.
    pub shown: usize,
}

impl StatefulWidget for Graph<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { look, review, shown } = self;
        let (positions, width) = (review.prospects.len(), usize::from(area.width));
        let (levels, height) = (look.glyphs.levels, area.height.saturating_sub(1).max(1));
        let steps = levels.len() - 1;
        for (at, column) in area.columns().enumerate() {
            let first = at * positions / width;
            let plies = first..((at + 1) * positions / width).max(first + 1);
            // A column that stands for several moves leads to the worst of them.
            let mistakes = plies.clone().filter_map(|ply| review.mistake_at(ply));
            let mistake = mistakes.max_by_key(|mistake| mistake.severity);
            let ply = mistake.map_or(plies.end - 1, |mistake| mistake.number);
            let is_shown = plies.contains(&shown);
            let style =
                if is_shown { look.theme.strong } else { look.theme.mark(Mark::X).not_bold() };
            let bars = (0..height).rev().map(|row| match review.prospects[ply] {
                Some(prospect) => {
                    let filled = (prospect.points() * (steps * usize::from(height)) as f32).round();
                    let level =
                        (filled as usize).saturating_sub(steps * usize::from(row)).min(steps);
                    Line::styled(levels[level], style)
                }
                // An empty column would say that O has won.
                None if row == height / 2 => Line::styled("-", look.theme.quiet),
                None => Line::default(),
            });
            let is_first_of_its_move = at == 0 || (at - 1) * positions / width != first;
            let sign = match mistake {
                _ if is_shown && is_first_of_its_move => {
                    Line::styled(look.glyphs.more[1], look.theme.accent)
                }
                Some(mistake) if is_first_of_its_move => Line::styled(
                    "?",
                    match mistake.severity {
                        Severity::Inaccuracy => look.theme.quiet,
                        Severity::Mistake => look.theme.warning,
                        Severity::Blunder => look.theme.warning.reversed(),
                    },
                ),
                _ => Line::styled(look.glyphs.bar[2], look.theme.frame),
            };
            Text::from_iter(bars.chain([sign])).render(column, buffer);
            drawn.on_click(column, Action::ShowMove(ply));
        }
    }
}
