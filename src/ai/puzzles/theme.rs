//! The idea that a win rests on, by the name that players have for it.

use strum::{IntoStaticStr, VariantArray};

use super::{Ply, is_won_by_threats};
use crate::ai::coach::{Motif, Shape, tactics};
use crate::game::{Cell, Position};

/// A four-three takes two fours to finish, so it takes more to be a series of them.
const FEWEST_CONTINUOUS_FOURS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Theme {
    /// Two threats with one move: a double three, a double four, or two lines on the classic board.
    Fork,
    FourThree,
    /// Every move forces a block.
    ContinuousFours,
    /// Under Renju: a four that Black may not block.
    ForbiddenPoint,
}

impl Theme {
    /// `line` is a win for the player to move.
    pub(super) fn of(position: &Position, line: &[Cell]) -> Option<Self> {
        if !is_won_by_threats(position.variant()) {
            return None;
        }
        let winner = position.to_move();
        let mut attacks = Ply::along(position, line);
        attacks.retain(|ply| ply.before.to_move() == winner && ply.after.outcome().is_none());
        // With three in a row there are no threes and fours to name.
        if position.board().k() <= 3 {
            let forks = |ply: &Ply| ply.after.winning_cells(winner).len() > 1;
            return attacks.iter().any(forks).then_some(Self::Fork);
        }
        let found = attacks.iter().flat_map(|ply| tactics(&ply.before, ply.cell));
        let motifs: Vec<Motif> = found.map(|tactic| tactic.motif).collect();
        let makes = |shape| motifs.contains(&Motif::Makes(shape));
        if motifs.iter().any(|motif| matches!(motif, Motif::Unblockable(_))) {
            Some(Self::ForbiddenPoint)
        } else if attacks.len() >= FEWEST_CONTINUOUS_FOURS && attacks.iter().all(Ply::threatens) {
            Some(Self::ContinuousFours)
        } else if makes(Shape::FourThree) {
            Some(Self::FourThree)
        } else {
            (makes(Shape::DoubleThree) || makes(Shape::DoubleFour)).then_some(Self::Fork)
        }
    }
}
