//! The ways to look for a win, and which suit a position.

use crate::game::{Mark, Position, Variant};

/// Up to this many cells every question is quick, so lengths are always worked out.
pub const SMALL_BOARD: usize = 16;
/// Beyond this many cells a search of every move tends to get lost.
const ROOMY_BOARD: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    /// Likely moves only, for either side. It can prove a win, but not rule one out.
    Threats,
    /// Every move, with no bound on the length.
    Exhaustive(Mark),
    /// Every move, for the shortest win first.
    Deepening(Mark),
}

impl Method {
    /// The methods that take turns, each with its weight in the budget.
    pub fn plan(position: &Position) -> Vec<(Self, u64)> {
        let sides = [position.to_move(), !position.to_move()];
        let both = |method: fn(Mark) -> Self, weight| sides.map(|side| (method(side), weight));
        let area = position.board().area();
        match position.variant() {
            _ if area <= SMALL_BOARD || position.outcome().is_some() => {
                both(Self::Exhaustive, 1).to_vec()
            }
            Variant::InARow(_) if area <= ROOMY_BOARD => {
                [&both(Self::Exhaustive, 16)[..], &[(Self::Threats, 2)]].concat()
            }
            Variant::InARow(_) => [&[(Self::Threats, 32)][..], &both(Self::Exhaustive, 1)].concat(),
            Variant::Misere | Variant::Ultimate => {
                [both(Self::Deepening, 1), both(Self::Exhaustive, 1)].concat()
            }
        }
    }
}
