//! Which moves are worth trying, and how likely each is to be best.

use super::field::{Cells, Field};
use super::model::{UNIT, group};
use super::threat::Threat;

/// A move with its appeal. Sorting puts the most appealing last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Move(i32);

impl Move {
    pub fn new(cell: usize, appeal: i32) -> Self {
        Self(appeal << 9 | cell as i32)
    }

    pub fn cell(self) -> usize {
        (self.0 & 0x1FF) as usize
    }

    pub fn appeal(self) -> i32 {
        self.0 >> 9
    }
}

impl Field<'_> {
    /// The moves that do not plainly lose, in a position where nobody has a four.
    pub fn candidates(&self) -> Cells {
        let (me, you) = (self.mover, self.mover ^ 1);
        let forks = self.cells(you, Threat::Fork);
        if forks.is_empty() {
            return self.near_marks();
        }
        // A fork is stopped only on one of the fours that it is made of, or put off by a four.
        let fours = self.cells_from(you, Threat::Four);
        let parries = forks.iter().fold(fours, |parries, fork| parries & self.star(fork));
        match parries | self.cells_from(me, Threat::Four) {
            none if none.is_empty() => forks,
            some => some,
        }
    }

    /// How hard the opponent is pressing, from 0 to 2.
    pub fn danger(&self) -> usize {
        let has = |threat| self.count(self.mover ^ 1, threat) > 0;
        if has(Threat::Fork) {
            2
        } else {
            usize::from(has(Threat::FourThree) || has(Threat::DoubleThree))
        }
    }

    #[inline(always)]
    pub fn appeal(&self, cell: usize, danger: usize) -> i32 {
        let (model, [mine, yours], offsets) = (self.model, self.shapes(cell), self.offsets(cell));
        let (mine, yours) = (model.cell(mine), model.cell(yours));
        let nearness = model.offset_appeal[0][offsets[0].0] + model.offset_appeal[1][offsets[1].0];
        i32::from(mine.appeal[0] + yours.appeal[1] + nearness)
            + model.weights[threat_term(danger, mine.threat, yours.threat)]
    }
}

pub(super) fn threat_term(danger: usize, mine: Threat, yours: Threat) -> usize {
    group::THREAT_APPEAL + (danger * Threat::COUNT + mine as usize) * Threat::COUNT + yours as usize
}

/// The appeal that a move would need to be certain: subtracting a move's own from it gives
/// the move's improbability in bits, times [`UNIT`].
pub(super) fn certainty(moves: &[Move]) -> i32 {
    // The bits of a float are close to a linear function of its logarithm, which is close enough.
    const ONE: i32 = 1f32.to_bits() as i32;
    const PER_UNIT: i32 = (1 << 23) / UNIT;
    let top = moves.iter().map(|each| each.appeal()).max().unwrap_or(0);
    let odds = |each: &Move| {
        f32::from_bits((ONE + (each.appeal() - top).max(-30 * UNIT) * PER_UNIT) as u32)
    };
    top + (moves.iter().map(odds).sum::<f32>().to_bits() as i32 - ONE) / PER_UNIT
}
