//! Where a game was won and lost. A mistake is judged by proofs where they exist, else by chances.

mod evidence;
mod mistake;
mod turning_point;

pub(crate) use mistake::{Mistake, Severity};
pub(crate) use turning_point::TurningPoint;

use super::{Prospect, is_mostly_proven};
use crate::ai::schedule::review as schedule;
use crate::ai::{Budget, Engine};
use crate::game::{Fate, Game, Mark};
use evidence::Evidence;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// X's prospect in each position from the start to the last. `None` where no search came to it.
    pub prospects: Vec<Option<Prospect>>,
    pub mistakes: Vec<Mistake>,
    /// `None` until the review is complete.
    pub turning_point: Option<TurningPoint>,
}

impl Review {
    /// What the position after so many moves is proven to bring X.
    pub fn fate_after(&self, plies: usize) -> Option<Fate> {
        self.prospects[plies]?.fate()
    }

    /// What is wrong with the move that has this number.
    pub fn mistake_at(&self, number: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.number == number)
    }
}

/// Judges the moves before the cursor, and reports a draft after each step. `pupil` is the side
/// whose missed win matters most in a drawn game.
pub(crate) fn review(
    game: &Game,
    pupil: Option<Mark>,
    budget: &mut Budget,
    mut report: impl FnMut(Review),
) -> Review {
    let (board, mut evidence) = (game.position().board(), Evidence::new(game));
    let mut step = |share, work: fn(&mut Evidence, &mut Budget)| {
        budget.share(share, |budget| work(&mut evidence, budget));
        report(evidence.draft());
    };
    if !Engine::solves_at_once(board) {
        step(schedule::SHARE_FOR_A_FIRST_DRAFT, Evidence::estimate);
    }
    let share = if is_mostly_proven(board) {
        schedule::SHARE_FOR_LIKELY_PROOFS
    } else {
        schedule::SHARE_FOR_UNLIKELY_PROOFS
    };
    step(share, Evidence::prove);
    step(schedule::SHARE_FOR_CHANCES, Evidence::estimate);
    step(schedule::SHARE_FOR_SUSPECTS, Evidence::examine_suspects);
    evidence.explain(budget);
    let review = evidence.draft();
    Review { turning_point: Some(TurningPoint::of(game, &review, pupil)), ..review }
}
