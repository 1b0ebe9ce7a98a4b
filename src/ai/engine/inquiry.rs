//! One analysis under way: the order in which solver and search get the budget.

use std::ops::ControlFlow::Continue;

use super::request::{Moves, Priority, Request};
use crate::ai::boards::ordering;
use crate::ai::search::{Estimate, Estimator, Wanted};
use crate::ai::solver::{Length, Proof, SHORT_WIN, Solver};
use crate::ai::{Analysis, Budget, Candidate, Chance, Spent, Value, Verdict};
use crate::game::{Cell, Fate, Outcome, Position};

/// The rest is kept for the line, most of which is in the table by then.
const SHARE_BEFORE_THE_LINE: u8 = 95;
/// When all moves are wanted, the easy ones come first, on at most this share and these nodes each.
const SHARE_FOR_EASY_MOVES: u8 = 20;
const NODES_FOR_AN_EASY_MOVE: u64 = 500;
/// The best moves come next, and what they leave goes to the hard ones.
const SHARE_FOR_BEST_MOVES: u8 = 60;
/// What a proof may take once the search has seen a win or a loss.
const SHARE_FOR_LATE_PROOF: u8 = 85;
/// What the length of a proven win may take. The rest is for finding its move.
const SHARE_FOR_LENGTH: u8 = 40;
/// What finding all drawing moves may take. The caller needs the rest to choose among them.
const SHARE_FOR_DRAWING_MOVES: u8 = 50;
/// The first turn of solver and search each, where they take turns.
const NODES_FOR_THE_FIRST_TURN: u64 = 200_000;
/// For a search that is cancelled before it has begun. They take a few milliseconds.
const NODES_FOR_A_GLANCE: u64 = 3_000;

pub struct Inquiry<'a> {
    position: &'a Position,
    request: Request,
    solver: &'a mut Solver,
    estimator: &'a mut Estimator,
    report: &'a mut dyn FnMut(&Analysis),
    analysis: Analysis,
    /// For proven moves, the proof of the position that each leads to. The newest counts.
    proofs: Vec<(Cell, Proof)>,
}

impl<'a> Inquiry<'a> {
    pub fn new(
        position: &'a Position,
        request: Request,
        solver: &'a mut Solver,
        estimator: &'a mut Estimator,
        report: &'a mut dyn FnMut(&Analysis),
    ) -> Self {
        let analysis = Analysis::new(position.to_move());
        Self { position, request, solver, estimator, report, analysis, proofs: Vec::new() }
    }

    pub fn run(mut self, budget: &mut Budget) -> Analysis {
        if let Some(outcome) = self.position.outcome() {
            self.analysis.set_value(Value { outcome, plies: None }, Vec::new());
            return self.analysis;
        }
        let share = if self.request.whole_line { SHARE_BEFORE_THE_LINE } else { 100 };
        budget.share(share, |budget| match self.request.moves {
            Moves::Best => self.find_best(1, budget),
            Moves::Few(estimates) => self.find_best(estimates, budget),
            Moves::All { estimates } => self.value_all(estimates, budget),
        });
        if self.request.whole_line
            && let Some(best) = self.analysis.candidates.first_mut()
            && let Some(&(cell, proof)) = self.proofs.iter().rfind(|(cell, _)| *cell == best.cell)
            && let Ok(next) = self.position.play(cell)
        {
            best.line = [vec![cell], self.solver.line(&next, proof, budget)].concat();
        }
        self.analysis
    }

    fn value_all(&mut self, estimates: usize, budget: &mut Budget) {
        let cells = ordering::ranked(self.position);
        _ = budget.share(SHARE_FOR_EASY_MOVES, |budget| self.prove_easy(&cells, budget));
        let is_exact = |value: Value| value.plies.is_some() || value.outcome == Outcome::Draw;
        if !self.analysis.value.is_some_and(is_exact) {
            budget.share(SHARE_FOR_BEST_MOVES, |budget| self.find_best(estimates, budget));
            _ = self.prove_rest(&cells, budget);
            self.find_lengths(cells.len(), budget);
            self.analysis.spread_loss(cells);
            if self.analysis.value.is_none() {
                self.keep_a_move_open();
            }
        }
    }

