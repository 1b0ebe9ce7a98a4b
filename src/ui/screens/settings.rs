//! The settings screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::app::{App, Row, Section, Verb};
use crate::game::{Cell, Position, Variant};
use crate::settings::{Settings, Step};
use crate::ui::canvas::Canvas;
use crate::ui::grid::{Grid, Options};
use crate::ui::layout::{Page, centred, first_visible};
use crate::ui::look::Look;
use crate::ui::widgets::board::BoardWidget;
use crate::ui::wrap::wrap_centred;

const LIST_WIDTH: u16 = 36;
const GAP: u16 = 2;
const LEAST_PREVIEW_WIDTH: u16 = 24;
const VALUE_WIDTH: u16 = 14;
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

    let body = page.body;
    let mut explanation = explanation(look, app, selected, body.width.min(EXPLANATION_WIDTH));
    explanation.truncate(usize::from(body.height) - 3);
    // Room for the longest, so that the list does not jump as the selection moves.
    let reserved = if body.width >= EXPLANATION_WIDTH { 2 } else { 3 };
    let rows = [Fill(1), Length(reserved.max(explanation.len() as u16))];
    let [body, below] = body.layout(&Layout::vertical(rows));
    canvas.lines(explanation, below);

    // A character is half as wide as it is high, so no board needs a panel wider than this.
    let preview_width = body.width.saturating_sub(LIST_WIDTH + GAP).min(2 * body.height + 12);
    if preview_width >= LEAST_PREVIEW_WIDTH {
        let both = centred(body, LIST_WIDTH + GAP + preview_width, body.height);
        let [list, preview] =
            both.layout(&Layout::horizontal([LIST_WIDTH, preview_width]).spacing(GAP));
        draw_list(canvas, app, selected, list);
        draw_preview(canvas, app.settings(), preview);
    } else {
        draw_list(canvas, app, selected, centred(body, LIST_WIDTH, body.height));
    }
    super::draw_hints(canvas, app, page.hints);
}

/// With a blank line between sections, if all still fits in so many rows.
fn entries(height: u16) -> Vec<Entry> {
    let sections = Section::ALL.map(|section| {
        let rows = section.rows().into_iter().map(Entry::Row);
        std::iter::once(Entry::Heading(section)).chain(rows).collect::<Vec<_>>()
    });
    let spaced = sections.join(&Entry::Blank);
    let tight = sections.concat();
    // One page without headings is easier to take in than two with them.
    let bare = Row::all().into_iter().map(Entry::Row).collect();
    [spaced, tight.clone(), bare]
        .into_iter()
        .find(|entries| entries.len() <= height.into())
        .unwrap_or(tight)
}

fn draw_list(canvas: &mut Canvas, app: &App, selected: Row, area: Rect) {
    let entries = entries(area.height);
    let has_pages = entries.len() > area.height.into();
    let rows = Layout::vertical([Fill(1), Length(has_pages.into())]);
    let [list, foot] = centred(area, area.width, entries.len() as u16).layout(&rows);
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
    if has_pages {
        let page = first / visible + 1;
        let pages = entries.len().div_ceil(visible);
        let more = canvas.look.glyphs.more[2];
        canvas.line(Line::raw(format!("{more} {page}/{pages}")).centered(), foot);
        let next = entries.iter().skip(first + visible).find_map(|entry| match entry {
            Entry::Row(row) => Some(*row),
            Entry::Blank | Entry::Heading(_) => None,
        });
        canvas.drawn.on_click(foot, Verb::PointAtRow(next.unwrap_or(Row::FIRST)));
    }
}

fn draw_row(canvas: &mut Canvas, app: &App, row: Row, selected: bool, area: Rect) {
    let look = canvas.look;
    let text = look.text.setting(row, app.settings());
    let (pointer, style) = look.list_item(selected);
    canvas.line(Line::styled(format!("{pointer} {}", text.label), style), area);
    canvas.drawn.on_mouse(area, Verb::PointAtRow(row), Verb::Adjust(row, Step::Forward));

    let value_width = VALUE_WIDTH.max(text.value.width() as u16);
    let columns = [Fill(1), Length(3), Length(value_width), Length(3)];
    let [_, back, value, forward] = area.layout(&Layout::horizontal(columns));
    let arrow_style = if selected { style } else { look.theme.quiet };
    let [left, _, _, right] = look.glyphs.more;
    if !row.is_fixed(app.settings()) {
        canvas.line(Line::styled(left, arrow_style).centered(), back);
        canvas.line(Line::styled(right, arrow_style).centered(), forward);
    }
    canvas.line(Line::styled(text.value, style).centered(), value);
    canvas.drawn.on_mouse(back, Verb::PointAtRow(row), Verb::Adjust(row, Step::Back));
}

fn explanation(look: &Look, app: &App, row: Row, width: u16) -> Vec<Line<'static>> {
    if let Some(notice) = app.notice() {
        return wrap_centred(&look.text.notice(notice), width, look.theme.warning);
    }
    let text = &look.text.settings;
    let mut lines =
        wrap_centred(&look.text.setting(row, app.settings()).explanation, width, Style::new());
    if row.field().waits_for_next_game() && !row.is_fixed(app.settings()) {
        lines.extend(wrap_centred(text.from_next_game, width, look.theme.quiet));
    }
    lines
}

/// The next game's board with a few marks on it, in the theme and glyphs that are set.
fn draw_preview(canvas: &mut Canvas, settings: &Settings, area: Rect) {
    let look = canvas.look;
    let board = settings.board;
    let text = &canvas.look.text.settings;
    let inside = look.panel("").inner(area);
    let options = Options { first_row: settings.first_row, is_numbered: false };
    let grid = Grid::fit(board, inside.as_size(), options);
    canvas.panel(if grid.is_whole() { text.preview } else { text.preview_part }, area);

    let (position, cursor) = sample(settings.variant());
    let bare = BoardWidget::new(look, grid.showing(board.centre()).showing(cursor), &position);
    let widget = BoardWidget { cursor: Some(cursor), keypad: Some(settings), ..bare };
    canvas.render(widget, centred(inside, grid.size().width, grid.size().height));
}

/// A position, and a cell for the cursor.
fn sample(variant: Variant) -> (Position, Cell) {
    let board = variant.board();
    let near_centre = |step| board.step(board.centre(), step).unwrap_or(board.centre());
    let play = |position: Position, cell| position.play(cell).unwrap_or(position);
    let moves = [(0, 0), (-1, -1), (1, -1)].map(near_centre);
    let position = moves.into_iter().fold(variant.start(), play);
    (position, position.where_play_goes(near_centre((-1, 1))))
}
