//! The board that the settings describe.

use ratatui::layout::Rect;

use super::board::BoardWidget;
use super::viewport;
use crate::game::{Board, Cell, Position, Rule};
use crate::settings::Settings;
use crate::ui::canvas::Canvas;
use crate::ui::grid::{Grid, Options};
use crate::ui::layout::{centred, inside_panel};
use crate::ui::motion::Progress;

/// The next game's board with a few marks on it, in the theme and glyphs that are set.
pub fn draw(canvas: &mut Canvas, settings: &Settings, area: Rect) {
    let (look, board) = (canvas.look, settings.board);
    let options = Options { is_numbered: false, ..viewport::options(canvas, settings) };
    let inside = inside_panel(area);
    let grid = Grid::fit(board, inside.as_size(), options);
    let text = &look.text.settings;
    canvas.panel(if grid.is_whole() { text.preview } else { text.preview_part }, area);

    let (position, cursor) = sample(board, settings.rule);
    let area = centred(inside, grid.size().width, grid.size().height);
    let widget = BoardWidget {
        look,
        theme: look.board_theme(board),
        grid: grid.placed(area).showing(board.centre()).showing(cursor),
        position: &position,
        cursor: Some(cursor),
        ending: None,
        keypad: Some(settings),
        values: None,
        highlights: &[],
        ghosts: &[],
        numbered: None,
        progress: Progress::DONE,
    };
    canvas.widget(widget, area);
}

/// A position, and a cell for the cursor.
fn sample(board: Board, rule: Rule) -> (Position, Cell) {
    let near_centre = |step| board.step(board.centre(), step).unwrap_or(board.centre());
    let play = |position: Position, cell| position.play(cell).unwrap_or(position);
    let moves = [(0, 0), (-1, -1), (1, -1)].map(near_centre);
    let position = moves.into_iter().fold(Position::new(board, rule), play);
    (position, position.where_play_goes(near_centre((-1, 1))))
}
