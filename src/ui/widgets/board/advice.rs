//! What stands on free cells: values, the ghost marks of a line of play, and a study's next moves.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_truncate::UnicodeTruncateStr;

use super::BoardWidget;
use super::marks::place_in_one_row;
use super::paint::{middle_row, put, put_centred};
use crate::ai::coach;
use crate::exchange::Signpost;
use crate::game::{Cell, Mark};
use crate::ui::widgets::chances::rank_sign;

impl BoardWidget<'_> {
    /// A move's value, or on a large board its rank.
    pub(super) fn value_of(&self, cell: Cell, area: Rect) -> Option<(String, Style)> {
        let is_large = !coach::is_mostly_proven(self.grid.board);
        if !self.ghosts.is_empty() || is_large && !self.signposts.is_empty() {
            return None;
        }
        let values = self.values?;
        let text = self.look.text;
        let theme = self.theme;
        let verdict = values.verdict(cell)?;
        let fate = verdict.fate(self.position.to_move());
        let rank = values.best.iter().position(|best| best.cell == cell);
        let style = fate.map_or(theme.cursor.bold(), |fate| theme.fate(fate).not_dim());
        if !is_large {
            return Some((text.value_in_cell(self.position, verdict, area.width)?, style));
        }
        let style = theme.hint_tint.map_or(style.reversed(), |tint| theme.accent.patch(tint));
        Some((rank_sign(self.grid.board, rank?).into(), style))
    }

    /// A move without a label is a `+`, as in the log. Beside a value, the sign goes into a corner.
    pub(super) fn draw_signposts(&self, buffer: &mut Buffer) {
        let free = self.signposts.iter().filter(|it| self.position.mark_at(it.cell).is_none());
        for Signpost { cell, label, is_a_move } in free.filter(|_| self.ghosts.is_empty()) {
            let Some(area) = self.grid.area_of(*cell) else { continue };
            let sign = if label.is_empty() { "+" } else { label };
            let (sign, width) = sign.unicode_truncate(area.width.max(2).into());
            let has_value = self.value_of(*cell, area).is_some();
            let (x, y) = match has_value {
                true => (area.x + u16::from(area.height > 1), area.y),
                false => (area.x + area.width.saturating_sub(width as u16) / 2, middle_row(area)),
            };
            // It must not take the colour of the line that it covers.
            let ink = Style::new().fg(self.theme.base.fg.unwrap_or_default());
            let style = if *is_a_move { ink.bold() } else { ink.dim() };
            put(buffer, x, y, sign, style);
        }
    }

    /// A ghost is its number, in the colours of the mark that would go there.
    pub(super) fn draw_ghosts(&self, buffer: &mut Buffer) {
        // In the narrowest cells, numbers of two digits would run together.
        let last = if self.grid.cell_size().width < 3 { 9 } else { self.ghosts.len() };
        for (number, &cell) in (1..=last).zip(self.ghosts) {
            let Some(area) = self.grid.area_of(cell) else { continue };
            let mark = Mark::after(self.first_ghost as usize + number - 1);
            let style = self.theme.on_mark(mark).italic();
            match (area.height, area.width) {
                (1, ..=3) => put_centred(
                    buffer,
                    place_in_one_row(self.grid.with_sides(area), number),
                    &number.to_string(),
                    style,
                ),
                (_, ..=6) => put_centred(buffer, area, &format!("{number:^3}"), style),
                _ => put_centred(buffer, area, &format!(" {mark} {number} "), style),
            }
        }
    }
}
