//! Proves who wins. Every result is built from one yes-or-no question, a [`Goal`].

mod lines;
mod method;
mod misere;
mod moves;
mod proof;
mod symmetry;
mod table;
mod threats;
mod ultimate;

use std::ops::ControlFlow::{Break, Continue};

pub use proof::Proof;

use super::schedule::length;
use super::{Budget, Spent};
use crate::game::{Board, Cell, Kind, Mark, Outcome, Position, Variant, WORDS_FOR_ANY_BOARD};
use lines::{LineProver, RenjuProver};
use method::{Method, SOLVED_AT_ONCE};
use misere::MisereProver;
use proof::{Goal, Prover};
use threats::{ThreatProver, ThreatWin};
use ultimate::UltimateProver;

/// A win this short is so cheap to find that its length is always proven.
pub const SHORT_WIN: u16 = 5;

/// Answers questions about positions of one variant, and remembers what it has proven.
pub struct Solver {
    prover: Box<dyn Prover>,
    /// Made when it is first needed, which on most small boards is never.
    threats: Option<Box<ThreatProver>>,
    memory_for_threats: usize,
}

impl Solver {
    pub fn new(variant: Variant, memory: usize) -> Self {
        const WIDEST: usize = WORDS_FOR_ANY_BOARD;
        let memory_for_threats = method::memory_for_threats(variant, memory);
        let memory = memory - memory_for_threats;
        // The narrowest bitboards that hold the board.
        let prover: Box<dyn Prover> = match (variant.kind(), variant.board().area().div_ceil(64)) {
            (Kind::InARow, 1) => Box::new(LineProver::<1>::new(variant, memory)),
            (Kind::InARow, 2) => Box::new(LineProver::<2>::new(variant, memory)),
            (Kind::InARow, _) => Box::new(LineProver::<WIDEST>::new(variant, memory)),
            (Kind::Renju, _) => Box::new(RenjuProver::new(variant, memory)),
            (Kind::Misere, 1) => Box::new(MisereProver::<1>::new(variant, memory)),
            (Kind::Misere, _) => Box::new(MisereProver::<WIDEST>::new(variant, memory)),
            (Kind::Ultimate, _) => Box::new(UltimateProver::new(memory)),
        };
        Self { prover, threats: None, memory_for_threats }
    }

    /// Whether every position on this board is solved, with its length, in next to no time.
    pub fn solves_at_once(board: Board) -> bool {
        board.area() <= SOLVED_AT_ONCE
    }

    pub fn can_win(
        &mut self,
        position: &Position,
        mark: Mark,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        // A bound that cannot bind picks the depth-first search, which on a small board is the faster.
        let most = if Self::solves_at_once(position.board()) {
            position.free_cells() as u16
        } else {
            Goal::ANY_LENGTH
        };
        self.reaches(position, Goal::win(mark).within(most), budget)
    }

