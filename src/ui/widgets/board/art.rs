//! A large X or O, in the characters that the terminal has.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::paint::put_centred;
use super::raster::{Sprite, ink};
use super::shapes;
use crate::game::Mark;
use crate::ui::glyphs::Glyphs;

pub enum MarkArt {
    Blocks(Sprite),
    /// A string for each row of the cell, from the top.
    Ascii(Vec<String>),
}

impl MarkArt {
    /// `drawn` is how much of it shows, from 0 to 1.
    pub fn new(mark: Mark, size: Size, glyphs: &Glyphs, drawn: f32) -> Self {
        if glyphs.has_blocks {
            return Self::Blocks(shapes::mark(mark, size, drawn));
        }
        let margin = usize::from(size.height > 6);
        let height = usize::from(size.height) - 2 * margin;
        let shown = (height as f32 * drawn).ceil() as usize;
        let rows = (0..shown).map(|row| ascii_row(mark, row, height));
        Self::Ascii(std::iter::repeat_n(String::new(), margin).chain(rows).collect())
    }

    pub fn paint(&self, buffer: &mut Buffer, area: Rect, style: Style) {
        match self {
            Self::Blocks(sprite) => sprite.paint(buffer, area, ink(style)),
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