    fn find_best(&mut self, estimates: usize, budget: &mut Budget) {
        if self.request.priority == Priority::Estimate {
            self.estimate(estimates, budget);
            return;
        }
        if let Ok(proof) = self.early_proof(estimates, budget) {
            self.accept(proof, budget);
        }
        let needs_estimates = self.analysis.value.is_none() || self.analysis.candidates.is_empty();
        if needs_estimates
            && self.estimate(estimates, budget)
            && self.analysis.value.is_none()
            && let Ok(proof) = self.prove(SHARE_FOR_LATE_PROOF, budget)
        {
            self.accept(proof, budget);
        }
        self.analysis.spread_loss([]);
    }

    fn early_proof(&mut self, estimates: usize, budget: &mut Budget) -> Result<Proof, Spent> {
        // However small the solver's share, it must not miss a short win.
        if let Some(proof) = self.solver.short_win(self.position, budget)? {
            return Ok(proof);
        }
        if self.request.priority == Priority::Play && budget.limit().is_only_a_flag() {
            return self.take_turns(estimates, budget);
        }
        self.prove(self.request.share_for_proof(self.position), budget)
    }

    /// A share of no limit never ends, and whoever stops the solver wants a searched move. So the
    /// two take ever longer turns until there is a proof.
    fn take_turns(&mut self, estimates: usize, budget: &mut Budget) -> Result<Proof, Spent> {
        let mut nodes = NODES_FOR_THE_FIRST_TURN;
        loop {
            let prove = |budget: &mut Budget| self.solver.prove(self.position, budget);
            if let Some(proof) = budget.slice(nodes, prove)? {
                return Ok(self.solver.shorten(self.position, proof, Length::Wanted, budget));
            }
            budget.slice(nodes, |budget| Ok(self.estimate(estimates, budget)))?;
            nodes = nodes.saturating_mul(2);
        }
    }

    fn prove(&mut self, share: u8, budget: &mut Budget) -> Result<Proof, Spent> {
        let proof = budget.share(share, |budget| self.solver.prove(self.position, budget))?;
        let shorten =
            |budget: &mut Budget| self.solver.shorten(self.position, proof, Length::Wanted, budget);
        Ok(budget.share(SHARE_FOR_LENGTH, shorten))
    }

    /// Records a proof with the moves that keep it. A win or a draw counts only with such a move.
    fn accept(&mut self, proof: Proof, budget: &mut Budget) {
        let value = proof.value();
        let fate = value.outcome.fate_of(self.position.to_move());
        let cells = self.best_moves(proof, fate, budget);
        self.proofs.extend(cells.iter().map(|&cell| (cell, proof.after_best_move())));
        let best: Vec<_> =
            cells.into_iter().map(|cell| Candidate::new(cell, Verdict::Proven(value))).collect();
        if !best.is_empty() || fate == Fate::Loss {
            self.analysis.set_value(value, best);
            (self.report)(&self.analysis);
        }
    }

    fn best_moves(&mut self, proof: Proof, fate: Fate, budget: &mut Budget) -> Vec<Cell> {
        let (position, plies) = (self.position, proof.value().plies);
        let mut find =
            |most, budget: &mut Budget| self.solver.best_moves(position, proof, most, budget);
        let ties_are_cheap = Solver::solves_at_once(position.board())
            || plies.is_some_and(|plies| plies <= SHORT_WIN);
        match (self.request.moves, fate) {
            // Where the solver cannot tell the slowest loss, the search puts up the better fight.
            (_, Fate::Loss) if plies.is_none() && self.request.priority == Priority::Play => {
                Vec::new()
            }
            (Moves::Few(_), Fate::Draw) => {
                let first = find(1, budget);
                let all = budget.share(SHARE_FOR_DRAWING_MOVES, |budget| find(usize::MAX, budget));
                if all.is_empty() { first } else { all }
            }
            (Moves::Few(_), _) if ties_are_cheap => find(usize::MAX, budget),
            _ => find(1, budget),
        }
    }

