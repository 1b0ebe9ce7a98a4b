//! The value of each move, as far as it can be proven, and the chances of the best of the others.

use std::time::Duration;

use itertools::Itertools;

use super::is_mostly_proven;
use crate::ai::schedule::review as schedule;
use crate::ai::{
    Analysis, Budget, Candidate, Engine, Limit, Moves, Priority, Request, Value, Verdict,
};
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
    /// How far the search for the estimates came.
    pub depth: u16,
}

impl Values {
    pub(super) fn new(position: &Position, analysis: &Analysis, count: usize) -> Self {
        // Where each move shows its value, the losing ones are part of the picture.
        let shows_all = is_mostly_proven(position.board()) && analysis.lists_every_move();
        let ranked = if shows_all { &analysis.candidates } else { analysis.contenders() };
        let verdicts = analysis.candidates.iter().map(|each| (each.cell, each.verdict));
        Self {
            value: analysis.value,
            depth: analysis.depth,
            best: ranked.iter().take(count).cloned().collect(),
            verdicts: verdicts.sorted_by_key(|&(cell, _)| cell).collect(),
        }
    }

    /// The best moves alone, as the engine gave them.
    pub(super) fn to_analysis(&self, position: &Position) -> Analysis {
        let mut analysis = Analysis::new(position);
        (analysis.value, analysis.candidates) = (self.value, self.best.clone());
        analysis.depth = self.depth;
        analysis
    }

    /// Whether these come from a search that has begun again, and has yet to catch up.
    pub fn lag_behind(&self, earlier: &Self) -> bool {
        self.value.is_none() && self.depth < earlier.depth
    }

    pub fn verdict(&self, cell: Cell) -> Option<Verdict> {
        self.verdicts.iter().find(|(other, _)| *other == cell).map(|&(_, verdict)| verdict)
    }
}

/// How long to think about a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effort {
    /// A few seconds' worth of nodes, for values that go into a review and so must repeat.
    Repeatable,
    For(Duration),
    /// Until it is cancelled, or has nothing left to prove.
    Endless,
}

impl Effort {
    pub const USUAL: Self = Self::For(Self::USUAL_TIME);
    const USUAL_TIME: Duration = Duration::from_secs(3);

    /// Like [`values`].
    pub fn values(
        self,
        position: &Position,
        count: usize,
        limit: Limit,
        mut report: impl FnMut(Values),
    ) -> Values {
        let mut within =
            |limit: &Limit| values(position, count, &mut Budget::new(limit), &mut report);
        match self {
            Self::Repeatable => within(&limit.at_most(schedule::NODES_FOR_A_STUDY)),
            Self::For(time) => within(&limit.with_time(time)),
            // Solver and search share a budget, so it has to have an end: each is thrice the last.
            Self::Endless => {
                let mut time = Self::USUAL_TIME;
                loop {
                    time = time.saturating_mul(3);
                    let found = within(&limit.clone().with_time(time));
                    if found.value.is_some() || limit.is_cancelled() || limit.nodes.is_some() {
                        return found;
                    }
                }
            }
        }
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
