//! Where a game was won and lost. A mistake is judged by proofs where they exist, else by chances.
//!
//! Searches are limited by nodes, so a game always gets the same review.

mod evidence;
mod lapse;
mod mistake;
mod retry;
mod turning_point;

use itertools::Itertools;
pub(crate) use mistake::{Mistake, Severity};
pub(crate) use retry::{Grade, Try, judge_try};
pub(crate) use turning_point::TurningPoint;

use super::Prospect;
use crate::ai::schedule::review as schedule;
use crate::ai::{Analysis, Budget};
use crate::game::{ByMark, Fate, Game, Mark};
use evidence::{Depth, Evidence, Subject};
use lapse::Lapse;
use turning_point::Defeat;

/// Everything in it is worked out from one store of evidence, so its parts cannot disagree.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// X's prospect in each position from the start to the last. `None` where no search came to it.
    pub prospects: Vec<Option<Prospect>>,
    pub mistakes: Vec<Mistake>,
    /// The share of its odds that a side's moves kept, as a geometric mean. `None` if none was
    /// judged, and in the classic game, whose few moves make no average.
    pub accuracy: ByMark<Option<f32>>,
    /// `None` until the review is complete.
    pub turning_point: Option<TurningPoint>,
    analyses: Vec<Option<Analysis>>,
    evidence: Evidence,
    pupil: Option<Mark>,
}

/// Judges the moves before the cursor, and reports a draft after each step. `pupil` is the side
/// whose missed win matters most in a drawn game.
pub(crate) fn review(
    game: &Game,
    pupil: Option<Mark>,
    budget: &mut Budget,
    mut report: impl FnMut(Review),
) -> Review {
    let mut review = Review::draft(Evidence::new(game), pupil);
    for depth in [Depth::Glance, Depth::Look] {
        let unproven = (0..=game.plies()).rev().filter(|&plies| review.fate_after(plies).is_none());
        let subjects = unproven.map(Subject::in_the_game).collect_vec();
        review.evidence.gather(&subjects, depth, budget);
        review = Review::draft(review.evidence, pupil);
        report(review.clone());
    }
    let allowance = schedule::NODES_PER_MOVE * game.plies().max(schedule::LEAST_MOVES) as u64;
    review = review.checked(allowance, budget, &mut report);
    for _ in 0..schedule::ROUNDS_TO_SETTLE {
        if !review.settle(budget) {
            break;
        }
        let allowance = allowance.max(budget.nodes() + 3 * schedule::NODES_FOR_A_CHECK);
        review = Review::draft(review.evidence, pupil).checked(allowance, budget, &mut report);
    }
    review.completed()
}

impl Review {
    pub fn is_complete(&self) -> bool {
        self.turning_point.is_some()
    }

    /// What the position after so many moves is proven to bring X.
    pub fn fate_after(&self, plies: usize) -> Option<Fate> {
        self.prospects[plies]?.fate()
    }

