//! Arithmetic on rows of weights, in vector registers where the processor has them.

use wide::{f32x8, i16x8};

#[inline(always)]
pub fn zip<T: Copy, const N: usize>(a: &[T; N], b: &[T; N], each: impl Fn(T, T) -> T) -> [T; N] {
    std::array::from_fn(|at| each(a[at], b[at]))
}

/// Sums wrap, since a freak position may overflow one and should cost no more than a poor estimate.
#[inline(always)]
pub fn add<const N: usize>(sum: &mut [i16x8; N], row: &[i16x8; N]) {
    *sum = zip(sum, row, |a, b| a + b);
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], factor: f32, row: &[f32; N]) {
    let ((sums, last_sums), (rows, last_rows)) = (sum.as_chunks_mut(), row.as_chunks());
    for (sum, &row) in sums.iter_mut().zip(rows) {
        *sum = (f32x8::new(*sum) + f32x8::new(row) * factor).to_array();
    }
    last_sums.iter_mut().zip(last_rows).for_each(|(sum, weight)| *sum += factor * weight);
}

/// `N` must be a multiple of eight. The order of the sum is the same on every machine.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let products =
        a.as_chunks().0.iter().zip(b.as_chunks().0).map(|(&a, &b)| f32x8::new(a) * f32x8::new(b));
    products.fold(f32x8::ZERO, |sum, product| sum + product).to_array().iter().sum()
}

/// The row in `N` vectors of whole numbers, with `one` for a weight of 1.
#[inline(always)]
pub fn quantised<const N: usize>(row: &[f32], one: i32) -> [i16x8; N] {
    let whole = |weight: f32| (weight * one as f32 + 0.5f32.copysign(weight)) as i16;
    std::array::from_fn(|at| i16x8::new(row.as_chunks().0[at].map(whole)))
}
