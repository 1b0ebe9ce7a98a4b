//! Where each cell of a board lies on the screen.

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use crate::game::{Block, Board, Cell};

/// Beyond this a mark only gets coarser.
const TALLEST_CELL: u16 = 15;
/// The columns left of the cells: a row number and a gap.
pub const LABEL_WIDTH: u16 = 3;

/// The columns of a board, or its rows.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    count: u8,
    first: u8,
    shown: u8,
    /// The size of a cell, and of the gap after it.
    cell: u16,
    gap: u16,
    /// The cells of a small board, and the further gap after each of those.
    block: u8,
    block_gap: u16,
}

/// What a line in a gap would separate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seam {
    Cells,
    Blocks,
}

impl Axis {
    fn new(count: u8, block: Option<u8>, cell: u16, gap: u16) -> Self {
        Self {
            count,
            first: 0,
            shown: count,
            cell,
            gap,
            block: block.unwrap_or(count),
            block_gap: 0,
        }
    }

    /// The line that belongs so far from the first cell's start.
    pub fn seam_at(self, offset: u16) -> Option<Seam> {
        self.shown().skip(1).find_map(|next| {
            let between_blocks = next.is_multiple_of(self.block);
            let gap = self.gap + if between_blocks { self.block_gap } else { 0 };
            let is_here = gap > 0 && offset + gap.div_ceil(2) == self.offset(next);
            is_here.then_some(if between_blocks { Seam::Blocks } else { Seam::Cells })
        })
    }

    pub fn shown(self) -> Range<u8> {
        self.first..self.first + self.shown
    }

    /// The nearest hidden index on each side.
    pub fn beyond(self) -> [Option<u8>; 2] {
        [self.first.checked_sub(1), Some(self.shown().end).filter(|&next| next < self.count)]
    }

    fn offset(self, index: u8) -> u16 {
        let blocks_passed = u16::from(index / self.block - self.first / self.block);
        u16::from(index - self.first) * (self.cell + self.gap) + blocks_passed * self.block_gap
    }

    /// With room for as many block gaps as any scroll can show, so that the board never jumps.
    fn length(self) -> u16 {
        let block_gaps = (self.shown - 1).div_ceil(self.block).min((self.count - 1) / self.block);
        u16::from(self.shown) * (self.cell + self.gap) - self.gap
            + u16::from(block_gaps) * self.block_gap
    }

    fn cut_to(self, length: u16) -> Self {
        let mut cuts = (1..=self.count).rev().map(|shown| Self { shown, ..self });
        cuts.find(|cut| cut.length() <= length).unwrap_or(Self { shown: 1, ..self })
    }

    fn starting_at(self, first: u8) -> Self {
        Self { first: first.min(self.count - self.shown), ..self }
    }

    /// Scrolls as little as it takes.
    fn showing(self, index: u8) -> Self {
        self.starting_at(self.first.clamp((index + 1).saturating_sub(self.shown), index))
    }
}

/// A board laid out with the largest square-looking cells that fit.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub board: Board,
    pub cols: Axis,
    pub rows: Axis,
    /// The top left corner of the labels.
    x: u16,
    y: u16,
}

impl Grid {
    /// If even one character a cell is too much, it shows part of the board.
    pub fn fit(board: Board, room: Size) -> Self {
        let grid = |width, height, row_gap| Self {
            board,
            cols: Axis::new(board.cols(), board.block_side(), width, 1),
            rows: Axis::new(board.rows(), board.block_side(), height, row_gap),
            x: 0,
            y: 0,
        };
        // Small marks are an even number of pixels wide, and need an even cell.
        let ruled =
            |height| grid(2 * height + if matches!(height, 2 | 3) { 2 } else { 1 }, height, 1);
        let fits =
            |grid: &Self| grid.size().width <= room.width && grid.size().height <= room.height;
        (1..=TALLEST_CELL).rev().map(ruled).find(fits).unwrap_or_else(|| {
            let mut dense = grid(1, 1, 0);
            (dense.cols.block_gap, dense.rows.block_gap) = (2, 1);
            let cols =
                dense.cols.cut_to(room.width.saturating_sub(LABEL_WIDTH + 2 * dense.margin() + 1));
            Self { cols, rows: dense.rows.cut_to(room.height.saturating_sub(1)), ..dense }
        })
    }

    /// The same grid with its top left corner at that of `area`.
    pub fn placed(self, area: Rect) -> Self {
        Self { x: area.x, y: area.y, ..self }
    }

    pub fn starting_at(self, [col, row]: [u8; 2]) -> Self {
        Self { cols: self.cols.starting_at(col), rows: self.rows.starting_at(row), ..self }
    }

    pub fn showing(self, cell: Cell) -> Self {
        Self { cols: self.cols.showing(cell.col()), rows: self.rows.showing(cell.row()), ..self }
    }

    pub fn start(&self) -> [u8; 2] {
        [self.cols.first, self.rows.first]
    }

    /// Whether lines are drawn between the cells. If not, each cell is one character.
    pub fn is_ruled(&self) -> bool {
        self.rows.gap > 0
    }

    /// With the labels, and in a dense grid a column for the scroll arrows.
    pub fn size(&self) -> Size {
        Size::new(LABEL_WIDTH + self.cols.length() + 3 * self.margin(), 1 + self.rows.length())
    }

    pub fn area(&self) -> Rect {
        Rect::new(self.x, self.y, self.size().width, self.size().height)
    }

    pub fn cells_area(&self) -> Rect {
        Rect::new(
            self.x + LABEL_WIDTH + self.margin(),
            self.y + 1,
            self.cols.length(),
            self.rows.length(),
        )
    }

    /// `None` for a cell that is scrolled out of view.
    pub fn area_of(&self, cell: Cell) -> Option<Rect> {
        let all = self.cells_area();
        (self.cols.shown().contains(&cell.col()) && self.rows.shown().contains(&cell.row())).then(
            || {
                let (x, y) = (self.cols.offset(cell.col()), self.rows.offset(cell.row()));
                Rect::new(all.x + x, all.y + y, self.cols.cell, self.rows.cell)
            },
        )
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

    /// The cells in view, with their areas.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Rect)> {
        self.board.cells().filter_map(|cell| Some((cell, self.area_of(cell)?)))
    }

    /// In a dense grid the signs beside a mark stand in the gaps, so the outer cells need a gap too.
    fn margin(&self) -> u16 {
        u16::from(!self.is_ruled())
    }
}
