//! Where a game was won and lost. A mistake is judged by proofs where they exist, else by chances.

mod evidence;
mod mistake;
mod turning_point;

pub(crate) use mistake::{Mistake, Severity};
pub(crate) use turning_point::TurningPoint;

use super::{Prospect, is_mostly_proven};
use crate::ai::{Budget, Engine};
use crate::game::{Fate, Game, Mark};
use evidence::Evidence;

// Each step takes its share of what the steps before it have left. The rest is for explaining.
const SHARE_FOR_A_FIRST_LOOK: u8 = 6;
const SHARE_FOR_PROOFS_ON_A_SMALL_BOARD: u8 = 85;
const SHARE_FOR_PROOFS: u8 = 25;
const SHARE_FOR_CHANCES: u8 = 45;
const SHARE_FOR_SUSPECTS: u8 = 75;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// X's, in each position from the start to the last. `None` where no search came to it.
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

    pub fn is_proven_throughout(&self) -> bool {
        (0..self.prospects.len()).all(|plies| self.fate_after(plies).is_some())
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
        step(SHARE_FOR_A_FIRST_LOOK, Evidence::estimate);
    }
    let share =
        if is_mostly_proven(board) { SHARE_FOR_PROOFS_ON_A_SMALL_BOARD } else { SHARE_FOR_PROOFS };
    step(share, Evidence::prove);
    step(SHARE_FOR_CHANCES, Evidence::estimate);
    step(SHARE_FOR_SUSPECTS, Evidence::examine_suspects);
    evidence.explain(budget);
    let review = evidence.draft();
    Review { turning_point: Some(TurningPoint::of(game, &review, pupil)), ..review }
}
