//! A set of cell indices, one bit each.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

/// Enough for the 400 cells of the largest board.
pub(crate) const WORDS_FOR_ANY_BOARD: usize = 7;

/// A set of indices below `64 * WORDS`. The solver picks the fewest words that fit its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub const FULL: Self = Self([u64::MAX; WORDS]);

    /// Tests the indices of as many words as hold `count`, without a branch.
    #[inline(always)]
    pub fn from_fn(count: usize, is_member: impl Fn(usize) -> bool) -> Self {
        let mut set = Self::EMPTY;
        for (at, word) in set.0.iter_mut().enumerate().take(count.div_ceil(64)) {
            for bit in 0..64 {
                *word |= u64::from(is_member(at * 64 + bit)) << bit;
            }
        }
        set
    }

    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64 % WORDS] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn with(mut self, index: usize) -> Self {
        self.0[index / 64 % WORDS] |= 1 << (index % 64);
        self
    }

    #[inline]
    pub fn without(mut self, index: usize) -> Self {
        self.0[index / 64 % WORDS] &= !(1 << (index % 64));
        self
    }

    #[inline]
    pub fn toggle(&mut self, index: usize) {
        self.0[index / 64 % WORDS] ^= 1 << (index % 64);
    }

    /// This set if `condition` holds, and otherwise the empty one, without a branch.
    #[inline]
    pub fn only_if(self, condition: bool) -> Self {
        self & Self([u64::from(condition).wrapping_neg(); WORDS])
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// Whether it has two members or more. Counting is slow in a portable build.
    #[inline]
    pub fn has_several(self) -> bool {
        self.0.iter().any(|&word| word & word.wrapping_sub(1) != 0)
            || self.0.iter().filter(|&&word| word != 0).count() > 1
    }

    #[inline]
    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The members in rising order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut at = 0;
        std::iter::from_fn(move || {
            while let Some(word) = self.0.get_mut(at) {
                if *word != 0 {
                    let bit = word.trailing_zeros() as usize;
                    *word &= *word - 1;
                    return Some(at * 64 + bit);
                }
                at += 1;
            }
            None
        })
    }

    /// The same set in another width, which must be able to hold it.
    pub fn resize<const OTHER: usize>(self) -> Bits<OTHER> {
        Bits(std::array::from_fn(|at| self.0.get(at).copied().unwrap_or(0)))
    }

    /// Eight members at a time, from the lowest.
    #[inline]
    pub fn byte(self, at: usize) -> u8 {
        (self.0[at / 8 % WORDS] >> (at % 8 * 8)) as u8
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| combine(self.0[at], other.0[at])))
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<const WORDS: usize> BitAnd for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const WORDS: usize> BitOr for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const WORDS: usize> Sub for Bits<WORDS> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl<const WORDS: usize> BitAndAssign for Bits<WORDS> {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const WORDS: usize> BitOrAssign for Bits<WORDS> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
