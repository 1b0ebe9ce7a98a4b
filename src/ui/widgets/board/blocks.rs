//! On the ultimate board: where play must go, and where the cursor's move would send it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::paint::{outline, put};
use super::{Blocks, BoardWidget};
use crate::game::{BlockState, Destination};

impl BoardWidget<'_> {
    pub(super) fn playable_areas<'a>(&'a self, blocks: &'a Blocks) -> impl Iterator<Item = Rect> {
        let playable = blocks.iter().filter(|&&(_, state)| state == BlockState::Playable);
        playable.filter_map(|&(block, _)| self.grid.area_of_block(block))
    }

    pub(super) fn draw_block_outlines(&self, buffer: &mut Buffer, blocks: &Blocks) {
        let glyphs = self.look.glyphs;
        let next = self.cursor.and_then(|cursor| self.position.play(cursor).ok());
        let sent = next.and_then(|next| match next.destination()? {
            Destination::Only(block) => Some(self.grid.around(self.grid.area_of_block(block)?)),
            Destination::AnyOpenBlock => None,
        });
        let opponent = !self.position.to_move();
        outline(buffer, sent, &glyphs.dashed, self.theme.mark(opponent).not_bold());
        let playable = self.playable_areas(blocks).map(|area| self.grid.around(area));
        outline(buffer, playable, &glyphs.heavy, self.theme.cursor);
        if let Some(frame) = sent {
            let label = format!("{}{opponent}", glyphs.leads_to);
            put(
                buffer,
                frame.x + frame.width / 2 - 1,
                frame.bottom() - 1,
                &label,
                self.theme.mark(opponent),
            );
        }
    }
}
