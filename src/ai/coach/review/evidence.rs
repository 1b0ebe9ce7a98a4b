//! What the engine has found in each position of a game, and the judgements that follow from it.

use std::ops::ControlFlow::Continue;

use super::{Mistake, Review, Severity};
use crate::ai::coach::{Hint, Lesson, Prospect, is_mostly_proven};
use crate::ai::schedule::review as schedule;
use crate::ai::{Budget, Candidate, Chance, Engine, Moves, Priority, Request, Spent};
use crate::game::{Cell, Game, Mark, Move, Outcome};

/// One of the two best moves is not the one that was played.
const WITH_AN_ALTERNATIVE: Moves = Moves::Few(2);

/// Both lists have an entry for each position, by the number of moves before it.
pub struct Evidence {
    game: Game,
    engine: Engine,
    outcomes: Vec<Option<Outcome>>,
    candidates: Vec<Vec<Candidate>>,
}

impl Evidence {
    pub fn new(game: &Game) -> Self {
        let positions = game.plies() + 1;
        let mut outcomes = vec![None; positions];
        outcomes[game.plies()] = game.outcome();
        let candidates = vec![Vec::new(); positions];
        Self { game: game.clone(), engine: Engine::default(), outcomes, candidates }
    }

    /// Searches each unproven position. It goes backwards, so that the table already knows what
    /// each move led to.
    pub fn estimate(&mut self, budget: &mut Budget) {
        let (unproven, request) =
            (self.unproven(), Request::new(WITH_AN_ALTERNATIVE, Priority::Estimate));
        for (done, &ply) in unproven.iter().enumerate() {
            budget.part(unproven.len() - done, |budget| self.analyse(ply, request, budget));
        }
    }

    /// Proves positions from the last one back, since those are easier and matter more. After two
    /// failures in a row, the rest of the budget is spread over all that are left.
    pub fn prove(&mut self, budget: &mut Budget) {
        for ply in self.unproven() {
            budget.share(schedule::SHARE_FOR_ONE_PROOF, |budget| {
                _ = budget
                    .slice(schedule::MOST_NODES_AT_ONCE, |budget| self.prove_one(ply, budget));
            });
            if self.outcomes[ply..].starts_with(&[None, None]) {
                break;
            }
        }
        let unproven = self.unproven();
        _ = budget.slice(schedule::MOST_NODES_AT_ONCE * unproven.len() as u64, |budget| {
            budget.in_rounds(unproven, |&ply, budget| self.prove_one(ply, budget).map(Continue))
        });
    }

    /// Takes a longer look before each seeming mistake, the costliest first. If the position was
    /// bad already, the blame moves to an earlier move, which gets its look in turn.
    pub fn examine_suspects(&mut self, budget: &mut Budget) {
        let mut examined = Vec::new();
        loop {
            let mut suspects = self.draft().mistakes;
            suspects.retain(|it| it.had.fate().is_none() && !examined.contains(&it.number));
            let Some(suspect) = suspects.iter().max_by(|a, b| a.loss().total_cmp(&b.loss())) else {
                return;
            };
            examined.push(suspect.number);
            let request = Request::new(WITH_AN_ALTERNATIVE, Priority::Play);
            budget.share(schedule::SHARE_FOR_ONE_SUSPECT, |budget| {
                self.analyse(suspect.number - 1, request, budget)
            });
        }
    }

    /// Finds the moves behind the proofs: first the better ones, and then the refutations.
    pub fn explain(&mut self, budget: &mut Budget) {
        let request = Request::new(Moves::Best, Priority::Proof);
        let prospects = self.prospects();
        let is_slip = |&Move { number, mark, .. }: &Move| {
            let (Some(had), Some(got)) = (prospects[number - 1], prospects[number]) else {
                return false;
            };
            Severity::of(had.seen_by(mark), got.seen_by(mark)).is_some()
        };
        let slips: Vec<_> =
            self.game.played_after_opening().filter(is_slip).map(|slip| slip.number).collect();
        let before = slips.iter().rev().map(|&number| (number - 1, request));
        let after = slips.iter().rev().map(|&ply| (ply, request.with_whole_line()));
        for (ply, request) in before.chain(after) {
            if self.outcomes[ply].is_some() {
                budget.share(schedule::SHARE_FOR_ONE_EXPLANATION, |budget| {
                    self.analyse(ply, request, budget)
                });
            }
        }
    }

    pub fn draft(&self) -> Review {
        let prospects = self.prospects();
        let judged = self.game.played_after_opening();
        let mistakes = judged.filter_map(|it| self.mistake(it, &prospects)).collect();
        Review { prospects, mistakes, turning_point: None }
    }

