//! Who stands better: now, as the best moves with their chances, and over the game, as a graph.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::ai::coach::{Mistake, Prospect, Review, Severity, Values};
use crate::app::Verb;
use crate::game::{Board, Cell, Mark, Position};
use crate::ui::canvas::Drawn;
use crate::ui::glyphs::Arms;
use crate::ui::look::Look;

/// The best moves, each with as much of the play after it as fits.
pub struct Ranking<'a> {
    pub look: &'a Look<'a>,
    pub position: &'a Position,
    pub values: &'a Values,
    pub picked: Option<Cell>,
    /// How far the engine has come.
    pub progress: String,
}

impl StatefulWidget for Ranking<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { look, position, values, picked, progress } = self;
        let progress = Line::styled(format!(" {progress} "), look.theme.quiet).right_aligned();
        let block = look
            .panel(&(look.text.coach.best_for)(look.text.mover(position)))
            .title_bottom(progress);
        let inside = block.inner(area);
        block.render(area, buffer);
        let entries = entries(look, position, values).collect_vec();
        let widest = entries.iter().map(Line::width).max().unwrap_or(0);
        for ((mut entry, best), row) in entries.into_iter().zip(&values.best).zip(inside.rows()) {
            entry.push_span(" ".repeat(widest + 1 - entry.width()));
            for cell in best.line.iter().skip(1).map(|cell| format!(" {cell}")) {
                if entry.width() + cell.len() > row.width.into() {
                    break;
                }
                entry.push_span(Span::styled(cell, look.theme.quiet));
            }
            if picked == Some(best.cell) {
                entry = Line::styled(entry.to_string(), look.theme.selected);
            }
            entry.render(row, buffer);
            drawn.on_click(row, Verb::PickBest(Some(best.cell)));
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

/// X's share of the chances from below and O's from above, with a line where they are even. A
/// last row marks the mistakes and the position shown.
pub struct Graph<'a> {
    pub look: &'a Look<'a>,
    pub board: Board,
    pub review: &'a Review,
    /// How many moves lead to the position on the board.
    pub shown: usize,
}

impl StatefulWidget for Graph<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let [x_sign, o_sign] = Mark::BOTH.map(|mark| self.look.side_sign(self.board, mark));
        let sides = x_sign.width() as u16 + 1;
        let [sides, area] = area.layout(&Layout::horizontal([Length(sides), Fill(1)]));
        let height = area.height - 1;
        o_sign.render(Rect { height: 1, ..sides }, buffer);
        x_sign.render(Rect { y: sides.y + height - 1, height: 1, ..sides }, buffer);

        let positions = self.review.prospects.len();
        let width = usize::from(area.width);
        for (at, column) in area.columns().enumerate() {
            let first = at * positions / width;
            let plies = first..((at + 1) * positions / width).max(first + 1);
            // A column that stands for several moves leads to the worst of them.
            let mistakes = plies.clone().filter_map(|ply| self.review.mistake_at(ply));
            let mistake = mistakes.max_by_key(|mistake| mistake.severity);
            let ply = mistake.map_or(plies.end - 1, |mistake| mistake.number);
            let bars =
                (0..height).rev().map(|row| self.bar(self.review.prospects[ply], row, height));
            let is_first_of_its_move = at == 0 || (at - 1) * positions / width != first;
            let sign =
                is_first_of_its_move.then(|| self.sign(plies.contains(&self.shown), mistake));
            for (span, place) in bars.chain(sign).zip(column.rows()) {
                span.render(place, buffer);
            }
            drawn.on_click(column, Verb::ShowMove(ply));
        }
    }
}

impl Graph<'_> {
    /// One character of a column. Rows count from the bottom.
    fn bar(&self, prospect: Option<Prospect>, row: u16, height: u16) -> Span<'static> {
        let glyphs = self.look.glyphs;
        let style = self.look.board_theme(self.board).shares();
        let steps = glyphs.levels.len() - 1;
        let is_middle = row == height / 2;
        let ground = if is_middle { glyphs.light.joint(Arms::FLAT) } else { " " };
        let Some(prospect) = prospect else { return Span::styled(ground, self.look.theme.quiet) };
        let filled = (prospect.points() * (steps * usize::from(height)) as f32).round() as usize;
        match filled.saturating_sub(steps * usize::from(row)).min(steps) {
            0 => Span::styled(ground, style),
            level if level == steps => Span::styled(ground, style.reversed()),
            level => Span::styled(glyphs.levels[level], style),
        }
    }

    fn sign(&self, is_shown: bool, mistake: Option<&Mistake>) -> Span<'static> {
        let (theme, [_, pointer, ..]) = (&self.look.theme, self.look.glyphs.more);
        match mistake.map(|mistake| mistake.severity) {
            _ if is_shown => Span::styled(pointer, theme.accent),
            Some(Severity::Inaccuracy) => Span::styled("?", theme.quiet),
            Some(Severity::Mistake) => Span::styled("?", theme.bad),
            Some(Severity::Blunder) => Span::styled("?", theme.bad.reversed()),
            None => Span::default(),
        }
    }
}
