//! The shapes of marks, stones and the stroke through a winning line.
//!
//! Each takes how much of it has been drawn, from 0 to 1.

use std::f32::consts::{SQRT_2, TAU};

use ratatui::layout::{Rect, Size};

use super::raster::{Blocks, Point, Sprite};
use crate::game::Mark;
use crate::ui::glyphs::Glyphs;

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

fn blocks(glyphs: &Glyphs) -> Blocks {
    if glyphs.has_blocks { Blocks::Quadrants } else { Blocks::Ascii }
}

pub fn mark(mark: Mark, size: Size, glyphs: &Glyphs, drawn: f32) -> Sprite {
    let radius = radius(size.height);
    let stroke = 0.5 - run(size.height)..=0.5;
    let ring = (radius - thickness(size.height).max(0.85)).powi(2)..=radius.powi(2);
    Sprite::new(size, blocks(glyphs), |Point { x, y }| match mark {
        Mark::X => {
            // Two strokes from the top, one after the other.
            let stroke_drawn = if x * y > 0.0 { 2.0 * drawn } else { 2.0 * drawn - 1.0 };
            let bottom = radius * (2.0 * stroke_drawn.min(1.0) - 1.0);
            stroke.contains(&(x.abs() - y.abs())) && (-radius..=bottom).contains(&y)
        }
        Mark::O => ring.contains(&(x * x + y * y)) && (-x).atan2(-y).rem_euclid(TAU) <= drawn * TAU,
    })
}

/// A stone grows from the crossing, and leaves a little room to its neighbours.
pub fn stone(size: Size, drawn: f32) -> Sprite {
    // Chosen so that no sliver is left for a column of its own.
    let rim = if size.width % 2 == 1 { 0.42 } else { 0.15 };
    let radius = (f32::from(size.height) - rim) * (0.4 + 0.6 * drawn);
    Sprite::new(size, Blocks::Eighths, |Point { x, y }| x * x + y * y <= radius * radius)
}

/// A stroke through the centres of two cells, and the area that it is to be painted in.
pub fn strike(from: Rect, to: Rect, glyphs: &Glyphs, drawn: f32) -> (Sprite, Rect) {
    let area = from.union(to);
    let centre = |of: Rect| Point {
        x: f32::from(2 * of.x + of.width) / 2.0,
        y: f32::from(2 * of.y + of.height),
    };
    let (start, end) = (centre(from), centre(to));
    let length = (end.x - start.x).hypot(end.y - start.y);
    let way = Point { x: (end.x - start.x) / length, y: (end.y - start.y) / length };
    let (reach, half) = (length / 2.0 + radius(from.height) * 0.8, thickness(from.height) / 2.0);
    // A flat stroke must lie on a row of quadrants, not between two.
    let lift = if from.y == to.y { 0.5 } else { 0.0 };
    let sprite = Sprite::new(area.as_size(), blocks(glyphs), |Point { x, y }| {
        let (along, across) = (x * way.x + y * way.y, x * way.y - (y + lift) * way.x);
        across.abs() <= half && (-reach..=reach * (2.0 * drawn - 1.0)).contains(&along)
    });
    (sprite, area)
}
