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
    pub fn new(position: &Position, analysis: &Analysis, count: usize) -> Self {
        // Where each move shows its value, the losing ones are part of the picture.
        let shows_all = is_mostly_proven(position.board()) && analysis.lists_every_move();
        let ranked = if shows_all { &analysis.candidates } else { analysis.contenders() };
        let verdicts = analysis.candidates.iter().map(|each| (each.cell, each.verdict));
        Self {
            value: analysis.value,
            depth: analysis.depth,
            best: with_mirrors_alike(position, &ranked[..count.min(ranked.len())]),
            verdicts: verdicts.sorted_by_key(|&(cell, _)| cell).collect(),
        }
    }

    pub fn verdict(&self, cell: Cell) -> Option<Verdict> {
        self.verdicts.iter().find(|(other, _)| *other == cell).map(|&(_, verdict)| verdict)
    }
}

/// A search gives mirror images slightly different chances. Each gets that of the first, and follows it.
fn with_mirrors_alike(position: &Position, ranked: &[Candidate]) -> Vec<Candidate> {
    let alike = |(place, candidate): (usize, &Candidate)| {
        if candidate.verdict.proven().is_some() {
            return (place, candidate.clone());
        }
        let mirrors = position.equivalent_cells(candidate.cell);
        let first = ranked.iter().position(|it| mirrors.contains(&it.cell)).unwrap_or(place);
        (first, Candidate { verdict: ranked[first].verdict, ..candidate.clone() })
    };
    let placed = ranked.iter().enumerate().map(alike).sorted_by_key(|&(place, _)| place);
    placed.map(|(_, candidate)| candidate).collect()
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

    /// Ranks the `count` best moves, and reports each time that there is more to show.
    pub fn rank(
        self,
        position: &Position,
        count: usize,
        limit: Limit,
        mut report: impl FnMut(Analysis),
    ) -> Analysis {
        let mut shown = Values::default();
        let mut report_news = |analysis: &Analysis| {
            let mut values = Values::new(position, analysis, count);
            // A large board shows only its best moves, while hundreds of others may be proven lost.
            if !is_mostly_proven(position.board()) {
                values.verdicts.clear();
            }
            if values != shown {
                shown = values;
                report(analysis.clone());
            }
        };
        let mut within =
            |limit: &Limit| search(position, count, &mut Budget::new(limit), &mut report_news);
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

/// The `count` best moves, for a caller that waits for the end of the search.
pub(crate) fn values(position: &Position, count: usize, budget: &mut Budget) -> Values {
    Values::new(position, &search(position, count, budget, |_| {}), count)
}

fn search(
    position: &Position,
    count: usize,
    budget: &mut Budget,
    report: impl FnMut(&Analysis),
) -> Analysis {
    let request = Request::new(Moves::All { estimates: count }, Priority::Play).with_whole_line();
    Engine::default().analyse(position, request, budget, report)
}
