//! One analysis under way: the order in which solver and search get the budget.

use std::ops::ControlFlow::Continue;

use super::{Moves, Priority, Request, traps};
use crate::ai::boards::ordering;
use crate::ai::schedule::{analysis as schedule, length};
use crate::ai::search::{Estimate, Estimator, Wanted};
use crate::ai::solver::{Proof, SHORT_WIN, Solver};
use crate::ai::{Analysis, Budget, Candidate, Chance, Spent, Value, Verdict};
use crate::game::{Cell, Fate, Kind, Outcome, Position};

pub struct Analyser<'a> {
    position: &'a Position,
    request: Request,
    solver: &'a mut Solver,
    estimator: &'a mut Estimator,
    report: &'a mut dyn FnMut(&Analysis),
    analysis: Analysis,
    /// For proven moves, the proof of the position that each leads to. The newest counts.
    proofs: Vec<(Cell, Proof)>,
}

impl<'a> Analyser<'a> {
    pub fn new(
        position: &'a Position,
        request: Request,
        solver: &'a mut Solver,
        estimator: &'a mut Estimator,
        report: &'a mut dyn FnMut(&Analysis),
    ) -> Self {
        let analysis = Analysis::new(position);
        Self { position, request, solver, estimator, report, analysis, proofs: Vec::new() }
    }

    pub fn run(mut self, budget: &mut Budget) -> Analysis {
        if let Some(outcome) = self.position.outcome() {
            self.analysis.set_value(Value { outcome, plies: None }, Vec::new());
            return self.analysis;
        }
        let share = if self.request.whole_line { schedule::SHARE_BEFORE_THE_LINE } else { 100 };
        budget.share(share, |budget| match self.request.moves {
            Moves::Best => self.find_best(1, budget),
            Moves::ToPlay(count) => self.find_best(count, budget),
            Moves::All { estimates } => self.value_all(estimates, budget),
        });
        if let Moves::ToPlay(_) = self.request.moves {
            self.keep_best_traps(budget);
        }
        if self.request.whole_line {
            self.trace_best_lines(budget);
        }
        self.analysis
    }

    fn keep_best_traps(&mut self, budget: &mut Budget) {
        if let Some(draw @ Value { outcome: Outcome::Draw, .. }) = self.analysis.value {
            let cells = traps::best(self.solver, self.position, &self.analysis.ties(), budget);
            let candidate = |cell| Candidate::new(cell, Verdict::Proven(draw));
            self.analysis.candidates = cells.into_iter().map(candidate).collect();
        }
    }

    fn trace_best_lines(&mut self, budget: &mut Budget) {
        let count = if let Moves::All { estimates } = self.request.moves { estimates } else { 1 };
        for best in self.analysis.candidates.iter_mut().take(count) {
            if let Some(&(cell, proof)) = self.proofs.iter().rfind(|(cell, _)| *cell == best.cell)
                && let Ok(next) = self.position.play(cell)
            {
                best.line = [vec![cell], self.solver.line(&next, proof, budget)].concat();
            }
        }
    }

    fn value_all(&mut self, estimates: usize, budget: &mut Budget) {
        let cells = ordering::ranked(self.position);
        self.value_fouls();
        _ = budget.share(schedule::SHARE_FOR_EASY_MOVES, |budget| self.prove_easy(&cells, budget));
        let is_exact = |value: Value| value.plies.is_some() || value.outcome == Outcome::Draw;
        if !self.analysis.value.is_some_and(is_exact) {
            let share = schedule::share_for_best_moves(self.position);
            budget.share(share, |budget| self.find_best(estimates, budget));
            _ = self.prove_rest(&cells, budget);
            self.find_lengths(budget);
            self.analysis.spread_loss(cells);
            if self.analysis.value.is_none() {
                self.keep_a_move_open();
            }
        }
    }

    /// They need no search. Left to one, a foul might pass for a slower loss than it is.
    fn value_fouls(&mut self) {
        let at_once = Value { outcome: Outcome::Won(!self.position.to_move()), plies: Some(1) };
        for cell in self.position.forbidden_cells() {
            self.analysis.add_proof(cell, at_once);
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
        if self.analysis.value.is_none() || self.analysis.candidates.is_empty() {
            let saw_the_end = self.estimate(estimates, budget);
            if saw_the_end
                && self.analysis.value.is_none()
                && let Ok(proof) = self.prove(schedule::SHARE_FOR_A_LATE_PROOF, budget)
            {
                self.accept(proof, budget);
            }
        }
        self.analysis.spread_loss([]);
    }

    fn early_proof(&mut self, estimates: usize, budget: &mut Budget) -> Result<Proof, Spent> {
        // However small the solver's share, it must not miss a short win.
        if let Some(proof) = self.solver.short_win(self.position, budget)? {
            Ok(proof)
        } else if self.request.priority == Priority::Proof {
            self.prove(schedule::share_for_a_wanted_proof(budget.limit()), budget)
        } else if budget.limit().is_only_a_flag() {
            self.take_turns(estimates, budget)
        } else {
            self.prove(schedule::share_for_an_early_proof(self.position), budget)
        }
    }

    /// Without a limit the solver's share would never end, and a caller who cancels would get no
    /// searched move. So solver and search take ever longer turns until there is a proof.
    fn take_turns(&mut self, estimates: usize, budget: &mut Budget) -> Result<Proof, Spent> {
        let mut nodes = schedule::NODES_FOR_THE_FIRST_TURN;
        loop {
            let prove = |budget: &mut Budget| self.solver.prove(self.position, budget);
            if let Some(proof) = budget.slice(nodes, prove)? {
                return Ok(self.solver.shorten(
                    self.position,
                    proof,
                    length::NODES_IF_WANTED,
                    budget,
                ));
            }
            budget.slice(nodes, |budget| Ok(self.estimate(estimates, budget)))?;
            nodes = nodes.saturating_mul(2);
        }
    }

    fn prove(&mut self, share: u8, budget: &mut Budget) -> Result<Proof, Spent> {
        let proof = budget.share(share, |budget| self.solver.prove(self.position, budget))?;
        let shorten = |budget: &mut Budget| {
            self.solver.shorten(self.position, proof, length::NODES_IF_WANTED, budget)
        };
        Ok(budget.share(schedule::SHARE_FOR_LENGTH, shorten))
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
            (Moves::ToPlay(_), Fate::Draw) => {
                let first = find(1, budget);
                let all = budget
                    .share(schedule::SHARE_FOR_DRAWING_MOVES, |budget| find(usize::MAX, budget));
                if all.is_empty() { first } else { all }
            }
            (Moves::ToPlay(_), _) if ties_are_cheap => find(usize::MAX, budget),
            _ => find(1, budget),
        }
    }

