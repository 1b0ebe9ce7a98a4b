//! The part of the board that is in view, and what the mouse can do there.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::BoardWidget;
use crate::app::{Action, App, Round, Screen};
use crate::game::{Cell, Destination, Fate};
use crate::settings::Settings;
use crate::ui::canvas::Canvas;
use crate::ui::grid::{Grid, LABEL_WIDTH, Options};
use crate::ui::layout::centred;

pub fn options(canvas: &Canvas, settings: &Settings) -> Options {
    Options { first_row: settings.first_row, is_numbered: canvas.shows_numbers }
}

pub fn draw(canvas: &mut Canvas, app: &App, round: &Round, grid: Grid, room: Rect) {
    let (position, theme) = (round.position(), canvas.look.board_theme(grid.board));
    let area = centred(room, grid.size().width, grid.size().height);

    // A new move and the small board that it sends to are brought into view, but never at the cursor's expense.
    let sent = match position.destination() {
        Some(Destination::Only(block)) => vec![block.cell(0), block.cell(8)],
        _ => Vec::new(),
    };
    let news = position.last_move().into_iter().chain(position.winning_line()).chain(sent);
    let wanted = news.filter(|_| canvas.drawn.scroll.is_fresh).chain([round.view.cursor]);
    let grid = wanted.fold(grid.placed(area).starting_at(canvas.drawn.scroll.board), Grid::showing);
    canvas.drawn.scroll.board = grid.start();

    let playing = matches!(app.screen(), Screen::Playing(_)) && !round.seats.is_watched();
    let ending = match (round.seats.human(), position.outcome()) {
        (Some(human), Some(outcome)) if outcome.fate_of(human) == Fate::Win => {
            theme.fate(Fate::Win)
        }
        _ => theme.mark(!position.to_move()),
    };
    let ending =
        matches!(app.screen(), Screen::GameOver(over) if over.is_at_end()).then_some(ending);
    // In a review the cursor shows what would have been better than the move just made.
    let cursor = match app.screen() {
        Screen::GameOver(over) => {
            over.mistake_at(round.game().plies()).map(|mistake| mistake.better)
        }
        _ => playing.then_some(round.view.cursor),
    };
    let numbered = canvas.shows_numbers.then(|| Vec::from_iter(round.game().played()));
    let board = BoardWidget {
        look: canvas.look,
        theme,
        grid,
        position,
        cursor,
        ending,
        keypad: playing.then_some(app.settings()),
        coaching: &round.view.coaching,
        numbered: numbered.as_deref(),
        progress: canvas.progress,
    };
    canvas.widget(board, area);
    for (cell, area) in grid.cells().filter(|_| playing) {
        // Later hotspots lie on top, so in a dense grid each cell gets the gap before it.
        canvas.on_mouse(grid.with_sides(area), Action::PointAtCell(cell), Action::Place(cell));
    }
    draw_scroll_arrows(canvas, grid, round.view.cursor);
}

/// A click on an arrow moves the cursor out of view, and the view follows.
fn draw_scroll_arrows(canvas: &mut Canvas, grid: Grid, cursor: Cell) {
    let (look, area) = (canvas.look, grid.area());
    let hidden @ [_, above, below, _] = grid.beyond(cursor);
    let edge = area.right() - 1;
    let places = [
        (area.x + LABEL_WIDTH - 1, area.y),
        (edge, area.y + 1),
        (edge, area.bottom() - 1),
        (edge, area.y),
    ];
    for ((hidden, glyph), (x, y)) in hidden.into_iter().zip(look.glyphs.scroll).zip(places) {
        let Some(cell) = hidden else { continue };
        let place = Rect::new(x, y, 1, 1);
        canvas.line(Line::styled(glyph, look.board_theme(grid.board).cursor), place);
        canvas.on_click(place, Action::PointAtCell(cell));
    }
    if above.or(below).is_some() {
        canvas.drawn.scrolling_board = Some(area);
    }
}
