//! The menu: the title, the cards, a list, and a caption that speaks of what is selected.

mod items;
mod more;

use itertools::Itertools;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::{App, Menu, MenuRow, Notice};
use crate::settings::Card;
use crate::ui::canvas::Canvas;
use crate::ui::layout::stacked;
use crate::ui::look::Look;
use crate::ui::widgets::cards::{self, Scale};
use crate::ui::widgets::title;
use crate::ui::wrap::wrap_centred;

/// Kept free whatever the caption says, so that nothing moves with the selection.
const CAPTION_HEIGHT: u16 = 2;
const TALLEST_MESSAGE: u16 = 6;
/// Any wider, and the title would outshout cards that are not large.
const MODEST_TITLE_WIDTH: u16 = 60;

pub fn draw(canvas: &mut Canvas, app: &App, menu: Menu) {
    let look = canvas.look;
    let settings = app.settings();
    let window = canvas.area();
    let selected = app.menu_row().unwrap_or(MenuRow::PLAY);
    let items_height = app.menu_items().len() as u16;
    // The line of cards, the items and the hints never give way to a message.
    let room = Size::new(window.width - 2, TALLEST_MESSAGE.min(window.height - items_height - 2));
    let messages = messages(look, app, room);
    let parts = Parts::new(
        look,
        window,
        items_height,
        CAPTION_HEIGHT.max(messages.len() as u16).min(room.height),
    );

    canvas.lines(parts.title_art, parts.title);
    let board = menu.board_at(selected, settings);
    let picked = if selected.is_under_more() { Card::More } else { Card::of(board) };
    cards::draw(canvas, picked, board, parts.scale, parts.cards);
    if selected.is_under_more() {
        more::draw(canvas, settings, selected, menu.own_size(settings), parts.list);
    } else {
        items::draw(canvas, app, menu, selected, parts.list);
    }

    let mut foot = messages;
    let caption = foot.is_empty().then(|| look.text.caption(app, menu, selected));
    for words in
        caption.into_iter().flatten().chain(look.text.tally_lines(app.tally(), app.settings()))
    {
        let style = if foot.is_empty() { Style::new() } else { look.theme.quiet };
        let lines = wrap_centred(&words, parts.foot.width, style);
        if foot.len() + lines.len() <= parts.foot.height.into() {
            foot.extend(lines);
        }
    }
    canvas.lines(foot, parts.foot);
    super::draw_hints(canvas, app, parts.hints);
}

/// How the window's rows are shared out.
struct Parts {
    title_art: Vec<Line<'static>>,
    scale: Scale,
    title: Rect,
    cards: Rect,
    list: Rect,
    foot: Rect,
    hints: Rect,
}

impl Parts {
    /// The cards take their rows first, then the title, and the gaps share what is left.
    fn new(look: &Look, window: Rect, list_height: u16, foot_height: u16) -> Self {
        let width = window.width - 2;
        let above_foot = window.height - 1 - foot_height;
        let scale = Scale::within(Size::new(width, above_foot - list_height));
        let mut spare = above_foot - list_height - scale.height();

        let title_width = if scale == Scale::Large { width } else { width.min(MODEST_TITLE_WIDTH) };
        let title_art = title::lines(look, Size::new(title_width, spare.saturating_sub(3)));
        spare -= title_art.len() as u16;
        // In the order in which they are missed.
        let mut take_gap = || {
            let gap = spare.min(1);
            spare -= gap;
            gap
        };
        let below_cards = take_gap();
        let above_caption = take_gap();
        let for_tally = take_gap();
        let above_title = take_gap();
        let below_title = take_gap();

        let heights = [
            above_title + spare / 2,
            title_art.len() as u16 + below_title,
            scale.height(),
            below_cards,
            list_height,
            above_caption,
            foot_height + for_tally + spare - spare / 2,
            1,
        ];
        let [_, title, cards, _, list, _, foot, hints] =
            stacked(window.inner(Margin::new(1, 0)), heights);
        Self { title_art, scale, title, cards, list, foot, hints }
    }
}

fn messages(look: &Look, app: &App, room: Size) -> Vec<Line<'static>> {
    // More than any window has room for; a file can hold thousands.
    const MOST_WARNINGS: usize = 100;
    let failure = app.save_failure().cloned().map(Notice::NotSaved);
    let warnings = app.warnings().iter().take(MOST_WARNINGS);
    let notices = app.notice().into_iter().chain(&failure).chain(warnings).dedup();
    let mut lines: Vec<_> = notices.flat_map(|notice| look.notice(notice, room.width)).collect();
    if lines.len() > room.height.into() {
        lines.truncate(room.height.saturating_sub(1).into());
        lines.push(Line::styled(look.text.problems.more_warnings, look.theme.quiet).centered());
    }
    lines
}
