//! What points at cells: the cursor, and more quietly the lines that a hint speaks of.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::BoardWidget;
use super::marks::place_in_one_row;
use super::paint::{outline, put_at_sides, put_corners};
use crate::ui::glyphs::Arms;
use crate::ui::grid::GridStyle;

impl BoardWidget<'_> {
    /// For a ground whose colour is unknown, which no tint is sure to suit.
    pub(super) fn outline_hint(&self, buffer: &mut Buffer) {
        let pen = &self.look.glyphs.light;
        let style = self.theme.hint;
        for area in self.highlights.iter().filter_map(|&cell| self.grid.area_of(cell)) {
            if area.height == 1 {
                put_at_sides(buffer, self.grid.with_sides(area), ["(", ")"], style);
            } else {
                put_corners(
                    buffer,
                    area,
                    pen.corners(),
                    &self.arm(area, pen.joint(Arms::FLAT)),
                    style,
                );
            }
        }
    }

    pub(super) fn draw_cursor(&self, buffer: &mut Buffer) {
        let Some(area) = self.cursor.and_then(|cursor| self.grid.area_of(cursor)) else { return };
        let style = self.theme.cursor;
        let glyphs = self.look.glyphs;
        if area.height > 1 {
            let is_free = self.cursor.is_some_and(|cell| self.position.mark_at(cell).is_none());
            let arm = self.arm(area, glyphs.cursor_arm);
            return match (self.grid.style, style.fg) {
                // Without a colour of its own, the cursor needs more ink to stand out.
                (GridStyle::Ruled, None) if is_free => {
                    outline(buffer, [area], &glyphs.heavy, style)
                }
                (GridStyle::Crossings, None) => {
                    put_corners(buffer, area, [" "; 4], "", style.reversed())
                }
                // Corners would cut into a stone this small, and the tint shows around it.
                _ if area.height == 2 && !is_free && self.theme.last_move_tint.is_some() => {}
                _ => put_corners(buffer, area, glyphs.corners, &arm, style),
            };
        }
        let ground = self.theme.cursor_tint.unwrap_or(style.reversed());
        let mut numbered = self.numbered.unwrap_or_default().iter();
        let brackets = match numbered.find(|played| Some(played.cell) == self.cursor) {
            // A number keeps its own colours, which tell whose move it was.
            Some(played) => {
                let number = place_in_one_row(area, played.number);
                Rect { x: number.x - 1, width: number.width + 2, ..number }
            }
            None => {
                buffer.set_style(self.grid.with_sides(area).intersection(buffer.area), ground);
                self.grid.with_sides(area)
            }
        };
        put_at_sides(buffer, brackets, ["[", "]"], style.bold().not_underlined().patch(ground));
    }

    /// The line that leads from each corner of a cell. Stones leave no room for one.
    fn arm(&self, cell: Rect, stroke: &str) -> String {
        let has_arms = self.grid.style == GridStyle::Ruled;
        stroke.repeat(if has_arms { usize::from(cell.height + 1) / 3 - 1 } else { 0 })
    }
}
