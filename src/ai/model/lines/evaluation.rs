//! The static evaluation: the mover's log-odds of winning, without search.
//!
//! Two hidden layers read what all squares show, and the features of the moves that make or stop
//! a threat.

use super::features::{ALONG, FEATURE_ONE, Features, TOTAL_ONE, WIDTH};
use crate::ai::boards::patterns::{Pattern, PatternBoard, Threat};
use crate::ai::model::BIT;
use crate::ai::model::vector::{add_scaled, dot, rectified, weighted, zip};
use crate::ai::model::weights::{Part, Weights};
use crate::game::Mark;

pub const HIDDEN: usize = 32;
/// By pool, what brings it to the size of the other inputs. See [`Pools`].
pub const POOL_SCALES: [f32; 3] = [1.0 / 16.0, 1.0 / 8.0, 1.0 / 2.0];

pub const POOLED: Part<HIDDEN> = ALONG.then("pooled", POOL_SCALES.len() * WIDTH, 4.0);
/// See [`threat_rows`].
pub const THREATS: Part<HIDDEN> = POOLED.then("threats", 4 * Threat::COUNT, 8.0);
pub const SECOND: Part<HIDDEN> = THREATS.then("second", HIDDEN, 8.0);
/// For the first hidden layer, and for the second.
pub const VALUE: Part<HIDDEN> = SECOND.then("value", 2, 8.0);

pub type Hidden = [f32; HIDDEN];

/// The board in three rows.
pub struct Pools {
    /// The sum of what all squares show.
    pub shown: Features,
    /// The sum of the sharp moves' features.
    pub sum: Features,
    /// The largest of each feature among them.
    pub most: Features,
}

/// The first hidden layer, which the policy reads too.
#[inline(always)]
pub fn hidden(weights: &Weights, board: &PatternBoard, pools: &Pools) -> Hidden {
    let (mut sums, threats) = ([0.0; HIDDEN], weights.rows(THREATS));
    threat_rows(
        board,
        #[inline(always)]
        |row| add_scaled(&mut sums, 1.0, &threats[row]),
    );
    let all = [(pools.shown, TOTAL_ONE), (pools.sum, FEATURE_ONE), (pools.most, FEATURE_ONE)];
    for (at, (pool, one)) in all.into_iter().enumerate() {
        let scale = POOL_SCALES[at] / one as f32;
        let inputs = zip([scale; WIDTH], &pool.0, |scale, each| scale * f32::from(each));
        sums = weighted(sums, &inputs, &weights.rows(POOLED)[at * WIDTH..]);
    }
    rectified(sums)
}

#[inline(always)]
pub fn log_odds(weights: &Weights, hidden: &Hidden) -> i32 {
    let second = rectified(weighted([0.0; HIDDEN], hidden, weights.rows(SECOND)));
    let value = weights.rows(VALUE);
    ((dot(hidden, &value[0]) + dot(&second, &value[1])) * BIT as f32) as i32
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
