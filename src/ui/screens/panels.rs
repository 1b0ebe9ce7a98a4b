//! The column beside the board: players, score, chances and moves.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::app::{App, BoardView, Screen, Seats};
use crate::game::ByMark;
use crate::ui::canvas::Canvas;
use crate::ui::look::Look;
use crate::ui::widgets::chances::{Graph, Ranking};
use crate::ui::widgets::move_log::{self, MoveLog};
use crate::ui::widgets::score::{Players, ScorePanel};

const BORDERS: u16 = 2;
const LEAST_LOG_HEIGHT: u16 = 4;
/// With the row of signs under it.
const GRAPH_HEIGHT: u16 = 5;
const LEAST_GRAPH_HEIGHT: u16 = 3;
/// The bar, and five moves.
const RANKING_HEIGHT: u16 = 6;
/// The least column that has the players' panel, without chances and with them.
const ROOM_FOR_PLAYERS: [u16; 2] = [14, 26];

/// Returns whether the panels list the best moves.
pub fn draw(canvas: &mut Canvas, app: &App, view: &BoardView, area: Rect) -> bool {
    let (look, screen) = (canvas.look, app.screen());
    let (score, graph, values) = (score(look, app), graph(look, view), view.ranked_values());
    let has_chances = graph.is_some() || values.is_some();
    let has_players = area.height >= ROOM_FOR_PLAYERS[usize::from(has_chances)];
    let players_height = if has_players { Players::HEIGHT } else { 0 };
    let score_height = score.as_ref().map_or(0, |score| score.height(area.width));

    // The ranking has the first claim on what is left, and the graph the second.
    let room =
        area.height.saturating_sub(players_height + score_height + LEAST_LOG_HEIGHT + BORDERS);
    let values = values.filter(|_| room >= RANKING_HEIGHT);
    let ranking_height = values.map_or(0, |_| RANKING_HEIGHT);
    let graph = graph.filter(|_| room - ranking_height >= LEAST_GRAPH_HEIGHT);
    let graph_height = graph.as_ref().map_or(0, |_| GRAPH_HEIGHT.min(room - ranking_height));
    let chances_height = match graph_height + ranking_height {
        0 => 0,
        rows => rows + BORDERS,
    };
    let rows = [Length(players_height), Length(score_height), Length(chances_height), Fill(1)];
    let [players_area, score_area, chances_area, log_area] = area.layout(&Layout::vertical(rows));

    canvas.render(players(look, screen, view), players_area);
    canvas.render(score, score_area);
    let prospect = values.and_then(|it| it.prospect(view.position())).or(view.reviewed_prospect());
    let title = match prospect {
        Some(prospect) => (look.text.labelled)(
            look.text.coach.chances,
            &look.text.standing(view.position().board(), prospect),
        ),
        None => look.text.coach.chances.into(),
    };
    let inside = canvas.panel(&title, chances_area);
    let [graph_area, ranking_area] =
        inside.layout(&Layout::vertical([graph_height, ranking_height]));
    if let Some(graph) = graph {
        canvas.render_interactive(graph, graph_area);
    }
    if let Some(values) = values {
        canvas.render_interactive(
            Ranking { look, position: view.position(), values, prospect },
            ranking_area,
        );
    }
    let is_played =
        matches!(screen, Screen::Playing(_) | Screen::Puzzles(_)) && screen.takes_moves();
    let mistakes = view.review.as_ref().map_or(&[][..], |review| &review.mistakes);
    canvas.render_interactive(
        MoveLog { look, game: view.game(), mistakes, is_browsed: !is_played },
        log_area,
    );
    values.is_some()
}

/// For a small window: the tally or the graph, and the last move.
pub fn draw_as_one_line(canvas: &mut Canvas, app: &App, view: &BoardView, area: Rect) {
    let look = canvas.look;
    let last = view.game().played().last();
    let last = last.map(|played| move_log::entry(look, played)).unwrap_or_default();
    let [left, right] =
        area.layout(&Layout::horizontal([Fill(1), Length(last.width() as u16)]).spacing(1));
    if let Some(graph) = graph(look, view).filter(|_| !view.game().is_at_end()) {
        canvas.render_interactive(graph, left);
    } else if let Some(score) = score(look, app) {
        canvas.line(score.line(left.width), left);
    }
    canvas.line(last, right);
}

fn players<'a>(look: &'a Look, screen: &Screen, view: &BoardView) -> Players<'a> {
    let text = &look.text.play;
    let is_watched = matches!(screen.round().map(|round| round.seats), Some(Seats::Watched(_)));
    let names = ByMark::from_fn(|mark| match screen.human() {
        Some(human) if human == mark => text.you,
        None if !is_watched => (text.player)(mark),
        _ => text.computer,
    });
    let is_open = !matches!(screen, Screen::GameOver(_)) && view.game().outcome().is_none();
    let position = view.position();
    Players { look, board: position.board(), names, mover: is_open.then(|| position.to_move()) }
}

/// The tally for the kind of game that is on the screen, if that kind counts.
fn score<'a>(look: &'a Look, app: &App) -> Option<ScorePanel<'a>> {
    let (text, tally) = (&look.text.score, app.tally());
    let (labels, score) = match app.screen().round()?.seats {
        Seats::AgainstComputer { .. } => (text.against_computer, tally.against_computer),
        Seats::TwoPlayers => (text.two_players, tally.two_players),
        Seats::Watched(_) => return None,
    };
    Some(ScorePanel { look, labels, score })
}

/// The classic game's few moves are told by the log, and a side line has no review.
fn graph<'a>(look: &'a Look, view: &'a BoardView) -> Option<Graph<'a>> {
    let is_worth_one = !view.position().board().is_tiny() && view.game().fork().is_none();
    let review = view.review.as_ref().filter(|_| is_worth_one)?;
    Some(Graph { look, review, shown: view.game().plies() })
}
