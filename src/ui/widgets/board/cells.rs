//! Boards whose marks lie in cells: the lines between them. And on any board, what free cells show.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::paint::{put, put_centred};
use super::{Blocks, BoardWidget};
use crate::game::{BlockState, Cell};
use crate::settings::Command;
use crate::ui::glyphs::Arms;
use crate::ui::grid::{GridStyle, Seam};

impl BoardWidget<'_> {
    /// Of the small boards only the playable ones are ruled, which makes them stand out.
    pub(super) fn draw_seams(&self, buffer: &mut Buffer, blocks: &Blocks) {
        let area = self.grid.cells_area();
        let ruled = match (self.grid.style, blocks) {
            (GridStyle::Ruled, []) => vec![area],
            (GridStyle::Ruled, _) => self.playable_areas(blocks).collect(),
            _ => Vec::new(),
        };
        let across: Vec<_> = (0..area.width).map(|x| self.grid.cols.seam_at(x)).collect();
        for (y, row) in (0..).zip(area.rows()) {
            let down = self.grid.rows.seam_at(y);
            for (at, &across) in row.positions().zip(&across) {
                let seam = across.max(down);
                match seam {
                    Some(Seam::Blocks) => {}
                    Some(Seam::Cells) if ruled.iter().any(|area| area.contains(at)) => {}
                    _ => continue,
                }
                let flat = down == seam;
                let upright = across == seam;
                let arms = Arms { left: flat, up: upright, down: upright, right: flat };
                put(buffer, at.x, at.y, self.look.glyphs.light.joint(arms), self.theme.frame);
            }
        }
    }

    pub(super) fn draw_free_cells(&self, buffer: &mut Buffer, blocks: &Blocks) {
        let digits = self.digits();
        let forbidden = self.position.forbidden_cells();
        for (cell, area) in
            self.grid.cells().filter(|&(cell, _)| self.position.mark_at(cell).is_none())
        {
            let state = BlockState::at(cell, blocks);
            let digit = || {
                digits
                    .iter()
                    .find(|(at, _)| *at == cell)
                    .map(|(_, key)| (key.clone(), self.theme.quiet))
            };
            let cross = forbidden
                .contains(&cell)
                .then(|| (self.look.glyphs.forbidden.into(), self.theme.bad));
            if let Some((sign, style)) = cross
                .or_else(|| self.value_of(cell, area))
                .or_else(digit)
                .or_else(|| self.dot(state))
                && !matches!(state, Some(BlockState::Won(_)))
            {
                put_centred(buffer, area, &sign, style);
            }
        }
    }

    /// Shows a cell that no lines show.
    fn dot(&self, state: Option<BlockState>) -> Option<(String, Style)> {
        let glyphs = self.look.glyphs;
        let theme = self.theme;
        match (state, self.grid.style) {
            (Some(BlockState::Playable), GridStyle::Dense) => {
                Some((glyphs.playable_dot.into(), self.playable_style()))
            }
            (Some(BlockState::Idle), _) | (_, GridStyle::Dense) => {
                Some((glyphs.dot.into(), theme.quiet))
            }
            _ => None,
        }
    }

    /// The legal cells that a digit plays, with its key. None beside other numbers, which look alike.
    fn digits(&self) -> Vec<(Cell, String)> {
        let has_numbers =
            self.numbered.is_some() || self.values.is_some() || !self.ghosts.is_empty();
        let keypad = if has_numbers { None } else { self.keypad };
        let Some((settings, cursor)) = keypad.zip(self.cursor) else { return Vec::new() };
        let key = |(digit, command)| {
            let cell = self.grid.board.within_keypad(cursor, settings.keypad_cell(digit))?;
            self.position.play(cell).is_ok().then(|| (cell, self.look.first_keys(&[command])))
        };
        (1..).zip(Command::CELLS).filter_map(key).collect()
    }
}
