//! Small pictures of boards, for the menu's cards and for help.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use crate::game::{Board, Fate, Mark, Rule};
use crate::text::has_stones;
use crate::ui::block_art::{in_glyphs, solid};
use crate::ui::look::Look;

pub const CLASSIC: &str = include_str!("../../../assets/classic.txt");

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

/// How the `X` and `O` of a drawing are shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Letters,
    /// Letters, with X's marked as the line that lost.
    LosingLine,
    Stones,
}

pub fn paint(look: &Look, drawing: &str, medium: Medium) -> Vec<Line<'static>> {
    let width = drawing.lines().map(|row| row.chars().count()).max().unwrap_or(0);
    let row = |row| format!("{row:width$}").chars().map(|c| span(look, c, medium)).collect();
    drawing.lines().map(row).collect()
}

fn span(look: &Look, drawn: char, medium: Medium) -> Span<'static> {
    let theme = look.wood.as_ref().filter(|_| medium == Medium::Stones).unwrap_or(&look.theme);
    let mark = if drawn == 'X' { Mark::X } else { Mark::O };
    let (symbol, style) = match (drawn, medium) {
        ('X' | 'O', Medium::Stones) => (theme.stone(mark, look.glyphs).into(), theme.mark(mark)),
        ('X', Medium::LosingLine) => (mark.to_string(), theme.fate(Fate::Loss).reversed()),
        ('X' | 'O', _) => (mark.to_string(), theme.mark(mark)),
        ('*', _) => (drawn.into(), theme.cursor),
        _ => (glyph(look, drawn).into(), theme.frame),
    };
    Span::styled(symbol, theme.base.patch(style))
}

/// A drawing character as the terminal can show it.
pub fn glyph(look: &Look, drawn: char) -> char {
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

/// The game of [`CLASSIC`] with marks of block art.
pub fn large_classic(look: &Look) -> Vec<Line<'static>> {
    let [across, down, crossing] = ['─', '│', '┼'].map(|line| glyph(look, line).to_string());
    let art = |mark, row: usize| {
        let rows = match mark {
            Mark::X => [" ▀▄ ▄▀ ", "   █   ", " ▄▀ ▀▄ "],
            Mark::O => [" ▄▀▀▀▄ ", " █   █ ", " ▀▄▄▄▀ "],
        };
        solid(&in_glyphs(rows[row], look.glyphs), look.theme.mark(mark))
    };
    let row_of_art = |cells: &str, row| {
        let parts = cells.split('│').flat_map(|cell| {
            let cell = match cell.trim() {
                "X" => art(Mark::X, row),
                "O" => art(Mark::O, row),
                _ => Line::raw(" ".repeat(7)),
            };
            std::iter::once(Span::styled(down.clone(), look.theme.frame)).chain(cell)
        });
        parts.skip(1).collect::<Line>()
    };
    let rule = Line::styled(vec![across.repeat(7); 3].join(&crossing), look.theme.frame);
    let rows = CLASSIC.lines().step_by(2);
    let rows: Vec<_> = rows.map(|cells| [0, 1, 2].map(|row| row_of_art(cells, row))).collect();
    rows.join(&rule)
}

/// As much of a board as fits in so many cells, on which X has just made a line.
pub fn of_a_line(look: &Look, board: Board, rule: Rule, most: Size) -> Vec<Line<'static>> {
    let drawing = if board == Board::CLASSIC { CLASSIC.into() } else { line_on(board, most) };
    match rule {
        _ if has_stones(board) => paint(look, &on_crossings(&drawing), Medium::Stones),
        Rule::Misere => paint(look, &drawing, Medium::LosingLine),
        Rule::Normal | Rule::Exact => paint(look, &drawing, Medium::Letters),
    }
}

/// The drawing of [`of_a_line`], with a dot for each free cell.
pub fn line_on(board: Board, most: Size) -> String {
    let (cols, rows) = (most.width.min(board.cols().into()), most.height.min(board.rows().into()));
    let k = u16::from(board.k());
    let (across, down) = match (k <= cols, k <= rows) {
        (true, true) => (1, 1),
        (false, true) => (0, 1),
        (false, false) if board.k() > board.cols() => (0, 1),
        _ => (1, 0),
    };
    let start = |side: u16, step: u16| side.saturating_sub((k - 1) * step + 1) / 2;
    let line: Vec<_> =
        (0..k).map(|n| (start(cols, across) + n * across, start(rows, down) + n * down)).collect();
    // O has had one move fewer, and stays on alternate sides of the line.
    let replies: Vec<_> = (line.iter().zip([true, false].into_iter().cycle()).take(line.len() - 1))
        .map(|(&(col, row), is_after)| match is_after {
            true => (col + down, row + 1 - down),
            false => (col.saturating_sub(down), row.saturating_sub(1 - down)),
        })
        .collect();
    let cell = |at| match at {
        _ if line.contains(&at) => "X",
        _ if replies.contains(&at) => "O",
        _ => "·",
    };
    let row = |row| (0..cols).map(|col| cell((col, row))).collect::<Vec<_>>().join(" ");
    (0..rows).map(row).collect::<Vec<_>>().join("\n")
}

/// A drawing of dots, with lines between its cells instead.
pub fn ruled(drawing: &str) -> String {
    let rows: Vec<_> =
        drawing.lines().map(|row| row.replace(' ', " │ ").replace('·', " ")).collect();
    let cols = drawing.lines().next().map_or(0, |row| row.split(' ').count());
    format!(" {}", rows.join(&format!("\n{}\n ", vec!["───"; cols].join("┼"))))
}

/// A drawing of dots, with its cells on the crossings of a grid.
pub fn on_crossings(drawing: &str) -> String {
    let row = |row: &str| format!("─{}─\n", row.replace(' ', "─").replace('·', "┼"));
    drawing.lines().map(row).collect()
}
