//! What never changes about the squares of a board.

use rand::{RngExt, SeedableRng};

use super::square::{BySquare, Square, Squares};
use crate::ai::Rng;
use crate::game::{Board, ByMark, Cell, DIRECTIONS};

/// Bits kept free below a line's first cell, so that a window never needs a negative shift.
const PADDING: u8 = 20;
/// The first line of each direction, spaced so that those of the largest board do not meet.
const FIRST_LINE: [u8; 4] = [0, 32, 96, 128];
/// Good moves lie this close to a mark: along one of its lines, or in any direction.
const NEAR_ALONG_LINES: i8 = 3;
const NEAR_AROUND: i8 = 2;

/// A square's place in one whole row, column or diagonal.
#[derive(Clone, Copy)]
pub struct OnLine {
    pub line: u8,
    pub bit: u8,
}

#[derive(Clone, Copy)]
/// What the searches need to know about one square.
pub struct Place {
    /// By direction.
    pub lines: [OnLine; 4],
    /// The squares that can share a line of K with it.
    pub star: Squares,
    /// The squares worth considering once it is marked.
    pub neighbourhood: Squares,
    pub zobrist: ByMark<u128>,
}

pub struct Geometry {
    pub board: Board,
    /// By direction, the step from one square's index to the next.
    pub strides: [usize; 4],
    pub cells: BySquare<Cell>,
    places: Vec<Place>,
}

impl Geometry {
    pub fn new(board: Board) -> Self {
        let mut keys = Rng::seed_from_u64(0);
        let stride = |(across, down): (i8, i8)| {
            (down as usize * usize::from(board.cols())).wrapping_add_signed(across.into())
        };
        Self {
            board,
            strides: DIRECTIONS.map(stride),
            cells: BySquare::from_fn(|square| board.cell(square.index() % board.area())),
            places: board
                .cells()
                .map(|cell| place(board, cell, ByMark::from_fn(|_| keys.random())))
                .collect(),
        }
    }

    #[inline]
    pub fn place(&self, square: Square) -> &Place {
        &self.places[square.index()]
    }
}

fn place(board: Board, cell: Cell, zobrist: ByMark<u128>) -> Place {
    let square_at = |step| Some(Square::of(board.step(cell, step)?, board));
    let along_lines = |most: i8| -> Squares {
        let steps = |n| DIRECTIONS.map(|(across, down)| (n * across, n * down));
        (-most..=most).flat_map(steps).filter_map(square_at).collect()
    };
    let around = || -NEAR_AROUND..=NEAR_AROUND;
    let around = around().flat_map(|across| around().map(move |down| (across, down)));

    let (col, row) = (cell.col(), cell.row());
    let [rows, cols, falling, rising] = FIRST_LINE;
    let lines = [
        (rows + row, col),
        (cols + col, row),
        (falling + col - row, row),
        (rising + col + row, row),
    ];
    Place {
        lines: lines.map(|(line, at)| OnLine { line, bit: at + PADDING }),
        star: along_lines(board.k() as i8 - 1),
        neighbourhood: along_lines(NEAR_ALONG_LINES) | around.filter_map(square_at).collect(),
        zobrist,
    }
}
