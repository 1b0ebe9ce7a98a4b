//! Scores and windows.

use std::ops::Neg;

use crate::ai::Chance;
use crate::ai::model::BIT;

/// How good a position is for the mover: log-odds, or beyond those a win or loss with its distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(super) i32);

impl Score {
    pub const DRAW: Self = Self(0);
    /// Above every score that a search returns.
    pub const INFINITE: Self = Self(30_000);
    const LARGEST_ESTIMATE: i32 = 20_000;

    pub fn estimate(log_odds: i32) -> Self {
        Self(log_odds.clamp(-Self::LARGEST_ESTIMATE, Self::LARGEST_ESTIMATE))
    }

    /// A win so many plies from the root.
    pub fn win_at(ply: usize) -> Self {
        Self(Self::INFINITE.0 - ply as i32)
    }

    pub fn is_win(self) -> bool {
        self.0 > Self::LARGEST_ESTIMATE
    }

    pub fn is_loss(self) -> bool {
        (-self).is_win()
    }

    pub fn is_decisive(self) -> bool {
        self.is_win() || self.is_loss()
    }

    pub fn chance(self) -> Chance {
        Chance::from_log_odds(self.0 as f32 / BIT as f32)
    }

    /// A win or loss so many plies nearer. The table counts them from the position itself.
    pub fn nearer_by(self, plies: i32) -> Self {
        let has_distance = self.is_decisive() && self.0.abs() < Self::INFINITE.0;
        if has_distance { Self(self.0 + self.0.signum() * plies) } else { self }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// The scores that matter to a search. Of any other, only a bound is needed.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    /// Asks only whether a score is above `alpha`.
    pub fn null(alpha: Score) -> Self {
        Self { alpha, beta: Score(alpha.0 + 1) }
    }

    pub fn is_null(self) -> bool {
        self.beta.0 - self.alpha.0 == 1
    }
}

/// The same window as the opponent sees it.
impl Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
