//! The board: grid, labels, marks and highlights.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::ai::coach::Finding;
use crate::app::Coaching;
use crate::game::{Board, Cell, Fate, Mark, Position, keypad_cell};
use crate::settings::Command;
use crate::ui::grid::Grid;
use crate::ui::look::Look;
use crate::ui::sprite::{solid, sprite};

pub struct BoardWidget<'a> {
    pub look: &'a Look<'a>,
    pub grid: Grid,
    pub position: &'a Position,
    pub cursor: Option<Cell>,
    /// The style of the line that ended the game.
    pub ending: Style,
    /// How the keys lie on the cells, while they can be used.
    pub numpad: Option<bool>,
    pub coaching: &'a Coaching,
}

impl Widget for BoardWidget<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        self.draw_lines(buffer);
        self.draw_labels(buffer);
        self.draw_free_cells(buffer);
        self.draw_marks(buffer);
        self.draw_last_move(buffer);
        self.draw_cursor(buffer);
    }
}

impl BoardWidget<'_> {
    fn draw_lines(&self, buffer: &mut Buffer) {
        let (area, cell, glyphs) =
            (self.grid.cells_area(), self.grid.cell_size(), self.look.glyphs);
        for at in area.positions().filter(|_| self.grid.is_ruled()) {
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
        let style =
            |at_cursor: bool| if at_cursor { self.look.theme.cursor.bold() } else { Style::new() };
        let ([first_col, first_row], corner) = (self.grid.start(), self.grid.area());
        for (cell, area) in self.grid.cells() {
            if cell.row() == first_row {
                let style = style(self.cursor.is_some_and(|cursor| cursor.col() == cell.col()));
                put_centred(
                    buffer,
                    Rect { y: corner.y, height: 1, ..area },
                    &cell.column_letter().to_string(),
                    style,
                );
            }
            if cell.col() == first_col {
                let style = style(self.cursor.is_some_and(|cursor| cursor.row() == cell.row()));
                let width = if self.grid.board.rows() > 9 { 2 } else { 1 };
                put(
                    buffer,
                    corner.x,
                    middle_row(area),
                    &format!("{:>width$}", cell.row() + 1),
                    style,
                );
            }
        }
    }

    fn draw_free_cells(&self, buffer: &mut Buffer) {
        for (cell, area) in
            self.grid.cells().filter(|&(cell, _)| self.position.mark_at(cell).is_none())
        {
            let dot = || (!self.grid.is_ruled()).then(|| self.look.glyphs.dot.to_owned());
            if self.is_hinted(cell) {
                let shade = self.look.glyphs.shade.repeat(area.width.into());
                area.rows()
                    .for_each(|row| put(buffer, row.x, row.y, &shade, self.look.theme.quiet));
            }
            if let Some((value, style)) = self.value_of(cell, area) {
                put_centred(buffer, area, &value, style);
            } else if let Some(sign) =
                self.key_for(cell).or_else(dot).filter(|_| area.width > 1 || !self.is_hinted(cell))
            {
                put_centred(buffer, area, &sign, self.look.theme.quiet);
            }
        }
    }

    fn is_hinted(&self, cell: Cell) -> bool {
        self.coaching.hint.as_ref().is_some_and(|hint| hint.lines.contains(&cell))
    }

    /// The longest form of a move's value that leaves room for the cursor.
    fn value_of(&self, cell: Cell, area: Rect) -> Option<(String, Style)> {
        let (text, theme) = (self.look.text, &self.look.theme);
        let (forms, style) =
            match *self.coaching.values.get(&cell).filter(|_| self.coaching.shows_values)? {
                Finding::Candidate => (text.coach.candidate.map(String::from), theme.strong),
                Finding::Proven(value) => match text.value(self.position, value) {
                    // Most moves lose once there is a threat, and the few others should stand out.
                    (forms, Fate::Loss) => (forms, theme.quiet),
                    (forms, fate) => (forms, theme.fate(fate).not_dim()),
                },
            };
        let room = usize::from(area.width.saturating_sub(2).max(1));
        Some((forms.into_iter().find(|form| form.width() <= room)?, style))
    }

    /// On the classic board, the key that plays a cell.
    fn key_for(&self, cell: Cell) -> Option<String> {
        let numpad = self.numpad.filter(|_| self.grid.board == Board::CLASSIC)?;
        let (_, command) =
            (1..).zip(Command::CELLS).find(|&(digit, _)| keypad_cell(digit, numpad) == cell)?;
        Some(self.look.first_keys(&[command]))
    }

    fn draw_marks(&self, buffer: &mut Buffer) {
        let line = self.position.winning_line();
        for mark in Mark::BOTH {
            let rows = sprite(mark, self.grid.cell_size(), self.look.glyphs);
            for (cell, area) in
                self.grid.cells().filter(|&(cell, _)| self.position.mark_at(cell) == Some(mark))
            {
                for (row, area) in rows.iter().zip(area.rows()) {
                    if line.contains(&cell) {
                        put(buffer, area.x, area.y, row, self.ending.reversed());
                    } else if self.is_hinted(cell) && self.grid.is_ruled() {
                        solid(
                            &row.replace(' ', self.look.glyphs.shade),
                            self.look.theme.mark(mark),
                        )
                        .render(area, buffer);
                    } else if self.is_hinted(cell) {
                        put(buffer, area.x, area.y, row, self.look.theme.mark(mark).reversed());
                    } else {
                        solid(row, self.look.theme.mark(mark)).render(area, buffer);
                    }
                }
            }
        }
    }

    fn draw_last_move(&self, buffer: &mut Buffer) {
        let Some(area) = self.position.last_move().and_then(|last| self.grid.area_of(last)) else {
            return;
        };
        let style = if self.position.winning_line().is_empty() {
            self.look.theme.mark(!self.position.to_move())
        } else {
            self.ending
        };
        put_at_sides(buffer, self.grid.with_sides(area), self.look.glyphs.last_move, style);
        if area.height == 1 {
            // The cursor would cover the signs at the sides, but not this.
            buffer.set_style(
                Rect { x: area.x + area.width / 2, width: 1, ..area },
                Style::new().underlined(),
            );
        }
    }

    fn draw_cursor(&self, buffer: &mut Buffer) {
        let Some(area) = self.cursor.and_then(|cursor| self.grid.area_of(cursor)) else { return };
        let (style, glyphs) = (self.look.theme.cursor, self.look.glyphs);
        if area.height == 1 {
            return put_at_sides(buffer, self.grid.with_sides(area), ["[", "]"], style.bold());
        }
        let arm_length = (area.height + 1) / 3 - 1;
        let arm = glyphs.cursor_arm.repeat(arm_length.into());
        let [top_left, top_right, bottom_left, bottom_right] = glyphs.corners;
        for (y, start, end) in
            [(area.y, top_left, top_right), (area.bottom() - 1, bottom_left, bottom_right)]
        {
            put(buffer, area.x, y, &format!("{start}{arm}"), style);
            put(buffer, area.right() - 1 - arm_length, y, &format!("{arm}{end}"), style);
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
    let width = text.width() as u16;
    if width <= area.width {
        put(buffer, area.x + (area.width - width) / 2, middle_row(area), text, style);
    }
}

fn put_at_sides(buffer: &mut Buffer, area: Rect, [left, right]: [&str; 2], style: Style) {
    put(buffer, area.x, middle_row(area), left, style);
    put(buffer, area.right() - 1, middle_row(area), right, style);
}
