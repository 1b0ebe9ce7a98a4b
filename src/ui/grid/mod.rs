//! Where each cell of a board lies on the screen.

mod axis;

use ratatui::layout::{Rect, Size};

pub use axis::Seam;

use super::glyphs::Arms;
use crate::game::{Block, Board, Cell};
use crate::settings::FirstRow;
use axis::Axis;

/// Beyond this a mark only gets coarser.
const TALLEST_CELL: u16 = 15;
/// Columns and rows. Lines cross in the middle of a character, or for the smallest between four.
const STONE_SIZES: [(u16, u16); 3] = [(11, 5), (7, 3), (4, 2)];
/// The columns left of the cells: a row number and a gap.
pub const LABEL_WIDTH: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridStyle {
    /// Marks in cells with lines between them.
    Ruled,
    /// Marks among dots, where lines do not fit.
    Dense,
    /// Stones on the crossings of lines.
    Crossings,
}

/// What the player has asked of the picture.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub first_row: FirstRow,
    /// Each cell needs room for a move's number.
    pub is_numbered: bool,
}

/// A board laid out with the largest square-looking cells that fit. Its axes count as the picture
/// does, from the top left.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub board: Board,
    pub style: GridStyle,
    pub cols: Axis,
    pub rows: Axis,
    first_row: FirstRow,
    /// The rows between the column letters and the cells.
    headroom: u16,
    /// The top left corner of the labels.
    x: u16,
    y: u16,
}

impl Grid {
    /// If even one row a cell is too much, it shows part of the board.
    pub fn fit(board: Board, room: Size, Options { first_row, is_numbered }: Options) -> Self {
        let grid = |style, (width, col_gap), (height, row_gap)| Self {
            board,
            style,
            cols: Axis::new(board.cols(), board.block_side(), width, col_gap),
            rows: Axis::new(board.rows(), board.block_side(), height, row_gap),
            first_row,
            headroom: 0,
            x: 0,
            y: 0,
        };
        // Small marks are an even number of pixels wide, and need an even cell.
        let ruled = |height| {
            let width = 2 * height + if matches!(height, 2 | 3) { 2 } else { 1 };
            grid(GridStyle::Ruled, (width, 1), (height, 1))
        };
        let stones = |(width, height)| grid(GridStyle::Crossings, (width, 0), (height, 0));
        let fits =
            |grid: &Self| grid.size().width <= room.width && grid.size().height <= room.height;
        let (roomy, style) = if board.has_stones() {
            (STONE_SIZES.into_iter().map(stones).find(fits), GridStyle::Crossings)
        } else {
            ((1..=TALLEST_CELL).rev().map(ruled).find(fits), GridStyle::Dense)
        };
        let fitted = roomy.unwrap_or_else(|| {
            let mut compact = grid(style, if is_numbered { (3, 0) } else { (1, 1) }, (1, 0));
            compact.cols.block_gap = 1 + compact.margin();
            compact.rows.block_gap = 1;
            compact.cut_to(room)
        });
        // The frames of small boards get a row of their own, but never at the cells' expense.
        let framed = Self { headroom: 1, ..fitted };
        if board.block_side().is_some() && fitted.is_whole() && fits(&framed) {
            framed
        } else {
            fitted
        }
    }

    /// The same grid with its top left corner at that of `area`.
    pub fn placed(self, area: Rect) -> Self {
        Self { x: area.x, y: area.y, ..self }
    }

    pub fn starting_at(self, [col, row]: [u8; 2]) -> Self {
        Self { cols: self.cols.starting_at(col), rows: self.rows.starting_at(row), ..self }
    }

    pub fn showing(self, cell: Cell) -> Self {
        let place = self.turned(cell);
        Self { cols: self.cols.showing(place.col()), rows: self.rows.showing(place.row()), ..self }
    }

    pub fn start(&self) -> [u8; 2] {
        [self.cols.first, self.rows.first]
    }

    pub fn top_left(&self) -> Cell {
        self.turned(Cell::new(self.cols.first, self.rows.first))
    }

