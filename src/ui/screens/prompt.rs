//! What is being typed: its line under the board, and a panel for a comment or for files.

use std::path::{Path, is_separator};

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::app::{App, Listing, Prompt, Purpose};
use crate::printable::printable;
use crate::text::example_cell;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{centred, first_visible, stacked};
use crate::ui::wrap::{wrap_centred, wrapping};

pub fn draw_line(canvas: &mut Canvas, app: &App, prompt: &Prompt, area: Rect) {
    let look = canvas.look;
    let text = look.text;
    let (label, advice) = match prompt.purpose {
        Purpose::Move => {
            (text.play.prompt.into(), (text.play.how_to_type)(example_cell(app.variant().board())))
        }
        Purpose::Path => (text.study.open_prompt.into(), text.study.how_to_open.into()),
        Purpose::Comment => (String::new(), text.study.how_to_comment.into()),
        Purpose::Label => ((text.labelled)(text.study.label, ""), text.study.how_to_label.into()),
        Purpose::FileName => (text.study.save_prompt.into(), text.study.how_to_save.into()),
        Purpose::Code => (text.online.code_prompt.into(), text.online.how_to_type_code.into()),
        Purpose::Name(seat) => {
            let player = match app.screen().round() {
                Some(round) if round.seats.you().is_none() => text.play.players[seat as usize],
                _ => text.setting(seat.name_field(), app.settings()).label,
            };
            ((text.play.name_prompt)(player), text.play.how_to_name.into())
        }
    };
    let [input, below] =
        stacked(area, [u16::from(prompt.purpose != Purpose::Comment), area.height]);
    let lines = match app.notice() {
        Some(notice) => look.notice(notice, area.width),
        None => wrap_centred(&advice, area.width, look.theme.quiet),
    };
    if lines.len() <= below.height.into() || app.notice().is_some() {
        canvas.lines(lines, below);
    }
    if input.is_empty() {
        return;
    }
    // A list may be longer than the line, which then shows the part around the cursor.
    let room = usize::from(area.width).saturating_sub(label.width() + 1);
    let (before, after) = prompt.halves();
    let (before, _) = before.unicode_truncate_start(room - after.width().min(room / 4));
    let (after, _) = after.unicode_truncate(room - before.width());
    let typed = Span::styled([before, after].concat(), look.theme.strong);
    let line = Line::from(vec![Span::styled(&label, look.theme.accent), typed]);
    let place = centred(input, line.width() as u16 + 1, 1);
    let column = place.x + (label.width() + before.width()) as u16;
    canvas.drawn.cursor = Some(Position::new(column, place.y));
    canvas.line(line, place);
}

/// Covers `area`, if the prompt is for a path or a comment.
pub fn draw_panel(canvas: &mut Canvas, prompt: &Prompt, area: Rect) {
    let look = canvas.look;
    let title = match prompt.purpose {
        Purpose::Move | Purpose::Label | Purpose::FileName | Purpose::Name(_) | Purpose::Code => {
            return;
        }
        Purpose::Path => look.text.study.files,
        Purpose::Comment => look.text.study.comment,
    };
    canvas.render(Clear, area);
    canvas.render(Block::new().style(look.theme.base), area);
    let inside = canvas.panel(title, area);
    let (first, rows) = if prompt.purpose == Purpose::Comment {
        draw_comment(canvas, prompt, inside)
    } else {
        draw_files(canvas, prompt, inside)
    };
    let [_, up, down, _] = look.glyphs.more;
    let has_more_below = first + usize::from(inside.height) < rows;
    for (is_more, arrow, y) in
        [(first > 0, up, inside.y), (has_more_below, down, inside.bottom() - 1)]
    {
        let arrow = is_more.then(|| Span::styled(arrow, look.theme.quiet));
        canvas.render(arrow, Rect::new(inside.right(), y, 1, 1));
    }
}

/// Returns the first row in view, and the number of rows.
fn draw_comment(canvas: &mut Canvas, prompt: &Prompt, area: Rect) -> (usize, usize) {
    let typed = prompt.typed();
    let cursor = prompt.halves().0.len();
    // The last column is for the cursor.
    let rows = rows_with_offsets(typed, area.width.saturating_sub(1));
    let cursor_row = rows.iter().rposition(|&(start, _)| start <= cursor).unwrap_or(0);
    let height = usize::from(area.height.max(1));
    let scroll = &mut canvas.drawn.scroll;
    let mut first = usize::from(scroll.page).min(rows.len().saturating_sub(height));
    if scroll.follows_cursor {
        first = first.clamp((cursor_row + 1).saturating_sub(height), cursor_row);
    }
    scroll.page = first as u16;
    for ((at, (start, words)), place) in rows.iter().enumerate().skip(first).zip(area.rows()) {
        canvas.render(Line::raw(words), place);
        if at == cursor_row {
            let column = typed[*start..cursor].width().min(usize::from(area.width) - 1);
            canvas.drawn.cursor = Some(Position::new(place.x + column as u16, place.y));
        }
    }
    (first, rows.len())
}

/// The wrapped rows of a text, each with the offset at which it starts.
fn rows_with_offsets(text: &str, width: u16) -> Vec<(usize, String)> {
    let mut rows = Vec::new();
    let mut paragraph_start = 0;
    for paragraph in text.split('\n') {
        let mut end = 0;
        for row in textwrap::wrap(paragraph, wrapping(width)) {
            // Wrapping drops the spaces at which it breaks.
            let start = end + paragraph[end..].find(&*row).unwrap_or(0);
            end = start + row.len();
            rows.push((paragraph_start + start, row.into_owned()));
        }
        paragraph_start += paragraph.len() + 1;
    }
    rows
}

/// Returns the first row in view, and the number of rows.
fn draw_files(canvas: &mut Canvas, prompt: &Prompt, area: Rect) -> (usize, usize) {
    let look = canvas.look;
    let Listing { set_aside, names } = &prompt.listing;
    // A row is a file's place and name, or else a heading.
    let all = set_aside.iter().map(|path| last_part(path)).chain(names.iter().cloned());
    let mut rows: Vec<_> = all.enumerate().map(|(at, name)| (Some(at), name)).collect();
    if !set_aside.is_empty() {
        rows.insert(set_aside.len(), (None, look.text.study.this_folder.into()));
        rows.insert(0, (None, look.text.study.set_aside_heading.into()));
    }
    let selected = rows.iter().position(|(at, _)| at.is_some() && *at == prompt.selected);
    let first = first_visible(selected.unwrap_or(0), rows.len(), area.height.into());
    for ((at, name), place) in rows.iter().skip(first).zip(area.rows()) {
        let Some(at) = *at else {
            canvas.render(super::heading(look, name, place.width.into()), place);
            continue;
        };
        let (_, style) = look.list_item(Some(at) == prompt.selected);
        canvas.render(Line::styled(printable(name), style), place);
        canvas.drawn.on_click(place, prompt.verb_for_file(at));
    }
    (first, rows.len())
}

/// That of a folder keeps its slash.
fn last_part(path: &str) -> String {
    let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    if path.ends_with(is_separator) { format!("{name}/") } else { name.into() }
}
