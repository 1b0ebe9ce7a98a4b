//! Proves who wins. Every result is built from one yes-or-no question, a [`Goal`].

mod bounds;
mod lines;
mod method;
mod misere;
mod prover;
mod symmetry;
mod table;
mod threats;
mod ultimate;

use std::ops::ControlFlow::{Break, Continue};

use super::boards::ordering;
use super::{Budget, Spent, Value};
use crate::game::{Board, Cell, Fate, Mark, Outcome, Position, Rule, Variant};
use lines::LineProver;
use method::{Method, SMALL_BOARD};
use misere::MisereProver;
use prover::{Goal, Prover};
use threats::{ThreatProver, ThreatWin};
use ultimate::UltimateProver;

/// A win this short is so cheap to find that its length is always proven.
pub const SHORT_WIN: u16 = 5;
/// What a larger board may spend on a length that nobody is to wait for.
const NODES_FOR_LENGTH: u64 = 2_000;

/// A result with the way that it was found, which is also the way to find the moves that keep it.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    /// The goal that was reached, or `None` for a draw.
    reached: Option<Goal>,
    is_shortest: bool,
    is_by_threats: bool,
}

impl Proof {
    const DRAW: Self = Self { reached: None, is_shortest: false, is_by_threats: false };

    fn shortest(goal: Goal) -> Self {
        Self { reached: Some(goal), is_shortest: true, is_by_threats: false }
    }

    /// In a lost position every move is a best move, as far as the outcome goes.
    pub fn after_best_move(self) -> Self {
        Self { reached: self.reached.map(|goal| goal.after(1)), ..self }
    }

    pub fn value(self) -> Value {
        Value {
            outcome: self.reached.map_or(Outcome::Draw, |goal| Outcome::Won(goal.winner)),
            plies: self.reached.filter(|_| self.is_shortest).map(|goal| goal.plies),
        }
    }
}

/// Answers questions about positions of one board and rule, and remembers what it has proven.
pub struct Solver {
    prover: Box<dyn Prover>,
    /// Made when it is first needed, which on most small boards is never.
    threats: Option<Box<ThreatProver>>,
    /// For each of the two.
    memory: usize,
}

impl Solver {
    pub fn new(board: Board, rule: Rule, memory: usize) -> Self {
        let memory = match rule.on(board) {
            Variant::InARow(_) => memory / 2,
            Variant::Misere | Variant::Ultimate => memory,
        };
        // The narrowest bitboards that hold the board.
        let prover: Box<dyn Prover> = match (rule.on(board), board.area().div_ceil(64)) {
            (Variant::InARow(overline), 1) => {
                Box::new(LineProver::<1>::new(board, overline, memory))
            }
            (Variant::InARow(overline), 2) => {
                Box::new(LineProver::<2>::new(board, overline, memory))
            }
            (Variant::InARow(overline), _) => {
                Box::new(LineProver::<7>::new(board, overline, memory))
            }
            (Variant::Misere, 1) => Box::new(MisereProver::<1>::new(board, memory)),
            (Variant::Misere, _) => Box::new(MisereProver::<7>::new(board, memory)),
            (Variant::Ultimate, _) => Box::new(UltimateProver::new(memory)),
        };
        Self { prover, threats: None, memory }
    }

    /// Whether answers are always complete, and so never depend on what was asked before.
    pub fn is_small(board: Board) -> bool {
        board.area() <= SMALL_BOARD
    }

    pub fn can_win(
        &mut self,
        position: &Position,
        mark: Mark,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        self.reaches(position, Goal::win(mark), budget)
    }