    pub fn is_whole(&self) -> bool {
        self.cols.beyond() == [None; 2] && self.rows.beyond() == [None; 2]
    }

    /// The nearest hidden cells in line with `cell`: to the left, above, below and to the right.
    pub fn beyond(&self, cell: Cell) -> [Option<Cell>; 4] {
        let [left, right] = self.cols.beyond().map(|col| Some(Cell::new(col?, cell.row())));
        let [above, below] =
            self.rows.beyond().map(|row| Some(self.turned(Cell::new(cell.col(), row?))));
        [left, above, below, right]
    }

    /// Where the picture has more of the board beside a cell, in view or not.
    pub fn arms(&self, cell: Cell) -> Arms {
        let has = |step| self.board.step(self.turned(cell), step).is_some();
        Arms { left: has((-1, 0)), up: has((0, -1)), down: has((0, 1)), right: has((1, 0)) }
    }

    pub fn cell_size(&self) -> Size {
        Size::new(self.cols.cell, self.rows.cell)
    }

    /// With the labels, and room for outlines and scroll arrows.
    pub fn size(&self) -> Size {
        let frame = self.frame();
        Size::new(frame.width + self.cols.length(), frame.height + self.rows.length())
    }

    pub fn area(&self) -> Rect {
        Rect::new(self.x, self.y, self.size().width, self.size().height)
    }

    pub fn cells_area(&self) -> Rect {
        Rect::new(
            self.x + LABEL_WIDTH + self.margin(),
            self.y + 1 + self.headroom,
            self.cols.length(),
            self.rows.length(),
        )
    }

    /// `None` for a cell that is scrolled out of view.
    pub fn area_of(&self, cell: Cell) -> Option<Rect> {
        let all = self.cells_area();
        let place = self.turned(cell);
        let is_shown =
            self.cols.shown().contains(&place.col()) && self.rows.shown().contains(&place.row());
        is_shown.then(|| {
            let x = self.cols.offset(place.col());
            let y = self.rows.offset(place.row());
            Rect::new(all.x + x, all.y + y, self.cols.cell, self.rows.cell)
        })
    }

    /// As much of a small board as is in view.
    pub fn area_of_block(&self, block: Block) -> Option<Rect> {
        block.cells().filter_map(|cell| self.area_of(cell)).reduce(Rect::union)
    }

    /// `None` unless all of it is in view.
    pub fn whole_block(&self, block: Block) -> Option<Rect> {
        Some(self.area_of(block.cell(0))?.union(self.area_of(block.cell(8))?))
    }

    /// A cell's area with room for a sign on each side of its mark.
    pub fn with_sides(&self, area: Rect) -> Rect {
        Rect { x: area.x - self.margin(), width: area.width + 2 * self.margin(), ..area }
    }

    /// The frame on the lines around a small board.
    pub fn around(&self, area: Rect) -> Rect {
        let inner = self.with_sides(area);
        Rect::new(inner.x - 1, inner.y - 1, inner.width + 2, inner.height + 2)
    }

    /// The cells in view, with their areas.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Rect)> {
        self.board.cells().filter_map(|cell| Some((cell, self.area_of(cell)?)))
    }

    /// From a cell to its place in the picture, and back.
    fn turned(&self, cell: Cell) -> Cell {
        Cell::new(cell.col(), self.first_row.counted_from_top(cell.row(), self.board))
    }

    fn cut_to(self, room: Size) -> Self {
        let frame = self.frame();
        let cols = self.cols.cut_to(room.width.saturating_sub(frame.width));
        Self { cols, rows: self.rows.cut_to(room.height.saturating_sub(frame.height)), ..self }
    }

    /// All that is not cells or gaps.
    fn frame(&self) -> Size {
        let has_outlines = self.board.block_side().is_some();
        Size::new(LABEL_WIDTH + 2 * self.margin() + 1, 1 + self.headroom + u16::from(has_outlines))
    }

    /// The signs beside a mark of one character stand in the gaps, so the outer cells need a gap too.
    fn margin(&self) -> u16 {
        u16::from(self.cols.cell == 1)
    }
}