    /// Returns whether the search saw the game to its end.
    fn estimate(&mut self, count: usize, budget: &mut Budget) -> bool {
        let limit = budget.limit();
        let is_decisive = !limit.is_cancelled() && self.search(count, budget);
        // The solver may have had all the time so far, and it has no best move to show for that.
        if limit.is_cancelled() && !self.analysis.has_estimates() {
            self.search(
                count,
                &mut Budget::new(&limit.unstoppable(schedule::NODES_AFTER_CANCELLING)),
            );
        }
        self.keep_a_move_open();
        is_decisive
    }

    fn search(&mut self, count: usize, budget: &mut Budget) -> bool {
        let mut is_decisive = false;
        let wanted = Wanted { count, chances: self.request.chances };
        self.estimator.search(self.position, wanted, budget, &mut |estimates| {
            is_decisive = estimates.first().is_some_and(|best| best.is_decisive);
            self.analysis.depth = estimates.first().map_or(0, |best| best.depth);
            self.analysis.set_estimates(as_candidates(estimates, self.position.variant().kind()));
            (self.report)(&self.analysis);
        });
        is_decisive
    }

    /// A move that is proven lost is no answer while others are untried, so one of those is listed.
    fn keep_a_move_open(&mut self) {
        let mover = self.position.to_move();
        if self.analysis.best().is_none_or(|best| best.verdict.is_proven_loss(mover)) {
            let allowed = self.position.allowed_cells();
            let is_open =
                |cell: &Cell| self.analysis.verdict(*cell).is_none() && allowed.contains(cell);
            let untried = ordering::ranked(self.position).into_iter().find(is_open);
            let unknown = untried.map(|cell| Candidate::new(cell, Verdict::Unknown));
            self.analysis.set_estimates(Vec::from_iter(unknown));
        }
    }

    fn prove_easy(&mut self, cells: &[Cell], budget: &mut Budget) -> Result<(), Spent> {
        for &cell in cells {
            budget
                .slice(schedule::NODES_FOR_AN_EASY_MOVE, |budget| self.prove_move(cell, budget))?;
        }
        Ok(())
    }

    fn prove_rest(&mut self, cells: &[Cell], budget: &mut Budget) -> Result<(), Spent> {
        let mut open = cells.to_vec();
        open.retain(|&cell| self.analysis.verdict(cell).and_then(Verdict::proven).is_none());
        budget.in_rounds(open, |&cell, budget| self.prove_move(cell, budget).map(Continue))
    }

    fn prove_move(&mut self, cell: Cell, budget: &mut Budget) -> Result<(), Spent> {
        if let Ok(next) = self.position.play(cell) {
            let proof = self.solver.prove(&next, budget)?;
            self.add_proof(cell, proof);
        }
        Ok(())
    }

    fn find_lengths(&mut self, budget: &mut Budget) {
        for (cell, proof) in self.proofs.clone() {
            let is_open = |value: Value| value.plies.is_none();
            if self.analysis.verdict(cell).and_then(Verdict::proven).is_some_and(is_open)
                && let Ok(next) = self.position.play(cell)
                && let shortest @ Proof::Shortest(_) =
                    self.solver.shorten(&next, proof, length::NODES_IF_WANTED, budget)
            {
                self.add_proof(cell, shortest);
            }
        }
    }

    /// `proof` is of the position after the move.
    fn add_proof(&mut self, cell: Cell, proof: Proof) {
        self.proofs.push((cell, proof));
        self.analysis.add_proof(cell, proof.value().of_move());
        (self.report)(&self.analysis);
    }
}

/// Tree search ranks a well-tried move above a little-tried one with a higher mean. That order is
/// kept, so no move gets a better chance than the one before it.
fn as_candidates(estimates: Vec<Estimate>, kind: Kind) -> Vec<Candidate> {
    let mut ceiling = Chance::of(Fate::Win);
    let candidate = |Estimate { line, chance, .. }| {
        let verdict = match chance {
            Some(chance) => {
                ceiling = ceiling.min(calibrated(chance, kind));
                Verdict::Estimated(ceiling)
            }
            None => Verdict::Unknown,
        };
        Candidate { cell: line[0], verdict, line }
    };
    estimates.into_iter().map(candidate).collect()
}

/// Fitted to how games really end. Alpha-beta is too sure, since it takes the best of many noisy
/// values. Tree search is too timid, since its means include poor moves.
fn calibrated(chance: Chance, kind: Kind) -> Chance {
    match kind {
        Kind::InARow => chance.with_odds_raised_to(0.75),
        Kind::Renju => chance.with_odds_raised_to(0.875),
        Kind::Ultimate => chance.with_odds_raised_to(1.5),
        Kind::Misere => chance,
    }
}
