//! The board: lines, labels, marks and highlights.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::paint::{middle_row, put, put_at_sides, put_centred, put_corners};
use crate::ai::Verdict;
use crate::app::Coaching;
use crate::game::{Block, BlockState, Board, Cell, Fate, Mark, Position};
use crate::settings::{Command, Settings};
use crate::ui::grid::{Grid, Seam};
use crate::ui::look::Look;
use crate::ui::sprite::{solid, sprite};

pub struct BoardWidget<'a> {
    pub look: &'a Look<'a>,
    pub grid: Grid,
    pub position: &'a Position,
    pub cursor: Option<Cell>,
    /// Once the game has ended, the style of the line that ended it.
    pub ending: Option<Style>,
    /// The settings that say how the keys lie on the cells, while they can be used.
    pub keypad: Option<&'a Settings>,
    pub coaching: &'a Coaching,
}

/// The small boards with their states; none on a plain board.
type Blocks = [(Block, BlockState)];

impl Widget for BoardWidget<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        let mut blocks = self.position.blocks();
        // After an early draw the rules would still allow moves.
        for (_, state) in blocks
            .iter_mut()
            .filter(|(_, state)| *state == BlockState::Playable && self.ending.is_some())
        {
            *state = BlockState::Idle;
        }
        let blocks = &blocks;
        self.draw_lines(buffer, blocks);
        self.draw_labels(buffer);
        self.draw_cells(buffer, blocks);
        self.draw_preview(buffer);
        self.draw_last_move(buffer, blocks);
        self.draw_cursor(buffer);
    }
}

