//! One key for a position and all its mirror images.

use std::array;

use crate::game::{Bits, Variant};

/// Maps sets of cells through the board's reflections and turns, a byte at a time.
pub(super) struct SymmetryTable<const WORDS: usize> {
    /// For each byte of a set and each value of that byte, its eight images. A variant with fewer
    /// symmetries repeats them.
    /// Empty on wide boards, where symmetric positions are too rare to pay for it.
    images: Vec<[[Bits<WORDS>; 8]; 256]>,
    /// For each symmetry, the place of the one that undoes it.
    inverses: [usize; 8],
}

impl<const WORDS: usize> SymmetryTable<WORDS> {
    pub fn new(variant: Variant) -> Self {
        let (board, all) = (variant.board(), variant.symmetries());
        let symmetries = array::from_fn(|at| all[at % all.len()]);
        let inverses = symmetries.map(|symmetry| {
            all.iter()
                .position(|&other| other == symmetry.inverse())
                .expect("symmetries are a group")
        });
        let bytes = if WORDS <= 2 { board.area().div_ceil(8) } else { 0 };
        let mut images = vec![[[Bits::EMPTY; 8]; 256]; bytes];
        for (byte, table) in images.iter_mut().enumerate() {
            for (bit, index) in (byte * 8..board.area()).take(8).enumerate() {
                let mirrored =
                    symmetries.map(|each| board.index(each.image(board.cell(index), board)));
                for lower in 0..1 << bit {
                    table[1 << bit | lower] =
                        array::from_fn(|way| table[lower][way].with(mirrored[way]));
                }
            }
        }
        Self { images, inverses }
    }

    /// The least of the images of a pair of sets.
    pub fn canonical(&self, sets: [Bits<WORDS>; 2]) -> [Bits<WORDS>; 2] {
        self.orient(sets).0
    }

    /// The least of the images of a pair of sets, and the symmetry that gives it.
    pub fn orient(&self, sets: [Bits<WORDS>; 2]) -> ([Bits<WORDS>; 2], Orientation) {
        if self.images.is_empty() {
            return (sets, Orientation(0));
        }
        let [first, second] = sets.map(|set| {
            let mut all = [Bits::EMPTY; 8];
            for parts in self.parts(set) {
                for (image, part) in all.iter_mut().zip(parts) {
                    *image |= *part;
                }
            }
            all
        });
        let way = (0..8).min_by_key(|&way| (first[way], second[way])).unwrap_or_default();
        ([first[way], second[way]], Orientation(way))
    }

    pub fn image(&self, set: Bits<WORDS>, Orientation(way): Orientation) -> Bits<WORDS> {
        if way == 0 {
            return set;
        }
        self.parts(set).fold(Bits::EMPTY, |image, parts| image | parts[way])
    }

    /// The images of each byte of a set.
    fn parts(&self, set: Bits<WORDS>) -> impl Iterator<Item = &[Bits<WORDS>; 8]> {
        self.images.iter().enumerate().map(move |(at, table)| &table[usize::from(set.byte(at))])
    }

    pub fn inverse(&self, Orientation(way): Orientation) -> Orientation {
        Orientation(self.inverses[way])
    }
}

/// A symmetry, by its place in [`Variant::symmetries`].
#[derive(Clone, Copy)]
pub(super) struct Orientation(usize);
