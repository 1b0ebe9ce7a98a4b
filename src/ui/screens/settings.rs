//! The settings screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::{Action, App, Row, Section};
use crate::settings::{Command, Step};
use crate::ui::canvas::{Canvas, wrap_centred};
use crate::ui::layout::{Page, centred, cut_bottom, cut_left, cut_right, first_visible};
use crate::ui::look::Look;
use crate::ui::widgets::{hints, preview};

const LIST_WIDTH: u16 = 36;
const GAP: u16 = 2;
const LEAST_PREVIEW_WIDTH: u16 = 24;
const VALUE_WIDTH: u16 = 20;
/// The longest explanation fits on one line of this width.
const EXPLANATION_WIDTH: u16 = 78;

/// A line of the list.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Blank,
    Heading(Section),
    Row(Row),
}

pub fn draw(canvas: &mut Canvas, app: &App, selected: Row) {
    let look = canvas.look;
    let page = Page::new(canvas.area());
    super::header(canvas, page.header, look.text.settings.title, &[], Line::default());

    let mut body = page.body.union(page.status);
    let mut explanation = explanation(look, app, selected, body.width.min(EXPLANATION_WIDTH));
    explanation.truncate(usize::from(body.height) - 3);
    // Room for the longest, so that the list does not jump as the selection moves.
    let reserved = if body.width >= EXPLANATION_WIDTH { 2 } else { 3 };
    let below = cut_bottom(&mut body, reserved.max(explanation.len() as u16));
    canvas.lines(explanation, below);

    // A character is half as wide as it is high, so no board needs a panel wider than this.
    let preview_width = body.width.saturating_sub(LIST_WIDTH + GAP).min(2 * body.height + 12);
    let has_preview = preview_width >= LEAST_PREVIEW_WIDTH;
    let width = LIST_WIDTH + if has_preview { GAP + preview_width } else { 0 };
    let mut both = centred(body, width, body.height);
    draw_list(canvas, app, selected, cut_left(&mut both, LIST_WIDTH));
    if has_preview {
        preview::draw(canvas, app.settings(), cut_right(&mut both, preview_width));
    }
    hints::draw(canvas, key_hints(look), page.hints);
}

/// With a blank line between sections, if all still fits in so many rows.
fn entries(height: u16) -> Vec<Entry> {
    let sections = Section::ALL.map(|section| {
        let rows = section.rows().into_iter().map(Entry::Row);
        std::iter::once(Entry::Heading(section)).chain(rows).collect::<Vec<_>>()
    });
    let spaced = sections.join(&Entry::Blank);
    let tight = sections.concat();
    // The page's title can stand in for the first heading.
    let tighter = tight[1..].to_vec();
    [spaced, tight.clone(), tighter]
        .into_iter()
        .find(|it| it.len() <= height.into())
        .unwrap_or(tight)
}

fn draw_list(canvas: &mut Canvas, app: &App, selected: Row, area: Rect) {
    let entries = entries(area.height);
    let mut list = centred(area, area.width, entries.len() as u16);
    let foot = (entries.len() > list.height.into()).then(|| cut_bottom(&mut list, 1));
    let at = entries.iter().position(|&entry| entry == Entry::Row(selected)).unwrap_or(0);
    let visible = usize::from(list.height).max(1);
    let first = first_visible(at, entries.len(), visible);
    for (&entry, place) in entries[first..].iter().zip(list.rows()) {
        match entry {
            Entry::Blank => {}
            Entry::Heading(section) => {
                let look = canvas.look;
                let title = (look.text.settings.heading)(section);
                canvas.line(super::heading(look, title, place.width.into()), place);
            }
            Entry::Row(row) => draw_row(canvas, app, row, row == selected, place),
        }
    }
    if let Some(foot) = foot {
        let (page, pages) = (first / visible + 1, entries.len().div_ceil(visible));
        let more = canvas.look.glyphs.more[2];
        canvas.line(Line::raw(format!("{more} {page}/{pages}")).centered(), foot);
        let next = entries.iter().skip(first + visible).find_map(|entry| match entry {
            Entry::Row(row) => Some(*row),
            Entry::Blank | Entry::Heading(_) => None,
        });
        canvas.on_click(foot, Action::PointAtRow(next.unwrap_or(Row::FIRST)));
    }
}

fn draw_row(canvas: &mut Canvas, app: &App, row: Row, selected: bool, mut area: Rect) {
    let look = canvas.look;
    let text = look.text.setting(row, app.settings());
    let (pointer, style) = look.list_item(selected);
    canvas.line(Line::styled(format!("{pointer} {}", text.label), style), area);
    canvas.on_mouse(area, Action::PointAtRow(row), Action::Adjust(row, Step::Forward));

    let mut value = cut_right(&mut area, VALUE_WIDTH);
    let (back, forward) = (cut_left(&mut value, 3), cut_right(&mut value, 3));
    let arrow_style = if selected { style } else { look.theme.quiet };
    let [left, _, _, right] = look.glyphs.more;
    if !row.is_fixed(app.settings()) {
        canvas.line(Line::styled(left, arrow_style).centered(), back);
        canvas.line(Line::styled(right, arrow_style).centered(), forward);
    }
    canvas.line(Line::styled(text.value, style).centered(), value);
    canvas.on_mouse(back, Action::PointAtRow(row), Action::Adjust(row, Step::Back));
}

fn explanation(look: &Look, app: &App, row: Row, width: u16) -> Vec<Line<'static>> {
    if let Some(notice) = app.notice() {
        return wrap_centred(&look.text.notice(notice), width, look.theme.error);
    }
    let text = &look.text.settings;
    let mut lines =
        wrap_centred(&look.text.setting(row, app.settings()).explanation, width, Style::new());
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
