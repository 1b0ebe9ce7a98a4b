//! What the engine is asked for.

use crate::game::{Kind, Position};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    pub moves: Moves,
    pub priority: Priority,
    /// Whether a proven best move gets its whole line, which costs a search for each move of it.
    pub whole_line: bool,
    /// Whether a forced move is searched for the sake of its chance.
    pub chances: bool,
}

/// The moves that the analysis should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moves {
    /// The best one.
    Best,
    /// Every move that is proven as good as the best, where finding them is cheap. While the
    /// position is unproven, so many that look best.
    Few(usize),
    /// Every move that can be proven, and while the position is not, so many that look best.
    All { estimates: usize },
}

/// What the budget is mainly for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    /// A proof, with a best move that does not depend on the clock.
    Proof,
    /// A strong move, proven or not.
    Play,
    /// What the search thinks, without asking the solver.
    Estimate,
}

impl Request {
    pub const fn new(moves: Moves, priority: Priority) -> Self {
        Self { moves, priority, whole_line: false, chances: true }
    }

    pub const fn with_whole_line(self) -> Self {
        Self { whole_line: true, ..self }
    }

    /// For a player, who should not keep the opponent waiting for a forced move.
    pub const fn only_to_play(self) -> Self {
        Self { chances: false, ..self }
    }

    /// The percentage of the budget that the solver may use before anything is estimated.
    pub(super) fn share_for_proof(self, position: &Position) -> u8 {
        let free_cells = position.free_cells();
        match (self.priority, position.variant().kind()) {
            (Priority::Proof, _) => 85,
            (Priority::Estimate, _) => 0,
            (Priority::Play, _) if position.safe_cells().len() == 1 => 1,
            // The fewer free cells, the likelier a proof.
            (Priority::Play, Kind::InARow | Kind::Misere) => match free_cells {
                ..=30 => 90,
                31..=64 => 50,
                65..=100 => 15,
                _ => 3,
            },
            // Its prover has no shortcuts, so it reaches fewer cells.
            (Priority::Play, Kind::Ultimate) => match free_cells {
                ..=20 => 90,
                21..=32 => 30,
                _ => 1,
            },
        }
    }
}
