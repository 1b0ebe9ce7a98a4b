//! How good a move is that a player tries in place of a mistake.

use super::evidence::{Depth, search};
use super::lapse::loses_sooner;
use super::{Mistake, Severity};
use crate::ai::coach::{Hint, Lesson, Prospect, Slip};
use crate::ai::{Analysis, Budget, Limit};
use crate::game::{Cell, Position};

/// A try is better than the game only if the game's move had odds lower by this factor.
const LEAST_GAIN: f32 = 1.35;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Try {
    pub grade: Grade,
    /// What the move does if it is as good as the best, and otherwise the opponent's answer.
    pub reason: Option<Hint>,
    /// What a move that is not as good overlooks.
    pub slip: Option<Slip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    AsGood,
    Better,
    NoBetter,
}

/// Searches as deeply as the review did for the mistake. `None` if it is cancelled.
pub(crate) fn judge_try(
    before: &Position,
    mistake: &Mistake,
    cell: Cell,
    limit: &Limit,
) -> Option<Try> {
    if cell == mistake.better.cell {
        return Some(Try {
            grade: Grade::AsGood,
            reason: Some(mistake.better.clone()),
            slip: None,
        });
    }
    if cell == mistake.played {
        let slip = mistake.also.or(mistake.lesson.as_ref().map(|lesson| lesson.slip));
        return Some(Try { grade: Grade::NoBetter, reason: mistake.refutation.clone(), slip });
    }
    let (after, limit) =
        (before.play(cell).ok()?, limit.at_most(Depth::Check.nodes(before.board())));
    let analysis = search(&after, false, &mut Budget::new(&limit))?;
    let got = Prospect::of_position(&analysis).map_or(mistake.got, |prospect| !prospect);
    let (short_by, gain) = (mistake.had.fall_to(got), got.fall_to(mistake.got));
    let is_nearer_the_best =
        if mistake.gave_up { loses_sooner(before, mistake.played, cell) } else { short_by < gain };
    if Severity::of(mistake.had, got).is_none() && is_nearer_the_best {
        let mut own = Analysis::new(before);
        own.revise(cell, &analysis);
        return Some(Try {
            grade: Grade::AsGood,
            reason: own.best().map(|it| Hint::plainest(before, it)),
            slip: None,
        });
    }
    let grade = if gain >= LEAST_GAIN { Grade::Better } else { Grade::NoBetter };
    let reason = analysis.best().map(|answer| Hint::plainest(&after, answer));
    let lesson =
        Lesson::on_the_board(before, cell, mistake.better.cell, reason.as_ref().map(|it| it.cell));
    Some(Try { grade, reason, slip: lesson.map(|lesson| lesson.slip) })
}
