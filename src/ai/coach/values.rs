//! The value of each move, as far as it can be proven, and the chances of the best of the others.

use itertools::Itertools;

use super::is_mostly_proven;
use crate::ai::{Analysis, Budget, Candidate, Engine, Moves, Priority, Request, Value, Verdict};
use crate::game::{Cell, Position};

/// An [`Analysis`] in the two orders in which it is shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Values {
    /// The position's own result, once that is proven.
    pub value: Option<Value>,
    /// The few best moves, best first.
    pub best: Vec<Candidate>,
    /// Every move that the engine has listed, in reading order.
    pub verdicts: Vec<(Cell, Verdict)>,
}

impl Values {
    pub(super) fn new(position: &Position, analysis: &Analysis, count: usize) -> Self {
        // Where each move shows its value, the losing ones are part of the picture.
        let shows_all = is_mostly_proven(position.board()) && analysis.lists_every_move();
        let ranked = if shows_all { &analysis.candidates } else { analysis.contenders() };
        let verdicts = analysis.candidates.iter().map(|each| (each.cell, each.verdict));
        Self {
            value: analysis.value,
            best: ranked.iter().take(count).cloned().collect(),
            verdicts: verdicts.sorted_by_key(|&(cell, _)| cell).collect(),
        }
    }

    /// The best moves alone, as the engine gave them.
    pub(super) fn to_analysis(&self, position: &Position) -> Analysis {
        let mut analysis = Analysis::new(position);
        (analysis.value, analysis.candidates) = (self.value, self.best.clone());
        analysis
    }

    pub fn verdict(&self, cell: Cell) -> Option<Verdict> {
        self.verdicts.iter().find(|(other, _)| *other == cell).map(|&(_, verdict)| verdict)
    }
}

/// Ranks the `count` best moves, and reports all that is known each time that there is more.
pub(crate) fn values(
    position: &Position,
    count: usize,
    budget: &mut Budget,
    mut report: impl FnMut(Values),
) -> Values {
    let moves = Moves::All { estimates: count };
    let request = Request::new(moves, Priority::Play).with_whole_line();
    let report = |analysis: &Analysis| report(Values::new(position, analysis, count));
    Values::new(position, &Engine::default().analyse(position, request, budget, report), count)
}
