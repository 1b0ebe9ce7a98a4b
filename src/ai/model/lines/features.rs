//! The first two layers, which see where shapes lie to one another.
//!
//! Each square shows some features, by what either side would make on it. A move's features add to
//! its own those that are shown along its four lines, each weighted by the patterns on that line.
//! That tells a three that leads somewhere from one that does not.

use super::terms::{self, CLASS_ROWS, CLASS_TERMS, LINE_ROWS, LINE_TERMS, RINGS, Terms};
use crate::ai::boards::patterns::{BySquare, Class, PatternBoard, Square};
use crate::ai::model::vector::Row;
use crate::ai::model::weights::{Part, Weights};
use crate::game::{ByMark, Cell, DIRECTIONS, Mark};

pub const WIDTH: usize = 32;
/// How far along its lines the surroundings of a move matter, whatever K is.
pub const SIGHT: usize = 2 * RINGS;

pub const SHOWN: Part<WIDTH> = Part::first("shown", CLASS_TERMS, 2.0);
pub const OWN: Part<WIDTH> = SHOWN.then("own", CLASS_TERMS, 4.0);
pub const ALONG: Part<WIDTH> = OWN.then("along", LINE_TERMS, 1.3);

/// The integers for a weight of 1.
const SHOWN_ONE: i32 = 1 << 10;
const ALONG_ONE: i32 = 1 << 13;
pub const FEATURE_ONE: i32 = SHOWN_ONE * ALONG_ONE / (1 << 16);
/// Coarser, to leave room for the sum of a whole board.
pub const TOTAL_ONE: i32 = 1 << 6;

pub type Features = Row<WIDTH>;

/// A place on the largest board with a margin around it, so that every square has all neighbours.
#[derive(Clone, Copy)]
pub struct PaddedCell(pub usize);

impl PaddedCell {
    const STRIDE: usize = 20 + SIGHT;
    /// How far the last neighbour lies.
    const SPAN: usize = SIGHT * (Self::STRIDE + 1);
    pub const COUNT: usize = 20 * Self::STRIDE + 2 * Self::SPAN;

    #[inline(always)]
    pub fn of(cell: Cell) -> Self {
        Self(Self::SPAN + usize::from(cell.row()) * Self::STRIDE + usize::from(cell.col()))
    }

    /// Its four neighbours along a line: at distances 1 and 2 in ring 0, at 3 and 4 in ring 1.
    #[inline(always)]
    pub fn ring(self, direction: usize, ring: usize) -> [usize; 4] {
        let (across, down) = DIRECTIONS[direction];
        let step = (down as usize * Self::STRIDE).wrapping_add_signed(across.into());
        let (near, far) = ((2 * ring + 1) * step, (2 * ring + 2) * step);
        [self.0 - far, self.0 - near, self.0 + near, self.0 + far]
    }
}

pub struct FeatureLayers {
    shown: Vec<Features>,
    own: Vec<Features>,
    along: Vec<Features>,
}

impl FeatureLayers {
    pub fn new(weights: &Weights) -> Self {
        let rows = |part, terms: &Terms, one| -> Vec<_> {
            let sums = terms::sums(terms, weights.rows(part));
            sums.iter().map(|row| Row::quantised(row, one)).collect()
        };
        Self {
            shown: rows(SHOWN, &terms::OF_CLASSES, SHOWN_ONE),
            own: rows(OWN, &terms::OF_CLASSES, FEATURE_ONE),
            along: rows(ALONG, &terms::OF_LINES, ALONG_ONE),
        }
    }

    /// The features of a move. `grid` must be up to date.
    #[inline(always)]
    pub fn of_move(&self, board: &PatternBoard, grid: &Grid, square: Square) -> Features {
        /// Each of the eight products is rounded down.
        const ROUNDING: Features = Row([4; WIDTH]);
        let (me, patterns) = (grid.mover, board.patterns(square));
        let (mine, yours) = (patterns[me].codes(), patterns[!me].codes());
        let first = PaddedCell::of(board.cell(square)).0 - PaddedCell::SPAN;
        let around = &grid.shown[first..][..=2 * PaddedCell::SPAN];
        let mut sum = by_classes(&self.own, board.classes(square), me) + ROUNDING;
        for direction in 0..DIRECTIONS.len() {
            for ring in 0..RINGS {
                let [a, b, c, d] = PaddedCell(PaddedCell::SPAN).ring(direction, ring);
                let row = terms::line_row([mine[direction], yours[direction]], ring);
                let shown = around[a] + around[b] + around[c] + around[d];
                sum = sum + shown.times(self.along[..LINE_ROWS][row]);
            }
        }
        sum.at_least(Row::ZERO)
    }
}

#[inline(always)]
fn by_classes(rows: &[Features], classes: ByMark<Class>, mover: Mark) -> Features {
    let [mine, yours] = terms::class_rows([classes[mover], classes[!mover]]);
    rows[..CLASS_ROWS][mine] + rows[..CLASS_ROWS][yours]
}

/// What each square shows on one side's turn. Positions that follow one another in a search differ
/// in few squares, so only those are updated.
pub struct Grid {
    mover: Mark,
    classes: BySquare<ByMark<Class>>,
    /// By [`PaddedCell`].
    shown: Vec<Features>,
    /// The sum of all that is shown, less that of the empty board.
    pub total: Features,
}

impl Grid {
    pub fn new(layers: &FeatureLayers, board: &PatternBoard, mover: Mark) -> Self {
        let (classes, mut shown) = (board.first_classes(), vec![Row::ZERO; PaddedCell::COUNT]);
        for square in board.all_squares() {
            shown[PaddedCell::of(board.cell(square)).0] =
                by_classes(&layers.shown, classes[square], mover).at_least(Row::ZERO);
        }
        Self { mover, classes: classes.clone(), shown, total: Row::ZERO }
    }

    #[inline(always)]
    pub fn update(&mut self, layers: &FeatureLayers, board: &PatternBoard) {
        const COARSER: u32 = (SHOWN_ONE / TOTAL_ONE).ilog2();
        let mut total = self.total;
        for square in board.changed_since(&self.classes).iter() {
            self.classes[square] = board.classes(square);
            let old = &mut self.shown[PaddedCell::of(board.cell(square)).0];
            let new =
                by_classes(&layers.shown, board.classes(square), self.mover).at_least(Row::ZERO);
            total = total + new.shrunk(COARSER) - old.shrunk(COARSER);
            *old = new;
        }
        self.total = total;
    }
}
