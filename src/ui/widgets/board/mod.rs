//! The board, drawn in layers: ground and lines, marks, and then what points at them.

mod advice;
mod blocks;
mod cells;
mod marks;
mod paint;
mod pointers;
mod raster;
mod shapes;
mod stones;
mod strike;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::ai::coach::Values;
use crate::exchange::Signpost;
use crate::game::{Block, BlockState, Cell, Mark, Move, Position};
use crate::settings::Settings;
use crate::ui::grid::{Grid, GridStyle};
use crate::ui::look::Look;
use crate::ui::motion::Progress;
use crate::ui::theme::Theme;
use paint::{middle_row, put, put_centred};
pub use shapes::MarkArt;

pub struct BoardWidget<'a> {
    pub look: &'a Look<'a>,
    /// The board's own, which on wood is not the window's.
    pub theme: &'a Theme,
    pub grid: Grid,
    pub position: &'a Position,
    pub cursor: Option<Cell>,
    /// Once the game has ended, the style of the line that ended it.
    pub ending: Option<Style>,
    /// How the digits lie on the cells, while they can be used.
    pub keypad: Option<&'a Settings>,
    pub values: Option<&'a Values>,
    /// The cells that the coach speaks of.
    pub highlights: &'a [Cell],
    /// Whether the marks outside those cells fade.
    pub fades_the_rest: bool,
    /// A line of play.
    pub ghosts: &'a [Cell],
    pub first_ghost: Mark,
    /// A study's moves and labels from here. The values give way to them.
    pub signposts: &'a [Signpost],
    /// While move numbers are on, the moves so far.
    pub numbered: Option<&'a [Move]>,
    pub progress: Progress,
}

/// The small boards with their states; none on a plain board.
type Blocks = [(Block, BlockState)];

impl Widget for BoardWidget<'_> {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        self.grid = self.grid.placed(area);
        let blocks = &self.blocks();
        buffer.set_style(self.grid.area().intersection(buffer.area), self.theme.base);
        match self.grid.style {
            GridStyle::Crossings => self.draw_crossings(buffer),
            GridStyle::Ruled | GridStyle::Dense => self.draw_seams(buffer, blocks),
        }
        self.draw_block_outlines(buffer, blocks);
        self.tint(buffer, self.highlights.iter().copied(), self.theme.hint_tint);
        self.tint(buffer, self.position.last_move(), self.theme.last_move_tint);
        self.draw_strike_behind(buffer);
        self.tint(buffer, self.cursor, self.theme.cursor_tint);
        self.draw_free_cells(buffer, blocks);
        match self.grid.style {
            GridStyle::Crossings => self.draw_stones(buffer),
            GridStyle::Ruled | GridStyle::Dense => self.draw_marks(buffer, blocks),
        }
        self.draw_strike(buffer);
        // Brackets among the numbers of a line of play would make both unreadable.
        if self.theme.hint_tint.is_none()
            && (self.ghosts.is_empty() || self.grid.cell_size().height > 1)
        {
            self.outline_hint(buffer);
        }
        self.draw_last_move(buffer, blocks);
        self.draw_numbers(buffer, blocks);
        self.draw_cursor(buffer);
        self.draw_signposts(buffer);
        self.draw_ghosts(buffer);
        self.draw_labels(buffer);
    }
}

impl<'a> BoardWidget<'a> {
    /// The marks alone, with nothing that points at them.
    pub fn new(look: &'a Look<'a>, grid: Grid, position: &'a Position) -> Self {
        Self {
            look,
            theme: look.board_theme(grid.board),
            grid,
            position,
            cursor: None,
            ending: None,
            keypad: None,
            values: None,
            highlights: &[],
            fades_the_rest: false,
            ghosts: &[],
            signposts: &[],
            first_ghost: position.to_move(),
            numbered: None,
            progress: Progress::DONE,
        }
    }

    fn blocks(&self) -> Vec<(Block, BlockState)> {
        // After an early draw the rules would still allow moves.
        let state = |state| match state {
            BlockState::Playable if self.ending.is_some() => BlockState::Idle,
            other => other,
        };
        self.position.blocks().into_iter().map(|(block, was)| (block, state(was))).collect()
    }

    /// How much of the mark on this cell has been drawn.
    fn drawn(&self, cell: Cell) -> f32 {
        if self.position.last_move() == Some(cell) { self.progress.mark } else { 1.0 }
    }

    fn tint(
        &self,
        buffer: &mut Buffer,
        cells: impl IntoIterator<Item = Cell>,
        tint: Option<Style>,
    ) {
        let Some(tint) = tint else { return };
        for area in cells.into_iter().filter_map(|cell| self.grid.area_of(cell)) {
            buffer.set_style(self.grid.with_sides(area).intersection(buffer.area), tint);
        }
    }

    fn draw_labels(&self, buffer: &mut Buffer) {
        let plain = self.theme.base.not_dim().not_bold();
        let style =
            |is_at_cursor| if is_at_cursor { plain.patch(self.theme.cursor).bold() } else { plain };
        let first = self.grid.top_left();
        let corner = self.grid.area();
        for (cell, area) in self.grid.cells() {
            if cell.row() == first.row() {
                let style = style(self.cursor.is_some_and(|cursor| cursor.col() == cell.col()));
                let place = Rect { y: corner.y, height: 1, ..area };
                put_centred(buffer, place, &cell.column_letter().to_string(), style);
            }
            if cell.col() == first.col() {
                let style = style(self.cursor.is_some_and(|cursor| cursor.row() == cell.row()));
                // Wood needs a rim, and the other layouts need that column for outlines.
                let end = corner.x + 2 + u16::from(self.grid.style == GridStyle::Crossings);
                let number = (cell.row() + 1).to_string();
                put(buffer, end - number.len() as u16, middle_row(area), &number, style);
            }
        }
    }
}
