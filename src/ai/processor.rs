//! Faster instructions, for processors that have them. A plain build assumes the oldest x86-64.

use multiversion::multiversion;

/// Runs `work` with 256-bit vectors and bit counting where it can, and as it is anywhere else.
/// The result is the same either way.
///
/// Only code that is inlined into `work` gains, which is why hot paths are `#[inline(always)]`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn at_full_speed<T>(work: impl FnOnce() -> T) -> T {
    work()
}
