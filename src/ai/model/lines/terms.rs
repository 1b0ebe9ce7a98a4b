//! The network looks up rows by class, and by the patterns on a line. Each such row is a sum of
//! terms that it shares with others, so that a rare one learns from the common ones.

use std::sync::LazyLock;

use crate::ai::boards::patterns::{Class, Classes, Pattern, Patterns};
use crate::ai::model::vector::add_scaled;

const PATTERNS: usize = Pattern::ALL.len();
/// One for each pattern, one for each pair of them, and one for a mark.
const TERMS_OF_A_SIDE: usize = PATTERNS + PATTERNS * (PATTERNS + 1) / 2 + 1;
pub const CLASS_TERMS: usize = 2 * TERMS_OF_A_SIDE;
/// One for each side's pattern, and one for both together.
const TERMS_OF_A_RING: usize = 2 * PATTERNS + PATTERNS * PATTERNS;
pub const LINE_TERMS: usize = RINGS * TERMS_OF_A_RING;
/// Along a line, near neighbours and far ones.
pub const RINGS: usize = 2;
/// A pattern's code has four bits.
const CODES: usize = 16;
pub const CLASS_ROWS: usize = 2 * Class::SLOTS;
pub const LINE_ROWS: usize = CODES * CODES * RINGS;

/// By row, its terms.
pub type Terms = LazyLock<Vec<Vec<usize>>>;

/// The rows for a square's classes: the mover's, and the opponent's.
#[inline(always)]
pub fn class_rows([mine, yours]: [Class; 2]) -> [usize; 2] {
    [mine.index(), Class::SLOTS + yours.index()]
}

/// The row for a ring on a line where the mover and the opponent would make these patterns.
#[inline(always)]
pub fn line_row([mine, yours]: [usize; 2], ring: usize) -> usize {
    (mine * CODES + yours) * RINGS + ring
}

pub static OF_CLASSES: Terms = LazyLock::new(|| {
    let mut mine: Vec<_> = Classes::shared().members.iter().copied().map(of_patterns).collect();
    mine.resize(Class::SLOTS, Vec::new());
    mine[Class::MARKED.index()].push(TERMS_OF_A_SIDE - 1);
    let yours = mine.iter().map(|terms| terms.iter().map(|term| TERMS_OF_A_SIDE + term).collect());
    mine.iter().cloned().chain(yours).collect()
});

pub static OF_LINES: Terms = LazyLock::new(|| {
    let mut rows = vec![Vec::new(); LINE_ROWS];
    for (mine, yours, ring) in itertools::iproduct!(0..PATTERNS, 0..PATTERNS, 0..RINGS) {
        let terms = [mine, PATTERNS + yours, (2 + mine) * PATTERNS + yours];
        rows[line_row([mine, yours], ring)] = terms.map(|it| ring * TERMS_OF_A_RING + it).to_vec();
    }
    rows
});

/// By row, the sum of its terms.
#[inline(always)]
pub fn sums<const N: usize>(terms: &Terms, weights: &[[f32; N]]) -> Vec<[f32; N]> {
    let mut sums = vec![[0.0; N]; terms.len()];
    for (sum, terms) in sums.iter_mut().zip(terms.iter()) {
        for &term in terms {
            add_scaled(sum, 1.0, &weights[term]);
        }
    }
    sums
}

/// An empty line has no term, so that a square far from all marks weighs nothing.
fn of_patterns(sorted: Patterns) -> Vec<usize> {
    const EMPTY: usize = Pattern::OpenOne as usize;
    let [a, b, c, d] = sorted.codes();
    let pair = |(low, high): (usize, usize)| PATTERNS + high * (high + 1) / 2 + low;
    let pairs = [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)].map(pair);
    let all = [a, b, c, d].into_iter().chain(pairs);
    all.filter(|&term| term != EMPTY && term != pair((EMPTY, EMPTY))).collect()
}
