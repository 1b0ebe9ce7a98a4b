//! The numbered list of moves.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::ai::coach::Mistake;
use crate::app::{Action, App, Round, Screen};
use crate::game::Move;
use crate::ui::canvas::Canvas;
use crate::ui::look::Look;

/// `1. X a1`
pub fn entry(look: &Look, Move { number, mark, cell }: Move) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!("{number:>3}. "), look.theme.quiet),
        Span::styled(mark.to_string(), look.theme.mark(mark)),
        Span::raw(format!(" {cell}")),
    ])
}

pub fn draw(canvas: &mut Canvas, app: &App, round: &Round, area: Rect) {
    let (look, game) = (canvas.look, round.game());
    let mut inside = canvas.panel(look.text.play.moves, area);
    // A review lists the moves ahead too. In play, those were taken back.
    let is_browsed = !(matches!(app.screen(), Screen::Playing(_) | Screen::Puzzles(_))
        && app.screen().takes_moves());
    let listed = if is_browsed { game.length() } else { game.plies() };
    if listed == 0 {
        canvas.line(Line::styled(look.text.play.no_moves, look.theme.quiet), inside);
    }
    // Longer games put X's move and O's answer side by side.
    let per_row = if game.position().board().is_tiny() { 1 } else { 2 };
    let hidden = (listed.div_ceil(per_row) as u16).saturating_sub(inside.height);
    let mut back = canvas.drawn.scroll.log;
    // On every frame, since the panels above may grow and the list too.
    let follows_board = !canvas.drawn.scroll.is_log_wheeled;
    if is_browsed && follows_board {
        // As little as it takes, so that a move stays put when it is clicked.
        let from_newest =
            listed.div_ceil(per_row).saturating_sub(game.plies().max(1).div_ceil(per_row)) as u16;
        back = back.min(from_newest).max((from_newest + 1).saturating_sub(inside.height));
    } else if follows_board {
        back = 0;
    }
    let back = back.min(hidden);
    canvas.drawn.scroll.log = back;
    let first = usize::from(hidden - back);

    let edge = Rect { x: inside.right(), width: 1, ..inside };
    let [_, above, below, _] = look.glyphs.more;
    for (more, glyph, row) in
        [(first > 0, above, edge.rows().next()), (back > 0, below, edge.rows().next_back())]
    {
        if let Some(row) = row.filter(|_| more) {
            canvas.line(Line::styled(glyph, look.theme.quiet), row);
        }
    }
    inside.width /= per_row as u16;
    let beside =
        |row: Rect| (0..per_row as u16).map(move |at| Rect { x: row.x + at * row.width, ..row });
    for (played, place) in
        game.line().take(listed).skip(first * per_row).zip(inside.rows().flat_map(beside))
    {
        let mut line = entry(look, played);
        if let Some(mistake) = round.view.mistake_at(played.number) {
            line.push_span(Span::styled(annotation(look, mistake, per_row == 1), look.theme.error));
        }
        if game.fork().is_some_and(|fork| played.number > fork) {
            line.spans[0] = Span::styled(
                format!("{:>3}{} ", played.number, look.glyphs.leads_to),
                look.theme.accent,
            );
        }
        if is_browsed {
            if game.plies() == played.number && !game.is_at_end() {
                line = Line::styled(line.to_string(), look.theme.selected);
            }
            canvas.on_click(place, Action::ShowMove(played.number));
        }
        canvas.line(line, place);
    }
}

fn annotation(look: &Look, mistake: &Mistake, has_room: bool) -> String {
    let sign = mistake.severity.sign();
    match mistake.had.fate().filter(|_| has_room) {
        Some(had) => format!(" {sign} {}", (look.text.review.threw_away)(had)),
        None if has_room => format!(" {sign}"),
        None => sign.into(),
    }
}
