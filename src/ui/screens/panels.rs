//! The column beside the board: score, clocks, result, graph, best moves and move log.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::result;
use crate::ai::coach::Review;
use crate::app::{AnalysisBoard, App, BoardView, Screen, Status, Table};
use crate::ui::canvas::Canvas;
use crate::ui::layout::stacked;
use crate::ui::look::Look;
use crate::ui::widgets::chances::{Graph, Ranking};
use crate::ui::widgets::clocks::Clocks;
use crate::ui::widgets::move_log::{self, MoveLog};
use crate::ui::widgets::score::ScorePanel;

const LEAST_LOG_HEIGHT: u16 = 4;
/// All nine moves of the classic game, two to a row.
const CLASSIC_LOG_HEIGHT: u16 = 7;
/// Five moves and the borders.
const RANKING_HEIGHT: u16 = 7;
/// Tallest first. Without the borders and the row of signs each is odd, so that it has a midline.
const GRAPH_HEIGHTS: [u16; 3] = [14, 10, 6];

/// Returns whether the panels list the best moves.
pub fn draw(canvas: &mut Canvas, app: &App, view: &BoardView, area: Rect) -> bool {
    let look = canvas.look;
    let screen = app.screen();
    let position = view.position();
    let score = score(look, app);
    let graph = graph(look, screen, view);
    let values = view.ranked_values();
    let clocks = clocks(look, app);
    let over = match screen {
        Screen::GameOver(over) if !over.is_reviewing => Some(over),
        _ => None,
    };
    let is_annotated = screen.is_browsed() && over.is_none();

    // Each panel gets its rows if they are still there, in the order of how much it is missed.
    let mut room = area.height.saturating_sub(LEAST_LOG_HEIGHT);
    let mut claim = |is_wanted: bool, heights: &[u16]| {
        let height = heights.iter().copied().find(|&rows| is_wanted && rows <= room).unwrap_or(0);
        room -= height;
        height
    };
    let clocks_height =
        clocks.as_ref().map_or(0, |clocks| claim(true, &clocks.heights(area.as_size())));
    let result_height = claim(over.is_some(), &[(area.height / 4).max(result::LEAST_HEIGHT)]);
    let ranking_height = claim(values.is_some(), &[RANKING_HEIGHT]);
    let in_proportion = GRAPH_HEIGHTS.map(|rows| rows.min((area.height / 6 * 2).max(6)));
    let graph_height = claim(graph.is_some(), &in_proportion);
    let mut score_height = claim(score.is_some(), &[ScorePanel::HEIGHT]);
    // The classic game's log is short, and leaves the rest to the score.
    if score_height > 0 && position.board().is_tiny() && !is_annotated {
        let spare = (room + LEAST_LOG_HEIGHT).saturating_sub(CLASSIC_LOG_HEIGHT);
        score_height = (score_height + spare).min((area.height * 2 / 5).max(12));
    }
    let heights =
        [score_height, clocks_height, result_height, graph_height, ranking_height, area.height];
    let [score_area, clocks_area, result_area, graph_area, ranking_area, log_area] =
        stacked(area, heights);

    if let Some(score) = score {
        canvas.render_interactive(score, score_area);
    }
    canvas.render(clocks, clocks_area);
    if let Some(over) = over.filter(|_| result_height > 0) {
        result::draw(canvas, app, over, result_area);
    }
    if let Some(graph) = graph
        && graph_height > 0
    {
        let standing =
            view.reviewed_prospect().map(|prospect| look.text.standing(position.board(), prospect));
        let inside =
            canvas.panel(standing.as_deref().unwrap_or(look.text.coach.chances), graph_area);
        canvas.render_interactive(graph, inside);
    }
    if let Some(values) = values {
        let picked = view.coaching.picked().map(|best| best.cell);
        let progress = progress(look, app, view);
        canvas
            .render_interactive(Ranking { look, position, values, picked, progress }, ranking_area);
    }
    let mistakes = review(screen, view).map_or(&[][..], |review| &review.mistakes);
    let signs = &if let Screen::Analysis(_) = screen {
        AnalysisBoard::signs(app.study())
    } else {
        Vec::new()
    };
    let rules = app.is_new_to_this_game().then(|| (look.text.help.in_brief)(position.variant()));
    let is_browsed = screen.is_browsed();
    let log = MoveLog { look, game: view.game(), mistakes, signs, is_browsed, is_annotated, rules };
    canvas.render_interactive(log, log_area);
    ranking_height > 0
}

/// For a small window: who stands better, the times or the tally, and the last move.
pub fn draw_as_one_line(canvas: &mut Canvas, app: &App, view: &BoardView, area: Rect) {
    let look = canvas.look;
    let board = view.position().board();
    let last = view.game().last_played();
    let last = last
        .map(|played| move_log::entry(look, board, played.number, played.mark, Some(played.cell)))
        .unwrap_or_default();
    let [left, right] =
        area.layout(&Layout::horizontal([Fill(1), Length(last.width() as u16)]).spacing(1));
    if let Some(prospect) = graph(look, app.screen(), view).and(view.reviewed_prospect()) {
        canvas.line(look.text.standing(board, prospect).into(), left);
    } else if let Some(clocks) = clocks(look, app) {
        canvas.line(clocks.line(), left);
    } else if let Some(score) = score(look, app) {
        canvas.line(score.line(left.width), left);
    }
    canvas.line(last, right);
}

/// How deep the engine has looked, and whether it is still at it.
fn progress(look: &Look, app: &App, view: &BoardView) -> String {
    let text = &look.text.study;
    let depth = view.coaching.values.depth;
    let depth = if depth > 0 { (text.depth)(depth) } else { String::new() };
    let words = if view.coaching.wants_values() {
        super::status::busy(look, app, &depth)
    } else if depth.is_empty() {
        text.stopped.into()
    } else {
        format!("{depth}{}{}", look.glyphs.separator, text.stopped)
    };
    words.trim().into()
}

/// The tally for the kind of game that is on the screen, if that kind counts.
fn score<'a>(look: &'a Look, app: &App) -> Option<ScorePanel<'a>> {
    // In Swap2 the panel would show colours that nobody has yet.
    let round = app.screen().round().filter(|round| round.swap2_step().is_none())?;
    let score = app.table().map(Table::score).or(app.tally().of(round.seats.contest()))?;
    let board = round.position().board();
    Some(ScorePanel {
        look,
        board,
        seats: round.seats,
        score,
        takes_names: app.screen().takes_names(),
    })
}

fn clocks<'a>(look: &'a Look, app: &'a App) -> Option<Clocks<'a>> {
    let Status::Playing(round) = app.status() else { return None };
    Some(Clocks { look, round, clock: round.clock? })
}

/// The review, once the player has asked for it.
fn review<'a>(screen: &Screen, view: &'a BoardView) -> Option<&'a Review> {
    if screen.shows_only_result() { None } else { view.review.as_ref() }
}

/// The classic game's few moves are told by the log, and a side line has no review.
fn graph<'a>(look: &'a Look, screen: &Screen, view: &'a BoardView) -> Option<Graph<'a>> {
    let game = view.game();
    let board = view.position().board();
    if board.is_tiny() || game.fork().is_some() {
        return None;
    }
    let review = review(screen, view)?;
    Some(Graph { look, board, review, shown: game.plies() })
}
