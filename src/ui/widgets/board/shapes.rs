//! The shapes of marks, stones and the stroke through a winning line.
//!
//! Each takes how much of it has been drawn, from 0 to 1.

use std::f32::consts::{SQRT_2, TAU};

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::paint::put_centred;
use super::raster::{Point, Sprite, Tileset};
use crate::game::Mark;
use crate::ui::glyphs::Glyphs;

/// A cell's centre lies between two rows of quadrants. Strokes that crossed there would make a
/// blob, so they cross in the row above.
const LIFT: f32 = 0.5;

/// How far a mark reaches from the centre of a cell with so many rows. The larger ones keep clear
/// of the cursor and the grid.
fn radius(rows: u16) -> f32 {
    f32::from(rows - if rows <= 3 { 0 } else { 1 + (rows - 4) / 4 })
}

/// The width of a stroke along a row, which is a whole number of quadrants so that every step of a
/// diagonal is alike.
fn run(rows: u16) -> f32 {
    match rows {
        ..=3 => 1.0,
        4..=9 => 1.5,
        _ => 2.5,
    }
}

/// The same width, straight across the stroke.
fn thickness(rows: u16) -> f32 {
    run(rows) / SQRT_2
}

fn mark(mark: Mark, size: Size, drawn: f32) -> Sprite {
    let radius = radius(size.height);
    let stroke = -0.5..=run(size.height) - 0.5;
    let ring = (radius - thickness(size.height).max(0.85)).powi(2)..=radius.powi(2);
    Sprite::new(size, Tileset::Quadrants, |Point { x, y }| match mark {
        Mark::X => {
            let y = y + LIFT;
            let reach = radius - LIFT;
            // Two strokes from the top, one after the other.
            let stroke_drawn = if x * y > 0.0 { 2.0 * drawn } else { 2.0 * drawn - 1.0 };
            let bottom = reach * (2.0 * stroke_drawn.min(1.0) - 1.0);
            // Each row of quadrants steps as a whole, which keeps the edges sharp.
            stroke.contains(&(x.abs() - y.round().abs())) && (-reach..=bottom).contains(&y)
        }
        Mark::O => ring.contains(&(x * x + y * y)) && (-x).atan2(-y).rem_euclid(TAU) <= drawn * TAU,
    })
}

/// A stone grows from the crossing, and leaves a little room to its neighbours.
pub fn stone(size: Size, drawn: f32) -> Sprite {
    // Chosen so that no sliver is left for a column of its own.
    const RIM: f32 = 0.42;
    let radius = (f32::from(size.height) - RIM) * (0.4 + 0.6 * drawn);
    Sprite::new(size, Tileset::Eighths, |Point { x, y }| x * x + y * y <= radius * radius)
}

/// A stroke through the centres of two cells, and the area that it is to be painted in.
pub fn strike(from: Rect, to: Rect, drawn: f32) -> (Sprite, Rect) {
    let area = from.union(to);
    let across = f32::from(to.x) - f32::from(from.x);
    let down = 2.0 * (f32::from(to.y) - f32::from(from.y));
    let length = across.hypot(down);
    let way = Point { x: across / length, y: down / length };
    let half = thickness(from.height) / 2.0;
    let reach = length / 2.0 + radius(from.height);
    let sprite = Sprite::new(area.as_size(), Tileset::Quadrants, |Point { x, y }| {
        // It steps by whole rows of quadrants, as the X does.
        let y = (y + LIFT).round();
        let along = x * way.x + y * way.y;
        (x * way.y - y * way.x).abs() <= half
            && (-reach..=reach * (2.0 * drawn - 1.0)).contains(&along)
    });
    (sprite, area)
}

/// A large X or O, in the characters that the terminal has.
pub enum MarkArt {
    Blocks(Sprite),
    /// A string for each row of the cell, from the top.
    Ascii(Vec<String>),
}

impl MarkArt {
    /// `drawn` is how much of it shows, from 0 to 1.
    pub fn new(mark: Mark, size: Size, glyphs: &Glyphs, drawn: f32) -> Self {
        if glyphs.has_blocks {
            return Self::Blocks(self::mark(mark, size, drawn));
        }
        let margin = usize::from(size.height > 6);
        let height = usize::from(size.height) - 2 * margin;
        let shown = (height as f32 * drawn).ceil() as usize;
        let rows = (0..shown).map(|row| ascii_row(mark, row, height));
        Self::Ascii(std::iter::repeat_n(String::new(), margin).chain(rows).collect())
    }

    pub fn paint(&self, buffer: &mut Buffer, area: Rect, style: Style) {
        match self {
            Self::Blocks(sprite) => sprite.paint(buffer, area, style),
            Self::Ascii(rows) => area
                .rows()
                .zip(rows)
                .for_each(|(place, row)| put_centred(buffer, place, row, style)),
        }
    }
}

fn ascii_row(mark: Mark, row: usize, height: usize) -> String {
    let rows_below = height - 1 - row;
    let between = |left, fill: &str, count, right| format!("{left}{}{right}", fill.repeat(count));
    let inside = if height > 3 { height } else { 1 };
    match mark {
        Mark::X if row < rows_below => between('\\', " ", rows_below - row - 1, '/'),
        Mark::X if row > rows_below => between('/', " ", row - rows_below - 1, '\\'),
        Mark::X => "X".into(),
        Mark::O if row == 0 => between('.', "-", inside, '.'),
        Mark::O if rows_below == 0 => between('\'', "-", inside, '\''),
        Mark::O => between('|', " ", inside, '|'),
    }
}
