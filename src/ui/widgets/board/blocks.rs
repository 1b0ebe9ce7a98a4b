//! On the ultimate board: where play must go, and where the cursor's move would send it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::paint::{outline, put};
use super::{Blocks, BoardWidget};
use crate::game::{BlockState, Destination};
use crate::ui::glyphs::Pen;

impl BoardWidget<'_> {
    pub(super) fn playable_areas<'a>(&'a self, blocks: &'a Blocks) -> impl Iterator<Item = Rect> {
        let playable = blocks.iter().filter(|&&(_, state)| state == BlockState::Playable);
        playable.filter_map(|&(block, _)| self.grid.area_of_block(block))
    }

    /// With a free choice nearly every board is playable, and colouring them all would hide the cursor.
    pub(super) fn playable_style(&self) -> Style {
        match self.position.destination() {
            Some(Destination::Only(_)) => self.theme.cursor,
            _ => self.theme.frame,
        }
    }

    pub(super) fn draw_block_outlines(&self, buffer: &mut Buffer, blocks: &Blocks) {
        let glyphs = self.look.glyphs;
        let opponent = !self.position.to_move();
        let playable: Vec<_> =
            self.playable_areas(blocks).map(|area| self.grid.around(area)).collect();
        let draw_playable = |buffer: &mut Buffer| {
            self.draw_frames(buffer, &playable, &glyphs.heavy, self.playable_style())
        };
        draw_playable(buffer);

        let Some(sent) = self.sent_to().map(|area| self.grid.around(area)) else { return };
        let style = self.theme.mark(opponent);
        self.draw_frames(buffer, &[sent], &glyphs.dashed, style.not_bold());
        // The only board to play in keeps the side that it shares with a neighbour.
        if matches!(playable[..], [only] if only != sent) {
            draw_playable(buffer);
        }
    }

    /// The small board that a move at the cursor would send the opponent to.
    fn sent_to(&self) -> Option<Rect> {
        match self.position.play(self.cursor?).ok()?.destination()? {
            Destination::Only(block) => self.grid.area_of_block(block),
            Destination::AnyOpenBlock => None,
        }
    }

    /// In a window with no row to spare, the column letters take the place of a frame's top.
    fn draw_frames(&self, buffer: &mut Buffer, frames: &[Rect], pen: &Pen, style: Style) {
        outline(buffer, frames.iter().copied(), pen, style);
        for frame in frames.iter().filter(|frame| frame.y == self.grid.area().y) {
            put(
                buffer,
                frame.x + 1,
                frame.y,
                &" ".repeat(usize::from(frame.width - 2)),
                self.theme.base,
            );
        }
    }
}
