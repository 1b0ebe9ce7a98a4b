//! The weights of a class are a sum of terms: one for each of its shapes, and one for each pair of
//! them. That way a rare class learns from the common ones.

use std::sync::LazyLock;

use crate::ai::boards::patterns::{Classes, Shape, Shapes};
use crate::ai::model::vector::add_scaled;

const SHAPES: usize = Shape::ALL.len();
pub const TERMS: usize = SHAPES + SHAPES * (SHAPES + 1) / 2;

pub static BY_CLASS: LazyLock<Vec<Vec<usize>>> =
    LazyLock::new(|| Classes::shared().members.iter().copied().map(terms).collect());

/// By class, the sum of its terms' rows.
pub fn sums<const N: usize>(rows: &[[f32; N]]) -> Vec<[f32; N]> {
    let sum = |terms: &Vec<usize>| {
        let mut sum = [0.0; N];
        terms.iter().for_each(|&term| add_scaled(&mut sum, 1.0, &rows[term]));
        sum
    };
    BY_CLASS.iter().map(sum).collect()
}

/// An empty line has no term, so that a square far from all marks weighs nothing.
fn terms(sorted: Shapes) -> Vec<usize> {
    const EMPTY: usize = Shape::OpenOne as usize;
    let [a, b, c, d] = sorted.codes();
    let pair = |(low, high): (usize, usize)| SHAPES + high * (high + 1) / 2 + low;
    let pairs = [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)].map(pair);
    let all = [a, b, c, d].into_iter().chain(pairs);
    all.filter(|&term| term != EMPTY && term != pair((EMPTY, EMPTY))).collect()
}
