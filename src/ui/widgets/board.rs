//! The board: grid, labels, marks and highlights.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::game::{Board, Cell, Mark, Position, keypad_cell};
use crate::settings::Command;
use crate::ui::grid::Grid;
use crate::ui::look::Look;
use crate::ui::sprite::{solid, sprite};

pub struct BoardWidget<'a> {
    pub look: &'a Look<'a>,
    pub grid: Grid,
    pub position: &'a Position,
    /// `None` when no move can be made.
    pub cursor: Option<Cell>,
    pub numpad: bool,
}

impl Widget for BoardWidget<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        self.draw_lines(buffer);
        self.draw_labels(buffer);
        self.draw_marks(buffer);
        self.draw_free_cells(buffer);
        self.draw_highlights(buffer);
    }
}

impl BoardWidget<'_> {
    fn draw_lines(&self, buffer: &mut Buffer) {
        let (area, cell, glyphs) = (self.grid.cells_area(), self.grid.cell, self.look.glyphs);
        for at in area.positions() {
            let between_columns = (at.x - area.x) % (cell.width + 1) == cell.width;
            let between_rows = (at.y - area.y) % (cell.height + 1) == cell.height;
            let glyph = match (between_columns, between_rows) {
                (true, true) => glyphs.crossing,
                (true, false) => glyphs.vertical,
                (false, true) => glyphs.horizontal,
                (false, false) => continue,
            };
            put(buffer, at.x, at.y, glyph, self.look.theme.frame);
        }
    }

    fn draw_labels(&self, buffer: &mut Buffer) {
        let theme = &self.look.theme;
        let style = |at_cursor: bool| if at_cursor { theme.accent } else { theme.quiet };
        for cell in self.grid.board.cells() {
            let area = self.grid.area_of(cell);
            if cell.row() == 0 {
                let style = style(self.cursor.is_some_and(|cursor| cursor.col() == cell.col()));
                let above = Rect { y: area.y - 1, height: 1, ..area };
                put_centred(buffer, above, &cell.column_letter().to_string(), style);
            }
            if cell.col() == 0 {
                let style = style(self.cursor.is_some_and(|cursor| cursor.row() == cell.row()));
                let number = (cell.row() + 1).to_string();
                put(buffer, area.x - self.grid.label_width(), middle_row(area), &number, style);
            }
        }
    }

    fn draw_marks(&self, buffer: &mut Buffer) {
        let line = self.position.winning_line();
        for mark in Mark::BOTH {
            let rows = match self.grid.cell {
                size if size.height == 1 => vec![format!("{mark:^0$}", size.width.into())],
                size => sprite(mark, size.width, size.height),
            };
            let cells = self.grid.board.cells();
            for cell in cells.filter(|&cell| self.position.mark_at(cell) == Some(mark)) {
                let style = self.look.theme.mark(mark);
                for (row, area) in rows.iter().zip(self.grid.area_of(cell).rows()) {
                    if line.contains(&cell) {
                        put(buffer, area.x, area.y, row, style.reversed());
                    } else {
                        solid(row, style).render(area, buffer);
                    }
                }
            }
        }
    }

    /// Each free cell of the classic board shows the key that plays it.
    fn draw_free_cells(&self, buffer: &mut Buffer) {
        if self.grid.board != Board::CLASSIC || self.cursor.is_none() {
            return;
        }
        for (digit, command) in (1..).zip(Command::CELLS) {
            let cell = keypad_cell(digit, self.numpad);
            if self.position.mark_at(cell).is_none() {
                let key = self.look.first_keys(&[command]);
                put_centred(buffer, self.grid.area_of(cell), &key, self.look.theme.quiet);
            }
        }
    }

    fn draw_highlights(&self, buffer: &mut Buffer) {
        let (theme, glyphs) = (&self.look.theme, self.look.glyphs);
        if let Some(last) = self.position.last_move() {
            let style = theme.mark(!self.position.to_move());
            put_at_sides(buffer, self.grid.area_of(last), glyphs.last_move, style);
        }
        let Some(cursor) = self.cursor else { return };
        let area = self.grid.area_of(cursor);
        if area.height == 1 {
            put_at_sides(buffer, area, ["[", "]"], theme.accent);
            return;
        }
        let arm = glyphs.cursor_arm.repeat(usize::from(area.height / 5));
        let (left, right) = (area.x, area.right() - 1 - area.height / 5);
        let [top_left, top_right, bottom_left, bottom_right] = glyphs.corners;
        for (y, start, end) in
            [(area.y, top_left, top_right), (area.bottom() - 1, bottom_left, bottom_right)]
        {
            put(buffer, left, y, &format!("{start}{arm}"), theme.accent);
            put(buffer, right, y, &format!("{arm}{end}"), theme.accent);
        }
    }
}

fn middle_row(area: Rect) -> u16 {
    area.y + (area.height - 1) / 2
}

fn put(buffer: &mut Buffer, x: u16, y: u16, text: &str, style: Style) {
    if buffer.area.contains((x, y).into()) {
        buffer.set_string(x, y, text, style);
    }
}

fn put_centred(buffer: &mut Buffer, area: Rect, text: &str, style: Style) {
    let width = Line::raw(text).width() as u16;
    if width <= area.width {
        put(buffer, area.x + (area.width - width) / 2, middle_row(area), text, style);
    }
}

fn put_at_sides(buffer: &mut Buffer, area: Rect, [left, right]: [&str; 2], style: Style) {
    put(buffer, area.x, middle_row(area), left, style);
    put(buffer, area.right() - 1, middle_row(area), right, style);
}
