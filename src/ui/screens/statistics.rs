//! The all-time record: totals, a bar for each board and level, and recent games.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{Action, App, FinishedGame, Score, Statistics, StatisticsPage};
use crate::game::Fate;
use crate::settings::Command;
use crate::text::report::{Columns, bar};
use crate::ui::canvas::{Canvas, wrap, wrap_centred};
use crate::ui::layout::{Page, centred, cut_bottom, cut_left, cut_right, cut_top, first_visible};
use crate::ui::look::Look;
use crate::ui::widgets::hints;

const WIDEST: u16 = 96;
const LABEL_WIDTH: u16 = 31;

pub fn draw(canvas: &mut Canvas, app: &App, page: &StatisticsPage) {
    let look = canvas.look;
    let text = &look.text.statistics;
    let parts = Page::new(canvas.area());
    super::header(canvas, parts.header, text.title, &[], Line::default());
    let mut body = parts.body.union(parts.status);
    body = centred(body, WIDEST, body.height);

    let statistics = page.statistics.as_deref();
    let problem = app.notice().map(|notice| look.text.notice(notice));
    if let Some(problem) = problem.or_else(|| look.text.skipped_lines(statistics?)) {
        let lines = wrap(&problem, body.width, look.theme.error);
        let area = cut_bottom(&mut body, lines.len() as u16);
        canvas.lines(lines, area);
    }
    let mut hints = vec![
        look.hint(&[Command::Back], look.text.hints.back, 5),
        look.hint(&[Command::Quit], look.text.hints.quit, 1),
    ];
    match statistics {
        Some(statistics) if !statistics.groups.is_empty() => {
            let has_pages = draw_record(canvas, statistics, page, body);
            let paging = has_pages
                .then(|| look.hint(&[Command::Left, Command::Right], look.text.hints.page, 3));
            let games = [
                look.hint(&[Command::Up, Command::Down], look.text.hints.select, 2),
                look.hint(&[Command::Select], look.text.hints.review, 4),
            ];
            hints.splice(..0, games.into_iter().chain(paging));
        }
        _ => {
            let lines = wrap_centred(
                statistics.map_or(text.loading, |_| text.no_games),
                body.width,
                Style::new(),
            );
            canvas.lines(lines, centred(body, body.width, 2));
        }
    }
    hints::draw(canvas, hints, parts.hints);
}

/// Returns whether the table has more than one page.
fn draw_record(
    canvas: &mut Canvas,
    statistics: &Statistics,
    page: &StatisticsPage,
    mut area: Rect,
) -> bool {
    let look = canvas.look;
    // The table and the games each need a border and a row, whatever else must go.
    let summary = look.text.statistics_summary(statistics);
    let summary: Vec<_> =
        summary.iter().flat_map(|line| wrap(line, area.width, Style::new())).collect();
    let spare = area.height.saturating_sub(7).min(area.height / 2);
    let gap = u16::from(spare > summary.len() as u16 + 4);
    cut_top(&mut area, gap);
    let top = cut_top(&mut area, spare.min(summary.len() as u16));
    canvas.lines(summary, top);

    let wanted = statistics.groups.len() as u16 + 3;
    let height = wanted.min((area.height * 3 / 5).max(4));
    let has_pages = draw_table(canvas, statistics, page.table_turns, cut_top(&mut area, height));

    let list = canvas.panel(look.text.statistics.recent, area);
    let first = first_visible(page.selected, statistics.recent.len(), list.height.into());
    for ((at, (age, game)), row) in
        statistics.recent.iter().enumerate().skip(first).zip(list.rows())
    {
        draw_game(canvas, *age, game, at == page.selected, row);
        canvas.on_mouse(row, Action::PointAtGame(at), Action::OpenGame(at));
    }
    has_pages
}

fn draw_table(canvas: &mut Canvas, statistics: &Statistics, turns: isize, area: Rect) -> bool {
    let look = canvas.look;
    let mut table = canvas.panel(look.text.statistics.by_board, area);
    let per_page = usize::from(table.height.saturating_sub(1)).max(1);
    let pages = statistics.groups.len().div_ceil(per_page);
    let page = turns.rem_euclid(pages as isize) as usize;

    let columns = Columns::fitting(statistics);
    let spare = table.width.saturating_sub(LABEL_WIDTH + columns.width());
    let bars = cut_right(&mut table, spare);
    let bars = Rect { x: bars.x + 2, width: bars.width.saturating_sub(2), ..bars };
    let numbers = cut_right(&mut table, columns.width());
    let shown = || statistics.groups.iter().skip(page * per_page).take(per_page);
    let quiet = |text: String| std::iter::once(Line::styled(text, look.theme.quiet));

    let counter = if pages > 1 { format!("{}/{pages}", page + 1) } else { String::new() };
    canvas.lines(
        quiet(counter).chain(shown().map(|(group, _)| look.text.group(group).into())),
        table,
    );
    let heading = quiet(columns.row(look.text.score.against_computer));
    canvas.lines(heading.chain(shown().map(|(_, score)| columns.score(*score).into())), numbers);
    let rows = shown().map(|(_, score)| bar_line(look, *score, bars.width));
    canvas.lines(std::iter::once(legend(look)).chain(rows), bars);
    pages > 1
}

fn bar_styles(look: &Look) -> [Style; 3] {
    [look.theme.fate(Fate::Win), look.theme.fate(Fate::Loss), look.theme.quiet]
}

fn bar_line(look: &Look, score: Score, width: u16) -> Line<'static> {
    bar(score, width, look.glyphs.bar)
        .into_iter()
        .zip(bar_styles(look))
        .map(|(part, style)| Span::styled(part, style))
        .collect()
}

fn legend(look: &Look) -> Line<'static> {
    let entries =
        look.glyphs.bar.into_iter().zip(bar_styles(look)).zip(look.text.score.against_computer);
    entries
        .flat_map(|((fill, style), label)| {
            [Span::styled(fill, style), Span::styled(format!("{label} "), look.theme.quiet)]
        })
        .collect()
}

fn draw_game(
    canvas: &mut Canvas,
    age: Duration,
    game: &FinishedGame,
    selected: bool,
    mut row: Rect,
) {
    let (look, position) = (canvas.look, game.game.position());
    let (pointer, style) = look.list_item(selected);
    let result = (look.text.play.result)(game.outcome, game.seats);
    canvas.line(Line::styled(format!("{pointer} {result}"), style), row);
    cut_left(&mut row, 17);
    let matchup = look.text.matchup(position.variant(), game.seats.level());
    let mark = if game.assisted { " *" } else { "" };
    canvas.line(Line::raw(matchup + mark), cut_left(&mut row, LABEL_WIDTH));
    let moves = (look.text.statistics.moves)(game.game.plies());
    canvas.line(Line::raw(moves), cut_left(&mut row, 10));
    canvas.line(Line::raw((look.text.statistics.age)(age)).right_aligned(), row);
}