    /// The mover's fastest win, if it is so short that finding it costs next to nothing.
    pub fn short_win(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, Spent> {
        let goal = Goal::win(position.to_move()).within(SHORT_WIN);
        Ok(self.shortest(position, goal, budget)?.map(Proof::shortest))
    }

    /// The outcome, with its length on a small board or where that comes cheap.
    pub fn prove(&mut self, position: &Position, budget: &mut Budget) -> Result<Proof, Spent> {
        let proof = self.find_win(position, budget)?;
        let Some(found) = proof.reached.filter(|_| !proof.is_shortest) else { return Ok(proof) };
        let shortest = if Self::is_small(position.board()) || found.plies <= SHORT_WIN {
            self.shortest(position, found, budget)?
        } else {
            let search = |budget: &mut Budget| self.shortest(position, found, budget);
            budget.slice(NODES_FOR_LENGTH, search).ok().flatten().flatten()
        };
        Ok(shortest.map_or(proof, Proof::shortest))
    }

    /// Up to `most` moves that keep what `proof` proved. Fewer if the budget runs out.
    pub fn best_moves(
        &mut self,
        position: &Position,
        proof: Proof,
        most: usize,
        budget: &mut Budget,
    ) -> Vec<Cell> {
        if let Some(goal) = proof.reached.filter(|_| proof.is_by_threats) {
            let win = self.win_by_threats(position, &[goal.winner], budget);
            return win.into_iter().flatten().map(|win| win.first).collect();
        }
        let mut best = Vec::new();
        let mut consider = |&cell: &Cell, budget: &mut Budget| {
            if self.keeps(position, cell, proof, budget)? {
                best.push(cell);
            }
            Ok(if best.len() < most { Continue(()) } else { Break(()) })
        };
        let ranked = ordering::ranked(position);
        if Self::is_small(position.board()) {
            _ = ranked.iter().try_for_each(|cell| consider(cell, budget).unwrap_or(Break(())));
        } else {
            _ = budget.in_rounds(ranked, consider);
        }
        best
    }

    /// The rest of a won or lost game, against the most stubborn defence that is found.
    /// It stops short if the budget runs out.
    pub fn line(
        &mut self,
        position: &Position,
        mut proof: Proof,
        budget: &mut Budget,
    ) -> Vec<Cell> {
        let (mut position, mut line) = (*position, Vec::new());
        while let Some(goal) = proof.reached
            && position.outcome().is_none()
        {
            let any_defence =
                || (position.to_move() != goal.winner).then(|| ordering::ranked(&position)[0]);
            let Some(cell) =
                self.best_moves(&position, proof, 1, budget).pop().or_else(any_defence)
            else {
                break;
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

    fn find_win(&mut self, position: &Position, budget: &mut Budget) -> Result<Proof, Spent> {
        use Method::*;
        let (mut proof, mut may_win) = (Proof::DRAW, vec![position.to_move(), !position.to_move()]);
        budget.in_weighted_rounds(Method::plan(position), |&method, budget| {
            proof.reached = match method {
                Threats => {
                    let win = self.win_by_threats(position, &may_win, budget)?;
                    win.map(|win| Goal::win(win.winner).within(win.plies))
                }
                Exhaustive(side) | Deepening(side) if !may_win.contains(&side) => None,
                Exhaustive(side) => {
                    self.can_win(position, side, budget)?.then_some(Goal::win(side))
                }
                Deepening(side) => self.shortest(position, Goal::win(side), budget)?,
            };
            if proof.reached.is_some() {
                (proof.is_by_threats, proof.is_shortest) =
                    (method == Threats, matches!(method, Deepening(_)));
                return Ok(Break(()));
            }
            may_win.retain(|&side| method != Exhaustive(side) && method != Deepening(side));
            Ok(if may_win.is_empty() { Break(()) } else { Continue(()) })
        })?;
        Ok(proof)
    }

    fn win_by_threats(
        &mut self,
        position: &Position,
        attackers: &[Mark],
        budget: &mut Budget,
    ) -> Result<Option<ThreatWin>, Spent> {
        let overline = match position.variant() {
            Variant::InARow(overline) => overline,
            Variant::Misere | Variant::Ultimate => return Ok(None),
        };
        let new = || Box::new(ThreatProver::new(position, overline, self.memory));
        self.threats.get_or_insert_with(new).find_win(position, attackers, budget)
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
