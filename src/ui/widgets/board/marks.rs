//! X and O, the sign on the last move, and move numbers.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::paint::{middle_row, put_at_sides, put_centred};
use super::raster::{Sprite, ink};
use super::{Blocks, BoardWidget, shapes};
use crate::game::{Block, BlockState, Cell, Mark, Move};
use crate::ui::grid::Layout;

impl BoardWidget<'_> {
    pub(super) fn draw_marks(&self, buffer: &mut Buffer, blocks: &Blocks) {
        let line = self.position.winning_line();
        // Finished marks of one size are all alike, and working one out is most of a frame's cost.
        let mut sprites: Vec<((Mark, u16, f32), Sprite)> = Vec::new();
        for (cell, area) in self.grid.cells() {
            let Some((mark, area, drawn)) = self.mark_for(cell, area, blocks) else { continue };
            let style = match (BlockState::at(cell, blocks), self.ending) {
                (Some(BlockState::Full), _) => self.theme.quiet,
                (_, Some(ending)) if line.contains(&cell) => ending,
                _ => self.theme.mark(mark),
            };
            if self.is_letter(area) || style == self.theme.quiet {
                put_centred(buffer, area, &mark.to_string(), style);
                continue;
            }
            let key = (mark, area.height, drawn);
            let at = sprites.iter().position(|(other, _)| *other == key).unwrap_or_else(|| {
                sprites.push((key, shapes::mark(mark, area.as_size(), self.look.glyphs, drawn)));
                sprites.len() - 1
            });
            sprites[at].1.paint(buffer, area, ink(style));
        }
    }

    /// Small art has no room for a number, so there the mark is a letter with its number below.
    fn is_letter(&self, area: Rect) -> bool {
        const LEAST_FOR_A_NUMBER: u16 = 4;
        let least = if self.numbered.is_empty() {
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
        let last = self.position.last_move().filter(|_| self.numbered.is_empty());
        let Some(area) = last.and_then(|last| self.area_of_mark(last, blocks)) else { return };
        let (mover, signs) = (!self.position.to_move(), self.look.glyphs.last_move);
        match self.grid.layout {
            _ if !self.position.winning_line().is_empty() => {}
            Layout::Crossings if area.height > 1 => self.draw_dot_on_stone(buffer, area, mover),
            Layout::Crossings => {
                put_at_sides(buffer, self.grid.with_sides(area), signs, self.theme.error)
            }
            _ => put_at_sides(buffer, self.grid.with_sides(area), signs, self.theme.mark(mover)),
        }
    }

    pub(super) fn draw_numbers(&self, buffer: &mut Buffer, blocks: &Blocks) {
        for &Move { number, mark, cell } in self.numbered {
            let is_hidden = matches!(BlockState::at(cell, blocks), Some(BlockState::Won(_)));
            let Some(area) = self.grid.area_of(cell).filter(|_| !is_hidden) else { continue };
            let is_last = self.position.last_move() == Some(cell);
            let style =
                if is_last { Style::new().underlined() } else { Style::new().not_underlined() };
            let (area, width, ground) = match (self.grid.layout, area.height) {
                (_, 1) => (area, area.width.into(), self.theme.on_mark(mark)),
                (Layout::Crossings, _) => (area, 0, self.theme.on_mark(mark)),
                _ if self.is_letter(area) => {
                    (Rect { y: middle_row(area) + 1, height: 1, ..area }, 0, self.theme.mark(mark))
                }
                _ => (area, 3, self.theme.on_mark(mark)),
            };
            put_centred(buffer, area, &format!("{number:^width$}"), ground.patch(style));
        }
    }
}
