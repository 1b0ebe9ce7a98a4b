//! The settings screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::{Action, App, Row};
use crate::settings::{Command, Step};
use crate::ui::canvas::{Canvas, wrap_centred};
use crate::ui::layout::{Page, centred, cut_bottom, cut_left, cut_right, first_visible};
use crate::ui::look::Look;
use crate::ui::widgets::{hints, preview};

const LIST_WIDTH: u16 = 42;
const PREVIEW_WIDTH: u16 = 34;
const VALUE_WIDTH: u16 = 20;
/// Room for the longest explanation, so that the list does not jump as the selection moves.
const EXPLANATION_HEIGHT: u16 = 3;

pub fn draw(canvas: &mut Canvas, app: &App, selected: Row) {
    let look = canvas.look;
    let page = Page::new(canvas.area());
    super::header(canvas, page.header, look.text.settings.title, &[], Line::default());

    let rows = Row::all();
    let body = page.body.union(page.status);
    let mut body = centred(body, body.width, rows.len() as u16 + 2 + EXPLANATION_HEIGHT);
    let mut explanation = explanation(look, app, selected, body.width.min(78));
    explanation.truncate(usize::from(body.height) - 3);
    let below = cut_bottom(&mut body, EXPLANATION_HEIGHT.max(explanation.len() as u16));
    canvas.lines(explanation, below);
    let has_preview = body.width >= LIST_WIDTH + PREVIEW_WIDTH;
    let mut both =
        centred(body, LIST_WIDTH + if has_preview { PREVIEW_WIDTH } else { 0 }, body.height);
    draw_list(canvas, app, &rows, selected, cut_left(&mut both, LIST_WIDTH));
    if has_preview {
        preview::draw(canvas, app.settings(), both);
    }
    hints::draw(canvas, key_hints(look), page.hints);
}

fn draw_list(canvas: &mut Canvas, app: &App, rows: &[Row], selected: Row, mut area: Rect) {
    let look = canvas.look;
    let list = canvas.panel("", area);
    let at = rows.iter().position(|&row| row == selected).unwrap_or(0);
    let visible = usize::from(list.height).max(1);
    let first = first_visible(at, rows.len(), visible);
    for (&row, place) in rows[first..].iter().zip(list.rows()) {
        draw_row(canvas, app, row, row == selected, place);
    }
    if visible < rows.len() {
        let foot = cut_bottom(&mut area, 1);
        let pages = format!(
            " {} {}/{} ",
            look.glyphs.more[2],
            first / visible + 1,
            rows.len().div_ceil(visible)
        );
        canvas.line(Line::raw(pages).centered(), foot);
        canvas
            .on_click(foot, Action::PointAtRow(*rows.get(first + visible).unwrap_or(&Row::FIRST)));
    }
}

fn draw_row(canvas: &mut Canvas, app: &App, row: Row, selected: bool, mut area: Rect) {
    let look = canvas.look;
    let text = &look.text.settings;
    let (pointer, style) = look.list_item(selected);
    canvas.line(Line::styled(format!("{pointer} {}", (text.label)(row)), style), area);
    canvas.on_mouse(area, Action::PointAtRow(row), Action::Adjust(row, Step::Forward));

    let mut value = cut_right(&mut area, VALUE_WIDTH);
    let (back, forward) = (cut_left(&mut value, 3), cut_right(&mut value, 3));
    let arrow_style = if selected { style } else { look.theme.quiet };
    let [left, _, _, right] = look.glyphs.more;
    if !row.is_fixed(app.settings()) {
        canvas.line(Line::styled(left, arrow_style).centered(), back);
        canvas.line(Line::styled(right, arrow_style).centered(), forward);
    }
    canvas
        .line(Line::styled(look.text.setting_value(row, app.settings()), style).centered(), value);
    canvas.on_mouse(back, Action::PointAtRow(row), Action::Adjust(row, Step::Back));
}

fn explanation(look: &Look, app: &App, row: Row, width: u16) -> Vec<Line<'static>> {
    if let Some(notice) = app.notice() {
        return wrap_centred(&look.text.notice(notice), width, look.theme.error);
    }
    let text = &look.text.settings;
    let mut lines =
        wrap_centred(&look.text.setting_explanation(row, app.settings()), width, Style::new());
    if row.field().waits_for_next_game() && !row.is_fixed(app.settings()) {
        lines.extend(wrap_centred(text.from_next_game, width, look.theme.quiet));
    }
    lines
}

fn key_hints(look: &Look) -> Vec<hints::Hint> {
    use Command::*;
    let text = &look.text.hints;
    vec![
        look.hint(&[Up, Down], text.select, 2),
        look.hint(&[Left, Right], text.change, 3),
        look.hint(&[Back], text.back, 4),
        look.hint(&[Quit], text.quit, 1),
    ]
}
