//! Move numbers on the marks.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::paint::{middle_row, put, put_centred};
use super::{Blocks, BoardWidget};
use crate::game::{BlockState, Mark, Move};
use crate::ui::grid::Layout;

impl BoardWidget<'_> {
    pub(super) fn draw_numbers(&self, buffer: &mut Buffer, blocks: &Blocks) {
        for &Move { number, mark, cell } in self.numbered.unwrap_or_default() {
            let is_hidden = matches!(BlockState::at(cell, blocks), Some(BlockState::Won(_)));
            let Some(area) = self.grid.area_of(cell).filter(|_| !is_hidden) else { continue };
            let is_last = self.position.last_move() == Some(cell);
            let emphasised = |style: Style| if is_last { style.underlined() } else { style };
            let [on_mark, beside] =
                [self.theme.on_mark(mark), self.theme.mark(mark)].map(emphasised);
            let digits = number.to_string();
            let row = |y| Rect { y, height: 1, ..area };
            match (self.grid.layout, area.height) {
                (_, 1) => {
                    let padded =
                        if number < 10 { format!(" {digits} ") } else { format!("{digits:>3}") };
                    put_centred(buffer, area, &padded, on_mark)
                }
                (Layout::Crossings, _) => put_centred(buffer, area, &digits, on_mark),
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
