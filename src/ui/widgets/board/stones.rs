//! Boards that look like gomoku: stones on the crossings of a grid.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::paint::{middle_row, outline, put, put_at_sides, put_centred, put_corners};
use super::{BoardWidget, shapes};
use crate::game::{Board, Cell, Mark};
use crate::ui::glyphs::Arms;

impl BoardWidget<'_> {
    pub(super) fn draw_crossings(&self, buffer: &mut Buffer) {
        for (cell, area) in self.grid.cells() {
            let arms = self.grid.arms(cell);
            let is_star = is_star_point(self.grid.board, cell);
            match area.height {
                2 => self.draw_crossing_between_characters(buffer, area, arms),
                _ => self.draw_crossing(buffer, self.grid.with_sides(area), arms, is_star),
            }
        }
    }

    fn draw_crossing(&self, buffer: &mut Buffer, area: Rect, arms: Arms, is_star: bool) {
        let glyphs = self.look.glyphs;
        let style = self.theme.frame;
        let x = area.x + area.width / 2;
        let y = middle_row(area);
        let has_arm = |at: u16, centre: u16, before: bool, after: bool| {
            if at < centre { before } else { after }
        };
        for across in (area.x..area.right()).filter(|&at| has_arm(at, x, arms.left, arms.right)) {
            put(buffer, across, y, glyphs.light.joint(Arms::FLAT), style);
        }
        for down in (area.y..area.bottom()).filter(|&at| has_arm(at, y, arms.up, arms.down)) {
            put(buffer, x, down, glyphs.light.joint(Arms::UPRIGHT), style);
        }
        match (is_star, area.height) {
            (false, _) => put(buffer, x, y, glyphs.light.joint(arms), style),
            (true, 1) => put(buffer, x, y, glyphs.star_point, self.theme.quiet),
            (true, _) => put(buffer, x, y, glyphs.large_star_point, self.theme.quiet),
        }
    }

    /// A cell of four by two has no middle character, so its lines are an underline and a right edge.
    fn draw_crossing_between_characters(&self, buffer: &mut Buffer, area: Rect, arms: Arms) {
        let glyphs = self.look.glyphs;
        let style = self.theme.frame;
        let upright = |has_arm| if has_arm { glyphs.right_edge } else { " " };
        let flat = |has_arm| if has_arm { style.underlined() } else { style };
        put(buffer, area.x, area.y, &format!(" {}", upright(arms.up)), flat(arms.left));
        put(buffer, area.x + 2, area.y, "  ", flat(arms.right));
        put(buffer, area.x + 1, area.y + 1, upright(arms.down), style);
    }

    pub(super) fn draw_stones(&self, buffer: &mut Buffer) {
        let glyphs = self.look.glyphs;
        let line = self.position.winning_line();
        let finished = shapes::stone(self.grid.cell_size(), 1.0);
        for (cell, area) in self.grid.cells() {
            let Some(mark) = self.position.mark_at(cell) else { continue };
            let style = match self.ending {
                Some(ending) if self.theme.line_tint.is_none() && line.contains(&cell) => ending,
                _ => self.theme.mark(mark),
            };
            let is_solid = self.theme.is_solid_stone(mark);
            if area.height == 1 {
                put_centred(buffer, area, self.theme.stone(mark, glyphs), style.not_dim());
                continue;
            }
            // The lines end at a stone, since a character cannot show both.
            let blank = " ".repeat(area.width.into());
            let plain = style.not_bold();
            area.rows().for_each(|row| put(buffer, row.x, row.y, &blank, plain));
            match self.drawn(cell) {
                _ if !is_solid => outline(buffer, [area], &glyphs.rounded, plain),
                _ if !glyphs.has_blocks => {
                    let fill = glyphs.blocks[0].repeat(area.width.into());
                    area.rows().for_each(|row| put(buffer, row.x, row.y, &fill, plain));
                    put_corners(buffer, area, glyphs.rounded.corners(), "", plain);
                }
                1.0 => finished.paint(buffer, area, style),
                drawn => shapes::stone(area.as_size(), drawn).paint(buffer, area, style),
            }
        }
    }

    pub(super) fn draw_dot_on_stone(&self, buffer: &mut Buffer, area: Rect, mark: Mark) {
        let on_stone =
            if self.theme.is_solid_stone(mark) { self.theme.on_mark(mark) } else { Style::new() };
        match (area.height, self.theme.last_move_tint) {
            (2, Some(_)) => {}
            (2, None) => {
                put_at_sides(buffer, area, self.look.glyphs.last_move, self.theme.mark(mark))
            }
            _ => put_centred(buffer, area, self.look.glyphs.large_star_point, on_stone),
        }
    }
}

/// As on a go board: near each corner, and in the centre if there is one.
fn is_star_point(board: Board, cell: Cell) -> bool {
    let is_near_corner = |at: u8, side: u8| {
        let inset = if side >= 13 { 3 } else { 2 };
        at == inset || at == side - 1 - inset
    };
    let is_centre = 2 * cell.col() + 1 == board.cols() && 2 * cell.row() + 1 == board.rows();
    is_centre
        || is_near_corner(cell.col(), board.cols()) && is_near_corner(cell.row(), board.rows())
}
