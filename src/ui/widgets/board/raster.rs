//! Shapes drawn in block characters: each character is the block that looks most like its part.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier, Style};

/// A place within an area, from its centre. Both axes count in the widths of a character, which
/// is about twice as tall.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// The inked parts of one character, as eight rows of eight.
type Mask = u64;

const TOP_LEFT: Mask = 0x0F0F_0F0F;
const QUARTERS: [Mask; 4] = [TOP_LEFT, TOP_LEFT << 4, TOP_LEFT << 32, TOP_LEFT << 36];
/// By the quarters that they fill, one bit each.
const QUADRANTS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const LOWER_EIGHTHS: &str = "▁▂▃▄▅▆▇";
const LEFT_EIGHTHS: &str = "▏▎▍▌▋▊▉";

/// The characters that may be used.
#[derive(Clone, Copy, PartialEq)]
pub enum Tileset {
    /// They make the most even strokes.
    Quadrants,
    /// They make the roundest solid shapes.
    Eighths,
}

/// A block character, and the part of its place that it inks.
#[derive(Clone, Copy)]
struct Tile {
    mask: Mask,
    symbol: char,
    /// Unicode has no upper or right eighths, so those are the others in reverse video.
    is_reversed: bool,
}

impl Tileset {
    fn tiles(self) -> Vec<Tile> {
        let tile = |(symbol, mask)| Tile { mask, symbol, is_reversed: false };
        let quarters =
            |set: usize| (0..4).filter(|at| set >> at & 1 == 1).map(|at| QUARTERS[at]).sum();
        let quadrants = QUADRANTS.chars().zip((0..).map(quarters)).map(tile);
        let lower = LOWER_EIGHTHS.chars().zip((1..).map(|rows| Mask::MAX << (64 - 8 * rows)));
        let left = LEFT_EIGHTHS.chars().zip((1..).map(|cols| Mask::MAX / 0xFF * ((1 << cols) - 1)));
        let eighths = lower.chain(left).map(tile);
        let reversed = |tile: Tile| Tile { mask: !tile.mask, is_reversed: true, ..tile };
        match self {
            Self::Quadrants => quadrants.collect(),
            Self::Eighths => {
                quadrants.chain(eighths.clone()).chain(eighths.map(reversed)).collect()
            }
        }
    }
}

/// A shape, ready to be painted in any area of its size.
pub struct Sprite {
    /// In reading order.
    masks: Vec<Mask>,
    tiles: Vec<Tile>,
}

impl Sprite {
    pub fn new(size: Size, tileset: Tileset, is_inside: impl Fn(Point) -> bool) -> Self {
        let mask = |at: Position| {
            let is_inked = |bit: &u16| {
                let [across, down] =
                    [bit % 8, bit / 8].map(|eighth| (f32::from(eighth) + 0.5) / 8.0);
                let x = f32::from(at.x) + across - f32::from(size.width) / 2.0;
                is_inside(Point { x, y: 2.0 * (f32::from(at.y) + down) - f32::from(size.height) })
            };
            (0..64).filter(is_inked).map(|bit| 1 << bit).sum()
        };
        let places = Rect::new(0, 0, size.width, size.height).positions();
        Self { masks: places.map(mask).collect(), tiles: tileset.tiles() }
    }

    pub fn paint(&self, buffer: &mut Buffer, area: Rect, style: Style) {
        for (at, &mask) in area.positions().zip(&self.masks).filter(|&(_, &mask)| mask != 0) {
            if let Some(cell) = buffer.cell_mut(at) {
                self.paint_cell(cell, mask, style);
            }
        }
    }

    /// Leaves every character that other art has inked.
    pub fn paint_behind(&self, buffer: &mut Buffer, area: Rect, style: Style) {
        let is_inked = |cell: &Cell| {
            self.tiles.iter().any(|tile| tile.mask != 0 && cell.symbol().starts_with(tile.symbol))
        };
        for (at, &mask) in area.positions().zip(&self.masks).filter(|&(_, &mask)| mask != 0) {
            if let Some(cell) = buffer.cell_mut(at).filter(|cell| !is_inked(cell)) {
                self.paint_cell(cell, mask, style);
            }
        }
    }

    fn paint_cell(&self, cell: &mut Cell, mask: Mask, style: Style) {
        let colour = ink(style);
        let is_dim = style.add_modifier.contains(Modifier::DIM);
        let closest = self.tiles.iter().min_by_key(|tile| (tile.mask ^ mask).count_ones());
        let Some(tile) = closest.filter(|tile| tile.mask != 0) else { return };
        if tile.symbol == '█' && colour != Color::Reset && !is_dim {
            // Many fonts leave a seam between full blocks, which a background hides.
            cell.set_bg(colour);
        }
        cell.set_char(tile.symbol).set_fg(colour);
        cell.modifier.set(Modifier::DIM, is_dim);
        cell.modifier.set(Modifier::REVERSED, tile.is_reversed);
    }
}

/// The colour in which a style draws.
pub fn ink(style: Style) -> Color {
    style.fg.unwrap_or(Color::Reset)
}
