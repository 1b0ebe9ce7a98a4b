//! The art at the top of the menu.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::large::solid;
use crate::game::{Board, Mark};
use crate::ui::glyphs::Glyphs;
use crate::ui::look::Look;

/// Smaller letters are mostly half blocks, which ASCII can only hint at.
const LEAST_ASCII_HEIGHT: usize = 4;

/// The grandest title that fits.
pub fn lines(look: &Look, room: Size) -> Vec<Line<'static>> {
    let name = vec![Line::styled((look.text.game_name)(Board::CLASSIC), look.theme.accent)];
    let is_legible =
        |art: &&&str| look.glyphs.has_blocks || art.lines().count() >= LEAST_ASCII_HEIGHT;
    let arts = look.text.menu.title_art.iter().filter(is_legible);
    let arts = arts.map(|art| words(look, &in_glyphs(art, look.glyphs)));
    let fits = |lines: &Vec<Line>| {
        lines.len() <= room.height.into()
            && lines.iter().all(|line| line.width() <= room.width.into())
    };
    arts.chain([name]).find(fits).unwrap_or_default().into_iter().map(Line::centered).collect()
}

fn words(look: &Look, art: &str) -> Vec<Line<'static>> {
    let width = art.lines().map(|row| row.chars().count()).max().unwrap_or(0);
    let styles = [look.theme.mark(Mark::X), look.theme.strong, look.theme.mark(Mark::O)];
    let row = |row: &str| {
        let padded = format!("{row:width$}");
        let words = padded.split('|').zip(styles);
        words.flat_map(|(word, style)| solid(word, style)).collect()
    };
    art.lines().map(row).collect()
}

/// Block art in the characters that the terminal has.
fn in_glyphs(art: &str, glyphs: &Glyphs) -> String {
    let [full, upper, lower] = glyphs.blocks;
    art.replace('█', full).replace('▀', upper).replace('▄', lower)
}
