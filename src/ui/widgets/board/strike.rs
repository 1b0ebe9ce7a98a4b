//! The stroke through the line that ended the game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::raster::ink;
use super::{BoardWidget, shapes};
use crate::game::{Block, Cell, DIRECTIONS};

impl BoardWidget<'_> {
    /// Where a stroke would hide the marks, it runs behind them. That comes before they are drawn.
    pub(super) fn draw_strike_behind(&self, buffer: &mut Buffer) {
        let Some(tint) = self.theme.line_tint.filter(|_| self.ending.is_some()) else { return };
        self.winning_runs().iter().for_each(|run| self.fill(buffer, run, tint));
    }

    pub(super) fn draw_strike(&self, buffer: &mut Buffer) {
        let Some(style) = self.ending.filter(|_| self.theme.line_tint.is_none()) else { return };
        let glyphs = self.look.glyphs;
        for run in self.winning_runs() {
            match run[..] {
                [first, .., last] if first.height >= glyphs.least_art_height => {
                    let (sprite, area) = shapes::strike(first, last, glyphs, self.progress.strike);
                    sprite.paint(buffer, area, ink(style));
                }
                _ => self.fill(buffer, &run, style.reversed()),
            }
        }
    }

    fn fill(&self, buffer: &mut Buffer, run: &[Rect], style: Style) {
        let filled = (run.len() as f32 * self.progress.strike).ceil() as usize;
        for &area in &run[..filled] {
            buffer.set_style(self.grid.with_sides(area).intersection(buffer.area), style);
        }
    }

    /// For each line that ended the game, the areas in view of its marks, or of its small boards.
    fn winning_runs(&self) -> Vec<Vec<Rect>> {
        let (board, line) = (self.grid.board, self.position.winning_line());
        let Some(last) = self.position.last_move() else { return Vec::new() };
        let (through, stride) = match board.block_side() {
            Some(side) => (Block::of(last).centre(), side as i8),
            None => (last, 1),
        };
        let area = |&cell: &Cell| match board.block_side() {
            Some(_) => self.grid.area_of_block(Block::of(cell)),
            None => self.grid.area_of(cell),
        };
        let run = |(across, down): (i8, i8)| {
            let ray = |from, way: i8| {
                let step = move |&at: &Cell| board.step(at, (way * across, way * down));
                std::iter::successors(Some(from), step).take_while(|cell| line.contains(cell))
            };
            let cells: Vec<Cell> = ray(ray(through, -stride).last()?, stride).collect();
            (cells.len() >= board.k().into()).then(|| cells.iter().filter_map(area).collect())
        };
        DIRECTIONS.into_iter().filter_map(run).collect()
    }
}
