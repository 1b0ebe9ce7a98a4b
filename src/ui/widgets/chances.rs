//! Who stands better: over the whole game as a graph, and now as a bar with the best moves.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::ai::Candidate;
use crate::ai::coach::{self, Prospect, Review, Severity, Values};
use crate::app::{Action, BoardView};
use crate::game::{Board, Mark, Position};
use crate::ui::canvas::Canvas;
use crate::ui::layout::cut_top;
use crate::ui::look::Look;

const BORDERS: u16 = 2;
/// With the row of signs under it.
const GRAPH_HEIGHT: u16 = 5;
const LEAST_GRAPH_HEIGHT: u16 = 3;
/// The bar, and five moves.
const RANKING_HEIGHT: u16 = 6;

/// The review, if it is worth a graph. The classic game's few moves are told by the log.
pub fn graphed(view: &BoardView) -> Option<&Review> {
    view.review
        .as_ref()
        .filter(|_| !view.position().board().is_tiny() && view.game().fork().is_none())
}

/// The values, if they are shown as ranks. On a small board each cell has its own.
pub fn ranked(view: &BoardView) -> Option<&Values> {
    let is_ranked = view.coaching.shows_values && !coach::is_mostly_proven(view.position().board());
    (is_ranked && view.game().outcome().is_none()).then_some(&view.coaching.values)
}

/// Takes at most `room` rows off the top of `column`. Returns whether it shows the ranking.
pub fn draw(canvas: &mut Canvas, view: &BoardView, column: &mut Rect, room: u16) -> bool {
    let (look, position, room) = (canvas.look, view.position(), room.saturating_sub(BORDERS));
    let values = ranked(view).filter(|_| room >= RANKING_HEIGHT);
    let ranking_height = values.map_or(0, |_| RANKING_HEIGHT);
    let review = graphed(view).filter(|_| room - ranking_height >= LEAST_GRAPH_HEIGHT);
    let graph_height = review.map_or(0, |_| GRAPH_HEIGHT.min(room - ranking_height));
    if graph_height + ranking_height == 0 {
        return false;
    }
    let live = values.and_then(|values| values.prospect(position));
    let prospect = live.or_else(|| view.reviewed_prospect());
    let title = match prospect {
        Some(prospect) => {
            (look.text.labelled)(look.text.coach.chances, &look.text.standing(prospect))
        }
        None => look.text.coach.chances.into(),
    };
    let mut inside = canvas.panel(&title, cut_top(column, BORDERS + graph_height + ranking_height));
    if let Some(review) = review {
        draw_graph(canvas, view, review, cut_top(&mut inside, graph_height));
    }
    let Some(values) = values else { return false };
    let row = cut_top(&mut inside, 1);
    canvas.line(prospect.map(|prospect| bar(look, prospect, row.width)).unwrap_or_default(), row);
    for ((entry, best), row) in entries(look, position, values).zip(&values.best).zip(inside.rows())
    {
        canvas.line(entry, row);
        canvas.on_click(row, Action::PointAtCell(best.cell));
    }
    true
}

/// `1 h8 62%` for each of the best moves.
pub fn entries<'a>(
    look: &'a Look,
    position: &'a Position,
    values: &'a Values,
) -> impl Iterator<Item = Line<'static>> + 'a {
    let is_lost = |best: &Candidate| best.verdict.is_proven_loss(position.to_move());
    let all_lose = values.best.iter().all(is_lost);
    values.best.iter().filter(move |best| all_lose || !is_lost(best)).enumerate().map(
        |(rank, best)| {
            Line::from(vec![
                Span::styled(format!("{} ", rank_sign(position.board(), rank)), look.theme.accent),
                Span::styled(format!("{:<4}", best.cell.to_string()), look.theme.strong),
                Span::raw(look.text.verdict(position, best.verdict)),
            ])
        },
    )
}

/// Takes a rank from 0. On ultimate a digit would be taken for the key that plays the cell.
pub fn rank_sign(board: Board, rank: usize) -> char {
    char::from(if board.keypad().is_some() { b'A' } else { b'1' } + rank as u8)
}

/// X's share from the left, and O's from the right.
fn bar(look: &Look, prospect: Prospect, width: u16) -> Line<'static> {
    let room = usize::from(width.saturating_sub(4));
    let share = (prospect.points() * room as f32).round() as usize;
    let [x, o] = [(Mark::X, share), (Mark::O, room - share)]
        .map(|(mark, length)| look.glyphs.bar[mark as usize].repeat(length));
    Line::from(vec![
        Span::styled(format!("X {x}"), look.theme.mark(Mark::X)),
        Span::styled(format!("{o} O"), look.theme.mark(Mark::O)),
    ])
}

/// X's chances as columns, with a dash where they are unknown. If there is room, the last row marks
/// the mistakes and the position shown.
pub fn draw_graph(canvas: &mut Canvas, view: &BoardView, review: &Review, area: Rect) {
    let (look, positions, width) = (canvas.look, review.prospects.len(), usize::from(area.width));
    let (levels, height) = (look.glyphs.levels, area.height.saturating_sub(1).max(1));
    let steps = levels.len() - 1;
    for (at, column) in area.columns().enumerate() {
        let first = at * positions / width;
        let plies = first..((at + 1) * positions / width).max(first + 1);
        // A column that stands for several moves leads to the worst of them.
        let mistakes = plies.clone().filter_map(|ply| review.mistake_at(ply));
        let mistake = mistakes.max_by_key(|mistake| mistake.severity);
        let ply = mistake.map_or(plies.end - 1, |mistake| mistake.number);
        let is_shown = plies.contains(&view.game().plies());
        let style = if is_shown { look.theme.strong } else { look.theme.mark(Mark::X).not_bold() };
        let bars = (0..height).rev().map(|row| match review.prospects[ply] {
            Some(prospect) => {
                let filled = (prospect.points() * (steps * usize::from(height)) as f32).round();
                let level = (filled as usize).saturating_sub(steps * usize::from(row)).min(steps);
                Line::styled(levels[level], style)
            }
            // An empty column would say that O has won.
            None if row == height / 2 => Line::styled("-", look.theme.quiet),
            None => Line::default(),
        });
        let is_first_of_its_move = at == 0 || (at - 1) * positions / width != first;
        let sign = match mistake {
            _ if is_shown && is_first_of_its_move => {
                Line::styled(look.glyphs.more[1], look.theme.accent)
            }
            Some(mistake) if is_first_of_its_move => Line::styled(
                "?",
                match mistake.severity {
                    Severity::Inaccuracy => look.theme.quiet,
                    Severity::Mistake => look.theme.error,
                    Severity::Blunder => look.theme.error.reversed(),
                },
            ),
            _ => Line::styled(look.glyphs.bar[2], look.theme.frame),
        };
        canvas.lines(bars.chain([sign]).take(area.height.into()), column);
        canvas.on_click(column, Action::ShowMove(ply));
    }
}
