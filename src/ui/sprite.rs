//! Marks as block art of any size, computed from their shapes.

use ratatui::layout::Size;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::glyphs::Glyphs;
use crate::game::Mark;

/// The rows of a mark that fills a cell of this size, each as wide as the cell.
///
/// A character holds two pixels, one above the other, which makes them about square.
pub fn sprite(mark: Mark, Size { width, height }: Size, glyphs: &Glyphs) -> Vec<String> {
    if height < glyphs.least_art_height {
        let letter = |row| if row == (height - 1) / 2 { mark.to_string() } else { String::new() };
        return (0..height).map(|row| format!("{:^1$}", letter(row), width.into())).collect();
    }
    let margin = match height {
        ..=3 => 0,
        4 => 1,
        _ => 2 + (height - 5) / 3,
    };
    let tall = f32::from(2 * (height - margin));
    // A cell of odd width needs a mark of odd width to be symmetric.
    let wide = (tall + f32::from(width % 2)).min(width.into());
    let inked = |col: u16, pixel_row: u16| {
        let across = (f32::from(col) + 0.5 - f32::from(width) / 2.0).abs();
        let down = (f32::from(pixel_row) + 0.5 - f32::from(height)).abs();
        across < wide / 2.0 && down < tall / 2.0 && covers(mark, (across, down), (wide, tall))
    };
    let character = |col, row| match (inked(col, 2 * row), inked(col, 2 * row + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    let row = |row| (0..width).map(|col| character(col, row)).collect::<String>();
    (0..height).map(|at| in_glyphs(&row(at), glyphs)).collect()
}

/// Block art in the characters that the terminal has.
pub fn in_glyphs(art: &str, glyphs: &Glyphs) -> String {
    let [full, upper, lower] = glyphs.blocks;
    art.replace('█', full).replace('▀', upper).replace('▄', lower)
}

/// Whether the mark covers the pixel at this distance from its centre.
fn covers(mark: Mark, (across, down): (f32, f32), (wide, tall): (f32, f32)) -> bool {
    let within = |inset: f32| {
        let (x, y) = (across / (wide / 2.0 - inset), down / (tall / 2.0 - inset));
        x * x + y * y <= 1.0
    };
    match mark {
        Mark::X => (across * (tall / wide).max(1.0) - down).abs() <= tall / 7.5,
        Mark::O => within(0.0) && !within((tall / 5.5).max(0.9)),
    }
}

/// A row of block art. Many fonts leave a seam between full blocks, which a background hides.
pub fn solid(row: &str, style: Style) -> Line<'static> {
    let filled = style.fg.filter(|&ink| ink != Color::Reset).map_or(style, |ink| style.bg(ink));
    let characters: Vec<char> = row.chars().collect();
    let runs = characters.chunk_by(|a, b| (*a == '█') == (*b == '█'));
    runs.map(|run| Span::styled(String::from_iter(run), if run[0] == '█' { filled } else { style }))
        .collect()
}
