//! The stroke through the line that ended the game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::paint::{put_at_sides, put_corners};
use super::raster::ink;
use super::{BoardWidget, shapes};
use crate::game::{Block, Cell, DIRECTIONS};
use crate::ui::glyphs::Arms;
use crate::ui::grid::GridStyle;

impl BoardWidget<'_> {
    /// Where a stroke would hide the marks, it runs behind them. That comes before they are drawn.
    pub(super) fn draw_strike_behind(&self, buffer: &mut Buffer) {
        let (Some(tint), Some(_)) = (self.theme.line_tint, self.ending) else { return };
        self.winning_runs().iter().for_each(|run| self.fill(buffer, run, tint));
    }

    pub(super) fn draw_strike(&self, buffer: &mut Buffer) {
        let (Some(style), None) = (self.ending, self.theme.line_tint) else { return };
        let glyphs = self.look.glyphs;
        let pen = ink(self.theme.base);
        // A stroke in the marks' own colour would merge with them.
        let can_stroke = glyphs.has_blocks && pen != ink(style);
        for run in self.winning_runs() {
            match run[..] {
                // In reverse video a stone would pass for one of the other side's.
                _ if self.grid.style == GridStyle::Crossings && glyphs.has_blocks => {
                    for area in self.struck(&run) {
                        put_at_sides(buffer, area, [glyphs.heavy.joint(Arms::FLAT); 2], style);
                        if area.height > 1 {
                            put_corners(buffer, area, glyphs.heavy.corners(), "", style);
                        }
                    }
                }
                [first, .., last] if can_stroke && first.height >= glyphs.least_art_height => {
                    let (sprite, area) = shapes::strike(first, last, self.progress.strike);
                    sprite.paint_behind(buffer, area, self.theme.base);
                }
                _ => self.fill(buffer, &run, style.not_dim().reversed()),
            }
        }
    }

    fn fill(&self, buffer: &mut Buffer, run: &[Rect], style: Style) {
        self.struck(run).for_each(|area| buffer.set_style(area.intersection(buffer.area), style));
    }

    /// As much of a run as the stroke has reached.
    fn struck(&self, run: &[Rect]) -> impl Iterator<Item = Rect> {
        let reached = (run.len() as f32 * self.progress.strike).ceil() as usize;
        run[..reached].iter().map(|&area| self.grid.with_sides(area))
    }

    /// For each line that ended the game, the areas in view of its marks, or of its small boards.
    fn winning_runs(&self) -> Vec<Vec<Rect>> {
        let board = self.grid.board;
        let line = self.position.winning_line();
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
