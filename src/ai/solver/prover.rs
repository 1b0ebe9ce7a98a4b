//! The one question that the solver asks, and who answers it.

use super::lines::LineProver;
use crate::ai::Budget;
use crate::ai::limit::Spent;
use crate::game::{Board, Mark, Position, Rule};

/// "Can `winner` force a win within `plies` moves of both sides?"
#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    pub winner: Mark,
    pub plies: u16,
    /// Only try moves that threaten something. "Yes" is still a proof, but "no" is not.
    pub by_threats: bool,
}

impl Goal {
    pub fn win(winner: Mark) -> Self {
        Self { winner, plies: u16::MAX, by_threats: false }
    }

    pub fn within(self, plies: u16) -> Self {
        Self { plies, ..self }
    }
}

pub(super) trait Prover {
    /// `position` must be unfinished, and of the game that this prover was made for.
    fn reaches(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Spent>;
}

/// The prover with the narrowest bitboards that hold the board.
pub(super) fn for_game(board: Board, rule: Rule) -> Box<dyn Prover> {
    fn sized<const WORDS: usize>(board: Board, rule: Rule) -> Box<dyn Prover> {
        Box::new(LineProver::<WORDS>::new(board, rule))
    }
    match board.area().div_ceil(64) {
        1 => sized::<1>(board, rule),
        2 => sized::<2>(board, rule),
        3 | 4 => sized::<4>(board, rule),
        _ => sized::<7>(board, rule),
    }
}