    /// The unproven positions, the last one first.
    fn unproven(&self) -> Vec<usize> {
        (0..self.outcomes.len()).rev().filter(|&ply| self.outcomes[ply].is_none()).collect()
    }

    fn prove_one(&mut self, ply: usize, budget: &mut Budget) -> Result<(), Spent> {
        if self.outcomes[ply].is_none() {
            let value = self.engine.prove(self.game.after(ply), budget)?;
            self.settle(ply, value.outcome);
        }
        Ok(())
    }

    fn analyse(&mut self, ply: usize, request: Request, budget: &mut Budget) {
        let position = self.game.after(ply);
        let analysis = budget.slice(schedule::MOST_NODES_AT_ONCE, |budget| {
            // With nothing to spend, the engine would only name a move.
            budget.spend()?;
            Ok(self.engine.analyse(position, request, budget, |_| {}))
        });
        let Ok(Some(analysis)) = analysis else { return };
        match analysis.value {
            Some(value) => self.settle(ply, value.outcome),
            None if self.outcomes[ply].is_some() => return,
            None => {}
        }
        self.candidates[ply] = analysis.candidates;
    }

    /// Records a proof, and what follows from it for the positions on either side.
    fn settle(&mut self, ply: usize, outcome: Outcome) {
        if self.outcomes[ply].replace(outcome).is_some() {
            return;
        }
        if outcome == Outcome::Won(!self.game.after(ply).to_move()) {
            // The move into it was a winning one, and every move out of it loses.
            for other in [ply.wrapping_sub(1), ply + 1] {
                if other < self.outcomes.len() {
                    self.settle(other, outcome);
                }
            }
        }
    }

    /// The best move other than the one that was played, with what it promises the mover.
    fn alternative(&self, Move { number, mark, cell }: Move) -> Option<(Cell, Prospect)> {
        let other = self.candidates[number - 1].iter().find(|other| other.cell != cell)?;
        Some((other.cell, Prospect::of(other.verdict, mark)?))
    }

    /// X's prospect in each position that is proven or searched.
    fn prospects(&self) -> Vec<Option<Prospect>> {
        let moves = Vec::from_iter(self.game.played());
        let mut prospects = vec![None; self.outcomes.len()];
        for ply in (0..prospects.len()).rev() {
            let played = moves.get(ply).and_then(|&played| Some((played, prospects[ply + 1]?)));
            prospects[ply] = match self.outcomes[ply] {
                Some(outcome) => Some(Prospect::Proven(outcome.fate_of(Mark::X))),
                None => self.estimated_prospect(ply, played),
            };
        }
        prospects
    }

    /// X's prospect in an unproven position. Where it is known what the move `played` led to, the
    /// position is worth the better of that and the alternative, so that the engine's own choice is
    /// never blamed for what it did not foresee. A position that was not searched has no prospect,
    /// since the move from it may have been a blunder.
    fn estimated_prospect(&self, ply: usize, played: Option<(Move, Prospect)>) -> Option<Prospect> {
        let mover = self.game.after(ply).to_move();
        let searched = Prospect::of(self.candidates[ply].first()?.verdict, mover)?;
        let points = match played {
            Some((played, led_to)) => {
                let got = led_to.seen_by(mover).points();
                self.alternative(played).map_or(got, |(_, other)| got.max(other.points()))
            }
            None => searched.points(),
        };
        Some(Prospect::Estimated(Chance::estimated(points)).seen_by(mover))
    }

    fn mistake(&self, played: Move, prospects: &[Option<Prospect>]) -> Option<Mistake> {
        let Move { number, mark, cell } = played;
        let [before, got] = [prospects[number - 1]?, prospects[number]?].map(|it| it.seen_by(mark));
        let (better, had) = self.alternative(played)?;
        // In a proven position, only a move with the same proof is known to be better.
        if before.fate().is_some() && had != before {
            return None;
        }
        let severity = Severity::of(had, got)?;
        let refutation = self.candidates[number]
            .first()
            .filter(|answer| answer.verdict.fate(!mark) == (!got).fate());
        let refutation = refutation.map(|answer| Hint::of(self.game.after(number), answer));
        let mistake = Mistake {
            number,
            mark,
            played: cell,
            better,
            had,
            got,
            severity,
            refutation,
            lesson: None,
        };
        // On a large board a mistake seldom lies as near as a block or a fork.
        let before = self.game.after(number - 1);
        let has_lesson = is_mostly_proven(before.board()) && mistake.is_proven();
        Some(Mistake {
            lesson: has_lesson.then(|| Lesson::of(before, &mistake)).flatten(),
            ..mistake
        })
    }
}
