//! What is being typed: its line under the board, and a panel for a comment or for files.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::app::{Action, Prompt, Purpose};
use crate::game::Board;
use crate::printable::{printable, printable_lines};
use crate::text::example_cell;
use crate::ui::canvas::{Canvas, wrap, wrap_centred};

pub fn draw_line(canvas: &mut Canvas, prompt: &Prompt, board: Board, area: Rect) {
    let (look, text) = (canvas.look, canvas.look.text);
    let (label, advice) = match prompt.purpose {
        Purpose::Move => (text.play.prompt, (text.play.how_to_type)(example_cell(board))),
        Purpose::Path => (text.study.open_prompt, text.study.how_to_open.into()),
        Purpose::Comment => {
            return canvas.lines(
                wrap_centred(text.study.how_to_comment, area.width, look.theme.quiet),
                area,
            );
        }
    };
    // A list may be longer than the line, and its end is where the player types.
    let room = usize::from(area.width).saturating_sub(label.width() + 1);
    let typed = printable(prompt.typed());
    let input = Line::from(vec![
        Span::styled(label, look.theme.accent),
        Span::styled(typed.unicode_truncate_start(room).0, look.theme.strong),
        Span::styled(" ", look.theme.selected),
    ]);
    let advice = Some(advice).filter(|it| it.width() <= area.width.into()).unwrap_or_default();
    canvas.lines([input.centered(), Line::styled(advice, look.theme.quiet).centered()], area);
}

/// Covers `area`, unless the prompt is for a move.
pub fn draw_panel(canvas: &mut Canvas, prompt: &Prompt, area: Rect) {
    let look = canvas.look;
    let title = match prompt.purpose {
        Purpose::Move => return,
        Purpose::Path => look.text.study.files,
        Purpose::Comment => look.text.study.comment,
    };
    canvas.render(Clear, area);
    canvas.render(Block::new().style(look.theme.base), area);
    let inside = canvas.panel(title, area);
    let lines = match prompt.purpose {
        Purpose::Comment => with_cursor(canvas, prompt.typed(), inside.width),
        _ => prompt.files.iter().map(|name| Line::raw(printable(name))).collect(),
    };
    let hidden = lines.len().saturating_sub(inside.height.into());
    let first = usize::from(canvas.drawn.scroll.page).min(hidden);
    canvas.drawn.scroll.page = first as u16;
    for ((at, line), row) in lines.into_iter().enumerate().skip(first).zip(inside.rows()) {
        canvas.render(line, row);
        canvas.drawn.on_click(row, Action::ChooseFile(at));
    }
    let [_, up, down, _] = look.glyphs.more;
    for (is_more, arrow, y) in
        [(first > 0, up, inside.y), (first < hidden, down, inside.bottom() - 1)]
    {
        canvas.render(
            is_more.then(|| Span::styled(arrow, look.theme.quiet)),
            Rect::new(inside.right(), y, 1, 1),
        );
    }
}

fn with_cursor(canvas: &Canvas, typed: &str, width: u16) -> Vec<Line<'static>> {
    // Wrapping drops spaces at the end, so a letter stands in for the cursor meanwhile.
    let mut lines = wrap(&(printable_lines(typed) + "x"), width, Style::new());
    if let Some(last) = lines.last_mut() {
        let mut words = last.to_string();
        words.pop();
        *last = Line::from(vec![words.into(), Span::styled(" ", canvas.look.theme.selected)]);
    }
    lines
}
