//! The settings screen.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_truncate::UnicodeTruncateStr;

use crate::app::{App, Overlay, Seat, SettingsPage, Verb};
use crate::game::{Cell, Position, Variant};
use crate::settings::{Field, Settings, Step};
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

pub fn draw(canvas: &mut Canvas, app: &App, selected: Field) {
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
    match app.overlay() {
        Some(Overlay::Prompt(prompt)) => super::prompt::draw_line(canvas, app, prompt, below),
        _ => canvas.lines(explanation, below),
    }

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

fn draw_list(canvas: &mut Canvas, app: &App, selected: Field, area: Rect) {
    let fields = SettingsPage::ROWS;
    let count = fields.len() as u16;
    let spacing = if area.height >= 2 * count - 1 { 2 } else { 1 };
    let has_pages = count > area.height;
    let rows = Layout::vertical([Fill(1), Length(has_pages.into())]);
    let [list, foot] = centred(area, area.width, (count - 1) * spacing + 1).layout(&rows);
    let at = fields.iter().position(|&field| field == selected).unwrap_or(0);
    let visible = usize::from(list.height).max(1);
    let first = first_visible(at, fields.len(), visible);
    for (&field, place) in fields[first..].iter().zip(list.rows().step_by(spacing.into())) {
        draw_row(canvas, app, field, field == selected, place);
    }
    if has_pages {
        let page = first / visible + 1;
        let pages = fields.len().div_ceil(visible);
        let more = canvas.look.glyphs.more[2];
        canvas.line(Line::raw(format!("{more} {page}/{pages}")).centered(), foot);
        let next = fields.get(first + visible).unwrap_or(&fields[0]);
        canvas.drawn.on_click(foot, Verb::PointAtRow(*next));
    }
}

fn draw_row(canvas: &mut Canvas, app: &App, field: Field, selected: bool, area: Rect) {
    let look = canvas.look;
    let text = look.text.setting(field, app.settings());
    let (pointer, style) = look.list_item(selected);
    canvas.line(Line::styled(format!("{pointer} {}", text.label), style), area);
    canvas.drawn.on_mouse(area, Verb::PointAtRow(field), Verb::Adjust(field, Step::Forward));

    let columns = [Fill(1), Length(3), Length(VALUE_WIDTH), Length(3)];
    let [_, back, value, forward] = area.layout(&Layout::horizontal(columns));
    let quiet = if selected { style } else { look.theme.quiet };
    let [left, _, _, right] = look.glyphs.more;
    if Seat::named_by(field).is_none() {
        canvas.line(Line::styled(left, quiet).centered(), back);
        canvas.line(Line::styled(right, quiet).centered(), forward);
    }
    let words = text.value.unicode_truncate(VALUE_WIDTH.into()).0;
    canvas.line(Line::styled(words, style).centered(), value);
    canvas.drawn.on_mouse(back, Verb::PointAtRow(field), Verb::Adjust(field, Step::Back));
}

fn explanation(look: &Look, app: &App, field: Field, width: u16) -> Vec<Line<'static>> {
    match app.notice() {
        Some(notice) => wrap_centred(&look.text.notice(notice), width, look.theme.warning),
        None => {
            wrap_centred(&look.text.setting(field, app.settings()).explanation, width, Style::new())
        }
    }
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