    /// `mark`'s fastest win, if it takes no more than so many plies.
    pub fn fastest_win(
        &mut self,
        position: &Position,
        mark: Mark,
        plies: u16,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, Spent> {
        Ok(self.shortest(position, Goal::win(mark).within(plies), budget)?.map(Proof::Shortest))
    }

    /// The mover's fastest win, if it is so short that finding it costs next to nothing.
    pub fn short_win(
        &mut self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Proof>, Spent> {
        self.fastest_win(position, position.to_move(), SHORT_WIN, budget)
    }

    /// The whole of the mover's shortest win by continuous fours, if it takes no more than so many
    /// moves. Only where lines win.
    pub fn win_by_fours(
        &mut self,
        position: &Position,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Cell>>, Spent> {
        let (me, mut position, mut line) = (position.to_move(), *position, Vec::new());
        let fours = match position.winning_cells(me).is_empty() {
            true => self.threats(&position).fewest_fours(&position, moves - 1, budget)?,
            false => Some(Vec::new()),
        };
        let Some(mut fours) = fours.map(Vec::into_iter) else { return Ok(None) };
        while position.outcome().is_none() {
            let five = position.winning_cells(me).pop();
            let cell = match position.to_move() == me {
                true => five.or_else(|| fours.next()),
                false => five.filter(|&it| position.foul_at(it).is_none()),
            };
            // Where the block is forbidden, Black can only play elsewhere.
            let cell = cell.unwrap_or_else(|| position.allowed_cells()[0]);
            position = position.play(cell).expect("the cell is free");
            line.push(cell);
        }
        Ok(Some(line))
    }

    /// The outcome, with its length on a small board or where that comes cheap.
    pub fn prove(&mut self, position: &Position, budget: &mut Budget) -> Result<Proof, Spent> {
        let proof = self.find_win(position, budget)?;
        match proof.goal() {
            Some(goal) if Self::solves_at_once(position.board()) || goal.plies <= SHORT_WIN => {
                Ok(self.shortest(position, goal, budget)?.map_or(proof, Proof::Shortest))
            }
            _ => Ok(self.shorten(position, proof, length::NODES_IF_CHEAP, budget)),
        }
    }

    /// The proof with the length of its win, if so many nodes can find that.
    pub fn shorten(
        &mut self,
        position: &Position,
        proof: Proof,
        nodes: u64,
        budget: &mut Budget,
    ) -> Proof {
        let (Proof::Exhaustive(goal) | Proof::ByThreats(goal)) = proof else { return proof };
        match budget.slice(nodes, |budget| self.shortest(position, goal, budget)) {
            Ok(Some(Some(shortest))) => Proof::Shortest(shortest),
            _ => proof,
        }
    }

    fn find_win(&mut self, position: &Position, budget: &mut Budget) -> Result<Proof, Spent> {
        use Method::*;
        let (mut win, mut may_win) = (None, method::possible_winners(position));
        budget.in_weighted_rounds(Method::plan(position), |&method, budget| {
            win = match method {
                Threats => {
                    let found = self.win_by_threats(position, &may_win, budget)?;
                    found.map(|found| Proof::ByThreats(Goal::win(found.winner).within(found.plies)))
                }
                Exhaustive(side) | Deepening(side) if !may_win.contains(&side) => None,
                Exhaustive(side) => self
                    .can_win(position, side, budget)?
                    .then_some(Proof::Exhaustive(Goal::win(side))),
                Deepening(side) => {
                    self.shortest(position, Goal::win(side), budget)?.map(Proof::Shortest)
                }
            };
            may_win.retain(|&side| method != Exhaustive(side) && method != Deepening(side));
            Ok(if win.is_some() || may_win.is_empty() { Break(()) } else { Continue(()) })
        })?;
        Ok(win.unwrap_or(Proof::Draw))
    }

    /// Only for [`Kind::InARow`] and [`Kind::Renju`], which is where [`Method::plan`] asks for it.
    fn win_by_threats(
        &mut self,
        position: &Position,
        attackers: &[Mark],
        budget: &mut Budget,
    ) -> Result<Option<ThreatWin>, Spent> {
        self.threats(position).find_win(position, attackers, budget)
    }

    fn threats(&mut self, position: &Position) -> &mut ThreatProver {
        let new = || Box::new(ThreatProver::new(position, self.memory_for_threats));
        self.threats.get_or_insert_with(new)
    }

    /// `goal` with the fewest plies that reach it.
    fn shortest(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Option<Goal>, Spent> {
        // The winner makes the last move, except under the misère rule and after a foul.
        let ends_it = position.variant().winner(goal.winner);
        let step = plies_between_wins(position, goal.winner);
        let first = u16::from(ends_it == position.to_move()) % step;
        let free_cells = position.free_cells() as u16;
        for plies in (first..=goal.plies.min(free_cells)).step_by(step.into()) {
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

/// By how much the next longer win of this side is longer.
fn plies_between_wins(position: &Position, winner: Mark) -> u16 {
    if position.variant().wins_on_either_turn(winner) { 1 } else { 2 }
}

#[cfg(test)]
mod renju_tests;
