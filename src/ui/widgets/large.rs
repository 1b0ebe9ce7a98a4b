//! A few digits or words, drawn as large as there is room for.

use ratatui::layout::Size;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::ui::glyphs::Glyphs;

/// Each character, and under it its pixels. A blank line comes before the next.
const LETTERS: &str = include_str!("../../../assets/large-letters.txt");
const LARGEST_SCALE: usize = 6;

/// The first of the wordings that fits at all, or else the first as plain text.
pub fn lines(wordings: &[&str], style: Style, glyphs: &Glyphs, room: Size) -> Vec<Line<'static>> {
    let art = wordings.iter().find_map(|words| art(words, glyphs, room));
    match (art, wordings.first()) {
        (Some(rows), _) => rows.iter().map(|row| solid(row, style).centered()).collect(),
        (None, words) => {
            Vec::from_iter(words.map(|&words| Line::styled(words.to_owned(), style).centered()))
        }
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

/// A character of the terminal holds two pixels, one above the other.
fn art(words: &str, glyphs: &Glyphs, room: Size) -> Option<Vec<String>> {
    let pixels = pixels(words)?;
    let width = pixels.first()?.len();
    let most = (usize::from(room.width) / width).min(2 * usize::from(room.height) / pixels.len());
    // ASCII has no half blocks.
    let scale = (1..=most.min(LARGEST_SCALE)).rfind(|scale| glyphs.has_blocks || scale % 2 == 0)?;
    // A spare half row goes on top, where it parts the art from its heading.
    let spare = pixels.len() * scale % 2;
    let is_inked = |x: usize, y: usize| y >= spare && pixels[(y - spare) / scale][x / scale];
    let [full, upper, lower] = glyphs.blocks;
    let row = |y: usize| {
        let block = |x| match (is_inked(x, 2 * y), is_inked(x, 2 * y + 1)) {
            (true, true) => full,
            (true, false) => upper,
            (false, true) => lower,
            (false, false) => " ",
        };
        (0..width * scale).map(block).collect()
    };
    Some((0..(pixels.len() * scale).div_ceil(2)).map(row).collect())
}

/// By rows. `None` if a character has not been drawn.
fn pixels(words: &str) -> Option<Vec<Vec<bool>>> {
    let mut rows: Vec<Vec<bool>> = Vec::new();
    for character in words.chars() {
        if character == ' ' {
            rows.iter_mut().for_each(|row| row.extend([false; 2]));
            continue;
        }
        let mut drawing = LETTERS.lines().skip_while(|line| !line.starts_with(character));
        drawing.next()?;
        for (y, line) in drawing.take_while(|line| !line.is_empty()).enumerate() {
            match rows.get_mut(y) {
                Some(row) => row.push(false),
                None => rows.push(Vec::new()),
            }
            rows[y].extend(line.chars().map(|pixel| pixel == '#'));
        }
    }
    Some(rows)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::glyphs::{ASCII, UNICODE};

    #[test]
    fn words_grow_to_fill_their_room_and_are_text_where_they_cannot() {
        let drawn = |glyphs, width, height| {
            let lines = lines(&["17"], Style::new(), glyphs, Size::new(width, height));
            lines.iter().map(Line::to_string).collect::<Vec<_>>()
        };
        assert_eq!(drawn(&UNICODE, 13, 9), [" ▄  ▄▄▄", "▀█    █", "▄█▄   █"]);
        assert_eq!(drawn(&ASCII, 14, 5)[0], "  ##    ######");
        assert_eq!(drawn(&ASCII, 13, 9), ["17"]);
    }
}
