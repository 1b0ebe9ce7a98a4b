//! The all-time record: totals, a bar for each board and level, and recent games.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{Action, App, FinishedGame, Score, Statistics, StatisticsPage, Verb};
use crate::game::Fate;
use crate::text::report::{Columns, bar};
use crate::ui::canvas::{Canvas, wrap, wrap_centred};
use crate::ui::layout::{Page, centred, first_visible};
use crate::ui::look::Look;

const WIDEST: u16 = 96;
const LABEL_WIDTH: u16 = 31;

pub fn draw(canvas: &mut Canvas, app: &App, page: &StatisticsPage) {
    let look = canvas.look;
    let text = &look.text.statistics;
    let parts = Page::new(canvas.area());
    super::header(canvas, parts.header, text.title, &[], Line::default());
    let body = centred(parts.body, WIDEST, parts.body.height);

    let statistics = page.statistics.as_deref();
    let problem = app.notice().map(|notice| look.text.notice(notice));
    let problem = problem.or_else(|| look.text.skipped_lines(statistics?));
    let problem = problem.map_or(Vec::new(), |words| wrap(&words, body.width, look.theme.warning));
    let [body, foot] = body.layout(&Layout::vertical([Fill(1), Length(problem.len() as u16)]));
    canvas.lines(problem, foot);
    let mut has_pages = false;
    if let Some(statistics) = statistics.filter(|statistics| !statistics.groups.is_empty()) {
        has_pages = draw_record(canvas, statistics, page, body);
    } else {
        let words = statistics.map_or(text.loading, |_| text.no_games);
        canvas.lines(wrap_centred(words, body.width, Style::new()), centred(body, body.width, 2));
    }
    super::draw_hints_except(canvas, app, (!has_pages).then_some(Verb::TurnPage), parts.hints);
}

/// Returns whether the table has more than one page.
fn draw_record(
    canvas: &mut Canvas,
    statistics: &Statistics,
    page: &StatisticsPage,
    area: Rect,
) -> bool {
    let look = canvas.look;
    // The table and the games each need a border and a row, whatever else must go.
    let summary = look.text.statistics_summary(statistics);
    let summary: Vec<_> =
        summary.iter().flat_map(|line| wrap(line, area.width, Style::new())).collect();
    let spare = area.height.saturating_sub(7).min(area.height / 2);
    let gap = u16::from(spare > summary.len() as u16 + 4);
    let rows = [Length(gap), Length(spare.min(summary.len() as u16)), Fill(1)];
    let [_, top, area] = area.layout(&Layout::vertical(rows));
    canvas.lines(summary, top);

    let height = (statistics.groups.len() as u16 + 3).min((area.height * 3 / 5).max(4));
    let [table, area] = area.layout(&Layout::vertical([Length(height), Fill(1)]));
    let has_pages = draw_table(canvas, statistics, page.table_turns, table);

    let list = canvas.panel(look.text.statistics.recent, area);
    let first = first_visible(page.selected, statistics.recent.len(), list.height.into());
    for ((at, (age, game)), row) in
        statistics.recent.iter().enumerate().skip(first).zip(list.rows())
    {
        draw_game(canvas, *age, game, at == page.selected, row);
        canvas.drawn.on_mouse(row, Action::PointAtGame(at), Action::OpenGame(at));
    }
    has_pages
}

fn draw_table(canvas: &mut Canvas, statistics: &Statistics, turns: isize, area: Rect) -> bool {
    let look = canvas.look;
    let table = canvas.panel(look.text.statistics.by_board, area);
    let per_page = usize::from(table.height.saturating_sub(1)).max(1);
    let pages = statistics.groups.len().div_ceil(per_page);
    let page = turns.rem_euclid(pages as isize) as usize;

    let columns = Columns::fitting(statistics);
    let labels = LABEL_WIDTH.min(table.width.saturating_sub(columns.width()));
    let gap = (table.width - labels).saturating_sub(columns.width()).min(2);
    let widths = [Length(labels), Length(columns.width()), Length(gap), Fill(1)];
    let [table, numbers, _, bars] = table.layout(&Layout::horizontal(widths));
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

fn draw_game(canvas: &mut Canvas, age: Duration, game: &FinishedGame, selected: bool, row: Rect) {
    let (look, position) = (canvas.look, game.game.position());
    let (pointer, style) = look.list_item(selected);
    let result = look.text.result(position.board(), game.outcome, game.seats.human());
    canvas.line(Line::styled(format!("{pointer} {result}"), style), row);
    let [_, row] = row.layout(&Layout::horizontal([Length(17), Fill(1)]));
    let label = LABEL_WIDTH.min(row.width);
    let [label, length, age_area] = row.layout(&Layout::horizontal([
        Length(label),
        Length(10.min(row.width - label)),
        Fill(1),
    ]));
    let matchup = look.text.matchup(position.variant(), game.seats.level());
    let mark = if game.assisted { " *" } else { "" };
    canvas.line(Line::raw(matchup + mark), label);
    let moves = (look.text.statistics.moves)(game.game.plies());
    canvas.line(Line::raw(moves), length);
    canvas.line(Line::raw((look.text.statistics.age)(age)).right_aligned(), age_area);
}
