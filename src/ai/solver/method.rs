//! The ways to look for a win, and which suit a position.

use super::lines::Tiling;
use crate::game::{Kind, Line, Mark, Position, Variant};

/// Up to this many cells every question is quick, so lengths are always worked out.
pub const SOLVED_AT_ONCE: usize = 16;
/// Beyond this many cells a search of every move tends to get lost.
const ROOMY_BOARD: usize = 64;
/// Up to this potential a draw is likelier than a win, and near enough to be proven on any board.
const DRAWISH_POTENTIAL: f32 = 2.0;
/// The same where no attack is under way: on an empty board, or where a tiling may stop them all.
const DRAWISH_POTENTIAL_AT_REST: f32 = 4.5;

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
        if area <= SOLVED_AT_ONCE || position.outcome().is_some() {
            return both(Self::Exhaustive, 1).to_vec();
        }
        match position.variant().kind() {
            Kind::InARow | Kind::Renju if area <= ROOMY_BOARD || is_drawish(position) => {
                [&both(Self::Exhaustive, 16)[..], &[(Self::Threats, 1)]].concat()
            }
            Kind::InARow | Kind::Renju => {
                // The more cells are free, the longer a node of the exhaustive search takes.
                let threats = (Self::Threats, position.free_cells() as u64);
                [&[threats][..], &both(Self::Exhaustive, 1)].concat()
            }
            Kind::Misere | Kind::Ultimate => {
                [both(Self::Deepening, 1), both(Self::Exhaustive, 1)].concat()
            }
        }
    }
}

/// A line's potential is one when it is complete, and each missing mark halves it.
fn is_drawish(position: &Position) -> bool {
    let share = |cell| if position.mark_at(cell).is_some() { 1.0 } else { 0.5 };
    let of_line = |line: Line| line.cells().map(share).product::<f32>();
    let potential = |mark| position.open_lines(mark).map(of_line).sum::<f32>();
    let is_at_rest = position.plies() == 0 || Tiling::serves(position.board());
    let most = if is_at_rest { DRAWISH_POTENTIAL_AT_REST } else { DRAWISH_POTENTIAL };
    Mark::BOTH.into_iter().all(|mark| potential(mark) <= most)
}

/// The sides that may be able to force a win.
pub fn possible_winners(position: &Position) -> Vec<Mark> {
    let (mover, variant) = (position.to_move(), position.variant());
    // If the second player had a winning strategy, the first could steal it.
    let can_steal =
        position.plies() == 0 && variant.treats_sides_alike() && !variant.extra_mark_can_hurt();
    if can_steal { vec![mover] } else { vec![mover, !mover] }
}

/// The threat prover's part of the solver's memory, which follows its part of the budget.
pub fn memory_for_threats(variant: Variant, memory: usize) -> usize {
    match variant.kind() {
        Kind::InARow | Kind::Renju if variant.board().area() <= ROOMY_BOARD => memory / 8,
        Kind::InARow | Kind::Renju => memory / 2,
        Kind::Misere | Kind::Ultimate => 0,
    }
}
