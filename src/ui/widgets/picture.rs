//! Pictures of the ultimate board, which are typed out in full.

use ratatui::text::{Line, Span};

use crate::game::Mark;
use crate::ui::look::Look;

/// Each drawing character with its stand-in. A drawing may be written in either.
const ASCII_STAND_INS: [(char, char); 9] = [
    ('─', '-'),
    ('│', '|'),
    ('┼', '+'),
    ('━', '-'),
    ('┃', '|'),
    ('╋', '+'),
    ('·', '.'),
    ('⠸', ' '),
    ('⠿', '#'),
];

pub fn paint(look: &Look, drawing: &str) -> Vec<Line<'static>> {
    let width = drawing.lines().map(|row| row.chars().count()).max().unwrap_or(0);
    let row = |row| format!("{row:width$}").chars().map(|drawn| span(look, drawn)).collect();
    drawing.lines().map(row).collect()
}

fn span(look: &Look, drawn: char) -> Span<'static> {
    let style = match drawn {
        'X' => look.theme.mark(Mark::X),
        'O' => look.theme.mark(Mark::O),
        '*' => look.theme.cursor,
        _ => look.theme.frame,
    };
    Span::styled(glyph(look, drawn).to_string(), style)
}

/// A drawing character as the terminal can show it.
fn glyph(look: &Look, drawn: char) -> char {
    let stand_ins = ASCII_STAND_INS.into_iter();
    match drawn {
        _ if !look.glyphs.has_blocks => {
            stand_ins.filter(|pair| pair.0 == drawn).map(|pair| pair.1).next()
        }
        '-' | '|' | '+' | '.' => stand_ins.filter(|pair| pair.1 == drawn).map(|pair| pair.0).next(),
        _ => None,
    }
    .unwrap_or(drawn)
}
