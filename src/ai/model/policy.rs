//! The policy: how likely each move is to be best.

use super::Model;
use super::bearing::{Offset, Spot};
use super::weights::{BIT, Part};
use crate::ai::boards::patterns::{PatternBoard, Square, Threat};

/// A move's probability as a logarithm, up to a constant that all moves of a position share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Logit(pub i32);

impl Logit {
    /// That constant: the logit of a move that is certain.
    pub fn log_sum_exp(logits: impl Iterator<Item = Self> + Clone) -> Self {
        // The bits of a float are close to a linear function of its logarithm, which is close enough.
        const ONE: i32 = 1f32.to_bits() as i32;
        const PER_UNIT: i32 = (1 << (f32::MANTISSA_DIGITS - 1)) / BIT;
        /// Too unlikely to add anything, and well within a float's range.
        const NEGLIGIBLE: i32 = -30 * BIT;
        let top = logits.clone().max().map_or(0, |top| top.0);
        let odds =
            |Self(logit)| f32::from_bits((ONE + (logit - top).max(NEGLIGIBLE) * PER_UNIT) as u32);
        Self(top + (logits.map(odds).sum::<f32>().to_bits() as i32 - ONE) / PER_UNIT)
    }
}

/// The policy in one position.
pub struct Policy<'a> {
    model: &'a Model,
    board: &'a PatternBoard,
    danger: usize,
    recent: [Spot; 2],
}

impl<'a> Policy<'a> {
    pub fn new(model: &'a Model, board: &'a PatternBoard) -> Self {
        let faces = |threat| board.count(!board.mover(), threat) > 0;
        let danger = match faces(Threat::Fork) {
            true => 2,
            false => usize::from(faces(Threat::FourThree) || faces(Threat::DoubleThree)),
        };
        let spot =
            |square: Option<Square>| square.map_or(Spot::NOWHERE, |at| Spot::of(board.cell(at)));
        Self { model, board, danger, recent: board.recent_moves().map(spot) }
    }

    #[inline(always)]
    pub fn logit(&self, square: Square) -> Logit {
        let (model, me, shapes) = (self.model, self.board.mover(), self.board.shapes(square));
        let (mine, yours) = (model.sums(shapes[me]), model.sums(shapes[!me]));
        let [from_mine, from_yours] = self.offsets(square);
        let nearness = model.by_offset[0][from_mine.0] + model.by_offset[1][from_yours.0];
        let threats = model.weights.get(self.threat_term(mine.threat, yours.threat));
        Logit((mine.policy[0] + yours.policy[1] + nearness + threats).into())
    }

    /// The place of each weight that a move's logit adds up.
    #[cfg(any(test, feature = "train"))]
    pub fn terms(&self, square: Square) -> Vec<usize> {
        let me = self.board.mover();
        let sides = [me, !me].map(|mark| self.board.shapes(square)[mark]);
        let shapes =
            Part::SHAPE_POLICY.into_iter().zip(sides).flat_map(|(part, own)| part.terms(own));
        let bearings = Part::BEARING_POLICY.into_iter().zip(self.offsets(square));
        shapes
            .chain(bearings.map(|(part, offset)| part.at(super::Bearing::of(offset).0)))
            .chain([self.threat_term(Threat::of(sides[0]), Threat::of(sides[1]))])
            .collect()
    }

    #[inline]
    fn offsets(&self, square: Square) -> [Offset; 2] {
        let here = Spot::of(self.board.cell(square));
        [Offset::between(self.recent[0], here), Offset::between(self.recent[1], here)]
    }

    fn threat_term(&self, mine: Threat, yours: Threat) -> usize {
        let row = self.danger * Threat::COUNT + mine as usize;
        Part::THREAT_POLICY.at(row * Threat::COUNT + yours as usize)
    }
}
