//! The engine, through which all searching goes. It asks the solver for a proof, and a search for
//! an estimate where none comes.

mod analyser;
mod request;
mod traps;

pub(crate) use request::{Moves, Priority, Request};

use super::search::Estimator;
use super::solver::Solver;
use super::{Analysis, Budget, Spent, Value};
use crate::game::{Board, Cell, Mark, Position, Variant};
use analyser::Analyser;

/// Owns the tables, and keeps them for as long as it is asked about one variant.
///
/// What it has kept makes it faster, and so can change an answer that a budget cuts short. For an
/// answer that depends on the position alone, use a new one.
#[derive(Default)]
pub(crate) struct Engine {
    tables: Option<Tables>,
}

struct Tables {
    /// The game that they are for, and the solver's memory.
    made_for: (Variant, usize),
    solver: Solver,
    estimator: Estimator,
}

impl Engine {
    /// Finds the best moves, and calls `report` each time that it knows more.
    pub fn analyse(
        &mut self,
        position: &Position,
        request: Request,
        budget: &mut Budget,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        let Tables { solver, estimator, .. } = self.tables(position, budget);
        Analyser::new(position, request, solver, estimator, &mut report).run(budget)
    }

    /// The position's value alone, for a caller with no use for moves or estimates.
    pub fn prove(&mut self, position: &Position, budget: &mut Budget) -> Result<Value, Spent> {
        Ok(self.tables(position, budget).solver.prove(position, budget)?.value())
    }

    /// The plies of `mark`'s fastest win, if those are no more than `most`.
    pub fn fastest_win(
        &mut self,
        position: &Position,
        mark: Mark,
        most: u16,
        budget: &mut Budget,
    ) -> Result<Option<u16>, Spent> {
        let proof =
            self.tables(position, budget).solver.fastest_win(position, mark, most, budget)?;
        Ok(proof.and_then(|proof| proof.value().plies))
    }

    /// The moves of `mark`'s fastest win against the most stubborn defence, if no more than `most`.
    pub fn fastest_line(
        &mut self,
        position: &Position,
        mark: Mark,
        most: u16,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Cell>>, Spent> {
        let solver = &mut self.tables(position, budget).solver;
        let Some(proof) = solver.fastest_win(position, mark, most, budget)? else {
            return Ok(None);
        };
        let line = solver.line(position, proof, budget);
        // Once the budget is spent, a line may hold a guess.
        budget.spend()?;
        Ok(Some(line))
    }

    /// Like [`Self::fastest_line`] for the mover, among wins by continuous fours alone.
    pub fn win_by_fours(
        &mut self,
        position: &Position,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Cell>>, Spent> {
        self.tables(position, budget).solver.win_by_fours(position, moves, budget)
    }

    /// Whether every position on this board is solved, with its length, in next to no time. Answers
    /// then never depend on what the engine was asked before.
    pub fn solves_at_once(board: Board) -> bool {
        Solver::solves_at_once(board)
    }

    fn tables(&mut self, position: &Position, budget: &Budget) -> &mut Tables {
        let made_for @ (variant, memory) = (position.variant(), budget.limit().solver_memory());
        self.tables.take_if(|tables| tables.made_for != made_for);
        self.tables.get_or_insert_with(|| Tables {
            made_for,
            solver: Solver::new(variant, memory),
            estimator: Estimator::default(),
        })
    }
}

#[cfg(test)]
mod tests;
