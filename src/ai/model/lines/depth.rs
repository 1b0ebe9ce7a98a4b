//! Depth as improbability: a move uses up as many bits as the policy is surprised by it.

use std::ops::{Add, Sub};

use super::policy::Logit;
use crate::ai::model::BIT;

/// How improbable a line of play may still get, in the units of the weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Depth(pub i32);

impl Depth {
    pub const ZERO: Self = Self(0);

    pub const fn bits(bits: i32) -> Self {
        Self(bits * BIT)
    }

    /// The negative logarithm of a move's probability.
    pub fn surprise(logit: Logit, log_sum_exp: Logit) -> Self {
        Self((log_sum_exp.0 - logit.0).max(0))
    }
}

impl Sub for Depth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Add for Depth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
