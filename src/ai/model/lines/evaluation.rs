//! The static evaluation: the mover's log-odds of winning, without search.
//!
//! Each free square has some features for each side. They are summed over the board, less those of
//! the empty board, and that pool feeds one hidden layer.

use wide::i16x8;

use super::terms::{self, TERMS};
use crate::ai::boards::patterns::{Change, Class, Pattern, PatternBoard, Threat};
use crate::ai::model::BIT;
use crate::ai::model::vector::{add, add_scaled, dot, quantised, zip};
use crate::ai::model::weights::{Part, Weights};
use crate::game::{ByMark, Mark};

/// Both sides' features together.
pub const WIDTH: usize = 32;
pub const HIDDEN: usize = 32;
/// Brings the pool, which sums a hundred squares or so, to the size of the other inputs.
pub const POOL_SCALE: f32 = 1.0 / 8.0;

/// By term of a side's class, what it adds to that side's features and then to the other side's.
pub const FEATURES: Part<WIDTH> = Part::first("features", TERMS, 2.0);
/// By feature of the pool, the mover's first.
pub const POOLED: Part<HIDDEN> = FEATURES.then("pooled", WIDTH, 4.0);
/// See [`threat_rows`].
pub const THREATS: Part<HIDDEN> = POOLED.then("threats", 4 * Threat::COUNT, 8.0);
pub const VALUE: Part<HIDDEN> = THREATS.then("value", 1, 8.0);

const FEATURE_ONE: i32 = 256;

type Features = [i16x8; WIDTH / 8];
pub type Hidden = [f32; HIDDEN];

/// The other side's view of a row of features.
#[inline(always)]
pub fn swapped<T: Copy, const N: usize>(row: &[T; N]) -> [T; N] {
    let mut swapped = *row;
    swapped[..N / 2].copy_from_slice(&row[N / 2..]);
    swapped[N / 2..].copy_from_slice(&row[..N / 2]);
    swapped
}

/// Visits the rows of [`THREATS`] that apply. Row 0 is the bias. Each side has two rows for each
/// threat: for one square that would make it, and for several. The rows that
/// [`Threat::None`] would have tell of forbidden points.
#[inline(always)]
pub fn threat_rows(board: &PatternBoard, mut visit: impl FnMut(usize)) {
    // Gathered first, since a branch for each threat would be hard to predict.
    let mut rows = 1u32;
    for (side, mark) in [board.mover(), !board.mover()].into_iter().enumerate() {
        for &threat in &Threat::ALL[1..] {
            let (count, first) =
                (board.count(mark, threat), 2 * (side * Threat::COUNT + threat as usize));
            rows |= (count.min(2) as u32) << first;
        }
    }
    if board.can_foul(Mark::X) {
        rows |= foul_rows(board);
    }
    while rows != 0 {
        visit(rows.trailing_zeros() as usize);
        rows &= rows - 1;
    }
}

/// A bit for each of these that holds: Black has a forbidden point; White could make a three on
/// one, which Black cannot then block there; White could make a four on one.
fn foul_rows(board: &PatternBoard) -> u32 {
    const ROWS: [(usize, Pattern); 3] = [
        (1, Pattern::Dead),
        (2 * Threat::COUNT, Pattern::Three),
        (2 * Threat::COUNT + 1, Pattern::Four),
    ];
    let best = board.forbidden().iter().map(|square| board.patterns(square)[Mark::O].best()).max();
    ROWS.into_iter().map(|(row, least)| u32::from(best >= Some(least)) << row).sum()
}

pub struct ValueHead {
    /// By class.
    features: Vec<Features>,
    weights: Weights,
}

impl ValueHead {
    pub fn new(weights: &Weights) -> Self {
        let sums = terms::sums(weights.rows(FEATURES));
        let mut features: Vec<_> = sums.iter().map(|row| quantised(row, FEATURE_ONE)).collect();
        features.resize(Class::SLOTS, Features::default());
        Self { features, weights: weights.clone() }
    }

    pub fn log_odds(&self, hidden: &Hidden) -> i32 {
        (dot(hidden, &self.weights.rows(VALUE)[0]) * BIT as f32) as i32
    }

    /// The features of a free square, with X's half first.
    #[inline(always)]
    fn features(&self, classes: ByMark<Class>) -> Features {
        let row = |mark| &self.features[..Class::SLOTS][classes[mark].index()];
        zip(row(Mark::X), &swapped(row(Mark::O)), |x, o| (x + o).max(i16x8::ZERO))
    }

    fn after_move(&self, pool: &[i32; WIDTH], board: &PatternBoard, ply: usize) -> [i32; WIDTH] {
        let (marked, changes) = board.changes(ply);
        let mut gain = self.features(marked).map(|features| i16x8::ZERO - features);
        for &Change { old, new, .. } in changes {
            add(&mut gain, &zip(&self.features(new), &self.features(old), |new, old| new - old));
        }
        let gain = gain.map(i16x8::to_array);
        std::array::from_fn(|at| pool[at] + i32::from(gain.as_flattened()[at]))
    }

    fn hidden(&self, pool: &[i32; WIDTH], board: &PatternBoard) -> Hidden {
        let pool = if board.mover() == Mark::X { *pool } else { swapped(pool) };
        let pool = pool.map(|sum| sum as f32 * (POOL_SCALE / FEATURE_ONE as f32));
        let (mut sums, threats) = ([0.0; HIDDEN], self.weights.rows(THREATS));
        threat_rows(
            board,
            #[inline(always)]
            |row| add_scaled(&mut sums, 1.0, &threats[row]),
        );
        for (&feature, row) in pool.iter().zip(self.weights.rows(POOLED)) {
            add_scaled(&mut sums, feature, row);
        }
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }
}

/// The pool after each move of the line being searched, so that a move adds only what it changed.
pub struct Accumulator {
    /// By the number of marks, with the key of their position.
    by_ply: Vec<(u64, [i32; WIDTH])>,
    /// The last hidden layer, which evaluation and policy both ask for.
    hidden: (Option<(u64, Mark)>, Hidden),
}

impl Accumulator {
    pub fn new() -> Self {
        Self { by_ply: vec![(0, [0; WIDTH])], hidden: (None, [0.0; HIDDEN]) }
    }

    pub fn hidden(&mut self, evaluation: &ValueHead, board: &PatternBoard) -> &Hidden {
        let asked = Some((board.short_key(), board.mover()));
        if self.hidden.0 != asked {
            self.hidden = (asked, evaluation.hidden(self.catch_up(evaluation, board), board));
        }
        &self.hidden.1
    }

    fn catch_up(&mut self, evaluation: &ValueHead, board: &PatternBoard) -> &[i32; WIDTH] {
        let plies = board.plies();
        let is_current = |ply: &usize| self.by_ply[*ply].0 == board.short_key_at(*ply);
        let known = (0..self.by_ply.len().min(plies + 1)).rfind(is_current).unwrap_or(0);
        self.by_ply.truncate(known + 1);
        for ply in known..plies {
            let pool = evaluation.after_move(&self.by_ply[ply].1, board, ply);
            self.by_ply.push((board.short_key_at(ply + 1), pool));
        }
        &self.by_ply[plies].1
    }
}
