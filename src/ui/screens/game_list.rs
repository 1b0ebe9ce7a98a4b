//! The games of a file. Only those in view are read.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::Layout;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::app::{App, GameList, Verb};
use crate::text::report::column_widths;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Page, centred, first_visible};

const WIDEST: u16 = 100;

pub fn draw(canvas: &mut Canvas, app: &App, list: &GameList) {
    let look = canvas.look;
    let page = Page::new(canvas.area());
    let count = list.games.count();
    let advice = Line::styled(look.text.study.how_to_pick, look.theme.quiet);
    super::header(canvas, page.header, &(look.text.study.games)(count), &[], advice);
    let notice = app.notice().map_or(Vec::new(), |notice| look.notice(notice, page.body.width));
    let rows = [Length(1), Fill(1), Length(notice.len().max(1) as u16)];
    let [_, area, foot] = page.body.layout(&Layout::vertical(rows));
    canvas.lines(notice, foot);

    let area = centred(area, WIDEST, area.height);
    let first = first_visible(list.selected, count, area.height.into());
    let shown = (first..count).take(area.height.into());
    let games: Vec<_> = shown.clone().map(|at| look.text.listed_game(&list.games, at)).collect();
    let [number, _, _, result, length] = column_widths(&games).map(|width| width as u16);
    let row = |(at, cells): (usize, [String; 5])| {
        let (pointer, style) = look.list_item(at == list.selected);
        Row::new([pointer.to_owned()].into_iter().chain(cells)).style(style)
    };
    // In a narrow window the names need the room more than the length does.
    let (result, length) = if area.width < 60 { (result.min(10), 0) } else { (result, length) };
    let columns = [Length(1), Length(number), Fill(1), Fill(1), Max(result), Max(length)];
    canvas.render(Table::new(shown.clone().zip(games).map(row), columns), area);
    for (at, row) in shown.zip(area.rows()) {
        canvas.drawn.on_mouse(row, Verb::PointAtGame(at), Verb::OpenGame(at));
    }
    super::draw_hints(canvas, app, page.hints);
}