impl BoardWidget<'_> {
    /// Of the small boards only the playable ones are ruled, which makes them stand out.
    fn draw_lines(&self, buffer: &mut Buffer, blocks: &Blocks) {
        let (area, glyphs, theme) = (self.grid.cells_area(), self.look.glyphs, &self.look.theme);
        let playable = blocks.iter().filter(|&&(_, state)| state == BlockState::Playable);
        let ruled: Vec<Rect> = match (self.grid.is_ruled(), blocks.is_empty()) {
            (false, _) => Vec::new(),
            (true, true) => vec![area],
            (true, false) => {
                playable.filter_map(|&(block, _)| self.grid.area_of_block(block)).collect()
            }
        };
        let is_ruled = |at| ruled.iter().any(|area| area.contains(at));
        let across: Vec<_> = (0..area.width).map(|x| self.grid.cols.seam_at(x)).collect();
        for (y, row) in (0..).zip(area.rows()) {
            let down = self.grid.rows.seam_at(y);
            for (at, &across) in row.positions().zip(&across) {
                let seam = across.max(down);
                let (lines, style) = match seam {
                    Some(Seam::Blocks) => (glyphs.heavy_lines, theme.frame),
                    Some(Seam::Cells) if is_ruled(at) => {
                        (glyphs.lines, if blocks.is_empty() { theme.frame } else { theme.cursor })
                    }
                    _ => continue,
                };
                let way = usize::from(across == seam) + usize::from(across == down);
                put(buffer, at.x, at.y, lines[way], style);
            }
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

    fn draw_cells(&self, buffer: &mut Buffer, blocks: &Blocks) {
        let line = self.position.winning_line();
        for (cell, area) in self.grid.cells() {
            let (mark, area) = match (BlockState::at(cell, blocks), self.position.mark_at(cell)) {
                // One large mark, drawn with the centre cell. If it would be cut, nine small ones.
                (Some(BlockState::Won(winner)), _) => {
                    match self.grid.whole_block(Block::of(cell)) {
                        Some(_) if cell != Block::of(cell).cell(4) => continue,
                        whole => (winner, whole.unwrap_or(area)),
                    }
                }
                (Some(BlockState::Full), Some(mark)) => {
                    put_centred(buffer, area, &mark.to_string(), self.look.theme.quiet);
                    continue;
                }
                (_, Some(mark)) => (mark, area),
                (state, None) => {
                    self.draw_free_cell(buffer, cell, area, state);
                    continue;
                }
            };
            self.draw_mark(buffer, mark, area, line.contains(&cell), self.is_hinted(cell));
        }
    }

    fn draw_mark(
        &self,
        buffer: &mut Buffer,
        mark: Mark,
        area: Rect,
        is_in_line: bool,
        is_hinted: bool,
    ) {
        let (style, glyphs) = (self.look.theme.mark(mark), self.look.glyphs);
        for (row, place) in sprite(mark, area.as_size(), glyphs).iter().zip(area.rows()) {
            match (self.ending.filter(|_| is_in_line), is_hinted) {
                (Some(ending), _) => put(buffer, place.x, place.y, row, ending.reversed()),
                (_, true) if area.width == 1 => {
                    put(buffer, place.x, place.y, row, style.reversed())
                }
                (_, true) => solid(&row.replace(' ', glyphs.shade), style).render(place, buffer),
                _ => solid(row, style).render(place, buffer),
            }
        }
    }

    fn draw_free_cell(
        &self,
        buffer: &mut Buffer,
        cell: Cell,
        area: Rect,
        state: Option<BlockState>,
    ) {
        let (glyphs, theme) = (self.look.glyphs, &self.look.theme);
        let is_hinted = self.is_hinted(cell);
        if is_hinted {
            let shade = glyphs.shade.repeat(area.width.into());
            area.rows().for_each(|row| put(buffer, row.x, row.y, &shade, theme.quiet));
        }
        let dot = match (state, self.grid.is_ruled()) {
            _ if is_hinted => None,
            (Some(BlockState::Playable), false) => Some((glyphs.playable_dot, theme.cursor)),
            (Some(BlockState::Idle), _) | (_, false) => Some((glyphs.dot, theme.quiet)),
            _ => None,
        };
        let key = || Some((self.key_for(cell)?, theme.quiet));
        let dot = dot.map(|(dot, style)| (dot.to_owned(), style));
        if let Some((sign, style)) = self.value_of(cell, area).or_else(key).or(dot) {
            put_centred(buffer, area, &sign, style);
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
                Verdict::Estimated(_) => {
                    (text.coach.candidate.map(String::from), theme.cursor.bold())
                }
                Verdict::Proven(value) => match text.value(self.position, value) {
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
        let settings = self.keypad.filter(|_| self.grid.board == Board::CLASSIC)?;
        let (_, command) =
            (1..).zip(Command::CELLS).find(|&(digit, _)| settings.keypad_cell(digit) == cell)?;
        Some(self.look.first_keys(&[command]))
    }

    fn draw_last_move(&self, buffer: &mut Buffer, blocks: &Blocks) {
        let Some(last) = self.position.last_move() else { return };
        let took_block = matches!(BlockState::at(last, blocks), Some(BlockState::Won(_)));
        let block = took_block.then(|| self.grid.whole_block(Block::of(last))).flatten();
        let Some(area) = block.or(self.grid.area_of(last)) else { return };
        let ending = self.ending.filter(|_| !self.position.winning_line().is_empty());
        let style = ending.unwrap_or(self.look.theme.mark(!self.position.to_move()));
        put_at_sides(buffer, self.grid.with_sides(area), self.look.glyphs.last_move, style);
        if area.height == 1 {
            // The cursor would cover the signs at the sides, but not this.
            buffer.set_style(
                Rect { x: area.x + area.width / 2, width: 1, ..area },
                Style::new().underlined(),
            );
        }
    }

    /// Marks the corners of each small board that a move at the cursor would open to the opponent.
    fn draw_preview(&self, buffer: &mut Buffer) {
        let Some(next) = self.cursor.and_then(|cursor| self.position.play(cursor).ok()) else {
            return;
        };
        let style = self.look.theme.mark(next.to_move());
        let opened = next.blocks().into_iter().filter(|&(_, state)| state == BlockState::Playable);
        for area in opened.filter_map(|(block, _)| self.grid.area_of_block(block)) {
            put_corners(
                buffer,
                self.grid.with_sides(area),
                self.look.glyphs.preview_corners,
                "",
                style,
            );
        }
    }

    fn draw_cursor(&self, buffer: &mut Buffer) {
        let Some(area) = self.cursor.and_then(|cursor| self.grid.area_of(cursor)) else { return };
        let (style, glyphs) = (self.look.theme.cursor, self.look.glyphs);
        if area.height == 1 {
            put_at_sides(buffer, self.grid.with_sides(area), ["[", "]"], style.bold());
        } else {
            let arm = glyphs.cursor_arm.repeat(usize::from(area.height + 1) / 3 - 1);
            put_corners(buffer, area, glyphs.corners, &arm, style);
        }
    }
}
