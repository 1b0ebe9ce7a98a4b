//! Relevance zones (Wu and Lin, 2010): where extra marks of the defender could spoil a win.

use crate::ai::boards::patterns::{Pattern, PatternBoard, Square, Squares};
use crate::game::Mark;

/// Three growing sets of squares. The win stands with any extra marks of the defender of which
/// none is in the first set, at most one in the second, at most two in the third, and at most
/// three anywhere.
///
/// A square that the win needs is in all of them. A square of a defender's line that lacks `n`
/// marks is in the set at which `n - 1` marks are too many, so that the line stays two short.
///
/// Under Renju a win may need a point to be forbidden to the defender, or allowed to the attacker.
/// The grounds of that ruling are then in all sets. Other rulings cannot spoil it: a defence that
/// becomes a foul is one less to answer.
#[derive(Clone, Copy)]
pub struct Zone([Squares; 3]);

impl Zone {
    pub const EMPTY: Self = Self([Squares::EMPTY; 3]);

    /// What keeps the defender, who is to move, from completing a line.
    pub fn against_lines_of(defender: Mark, board: &PatternBoard) -> Self {
        let short_of_a_line = [Pattern::Four, Pattern::Three, Pattern::Two];
        Self(short_of_a_line.map(|least| board.squares_with(defender, least)))
    }

    /// The defences that the win does not answer as it stands.
    pub fn defences(self) -> Squares {
        self.0[0]
    }

    /// For a win that has answered one extra mark already, and so has room for one less.
    pub fn after_one_mark(self) -> Self {
        Self([self.0[1], self.0[2], Squares::ALL])
    }

    pub fn with(self, square: Square) -> Self {
        self.with_all(Squares::only(square))
    }

    pub fn with_all(self, squares: Squares) -> Self {
        self.and(Self([squares; 3]))
    }

    pub fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}
