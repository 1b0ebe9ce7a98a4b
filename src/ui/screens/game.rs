//! Playing and GameOver: the board with its panels.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::app::{Action, App, Overlay, Round, Screen, Seats};
use crate::game::Board;
use crate::settings::Command;
use crate::ui::canvas::Canvas;
use crate::ui::grid::Grid;
use crate::ui::layout::{Page, centred, cut_bottom, cut_left, cut_right, cut_top};
use crate::ui::look::Look;
use crate::ui::widgets::board::BoardWidget;
use crate::ui::widgets::hints::{self, Hint};
use crate::ui::widgets::{move_log, players, score, status};

const PANEL_WIDTH: u16 = 30;
/// The least body that holds a board and panels side by side.
const ROOM_FOR_PANELS: Size = Size::new(54, 8);
/// The panels' height when the board is shorter than this and the window is not.
const GOOD_PANEL_HEIGHT: u16 = 18;

pub fn draw(canvas: &mut Canvas, app: &App, round: &Round) {
    let page = Page::new(canvas.area());
    draw_header(canvas, round, page.header);

    let mut body = page.body;
    let board = round.position().board();
    if body.width >= ROOM_FOR_PANELS.width && body.height >= ROOM_FOR_PANELS.height {
        let grid = Grid::fit(board, Size::new(body.width - PANEL_WIDTH - 2, body.height));
        let spare = body.width.saturating_sub(grid.size().width + PANEL_WIDTH);
        let width = grid.size().width + (spare / 2).clamp(2, 10) + PANEL_WIDTH;
        let mut both = centred(body, width, grid.size().height.max(GOOD_PANEL_HEIGHT));
        draw_panels(canvas, app, round, cut_right(&mut both, PANEL_WIDTH));
        draw_board(canvas, app, round, grid, cut_left(&mut both, grid.size().width));
    } else {
        draw_summary(canvas, app, round, cut_bottom(&mut body, 1));
        draw_board(canvas, app, round, Grid::fit(board, body.as_size()), body);
    }

    status::draw(canvas, app, round, page.status);
    hints::draw(canvas, key_hints(canvas.look, app, round), page.hints);
}

fn draw_header(canvas: &mut Canvas, round: &Round, area: Rect) {
    let text = canvas.look.text;
    let (detail, remark) = match round.seats {
        Seats::Computer { human, level } => ((text.difficulty)(level), (text.play.you_play)(human)),
        Seats::TwoPlayers => (text.play.two_players, String::new()),
    };
    let name = (text.game_name)(round.position().board());
    super::header(canvas, area, &name, &[detail.into()], Line::raw(remark));
}

fn draw_board(canvas: &mut Canvas, app: &App, round: &Round, grid: Grid, room: Rect) {
    let area = centred(room, grid.size().width, grid.size().height);
    let grid = grid.placed(area);
    let playing = matches!(app.screen(), Screen::Playing(_));
    let widget = BoardWidget {
        look: canvas.look,
        grid,
        position: round.position(),
        cursor: playing.then_some(round.cursor),
        numpad: app.settings().numpad,
    };
    canvas.render(widget, area);
    for cell in grid.board.cells().filter(|_| playing) {
        canvas.on_mouse(grid.area_of(cell), Action::PointAtCell(cell), Action::Place(cell));
    }
}

fn draw_panels(canvas: &mut Canvas, app: &App, round: &Round, mut area: Rect) {
    if area.height >= players::HEIGHT + score::HEIGHT + 7 {
        players::draw(canvas, round, cut_top(&mut area, players::HEIGHT));
    }
    score::draw(canvas, app.tally(), round.seats, cut_top(&mut area, score::HEIGHT));
    move_log::draw(canvas, &round.game, area);
}

/// The panels in one line: the tally and the last move.
fn draw_summary(canvas: &mut Canvas, app: &App, round: &Round, area: Rect) {
    let look = canvas.look;
    let last = round.game.moves().enumerate().last();
    let last = last.map(|(ply, cell)| move_log::entry(look, ply, cell)).unwrap_or_default();
    let room = area.width.saturating_sub(last.width() as u16 + 1);
    canvas.render(score::line(look, app.tally(), round.seats, room), area);
    canvas.render(last.right_aligned(), area);
}

fn key_hints(look: &Look, app: &App, round: &Round) -> Vec<Hint> {
    use Command::*;
    let text = &look.text.hints;
    let mut hints = match (app.overlay(), app.screen()) {
        (Some(Overlay::Prompt(_)), _) => {
            return vec![look.hint(&[Select], text.place, 9), look.hint(&[Back], text.cancel, 9)];
        }
        (Some(Overlay::ConfirmNewGame), _) => return confirmation_hints(look),
        (_, Screen::GameOver(_)) => vec![look.hint(&[Select], text.rematch, 9)],
        _ => vec![
            look.hint(&[Left, Up, Down, Right], text.move_cursor, 6),
            look.hint(&[Select], text.place, 7),
            look.hint(
                &[TypeMove],
                text.type_move,
                u8::from(round.position().board() != Board::CLASSIC),
            ),
            look.hint(&[NewGame], text.new_game, 4),
        ],
    };
    hints.extend([
        look.hint(&[Settings], text.settings, 3),
        look.hint(&[Help], text.help, 8),
        look.hint(&[Back], text.menu, 5),
        look.hint(&[Quit], text.quit, 8),
    ]);
    hints
}

pub(super) fn confirmation_hints(look: &Look) -> Vec<Hint> {
    let text = &look.text.hints;
    vec![look.hint(&[Command::Confirm], text.yes, 9), look.hint(&[Command::Back], text.cancel, 9)]
}
