//! Pictures that are typed in block characters, such as the title.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::glyphs::Glyphs;

/// Block art in the characters that the terminal has.
pub fn in_glyphs(art: &str, glyphs: &Glyphs) -> String {
    let [full, upper, lower] = glyphs.blocks;
    art.replace('█', full).replace('▀', upper).replace('▄', lower)
}

/// A row of block art. Many fonts leave a seam between full blocks, which a background hides.
pub fn solid(row: &str, style: Style) -> Line<'static> {
    let filled = style.fg.filter(|&ink| ink != Color::Reset).map_or(style, |ink| style.bg(ink));
    let characters: Vec<char> = row.chars().collect();
    let runs = characters.chunk_by(|a, b| (*a == '█') == (*b == '█'));
    runs.map(|run| Span::styled(String::from_iter(run), if run[0] == '█' { filled } else { style }))
        .collect()
}
