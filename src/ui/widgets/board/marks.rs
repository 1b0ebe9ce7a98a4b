//! X and O, with their move numbers and the sign on the last move.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::paint::{middle_row, put, put_at_sides, put_centred};
use super::{Blocks, BoardWidget, MarkArt};
use crate::game::{Block, BlockState, Cell, Mark, Move};
use crate::ui::grid::GridStyle;

impl BoardWidget<'_> {
    pub(super) fn draw_marks(&self, buffer: &mut Buffer, blocks: &Blocks) {
        let line = self.position.winning_line();
        // Finished marks of one size are all alike, and working one out is most of a frame's cost.
        let mut arts: Vec<((Mark, Size, f32), MarkArt)> = Vec::new();
        for (cell, area) in self.grid.cells() {
            let Some((mark, area, drawn)) = self.mark_for(cell, area, blocks) else { continue };
            let is_in_full_board = BlockState::at(cell, blocks) == Some(BlockState::Full);
            let style = match self.ending {
                _ if is_in_full_board => self.theme.quiet,
                Some(ending) if line.contains(&cell) => ending,
                Some(_) if !line.is_empty() => self.theme.faded_mark(mark),
                _ if self.fades_the_rest && !self.highlights.contains(&cell) => {
                    self.theme.faded_mark(mark)
                }
                _ => self.theme.mark(mark),
            };
            if self.is_letter(area) || is_in_full_board {
                put_centred(buffer, area, &mark.to_string(), style);
                continue;
            }
            let key = (mark, area.as_size(), drawn);
            let at = arts.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
                arts.push((key, MarkArt::new(mark, area.as_size(), self.look.glyphs, drawn)));
                arts.len() - 1
            });
            arts[at].1.paint(buffer, area, style);
        }
    }

    /// Small art has no room for a number, so there the mark is a letter with its number below.
    pub(super) fn is_letter(&self, area: Rect) -> bool {
        const LEAST_FOR_A_NUMBER: u16 = 4;
        let least = if self.numbered.is_none() {
            self.look.glyphs.least_art_height
        } else {
            LEAST_FOR_A_NUMBER
        };
        area.height < least
    }

    /// The mark to draw with a cell, its area, and how much of it has been drawn.
    fn mark_for(&self, cell: Cell, area: Rect, blocks: &Blocks) -> Option<(Mark, Rect, f32)> {
        let Some(BlockState::Won(winner)) = BlockState::at(cell, blocks) else {
            return Some((self.position.mark_at(cell)?, area, self.drawn(cell)));
        };
        // One large mark, drawn with the centre cell. If it would be cut, nine small ones.
        let block = Block::of(cell);
        let drawn = block.cells().map(|cell| self.drawn(cell)).fold(1.0, f32::min);
        match self.grid.whole_block(block) {
            Some(whole) => (cell == block.centre()).then_some((winner, whole, drawn)),
            None => Some((winner, area, drawn)),
        }
    }

    /// The area of a move's mark, which for one that won a small board is that board's.
    pub(super) fn area_of_mark(&self, cell: Cell, blocks: &Blocks) -> Option<Rect> {
        let is_won = matches!(BlockState::at(cell, blocks), Some(BlockState::Won(_)));
        is_won.then(|| self.grid.whole_block(Block::of(cell))).flatten().or(self.grid.area_of(cell))
    }

    pub(super) fn draw_last_move(&self, buffer: &mut Buffer, blocks: &Blocks) {
        if self.numbered.is_some() {
            return;
        }
        let last = self.position.last_move();
        let Some(area) = last.and_then(|last| self.area_of_mark(last, blocks)) else { return };
        let mover = !self.position.to_move();
        let signs = self.look.glyphs.last_move;
        match self.grid.style {
            _ if !self.position.winning_line().is_empty() => {}
            GridStyle::Crossings if area.height > 1 => self.draw_dot_on_stone(buffer, area, mover),
            _ => {
                let style = self.theme.beside_last_move(mover);
                put_at_sides(buffer, self.grid.with_sides(area), signs, style)
            }
        }
    }

    pub(super) fn draw_numbers(&self, buffer: &mut Buffer, blocks: &Blocks) {
        for &Move { number, mark, cell } in self.numbered.unwrap_or_default() {
            let is_hidden = matches!(BlockState::at(cell, blocks), Some(BlockState::Won(_)));
            if is_hidden {
                continue;
            }
            let Some(area) = self.grid.area_of(cell) else { continue };
            let is_last = self.position.last_move() == Some(cell);
            let emphasised = |style: Style| if is_last { style.underlined() } else { style };
            let [on_mark, beside] =
                [self.theme.on_mark(mark), self.theme.mark(mark)].map(emphasised);
            let digits = number.to_string();
            let row = |y| Rect { y, height: 1, ..area };
            match (self.grid.style, area.height) {
                (_, 1) => {
                    let padded =
                        if number < 10 { format!(" {digits} ") } else { format!("{digits:>3}") };
                    put_centred(buffer, area, &padded, on_mark)
                }
                (GridStyle::Crossings, _) => put_centred(buffer, area, &digits, on_mark),
                _ if self.is_letter(area) => {
                    put_centred(buffer, row(middle_row(area) + 1), &digits, beside)
                }
                _ if mark == Mark::O => put_centred(buffer, area, &digits, beside),
                // The last row is left to the foot of the X and the cursor's corner.
                _ => put(
                    buffer,
                    area.right() - digits.len() as u16,
                    area.bottom() - 2,
                    &digits,
                    beside,
                ),
            }
        }
    }
}

/// Where a number stands in a cell of three characters.
pub fn place_in_one_row(cell: Rect, number: usize) -> Rect {
    let width = number.to_string().len() as u16;
    Rect { x: cell.x + u16::from(width < 3), width, ..cell }
}
