//! The value of each move, as far as it can be proven, and good guesses where it cannot.

use crate::ai::perfect::estimate;
use crate::ai::{Budget, Limit, Solver, Value};
use crate::game::{Cell, Outcome, Position};

const CANDIDATES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finding {
    Proven(Value),
    /// Unproven, but among the few that look best.
    Candidate,
}

/// Reports each finding as it is made. A later one for the same cell replaces the earlier.
pub(crate) fn values(position: &Position, limit: &Limit, mut report: impl FnMut(Cell, Finding)) {
    let (solver, budget) = (&mut Solver::new(position, limit), &mut Budget::new(limit));
    let (mut spoken_for, mut has_win) = (Vec::new(), false);
    budget.share(20, |budget| {
        solver.value_moves(position, position.legal_cells(), budget, |cell, value| {
            spoken_for.push(cell);
            has_win |= value.outcome == Outcome::Won(position.to_move());
            report(cell, Finding::Proven(value));
        });
    });
    let mut unproven = position.legal_cells();
    unproven.retain(|cell| !spoken_for.contains(cell));

    for _ in 0..if has_win { 0 } else { CANDIDATES.min(unproven.len()) } {
        let cell = budget.share(12, |budget| estimate(position, &spoken_for, budget).cell);
        spoken_for.push(cell);
        report(cell, Finding::Candidate);
    }
    solver.value_moves(position, unproven, budget, |cell, value| {
        report(cell, Finding::Proven(value))
    });
}
