//! One direction of a grid: the sizes of its cells and gaps, and how far it has scrolled.

use std::ops::Range;

/// The columns of a board, or its rows.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    count: u8,
    pub(super) first: u8,
    shown: u8,
    /// The size of a cell, and of the gap after it.
    pub(super) cell: u16,
    pub(super) gap: u16,
    /// The cells of a small board, and the further gap after each of those.
    block: u8,
    pub(super) block_gap: u16,
}

/// What a line in a gap would separate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seam {
    Cells,
    Blocks,
}

impl Axis {
    pub(super) fn new(count: u8, block: Option<u8>, cell: u16, gap: u16) -> Self {
        Self {
            count,
            first: 0,
            shown: count,
            cell,
            gap,
            block: block.unwrap_or(count),
            block_gap: 0,
        }
    }

    /// The line that belongs so far from the first cell's start.
    pub fn seam_at(self, offset: u16) -> Option<Seam> {
        self.shown().skip(1).find_map(|next| {
            let between_blocks = next.is_multiple_of(self.block);
            let gap = self.gap + if between_blocks { self.block_gap } else { 0 };
            let is_here = gap > 0 && offset + gap.div_ceil(2) == self.offset(next);
            is_here.then_some(if between_blocks { Seam::Blocks } else { Seam::Cells })
        })
    }

    pub fn shown(self) -> Range<u8> {
        self.first..self.first + self.shown
    }

    /// The nearest hidden index on each side.
    pub fn beyond(self) -> [Option<u8>; 2] {
        [self.first.checked_sub(1), Some(self.shown().end).filter(|&next| next < self.count)]
    }

    pub(super) fn offset(self, index: u8) -> u16 {
        let blocks_passed = u16::from(index / self.block - self.first / self.block);
        u16::from(index - self.first) * (self.cell + self.gap) + blocks_passed * self.block_gap
    }

    /// With room for as many block gaps as any scroll can show, so that the board never jumps.
    pub(super) fn length(self) -> u16 {
        let block_gaps = (self.shown - 1).div_ceil(self.block).min((self.count - 1) / self.block);
        u16::from(self.shown) * (self.cell + self.gap) - self.gap
            + u16::from(block_gaps) * self.block_gap
    }

    pub(super) fn cut_to(self, length: u16) -> Self {
        let mut cuts = (1..=self.count).rev().map(|shown| Self { shown, ..self });
        cuts.find(|cut| cut.length() <= length).unwrap_or(Self { shown: 1, ..self })
    }

    pub(super) fn starting_at(self, first: u8) -> Self {
        Self { first: first.min(self.count - self.shown), ..self }
    }

    /// Scrolls as little as it takes.
    pub(super) fn showing(self, index: u8) -> Self {
        self.starting_at(self.first.clamp((index + 1).saturating_sub(self.shown), index))
    }
}
