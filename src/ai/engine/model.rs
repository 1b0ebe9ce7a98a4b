//! The learned numbers: what a position is worth, and how likely each move is to be best.
//!
//! Both are sums of weights, in [`UNIT`]s of log-odds. `tuning` fits them to games of the engine
//! against itself and writes `assets/engine-weights.txt`.

use std::sync::OnceLock;

use super::bearing::Offset;
use super::shape::{Shape, Shapes};
use super::threat::Threat;

pub(super) const UNIT: i32 = 256;

const SHAPES: usize = Shape::ALL.len();
/// One weight for each shape, then one for each unordered pair of shapes.
const PER_CELL: usize = SHAPES + SHAPES * (SHAPES + 1) / 2;

/// Where each group of weights starts. In each pair of groups, the mover's comes first.
pub(super) mod group {
    use super::*;

    pub const CELL_VALUE: [usize; 2] = [0, PER_CELL];
    /// Having at least one cell with a threat, and having at least two.
    pub const THREAT_VALUE: [usize; 2] = [2 * PER_CELL, 2 * PER_CELL + 2 * Threat::COUNT];
    pub const TEMPO: usize = THREAT_VALUE[1] + 2 * Threat::COUNT;
    pub const CELL_APPEAL: [usize; 2] = [TEMPO + 1, TEMPO + 1 + PER_CELL];
    /// By the danger that the mover is in, then the mover's threat at the cell, then the opponent's.
    pub const THREAT_APPEAL: usize = CELL_APPEAL[1] + PER_CELL;
    pub const BEARING_APPEAL: [usize; 2] = {
        let start = THREAT_APPEAL + DANGERS * Threat::COUNT * Threat::COUNT;
        [start, start + Offset::BEARINGS]
    };
    pub const END: usize = BEARING_APPEAL[1] + Offset::BEARINGS;
    pub const DANGERS: usize = 3;
}

/// The summed weights of one side's shapes at one free cell.
#[derive(Clone, Copy, Default)]
pub(super) struct CellInfo {
    /// When that side is to move, and when it is not.
    pub value: [i16; 2],
    pub appeal: [i16; 2],
    pub threat: Threat,
}

pub(super) struct Model {
    pub weights: Vec<i32>,
    /// By [`Shapes`].
    cells: Vec<CellInfo>,
    /// The two groups of bearing weights, by [`Offset`].
    pub offset_appeal: [[i16; Offset::COUNT]; 2],
}

impl Model {
    pub fn built_in() -> &'static Self {
        static MODEL: OnceLock<Model> = OnceLock::new();
        MODEL.get_or_init(|| Self::parse(include_str!("../../../assets/engine-weights.txt")))
    }

    pub fn parse(text: &str) -> Self {
        let numbers =
            text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
        Self::new(numbers.filter_map(|number| number.parse().ok()).collect())
    }

    pub fn new(weights: Vec<i32>) -> Self {
        assert_eq!(weights.len(), group::END, "the weights file does not fit the model");
        let info = |shapes: Shapes| {
            let terms = terms(shapes);
            let sum =
                |start: usize| terms.iter().map(|term| weights[start + term]).sum::<i32>() as i16;
            CellInfo {
                value: group::CELL_VALUE.map(sum),
                appeal: group::CELL_APPEAL.map(sum),
                threat: Threat::of(shapes.each()),
            }
        };
        let is_valid =
            |code: u16| [0, 4, 8, 12].iter().all(|shift| usize::from(code >> shift & 0xF) < SHAPES);
        let cells = (0..=u16::MAX)
            .map(|code| if is_valid(code) { info(Shapes(code)) } else { CellInfo::default() });
        let by_offset =
            |start: usize| std::array::from_fn(|at| weights[start + Offset(at).bearing()] as i16);
        Self {
            cells: cells.collect(),
            offset_appeal: group::BEARING_APPEAL.map(by_offset),
            weights,
        }
    }

    #[inline]
    pub fn cell(&self, shapes: Shapes) -> &CellInfo {
        &self.cells[..1 << 16][usize::from(shapes.0)]
    }
}

/// The places, within a per-cell group, of the weights that these shapes add up.
pub(super) fn terms(shapes: Shapes) -> [usize; 10] {
    let [a, b, c, d] = shapes.each().map(|shape| shape as usize);
    let pair = |one: usize, other: usize| {
        let (low, high) = (one.min(other), one.max(other));
        SHAPES + high * (high + 1) / 2 + low
    };
    [a, b, c, d, pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d)]
}
