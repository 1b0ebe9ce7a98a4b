//! One key for a position and all its mirror images.

use crate::game::{Bits, Board};

/// Maps sets of cells through the board's reflections and turns, a byte at a time.
pub(super) struct Symmetry<const WORDS: usize> {
    /// For each byte of a set and each value of that byte, its eight images.
    /// Empty on wide boards, where symmetric positions are too rare to pay for it.
    images: Vec<[[Bits<WORDS>; 8]; 256]>,
}

impl<const WORDS: usize> Symmetry<WORDS> {
    pub fn new(board: Board) -> Self {
        let bytes = if WORDS == 1 { board.area().div_ceil(8) } else { 0 };
        let mut images = vec![[[Bits::EMPTY; 8]; 256]; bytes];
        for (byte, table) in images.iter_mut().enumerate() {
            for (bit, index) in (byte * 8..board.area()).take(8).enumerate() {
                let mirrored = board.mirrors(board.cell(index)).map(|cell| board.index(cell));
                for lower in 0..1 << bit {
                    table[1 << bit | lower] =
                        std::array::from_fn(|way| table[lower][way].with(mirrored[way]));
                }
            }
        }
        Self { images }
    }

    /// The least of the images of a pair of sets.
    pub fn canonical(&self, sets: [Bits<WORDS>; 2]) -> [Bits<WORDS>; 2] {
        self.orient(sets).0
    }

    /// The same, and the way to it.
    pub fn orient(&self, sets: [Bits<WORDS>; 2]) -> ([Bits<WORDS>; 2], Way) {
        if self.images.is_empty() {
            return (sets, Way(0));
        }
        let [first, second] = sets.map(|set| {
            let mut all = [Bits::EMPTY; 8];
            for (table, byte) in self.images.iter().zip(set.low_bytes()) {
                for (image, part) in all.iter_mut().zip(&table[usize::from(byte)]) {
                    *image |= *part;
                }
            }
            all
        });
        let way = (0..8).min_by_key(|&way| (first[way], second[way])).unwrap_or_default();
        ([first[way], second[way]], Way(way))
    }

    pub fn image(&self, set: Bits<WORDS>, Way(way): Way) -> Bits<WORDS> {
        if way == 0 {
            return set;
        }
        let parts = self.images.iter().zip(set.low_bytes());
        parts.fold(Bits::EMPTY, |image, (table, byte)| image | table[usize::from(byte)][way])
    }
}

/// One of the eight ways to flip and turn a board, numbered as in [`Board::mirrors`].
#[derive(Clone, Copy)]
pub(super) struct Way(usize);

impl Way {
    /// All but the two quarter turns undo themselves. A rectangle never takes those, since an
    /// earlier way gives the same image.
    pub fn back(self) -> Self {
        Self([0, 1, 2, 3, 4, 6, 5, 7][self.0])
    }
}
