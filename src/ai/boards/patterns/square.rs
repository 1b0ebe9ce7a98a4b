//! Cells by their number, and sets and tables of them.

use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use crate::game::{Bits, Board, Cell, WORDS_FOR_ANY_BOARD};

/// A power of two above the largest board, so that indexing needs no bounds check.
const SLOTS: usize = 512;

/// A cell as its place in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u16);

impl Square {
    /// How many bits [`Self::index`] takes.
    pub const BITS: u32 = SLOTS.ilog2();

    #[inline]
    pub fn new(index: usize) -> Self {
        Self((index % SLOTS) as u16)
    }

    pub fn of(cell: Cell, board: Board) -> Self {
        Self::new(board.index(cell))
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % SLOTS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Squares(Bits<WORDS_FOR_ANY_BOARD>);

impl Squares {
    pub const EMPTY: Self = Self(Bits::EMPTY);

    pub const ALL: Self = Self(Bits::FULL);

    /// See [`Bits::from_fn`].
    #[inline(always)]
    pub fn from_fn(count: usize, is_member: impl Fn(Square) -> bool) -> Self {
        Self(Bits::from_fn(count, |index| is_member(Square::new(index))))
    }

    #[inline]
    pub fn only(square: Square) -> Self {
        Self(Bits::EMPTY.with(square.index()))
    }

    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.0.contains(square.index())
    }

    #[inline]
    pub fn toggle(&mut self, square: Square) {
        self.0.toggle(square.index());
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    pub fn count(self) -> usize {
        self.0.count()
    }

    #[inline]
    pub fn first(self) -> Option<Square> {
        self.iter().next()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Square> {
        self.0.iter().map(Square::new)
    }
}

impl From<Bits<WORDS_FOR_ANY_BOARD>> for Squares {
    fn from(indices: Bits<WORDS_FOR_ANY_BOARD>) -> Self {
        Self(indices)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().map(Square::index).collect())
    }
}

impl BitAnd for Squares {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Squares {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// One value for each square of any board.
#[derive(Clone)]
pub struct BySquare<T>([T; SLOTS]);

impl<T> BySquare<T> {
    pub fn from_fn(mut value: impl FnMut(Square) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Square::new(index))))
    }
}

impl<T> Index<Square> for BySquare<T> {
    type Output = T;

    #[inline]
    fn index(&self, square: Square) -> &T {
        &self.0[square.index()]
    }
}

impl<T> IndexMut<Square> for BySquare<T> {
    #[inline]
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.0[square.index()]
    }
}
