//! The all-time record: scores by game and level, puzzles, and recent games.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::app::{App, Label, Statistics, StatisticsPage};
use crate::text::report::{ScoreRow, column_widths};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Page, centred};
use crate::ui::widgets::statistics::{RecentGames, ScoreTable};
use crate::ui::wrap::{wrap, wrap_centred};

const WIDEST: u16 = 84;
/// With their heading.
const FEWEST_GAME_ROWS: u16 = 5;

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
    if let Some(statistics) = statistics.filter(|statistics| !statistics.is_empty()) {
        has_pages = draw_record(canvas, statistics, page, body);
    } else {
        let words = statistics.map_or(text.loading, |_| text.no_games);
        canvas.lines(wrap_centred(words, body.width, Style::new()), centred(body, body.width, 2));
    }
    super::draw_hints_except(canvas, app, (!has_pages).then_some(Label::TurnPage), parts.hints);
}

/// Returns whether the table has more than one page.
fn draw_record(
    canvas: &mut Canvas,
    statistics: &Statistics,
    page: &StatisticsPage,
    area: Rect,
) -> bool {
    let look = canvas.look;
    let is_roomy = area.height >= 20;
    let gap = u16::from(is_roomy);
    let [area] = area.layout(&Layout::vertical([Fill(1)]).vertical_margin(gap));

    let notes = look.text.statistics_notes(statistics);
    let notes = notes.iter().flat_map(|note| wrap(note, area.width, look.theme.quiet));
    let notes = if area.height >= 14 { notes.collect() } else { Vec::new() };
    let notes_height = notes.len() as u16;
    let kept_for_games = FEWEST_GAME_ROWS.max(area.height / 4);
    let room = usize::from(area.height.saturating_sub(kept_for_games + notes_height + gap));
    let sections = look.text.score_sections(statistics, room.saturating_sub(1));
    let widths = column_widths(sections.iter().flatten().map(|row| &row.cells));
    let pages = paginate(sections, room);
    let shown = page.table_turns.rem_euclid(pages.len() as isize) as usize;

    let height = pages.iter().map(Vec::len).max().unwrap_or_default() as u16;
    let rows = [Length(height), Length(gap), Length(notes_height), Length(gap), Fill(1)];
    let [table, _, foot, _, below] = area.layout(&Layout::vertical(rows));
    canvas.render(ScoreTable { look, rows: &pages[shown], widths }, table);
    canvas.lines(notes, foot);
    if pages.len() > 1 {
        let counter = Line::styled(format!("{}/{}", shown + 1, pages.len()), look.theme.quiet);
        canvas.line(counter.right_aligned(), Page::new(canvas.area()).header);
    }
    if !statistics.recent.is_empty() {
        draw_recent_games(canvas, statistics, page.selected, below);
    }
    pages.len() > 1
}

/// Puts as many whole sections on each page as it has rows for.
fn paginate(sections: Vec<Vec<ScoreRow>>, rows: usize) -> Vec<Vec<ScoreRow>> {
    let pages = sections.into_iter().coalesce(|page, next| {
        if page.len() + next.len() <= rows { Ok([page, next].concat()) } else { Err((page, next)) }
    });
    pages.collect()
}

fn draw_recent_games(canvas: &mut Canvas, statistics: &Statistics, selected: usize, area: Rect) {
    let look = canvas.look;
    let text = canvas.look.text;
    let [title, list] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    canvas.line(super::heading(look, text.statistics.recent, area.width.into()), title);
    let games = statistics.recent.iter().map(|(age, game)| text.recent_game(*age, game));
    canvas.render_interactive(RecentGames { look, games: &games.collect_vec(), selected }, list);
}
