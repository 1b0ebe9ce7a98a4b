//! Proves who wins. Every result is built from one yes-or-no question, a [`Goal`].

mod lines;
mod misere;
mod prover;
mod solution;
mod symmetry;
mod table;
mod ultimate;

use std::ops::ControlFlow::{Break, Continue};

pub use solution::{Solution, solve};

use super::{Budget, Limit, Spent, weights};
use crate::game::{Cell, Fate, Mark, Outcome, Position};
use prover::{Goal, Prover};

/// Up to this many cells every question is quick, so lengths are always worked out.
const SMALL_BOARD: usize = 16;
/// Beyond this many cells a search with no bound on its depth tends to get lost.
const ROOMY_BOARD: usize = 64;
/// Every move of a win this short is a threat, so a search by threats cannot miss one.
const ALWAYS_BY_THREATS: u16 = 5;
/// What a larger board may spend on a length that nobody is to wait for.
const NODES_FOR_LENGTH: u64 = 2_000;

/// A proven result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value {
    pub outcome: Outcome,
    /// The moves left when the winner hurries and the loser stalls, where that is proven too.
    pub plies: Option<u16>,
}

impl Value {
    /// The value of the move that leads to a position with this value.
    pub fn of_move(self) -> Self {
        Self { plies: self.plies.map(|plies| plies + 1), ..self }
    }

    /// Orders values from worst to best for `player`. An unproven length counts as a long one.
    pub fn preference(self, player: Mark) -> (Fate, i32) {
        let (fate, plies) = (self.outcome.fate_of(player), self.plies.unwrap_or(u16::MAX));
        (fate, if fate == Fate::Win { -i32::from(plies) } else { plies.into() })
    }
}

/// A result with the way that it was found, which is also the way to find the moves that keep it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Proof {
    /// The goal that was reached, or `None` for a draw.
    reached: Option<Goal>,
    is_shortest: bool,
}

impl Proof {
    pub fn value(self) -> Value {
        Value {
            outcome: self.reached.map_or(Outcome::Draw, |goal| Outcome::Won(goal.winner)),
            plies: self.reached.filter(|_| self.is_shortest).map(|goal| goal.plies),
        }
    }
}

/// A way to look for one side's win.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    DeepeningThreats,
    Exhaustive,
    Deepening,
}

/// Answers questions about positions of one board and rule, and remembers what it has proven.
pub(crate) struct Solver {
    prover: Box<dyn Prover>,
}

impl Solver {
    pub fn new(like: &Position, limit: &Limit) -> Self {
        Self { prover: prover::for_game(like.board(), like.rule(), limit.memory() / 3 * 2) }
    }

    /// Whether answers are always complete, and so never depend on what was asked before.
    pub fn is_small(position: &Position) -> bool {
        position.board().area() <= SMALL_BOARD
    }

    pub fn can_win(
        &mut self,
        position: &Position,
        mark: Mark,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        self.reaches(position, Goal::win(mark), budget)
    }

    pub fn outcome(&mut self, position: &Position, budget: &mut Budget) -> Result<Outcome, Spent> {
        let reached = self.find_win(position, budget)?;
        Ok(Proof { reached, is_shortest: false }.value().outcome)
    }

