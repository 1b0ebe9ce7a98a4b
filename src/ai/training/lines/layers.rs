//! The feature layers in floating point, forwards and backwards.

use super::sample::{Move, Rows, Sample};
use crate::ai::model::lines::features::{ALONG, OWN, PaddedCell, SHOWN, WIDTH};
use crate::ai::model::lines::terms::{self, RINGS, Terms};
use crate::ai::model::vector::{add_scaled, rectified, zip};
use crate::ai::model::weights::{Part, Weights};
use crate::game::DIRECTIONS;

pub type Features = [f32; WIDTH];
pub const ZERO: Features = [0.0; WIDTH];

/// The slopes that get back through a rectifier with these outputs.
#[inline(always)]
pub fn gated<const N: usize>(slopes: [f32; N], outputs: &[f32; N]) -> [f32; N] {
    zip(slopes, outputs, |slope, output| if output > 0.0 { slope } else { 0.0 })
}

#[inline(always)]
fn product(a: Features, b: &Features) -> Features {
    zip(a, b, |a, b| a * b)
}

/// A part's rows as sums of their terms, and the slopes of those sums.
struct Table {
    part: Part<WIDTH>,
    terms: &'static Terms,
    sums: Vec<Features>,
    slopes: Vec<Features>,
}

impl Table {
    #[inline(always)]
    fn new(weights: &Weights, part: Part<WIDTH>, terms: &'static Terms) -> Self {
        let sums = terms::sums(terms, weights.rows(part));
        Self { part, terms, slopes: vec![ZERO; sums.len()], sums }
    }

    #[inline(always)]
    fn get(&self, [mine, yours]: Rows) -> Features {
        zip(self.sums[usize::from(mine)], &self.sums[usize::from(yours)], |a, b| a + b)
    }

    #[inline(always)]
    fn add_slopes(&mut self, [mine, yours]: Rows, factor: f32, slopes: &Features) {
        add_scaled(&mut self.slopes[usize::from(mine)], factor, slopes);
        add_scaled(&mut self.slopes[usize::from(yours)], factor, slopes);
    }
}

/// For one batch, whose samples each go forwards and then backwards.
pub struct Layers {
    shown: Table,
    own: Table,
    along: Table,
    /// By [`PaddedCell`], what a square shows, and its slopes. It shows nothing between samples.
    grid: Vec<Features>,
    grid_slopes: Vec<Features>,
}

impl Layers {
    #[inline(always)]
    pub fn new(weights: &Weights) -> Self {
        Self {
            shown: Table::new(weights, SHOWN, &terms::OF_CLASSES),
            own: Table::new(weights, OWN, &terms::OF_CLASSES),
            along: Table::new(weights, ALONG, &terms::OF_LINES),
            grid: vec![ZERO; PaddedCell::COUNT],
            grid_slopes: vec![ZERO; PaddedCell::COUNT],
        }
    }

    /// Fills the grid, and returns its sum less that of the empty board.
    #[inline(always)]
    pub fn show(&mut self, sample: &Sample) -> Features {
        let mut total = ZERO;
        for &(cell, rows) in &sample.squares {
            let (shown, at) = (rectified(self.shown.get(rows)), PaddedCell::of(cell).0);
            add_scaled(&mut total, 1.0, &shown);
            (self.grid[at], self.grid_slopes[at]) = (shown, ZERO);
        }
        for &(rows, count) in &sample.first_squares {
            add_scaled(&mut total, -count, &rectified(self.shown.get(rows)));
        }
        total
    }

    /// Takes the slopes of the sum, and empties the grid.
    #[inline(always)]
    pub fn back_through_grid(&mut self, sample: &Sample, of_total: &Features) {
        for &(cell, rows) in &sample.squares {
            let at = PaddedCell::of(cell).0;
            let slopes = gated(zip(self.grid_slopes[at], of_total, |a, b| a + b), &self.grid[at]);
            self.shown.add_slopes(rows, 1.0, &slopes);
            self.grid[at] = ZERO;
        }
        for &(rows, count) in &sample.first_squares {
            self.shown.add_slopes(rows, -count, &gated(*of_total, &self.shown.get(rows)));
        }
    }

    #[inline(always)]
    pub fn of_move(&self, each: &Move) -> Features {
        let mut sum = self.own.get(each.rows);
        for ray in 0..DIRECTIONS.len() * RINGS {
            let (cells, row) = ring_of(each, ray);
            add_scaled(&mut sum, 1.0, &product(self.shown_on(cells), &self.along.sums[row]));
        }
        rectified(sum)
    }

    /// Takes the slopes from before the rectifier.
    #[inline(always)]
    pub fn back_through_move(&mut self, each: &Move, slopes: &Features) {
        self.own.add_slopes(each.rows, 1.0, slopes);
        for ray in 0..DIRECTIONS.len() * RINGS {
            let (cells, row) = ring_of(each, ray);
            let of_row = product(self.shown_on(cells), slopes);
            add_scaled(&mut self.along.slopes[row], 1.0, &of_row);
            let of_cells = product(self.along.sums[row], slopes);
            for at in cells {
                add_scaled(&mut self.grid_slopes[at], 1.0, &of_cells);
            }
        }
    }

    /// Hands the slopes of each sum to its terms.
    #[inline(always)]
    pub fn finish(self, gradient: &mut Weights) {
        for Table { part, terms, slopes, .. } in [self.shown, self.own, self.along] {
            for (terms, slopes) in terms.iter().zip(&slopes) {
                for &term in terms {
                    add_scaled(&mut gradient.rows_mut(part)[term], 1.0, slopes);
                }
            }
        }
    }

    #[inline(always)]
    fn shown_on(&self, [a, b, c, d]: [usize; 4]) -> Features {
        let sum = |first: Features, second: &Features| zip(first, second, |a, b| a + b);
        sum(sum(self.grid[a], &self.grid[b]), &sum(self.grid[c], &self.grid[d]))
    }
}

/// One of the rings on a move's lines, with its row of [`ALONG`].
#[inline(always)]
fn ring_of(each: &Move, ray: usize) -> ([usize; 4], usize) {
    let (direction, ring, [mine, yours]) = (ray / RINGS, ray % RINGS, each.patterns);
    let row = terms::line_row([mine.code(direction), yours.code(direction)], ring);
    (PaddedCell::of(each.cell).ring(direction, ring), row)
}
