//! Arithmetic on rows of weights. These are plain loops of a fixed length, which the compiler turns
//! into vector instructions. Floats are always added in the same order, so every machine agrees.

use std::ops::{Add, Sub};

#[inline(always)]
pub fn zip<T: Copy, U: Copy, const N: usize>(
    mut a: [T; N],
    b: &[U; N],
    each: impl Fn(T, U) -> T,
) -> [T; N] {
    for at in 0..N {
        a[at] = each(a[at], b[at]);
    }
    a
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], factor: f32, row: &[f32; N]) {
    *sum = zip(*sum, row, |sum, weight| sum + factor * weight);
}

/// Adds each row, times its input.
#[inline(always)]
pub fn weighted<const N: usize>(mut sums: [f32; N], inputs: &[f32], rows: &[[f32; N]]) -> [f32; N] {
    for at in 0..inputs.len().min(rows.len()) {
        add_scaled(&mut sums, inputs[at], &rows[at]);
    }
    sums
}

#[inline(always)]
pub fn rectified<const N: usize>(sums: [f32; N]) -> [f32; N] {
    zip([0.0; N], &sums, |zero, sum| if sum > zero { sum } else { zero })
}

/// `N` must be a multiple of eight.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for products in zip(*a, b, |a, b| a * b).as_chunks().0 {
        lanes = zip(lanes, products, |lane, product| lane + product);
    }
    lanes.iter().sum()
}

/// A row in whole numbers, twice as many of which fit in a register.
///
/// Sums wrap, since a freak position may overflow one and should cost no more than a poor estimate.
/// Widening them on the way would halve the speed, since the compiler then uses half of a register.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Row<const N: usize>(pub [i16; N]);

impl<const N: usize> Row<N> {
    pub const ZERO: Self = Self([0; N]);

    /// With `one` for a weight of 1.
    #[inline(always)]
    pub fn quantised(row: &[f32; N], one: i32) -> Self {
        Self(zip([0; N], row, |_, weight| (weight * one as f32 + 0.5f32.copysign(weight)) as i16))
    }

    #[inline(always)]
    pub fn at_least(self, floor: Self) -> Self {
        Self(zip(self.0, &floor.0, i16::max))
    }

    #[inline(always)]
    pub fn saturating_add(self, other: Self) -> Self {
        Self(zip(self.0, &other.0, i16::saturating_add))
    }

    /// The products, divided by 65,536.
    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        Self(zip(self.0, &other.0, |a, b| ((i32::from(a) * i32::from(b)) >> 16) as i16))
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> i32 {
        let mut sum = 0i32;
        for at in 0..N {
            sum = sum.wrapping_add(i32::from(self.0[at]) * i32::from(other.0[at]));
        }
        sum
    }

    /// Divided by two to this power, and rounded.
    #[inline(always)]
    pub fn shrunk(self, power: u32) -> Self {
        Self(zip(self.0, &[1 << (power - 1); N], |each, half| each.wrapping_add(half) >> power))
    }
}

impl<const N: usize> Add for Row<N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(zip(self.0, &other.0, i16::wrapping_add))
    }
}

impl<const N: usize> Sub for Row<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(zip(self.0, &other.0, i16::wrapping_sub))
    }
}
