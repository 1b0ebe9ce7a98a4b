//! The board that the settings describe.

use ratatui::layout::Rect;

use super::board::BoardWidget;
use crate::app::Coaching;
use crate::game::Position;
use crate::settings::Settings;
use crate::ui::canvas::Canvas;
use crate::ui::grid::Grid;
use crate::ui::layout::centred;

/// The next game's board with a few marks on it, in the theme and glyphs that are set.
pub fn draw(canvas: &mut Canvas, settings: &Settings, area: Rect) {
    let (look, board) = (canvas.look, settings.board);
    let inside = canvas.panel(look.text.settings.preview, area);
    let near_centre = |step| board.step(board.centre(), step).unwrap_or(board.centre());
    let play = |position: Position, cell| position.play(cell).unwrap_or(position);
    let position = &[(0, 0), (-1, -1), (1, -1)]
        .map(near_centre)
        .into_iter()
        .fold(Position::new(board, settings.rule), play);
    let cursor = near_centre((-1, 1));

    let grid = Grid::fit(board, inside.as_size());
    let area = centred(inside, grid.size().width, grid.size().height);
    let grid = grid.placed(area).showing(cursor);
    let (keypad, coaching) = (Some(settings), &Coaching::default());
    canvas.widget(
        BoardWidget { look, grid, position, cursor: Some(cursor), ending: None, keypad, coaching },
        area,
    );
}
