//! Where each cell of a board lies on the screen.

use ratatui::layout::{Rect, Size};

use crate::game::{Board, Cell};

/// Beyond this a mark only gets coarser.
const TALLEST_CELL: u16 = 15;

/// A board laid out with the largest square-looking cells that fit.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub board: Board,
    pub cell: Size,
    /// The top left corner of the labels.
    x: u16,
    y: u16,
}

impl Grid {
    pub fn fit(board: Board, room: Size) -> Self {
        let with_height = |height| {
            // Small marks are an even number of pixels wide, and need an even cell.
            let width = 2 * height + if matches!(height, 2 | 3) { 2 } else { 1 };
            Self { board, cell: Size::new(width, height), x: 0, y: 0 }
        };
        let fits =
            |grid: &Self| grid.size().width <= room.width && grid.size().height <= room.height;
        (1..=TALLEST_CELL).rev().map(with_height).find(fits).unwrap_or(with_height(1))
    }

    /// The same grid with its top left corner at that of `area`.
    pub fn placed(self, area: Rect) -> Self {
        Self { x: area.x, y: area.y, ..self }
    }

    /// With the labels.
    pub fn size(&self) -> Size {
        let cells = self.cells_area();
        Size::new(cells.right() - self.x, cells.bottom() - self.y)
    }

    pub fn cells_area(&self) -> Rect {
        self.area_of(Cell::new(0, 0)).union(self.area_of(self.board.last_cell()))
    }

    pub fn area_of(&self, cell: Cell) -> Rect {
        let x = self.x + self.label_width() + u16::from(cell.col()) * (self.cell.width + 1);
        let y = self.y + 1 + u16::from(cell.row()) * (self.cell.height + 1);
        Rect::new(x, y, self.cell.width, self.cell.height)
    }

    /// The columns left of the cells: a row number and a gap.
    pub fn label_width(&self) -> u16 {
        if self.cell.height > 1 { 3 } else { 2 }
    }
}
