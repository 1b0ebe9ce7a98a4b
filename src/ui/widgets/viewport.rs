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
    let wanted = news
        .filter(|_| canvas.drawn.scroll.is_fresh)
        .chain([round.view.shown_mistake().map_or(round.view.cursor, |mistake| mistake.better)]);
    let grid = wanted.fold(grid.placed(area).starting_at(canvas.drawn.scroll.board), Grid::showing);
    canvas.drawn.scroll.board = grid.start();

    // After a game the board takes moves too, but shows no cursor or digits for them.
    let playing = app.screen().takes_moves() && !matches!(app.screen(), Screen::GameOver(_));
    let ending = match (round.seats.human(), position.outcome()) {
        (Some(human), Some(outcome)) if outcome.fate_of(human) == Fate::Win => {
            theme.fate(Fate::Win)
        }
        _ => theme.mark(!position.to_move()),
    };
    let ending = round.game().outcome().map(|_| ending);
    let view = &round.view;
    // In a review the cursor shows the hint, or what would have been better than the move just made.
    let advised = || view.coaching.hint.as_ref().map(|hint| hint.cell);
    let better = || view.shown_mistake().map(|mistake| mistake.better);
    let cursor = playing.then_some(view.cursor).or_else(advised).or_else(better);
    let highlights = match view.pointed_out() {
        Some(hint) => hint.highlights.clone(),
        None if playing && !matches!(app.screen(), Screen::Puzzles(_)) => {
            round.told_tactics(app.settings().warnings).flat_map(|it| it.cells.clone()).collect()
        }
        None => Vec::new(),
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
        values: view.coaching.shows_values.then_some(&view.coaching.values),
        highlights: &highlights,
        ghosts: view.pointed_out().map_or(&[], |hint| &hint.winning_line),
        numbered: numbered.as_deref(),
        progress: canvas.progress,
    };
    canvas.widget(board, area);
    for (cell, area) in grid.cells().filter(|_| app.screen().takes_moves()) {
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
