//! Playing and GameOver: the board with its panels.

use std::ops::RangeInclusive;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::game_keys::key_hints;
use crate::ai::Difficulty;
use crate::app::{App, Round, Screen};
use crate::game::{Board, Rule};
use crate::ui::canvas::Canvas;
use crate::ui::grid::{Grid, Options};
use crate::ui::layout::{Page, centred, cut_bottom, cut_left, cut_right, cut_top};
use crate::ui::widgets::{chances, hints, move_log, players, score, status, viewport};

/// The panels narrow only where that lets the board show its whole width.
const PANEL_WIDTHS: [u16; 2] = [30, 27];
/// The least body that holds a board and panels side by side.
const ROOM_FOR_PANELS: Size = Size::new(54, 8);
/// Within these, the panels are as tall as the board.
const PANEL_HEIGHTS: RangeInclusive<u16> = 18..=32;

pub fn draw(canvas: &mut Canvas, app: &App, round: &Round) {
    let page = Page::new(canvas.area());
    let (mut body, mut header) = (page.body, page.header);
    let (board, options) = (round.position().board(), viewport::options(canvas, app.settings()));
    let mut lists_ranking = false;
    if let Some((grid, panel_width)) = grid_beside_panels(board, options, body) {
        let spare = body.width.saturating_sub(grid.size().width + panel_width);
        let width = grid.size().width + (spare / 2).clamp(1, 10) + panel_width;
        let mut both = centred(body, width, grid.size().height.max(*PANEL_HEIGHTS.start()));
        let panels = cut_right(&mut both, panel_width);
        lists_ranking =
            draw_panels(canvas, app, round, centred(panels, panel_width, *PANEL_HEIGHTS.end()));
        viewport::draw(canvas, app, round, grid, cut_left(&mut both, grid.size().width));
        header = centred(header, width.max(78), 1);
    } else {
        draw_summary(canvas, app, round, cut_bottom(&mut body, 1));
        viewport::draw(canvas, app, round, Grid::fit(board, body.as_size(), options), body);
    }
    draw_header(canvas, app, round, header);
    status::draw(canvas, app, round, lists_ranking, page.status);
    hints::draw(canvas, key_hints(canvas.look, app, round), page.hints);
}

/// With the panels' width. `None` if they would hide part of the board's, or have no room themselves.
fn grid_beside_panels(board: Board, options: Options, body: Rect) -> Option<(Grid, u16)> {
    let has_room = body.width >= ROOM_FOR_PANELS.width && body.height >= ROOM_FOR_PANELS.height;
    let beside = |panel_width| {
        let grid = Grid::fit(board, Size::new(body.width - panel_width - 1, body.height), options);
        (grid.cols.beyond() == [None; 2]).then_some((grid, panel_width))
    };
    PANEL_WIDTHS.into_iter().filter(|_| has_room).find_map(beside)
}

fn draw_header(canvas: &mut Canvas, app: &App, round: &Round, area: Rect) {
    let (text, position) = (canvas.look.text, round.position());
    let mut details =
        Vec::from_iter((position.rule() != Rule::Normal).then(|| (text.rule)(position.rule())));
    let you_play = |human| {
        let words = (text.play.you_play)(human) + " ";
        Line::from_iter(
            [words.into()].into_iter().chain(canvas.look.stone(position.board(), human)),
        )
    };
    let watching = round.seats.is_watched().then(|| text.play.watching.into());
    let mut remark = round.seats.human().map(you_play).or(watching).unwrap_or_default();
    match (app.screen(), round.seats.level()) {
        (Screen::Analysis(_), _) => details.push(text.exchange.analysis),
        (Screen::Puzzles(puzzles), _) => {
            details.push(text.puzzle_title(puzzles));
            remark = text.streak(puzzles).unwrap_or_default().into();
        }
        (_, None) => details.push(text.play.two_players),
        (_, Some(level)) => {
            details.push((text.difficulty)(level));
            let may_estimate = level == Difficulty::Perfect && !position.board().is_tiny();
            details.extend(round.proven.filter(|_| may_estimate).map(text.play.certainty));
        }
    }
    super::header(canvas, area, &(text.game_name)(position.board()), &details, remark);
}

/// Returns whether they list the best moves.
fn draw_panels(canvas: &mut Canvas, app: &App, round: &Round, mut area: Rect) -> bool {
    const LEAST_FOR_THE_LOG: u16 = 4;
    /// With less, the chances take the place of the players.
    const ROOM_FOR_ALL: u16 = 26;
    let has_chances =
        chances::graphed(&round.view).is_some() || chances::ranked(&round.view).is_some();
    let room_needed = if has_chances { ROOM_FOR_ALL } else { players::HEIGHT + score::HEIGHT + 7 };
    if area.height >= room_needed {
        let is_to_move =
            !matches!(app.screen(), Screen::GameOver(_)) && round.game().outcome().is_none();
        let mover = is_to_move.then(|| round.position().to_move());
        players::draw(canvas, round, mover, cut_top(&mut area, players::HEIGHT));
    }
    if app.screen().keeps_score() {
        score::draw(canvas, app.tally(), round.seats, &mut area);
    }
    let room = area.height.saturating_sub(LEAST_FOR_THE_LOG);
    let lists_ranking = chances::draw(canvas, &round.view, &mut area, room);
    move_log::draw(canvas, app, round, area);
    lists_ranking
}

/// The panels in one line: the tally or the graph, and the last move.
fn draw_summary(canvas: &mut Canvas, app: &App, round: &Round, area: Rect) {
    let look = canvas.look;
    let last = round.game().played().last();
    let last = last.map(|played| move_log::entry(look, played)).unwrap_or_default();
    let room = area.width.saturating_sub(last.width() as u16 + 1);
    if let Some(review) = chances::graphed(&round.view).filter(|_| !round.game().is_at_end()) {
        chances::draw_graph(canvas, &round.view, review, Rect { width: room, ..area });
    } else if app.screen().keeps_score() {
        canvas.line(score::line(look, app.tally(), round.seats, room), area);
    }
    canvas.line(last.right_aligned(), area);
}
