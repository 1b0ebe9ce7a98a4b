//! From a proof to the moves that keep it.

use std::ops::ControlFlow::{Break, Continue};

use super::{Proof, Solver, plies_between_wins};
use crate::ai::boards::ordering;
use crate::ai::schedule::length;
use crate::ai::{Budget, Spent};
use crate::game::{Cell, Position};

impl Solver {
    /// Up to `most` moves that keep what `proof` proved. Fewer if the budget runs out.
    pub fn best_moves(
        &mut self,
        position: &Position,
        proof: Proof,
        most: usize,
        budget: &mut Budget,
    ) -> Vec<Cell> {
        if let Proof::ByThreats(goal) = proof {
            return match self.win_by_threats(position, &[goal.winner], budget) {
                Ok(Some(win)) => vec![win.first],
                Ok(None) | Err(Spent) => Vec::new(),
            };
        }
        let mut best = Vec::new();
        let mut consider = |&cell: &Cell, budget: &mut Budget| {
            if self.keeps(position, cell, proof, budget)? {
                best.push(cell);
            }
            Ok(if best.len() < most { Continue(()) } else { Break(()) })
        };
        let ranked = ordering::ranked(position);
        if Self::solves_at_once(position.board()) {
            _ = ranked.iter().try_for_each(|cell| consider(cell, budget).unwrap_or(Break(())));
        } else {
            _ = budget.in_rounds(ranked, consider);
        }
        best
    }

    /// The rest of a won or lost game. It is best play as far as lengths are proven, and stops
    /// short if the budget runs out.
    pub fn line(
        &mut self,
        position: &Position,
        mut proof: Proof,
        budget: &mut Budget,
    ) -> Vec<Cell> {
        let (mut position, mut line) = (*position, Vec::new());
        while let Some(goal) = proof.goal()
            && position.outcome().is_none()
        {
            proof = self.shorten(&position, proof, length::NODES_IF_CHEAP, budget);
            let is_losing = position.to_move() != goal.winner;
            let cell = match self.best_moves(&position, proof, 1, budget).pop() {
                Some(cell) => cell,
                None if is_losing => ordering::ranked(&position)[0],
                None => break,
            };
            let Ok(next) = position.play(cell) else { break };
            line.push(cell);
            (position, proof) = (next, proof.after_best_move());
        }
        line
    }

    fn keeps(
        &mut self,
        position: &Position,
        cell: Cell,
        proof: Proof,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let mover = position.to_move();
        let Ok(next) = position.play(cell) else { return Ok(false) };
        // One ply for the move itself, and those by which the next shorter win is shorter.
        let sooner = 1 + plies_between_wins(position, !mover);
        match (proof, proof.goal()) {
            (_, None) => Ok(!self.can_win(&next, !mover, budget)?),
            (_, Some(goal)) if goal.winner == mover => self.reaches(&next, goal.after(1), budget),
            // A loss is put off by any move after which no shorter win is there.
            (Proof::Shortest(goal), _) if goal.plies >= sooner => {
                Ok(!self.reaches(&next, goal.after(sooner), budget)?)
            }
            _ => Ok(position.foul_at(cell).is_none() || position.allowed_cells().contains(&cell)),
        }
    }
}
