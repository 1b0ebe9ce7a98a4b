//! The menu.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use crate::app::{Action, App, Menu, MenuItem};
use crate::settings::Command;
use crate::ui::canvas::{Canvas, wrap_centred};
use crate::ui::layout::{centred, cut_bottom, cut_top, inset};
use crate::ui::look::Look;
use crate::ui::widgets::{hints, title};

const LIST_WIDTH: u16 = 38;

pub fn draw(canvas: &mut Canvas, app: &App, menu: Menu) {
    let look = canvas.look;
    let items = app.menu_items();
    let mut body = inset(canvas.area(), 1);
    hints::draw(canvas, key_hints(look), cut_bottom(&mut body, 1));

    let mut messages = messages(look, app, body.width);
    let room = usize::from(body.height).saturating_sub(items.len() + 1).min(6);
    if messages.len() > room {
        messages.truncate(room.saturating_sub(1));
        messages.push(Line::styled(look.text.problems.more_warnings, look.theme.quiet).centered());
    }
    let area = cut_bottom(&mut body, messages.len() as u16);
    canvas.lines(messages, area);

    let spare = body.height.saturating_sub(items.len() as u16);
    let gap = if spare > 8 { 2 } else { 1 };
    let title = title::lines(
        look,
        app.settings(),
        Size::new(body.width, spare.saturating_sub(2 * gap).max(spare.min(1))),
    );
    let gap = gap.min(spare - title.len() as u16);
    let mut column = centred(body, body.width, (title.len() + items.len()) as u16 + gap);
    let area = cut_top(&mut column, title.len() as u16 + gap);
    canvas.lines(title, area);

    let list = centred(column, LIST_WIDTH, column.height);
    for ((at, item), row) in items.into_iter().enumerate().zip(list.rows()) {
        draw_item(canvas, app, item, at == menu.selected, row);
    }
}

fn draw_item(canvas: &mut Canvas, app: &App, item: MenuItem, selected: bool, row: Rect) {
    let look = canvas.look;
    let (pointer, style) = look.list_item(selected);
    let detail_style = if selected { style.not_bold() } else { look.theme.quiet };
    let (label, detail) = look.text.menu_item(item, app);
    canvas.line(Line::styled(format!(" {pointer} {label}"), style), row);
    canvas.line(Line::from(Span::styled(detail + " ", detail_style)).right_aligned(), row);
    canvas.on_mouse(row, Action::PointAtItem(item), Action::Choose(item));
}

fn messages(look: &Look, app: &App, width: u16) -> Vec<Line<'static>> {
    // More than any window has room for; a file can hold thousands.
    const MOST_WARNINGS: usize = 100;
    let notices = app.notice().into_iter().chain(app.warnings().iter().take(MOST_WARNINGS));
    let tally = look.text.tally_lines(app.tally());
    notices
        .flat_map(|notice| wrap_centred(&look.text.notice(notice), width, look.theme.error))
        .chain(tally.iter().flat_map(|line| wrap_centred(line, width, look.theme.quiet)))
        .collect()
}

fn key_hints(look: &Look) -> Vec<hints::Hint> {
    use Command::*;
    let text = &look.text.hints;
    vec![
        look.hint(&[Up, Down], text.select, 3),
        look.hint(&[Select], text.choose, 5),
        look.hint(&[Settings], text.settings, 1),
        look.hint(&[Help], text.help, 2),
        look.hint(&[Quit], text.quit, 4),
    ]
}