    /// What is wrong with the move that has this number.
    pub fn mistake_at(&self, number: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.number == number)
    }

    /// One side's, or else both sides'.
    pub fn mistakes_of(&self, side: Option<Mark>) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().filter(move |mistake| side.is_none_or(|side| side == mistake.mark))
    }

    /// All that is known of the position after so many moves.
    pub fn analysis(&self, plies: usize) -> Option<&Analysis> {
        self.analyses.get(plies)?.as_ref()
    }

    pub fn has_studied(&self, plies: usize) -> bool {
        self.evidence.has(Subject::in_the_game(plies), Depth::Study)
    }

    /// Takes in what the search for a position's values has found, and judges the whole game anew.
    pub fn absorb(&mut self, plies: usize, found: &Analysis, is_final: bool) {
        let mut evidence = self.evidence.clone();
        evidence.absorb(plies, found, is_final);
        let draft = Self::draft(evidence, self.pupil);
        *self = if self.is_complete() { draft.completed() } else { draft };
    }

    fn draft(evidence: Evidence, pupil: Option<Mark>) -> Self {
        let (game, analyses) = (&evidence.game, evidence.analyses());
        let prospect = |(plies, analysis): (usize, &Option<Analysis>)| {
            Some(Prospect::of_position(analysis.as_ref()?)?.seen_by(game.after(plies).to_move()))
        };
        let prospects = analyses.iter().enumerate().map(prospect).collect_vec();
        let mut lapses = lapses(game, &analyses);
        let accuracy = ByMark::from_fn(|mark| accuracy(game, &lapses, mark));
        lapses.retain(|lapse| lapse.is_established(&evidence));
        let mistakes = worth_telling(lapses, &prospects)
            .map(|lapse| lapse.to_mistake(game))
            .sorted_by_key(|mistake| mistake.number)
            .collect();
        Self { prospects, mistakes, accuracy, turning_point: None, analyses, evidence, pupil }
    }

    fn completed(self) -> Self {
        let turning_point = TurningPoint::of(&self.evidence.game, &self, self.pupil);
        Self { turning_point: Some(turning_point), ..self }
    }

    /// Checks the suspected moves, until the review has taken `allowance` nodes.
    fn checked(
        mut self,
        allowance: u64,
        budget: &mut Budget,
        report: &mut impl FnMut(Self),
    ) -> Self {
        while budget.nodes() < allowance
            && self.evidence.gather(&self.next_checks(), Depth::Check, budget)
        {
            self = Self::draft(self.evidence, self.pupil);
            report(self.clone());
        }
        self
    }

    /// Tries to prove the positions around the turning point and around each mistake that is
    /// proven on one side. Returns whether it proved any.
    fn settle(&mut self, budget: &mut Budget) -> bool {
        let turning_point = TurningPoint::of(&self.evidence.game, self, self.pupil).number();
        let half_proven =
            self.mistakes.iter().filter(|it| it.had.fate().or(it.got.fate()).is_some());
        let numbers = turning_point.into_iter().chain(half_proven.map(|it| it.number));
        let with_nodes = |plies: usize| {
            let estimate = self.prospects[plies].filter(|it| it.fate().is_none())?;
            Some((schedule::nodes_to_settle((estimate.points() - 0.5).abs())?, plies))
        };
        let positions = numbers.flat_map(|number| [number - 1, number]).unique();
        let by_nodes =
            positions.filter_map(with_nodes).take(schedule::SUSPECTS_AT_ONCE).into_group_map();
        let mut has_proven = false;
        for (nodes, positions) in by_nodes.into_iter().sorted() {
            has_proven |= self.evidence.settle(positions, nodes, budget);
        }
        has_proven
    }

    /// If a check shows that the position was bad already, the blame moves to an earlier move,
    /// which is checked in its turn.
    fn next_checks(&self) -> Vec<Subject> {
        worth_telling(lapses(&self.evidence.game, &self.analyses), &self.prospects)
            .map(|lapse| lapse.missing_checks(&self.evidence))
            .filter(|checks| !checks.is_empty())
            .take(schedule::SUSPECTS_AT_ONCE)
            .flatten()
            .unique()
            .collect()
    }
}

/// The costliest first.
fn lapses<'a>(game: &Game, analyses: &'a [Option<Analysis>]) -> Vec<Lapse<'a>> {
    let lapses = game.played_after_opening().filter_map(|it| Lapse::of(it, game, analyses));
    lapses.sorted_by(|a, b| b.cost().total_cmp(&a.cost())).collect()
}

/// The loser's costliest lapse and the first that let in a win, however small they are, and every
/// other that has a severity.
fn worth_telling<'a>(
    mut lapses: Vec<Lapse<'a>>,
    prospects: &[Option<Prospect>],
) -> impl Iterator<Item = Lapse<'a>> + use<'a> {
    /// Less than this is the noise between two searches.
    const LEAST_COST: f32 = 1.1;
    let defeat = Defeat::of(prospects);
    let may_be_the_cause = |lapse: &Lapse| {
        defeat.is_some_and(|it| it.may_be_due_to(lapse.played.mark, lapse.played.number))
    };
    let fatal = lapses.iter().filter(|lapse| may_be_the_cause(lapse) && lapse.ends_all_hope());
    let first_fatal = fatal.map(|lapse| lapse.played.number).min();
    let is_a_cause = |lapse: &Lapse| may_be_the_cause(lapse) && lapse.cost() >= LEAST_COST;
    let cause = lapses.iter().position(is_a_cause).map(|at| lapses.remove(at));
    let is_told =
        move |lapse: &Lapse| lapse.severity().is_some() || Some(lapse.played.number) == first_fatal;
    cause.into_iter().chain(lapses.into_iter().filter(is_told))
}

fn accuracy(game: &Game, lapses: &[Lapse], mark: Mark) -> Option<f32> {
    let own = lapses.iter().filter(|lapse| lapse.played.mark == mark && lapse.is_telling(game));
    let bits_lost = own.map(|lapse| lapse.cost().log2()).collect_vec();
    let is_measured = !bits_lost.is_empty() && !game.position().board().is_tiny();
    is_measured.then(|| (-bits_lost.iter().sum::<f32>() / bits_lost.len() as f32).exp2())
}
