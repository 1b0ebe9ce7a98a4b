//! The part of a board that is in view, and what the mouse can do there.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::board::BoardWidget;
use crate::app::Verb;
use crate::game::{Cell, Destination};
use crate::ui::canvas::Drawn;
use crate::ui::grid::{Grid, LABEL_WIDTH};
use crate::ui::layout::centred;

pub struct Viewport<'a> {
    pub board: BoardWidget<'a>,
    /// The cell that must stay in view, whether a cursor is drawn on it or not.
    pub focus: Cell,
    pub takes_moves: bool,
}

impl StatefulWidget for Viewport<'_> {
    type State = Drawn;

    fn render(self, room: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let size = self.board.grid.size();
        let area = centred(room, size.width, size.height);
        let start = self.board.grid.placed(area).starting_at(drawn.scroll.board);
        // The focus comes last, so that it stays in view even if the rest cannot.
        let news = if drawn.scroll.is_fresh { self.news() } else { Vec::new() };
        let grid = news.into_iter().chain([self.focus]).fold(start, Grid::showing);
        drawn.scroll.board = grid.start();

        BoardWidget { grid, ..self.board }.render(area, buffer);
        if self.takes_moves {
            for (cell, area) in grid.cells() {
                // Later hotspots lie on top, so in a dense grid each cell gets the gap before it.
                drawn.on_mouse(grid.with_sides(area), Verb::PointAtCell(cell), Verb::Place(cell));
            }
        }
        self.render_arrows(grid, buffer, drawn);
    }
}

impl Viewport<'_> {
    /// The last move, the line that it made, and the corners of the small board that it sends to.
    fn news(&self) -> Vec<Cell> {
        let position = self.board.position;
        let sent = match position.destination() {
            Some(Destination::Only(block)) => vec![block.cell(0), block.cell(8)],
            _ => Vec::new(),
        };
        position.last_move().into_iter().chain(position.winning_line()).chain(sent).collect()
    }

    /// A click on an arrow moves the cursor out of view, and the view follows.
    fn render_arrows(&self, grid: Grid, buffer: &mut Buffer, drawn: &mut Drawn) {
        let look = self.board.look;
        let area = grid.area();
        let hidden @ [_, above, below, _] = grid.beyond(self.focus);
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
            Span::styled(glyph, self.board.theme.cursor).render(place, buffer);
            drawn.on_click(place, Verb::PointAtCell(cell));
        }
        if above.or(below).is_some() {
            drawn.scrolling_board = Some(area);
        }
    }
}
