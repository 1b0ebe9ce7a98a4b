//! The value of each move, as far as it can be proven, and good guesses where it cannot.

use std::collections::BTreeMap;

use crate::ai::{Analysis, Budget, Engine, Limit, Moves, Priority, Request, Verdict};
use crate::game::{Cell, Position};

pub(crate) type Values = BTreeMap<Cell, Verdict>;

const REQUEST: Request = Request::new(Moves::All { estimates: 3 }, Priority::Play);

/// Reports all that is known each time that there is more.
pub(crate) fn values(position: &Position, limit: &Limit, mut report: impl FnMut(Values)) {
    let mut report = |analysis: &Analysis| {
        report(analysis.candidates.iter().map(|each| (each.cell, each.verdict)).collect());
    };
    let analysis =
        Engine::default().analyse(position, REQUEST, &mut Budget::new(limit), &mut report);
    report(&analysis);
}