    /// Returns whether the search saw the game to its end.
    fn estimate(&mut self, count: usize, budget: &mut Budget) -> bool {
        let limit = budget.limit();
        let is_decisive = !limit.is_cancelled() && self.search(count, budget);
        // The solver may have had all the time so far, and it has no best move to show for that.
        if limit.is_cancelled() && !self.analysis.has_estimates() {
            self.search(count, &mut Budget::new(&limit.unstoppable(NODES_FOR_A_GLANCE)));
        }
        self.keep_a_move_open();
        is_decisive
    }

    fn search(&mut self, count: usize, budget: &mut Budget) -> bool {
        let mut is_decisive = false;
        let wanted = Wanted { count, chances: self.request.chances };
        self.estimator.search(self.position, wanted, budget, &mut |estimates| {
            is_decisive = estimates.first().is_some_and(|best| best.is_decisive);
            self.analysis.set_estimates(as_candidates(estimates));
            (self.report)(&self.analysis);
        });
        is_decisive
    }

    /// A move that is proven lost is no answer while others are not.
    fn keep_a_move_open(&mut self) {
        if self
            .analysis
            .best()
            .is_none_or(|best| best.verdict.is_proven_loss(self.position.to_move()))
        {
            let ranked = ordering::ranked(self.position).into_iter();
            let untried = ranked.filter(|&cell| self.analysis.verdict(cell).is_none()).take(1);
            let unknown = |cell| Candidate::new(cell, Verdict::Unknown);
            self.analysis.set_estimates(untried.map(unknown).collect());
        }
    }

    fn prove_easy(&mut self, cells: &[Cell], budget: &mut Budget) -> Result<(), Spent> {
        for &cell in cells {
            budget.slice(NODES_FOR_AN_EASY_MOVE, |budget| {
                self.prove_move(cell, cells.len(), budget)
            })?;
        }
        Ok(())
    }

    fn prove_rest(&mut self, cells: &[Cell], budget: &mut Budget) -> Result<(), Spent> {
        let mut open = cells.to_vec();
        open.retain(|&cell| self.analysis.verdict(cell).and_then(Verdict::proven).is_none());
        budget.in_rounds(open, |&cell, budget| {
            self.prove_move(cell, cells.len(), budget).map(Continue)
        })
    }

    fn prove_move(
        &mut self,
        cell: Cell,
        legal_moves: usize,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        if let Ok(next) = self.position.play(cell) {
            let proof = self.solver.prove(&next, budget)?;
            self.add_proof(cell, proof, legal_moves);
        }
        Ok(())
    }

    fn find_lengths(&mut self, legal_moves: usize, budget: &mut Budget) {
        for (cell, proof) in self.proofs.clone() {
            let is_open = |value: Value| value.plies.is_none();
            if self.analysis.verdict(cell).and_then(Verdict::proven).is_some_and(is_open)
                && let Ok(next) = self.position.play(cell)
                && let shortest @ Proof::Shortest(_) =
                    self.solver.shorten(&next, proof, Length::Wanted, budget)
            {
                self.add_proof(cell, shortest, legal_moves);
            }
        }
    }

    /// `proof` is of the position after the move.
    fn add_proof(&mut self, cell: Cell, proof: Proof, legal_moves: usize) {
        self.proofs.push((cell, proof));
        self.analysis.add_proof(cell, proof.value().of_move(), legal_moves);
        (self.report)(&self.analysis);
    }
}

/// A search may trust a move more than one with a higher mean. Its order stands, so no move gets a
/// better chance than the one before it.
fn as_candidates(estimates: Vec<Estimate>) -> Vec<Candidate> {
    let mut ceiling = Chance::of(Fate::Win);
    let candidate = |Estimate { line, chance, .. }| {
        let verdict = match chance {
            Some(chance) => {
                ceiling = ceiling.min(chance);
                Verdict::Estimated(ceiling)
            }
            None => Verdict::Unknown,
        };
        Candidate { cell: line[0], verdict, line }
    };
    estimates.into_iter().map(candidate).collect()
}
