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
pub enum Blocks {
    Ascii,
    /// They make the most even strokes.
    Quadrants,
    /// They make the roundest solid shapes.
    Eighths,
}

#[derive(Clone, Copy)]
struct Block {
    mask: Mask,
    symbol: char,
    /// Unicode has no upper or right eighths, so those are the others in reverse video.
    is_reversed: bool,
}

impl Blocks {
    fn all(self) -> Vec<Block> {
        let block = |(symbol, mask)| Block { mask, symbol, is_reversed: false };
        let quarters =
            |set: usize| (0..4).filter(|at| set >> at & 1 == 1).map(|at| QUARTERS[at]).sum();
        let quadrants = QUADRANTS.chars().zip((0..).map(quarters)).map(block);
        let lower = LOWER_EIGHTHS.chars().zip((1..).map(|rows| Mask::MAX << (64 - 8 * rows)));
        let left = LEFT_EIGHTHS.chars().zip((1..).map(|cols| Mask::MAX / 0xFF * ((1 << cols) - 1)));
        let eighths = lower.chain(left).map(block);
        let reversed = |block: Block| Block { mask: !block.mask, is_reversed: true, ..block };
        match self {
            Self::Ascii => [' ', '"', '.', '#']
                .into_iter()
                .zip([0, 3, 12, 15].map(quarters))
                .map(block)
                .collect(),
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
    blocks: Vec<Block>,
}

impl Sprite {
    pub fn new(size: Size, blocks: Blocks, is_inside: impl Fn(Point) -> bool) -> Self {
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
        Self { masks: places.map(mask).collect(), blocks: blocks.all() }
    }

    /// It joins block art of the same colour that is there already.
    pub fn paint(&self, buffer: &mut Buffer, area: Rect, colour: Color) {
        for (at, &mask) in area.positions().zip(&self.masks).filter(|&(_, &mask)| mask != 0) {
            if let Some(cell) = buffer.cell_mut(at) {
                self.paint_cell(cell, mask, colour);
            }
        }
    }

    fn paint_cell(&self, cell: &mut Cell, mut mask: Mask, colour: Color) {
        if cell.fg == colour {
            mask |= mask_of(cell, &self.blocks);
        }
        let closest = self.blocks.iter().min_by_key(|block| (block.mask ^ mask).count_ones());
        let Some(block) = closest.filter(|block| block.mask != 0) else { return };
        // Many fonts leave a seam between full blocks, which a background hides.
        let is_solid = block.symbol == '█' && colour != Color::Reset;
        cell.set_char(block.symbol).set_fg(colour);
        if is_solid {
            cell.set_bg(colour);
        }
        cell.modifier = if block.is_reversed { Modifier::REVERSED } else { Modifier::empty() };
    }
}

fn mask_of(cell: &Cell, blocks: &[Block]) -> Mask {
    let is_reversed = cell.modifier.contains(Modifier::REVERSED);
    let same = |block: &&Block| {
        cell.symbol().starts_with(block.symbol) && block.is_reversed == is_reversed
    };
    blocks.iter().find(same).map_or(0, |block| block.mask)
}

/// The colour in which a style draws.
pub fn ink(style: Style) -> Color {
    style.fg.unwrap_or(Color::Reset)
}
