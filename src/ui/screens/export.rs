//! The moves that were copied, and where a file went.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::App;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Page, centred};
use crate::ui::wrap::{wrap, wrap_centred};

const WIDEST: u16 = 78;

pub fn draw(canvas: &mut Canvas, app: &App) {
    let Some(export) = app.export() else { return };
    let look = canvas.look;
    let page = Page::new(canvas.area());
    super::header(canvas, page.header, look.text.exchange.export, &[], Line::default());

    let body = page.body;
    let moves = export.for_clipboard();
    let news = match app.notice() {
        Some(notice) => look.notice(notice, body.width),
        None if export.game.position().plies() == 0 => {
            wrap_centred(look.text.plain.no_moves, body.width, look.theme.quiet)
        }
        None => wrap_centred(look.text.exchange.copied, body.width, look.theme.strong),
    };
    let [body, below] = body.layout(&Layout::vertical([Fill(1), Length(news.len() as u16 + 1)]));
    canvas.lines(news, below);

    let mut lines = wrap(&moves, body.width.min(WIDEST), Style::new());
    if lines.len() > body.height.into() {
        lines.truncate(body.height.saturating_sub(1).into());
        lines.push(Line::styled("...", look.theme.quiet));
    }
    let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
    let area = centred(body, width, lines.len() as u16);
    canvas.lines(lines, area);
    super::draw_hints(canvas, app, page.hints);
}
