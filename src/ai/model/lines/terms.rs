//! The weights of a class are a sum of terms: one for each of its patterns, and one for each pair of
//! them. That way a rare class learns from the common ones.

use std::sync::LazyLock;

use crate::ai::boards::patterns::{Classes, Pattern, Patterns};
use crate::ai::model::vector::add_scaled;

const PATTERNS: usize = Pattern::ALL.len();
pub const TERMS: usize = PATTERNS + PATTERNS * (PATTERNS + 1) / 2;

pub static BY_CLASS: LazyLock<Vec<Vec<usize>>> =
    LazyLock::new(|| Classes::shared().members.iter().copied().map(terms).collect());

/// By class, the sum of its terms' rows.
pub fn sums<const N: usize>(rows: &[[f32; N]]) -> Vec<[f32; N]> {
    let sum = |terms: &Vec<usize>| {
        let mut sum = [0.0; N];
        for &term in terms {
            add_scaled(&mut sum, 1.0, &rows[term]);
        }
        sum
    };
    BY_CLASS.iter().map(sum).collect()
}

/// An empty line has no term, so that a square far from all marks weighs nothing.
fn terms(sorted: Patterns) -> Vec<usize> {
    const EMPTY: usize = Pattern::OpenOne as usize;
    let [a, b, c, d] = sorted.codes();
    let pair = |(low, high): (usize, usize)| PATTERNS + high * (high + 1) / 2 + low;
    let pairs = [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)].map(pair);
    let all = [a, b, c, d].into_iter().chain(pairs);
    all.filter(|&term| term != EMPTY && term != pair((EMPTY, EMPTY))).collect()
}