    /// The mover's fastest win, if it is so short that finding it costs next to nothing.
    pub fn short_win(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, Spent> {
        let goal = Goal::win(position.to_move()).by_threats().within(ALWAYS_BY_THREATS);
        let shortest = self.shortest(position, goal, budget)?;
        Ok(shortest.map(|goal| Proof { reached: Some(goal), is_shortest: true }))
    }

    /// The outcome, with its length on a small board or where that comes cheap.
    pub fn prove(&mut self, position: &Position, budget: &mut Budget) -> Result<Proof, Spent> {
        let Some(found) = self.find_win(position, budget)? else {
            return Ok(Proof { reached: None, is_shortest: false });
        };
        let by_any_means = Goal::win(found.winner).within(found.plies);
        let shortest = if Self::is_small(position) {
            self.shortest(position, by_any_means, budget)?
        } else if found.plies <= ALWAYS_BY_THREATS {
            Some(found)
        } else {
            let search = |budget: &mut Budget| self.shortest(position, by_any_means, budget);
            budget.slice(NODES_FOR_LENGTH, search).ok().flatten().flatten()
        };
        Ok(Proof { reached: shortest.or(Some(found)), is_shortest: shortest.is_some() })
    }

    /// Up to `most` moves that keep what `proof` proved. Fewer if the budget runs out.
    pub fn best_moves(
        &mut self,
        position: &Position,
        proof: Proof,
        most: usize,
        budget: &mut Budget,
    ) -> Vec<Cell> {
        let mut best = Vec::new();
        let mut consider = |&cell: &Cell, budget: &mut Budget| {
            if self.keeps(position, cell, proof, budget)? {
                best.push(cell);
            }
            Ok(if best.len() < most { Continue(()) } else { Break(()) })
        };
        let ranked = weights::ranked(position);
        if Self::is_small(position) {
            _ = ranked.iter().try_for_each(|cell| consider(cell, budget).unwrap_or(Break(())));
        } else {
            _ = budget.in_rounds(ranked, consider);
        }
        best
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
        match (proof.value().outcome.fate_of(mover), proof.reached) {
            (Fate::Win, Some(goal)) => self.reaches(&next, goal.after(1), budget),
            // A loss is put off by any move after which no shorter win is there.
            (Fate::Loss, Some(goal)) if goal.plies < 3 || goal.plies == Goal::ANY_LENGTH => {
                Ok(true)
            }
            (Fate::Loss, Some(goal)) => Ok(!self.reaches(&next, goal.after(3), budget)?),
            _ => Ok(!self.can_win(&next, !mover, budget)?),
        }
    }

    /// A goal that one side reaches, or `None` for a proven draw.
    fn find_win(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Goal>, Spent> {
        use Method::*;
        let methods: &[Method] = match position.board().area() {
            ..=SMALL_BOARD => &[Exhaustive],
            _ if !self.prover.knows_threats() => &[Deepening, Exhaustive],
            cells if cells <= ROOMY_BOARD => &[DeepeningThreats, Exhaustive],
            _ => &[DeepeningThreats, Exhaustive, Deepening],
        };
        let sides = [position.to_move(), !position.to_move()];
        let tasks = methods.iter().flat_map(|&method| sides.map(|side| (method, side))).collect();
        let (mut found, mut cannot_win) = (None, [false; 2]);
        budget.in_rounds(tasks, |&(method, side), budget| {
            let (goal, ruled_out) = (Goal::win(side), &mut cannot_win[side as usize]);
            if !*ruled_out {
                found = match method {
                    Exhaustive => self.reaches(position, goal, budget)?.then_some(goal),
                    Deepening => self.shortest(position, goal, budget)?,
                    DeepeningThreats => self.shortest(position, goal.by_threats(), budget)?,
                };
                *ruled_out = found.is_none() && method != DeepeningThreats;
            }
            Ok(if found.is_some() || cannot_win == [true; 2] { Break(()) } else { Continue(()) })
        })?;
        Ok(found)
    }

    /// `goal` with the fewest plies that reach it.
    fn shortest(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Option<Goal>, Spent> {
        // The winner makes the last move, except under the misère rule.
        let ends_it = position.rule().winner(goal.winner);
        let first = u16::from(ends_it == position.to_move());
        let free_cells = position.free_cells() as u16;
        for plies in (first..=goal.plies.min(free_cells)).step_by(2) {
            if self.reaches(position, goal.within(plies), budget)? {
                return Ok(Some(goal.within(plies)));
            }
        }
        Ok(None)
    }

    fn reaches(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        match position.outcome() {
            Some(outcome) => Ok(outcome == Outcome::Won(goal.winner)),
            None => self.prover.reaches(position, goal, budget),
        }
    }
}

#[cfg(test)]
mod tests;
