//! The value of each move, as far as it can be proven, and the chances of the best of the others.

use itertools::Itertools;

use super::{Prospect, is_mostly_proven};
use crate::ai::{
    Analysis, Budget, Candidate, Chance, Engine, Moves, Priority, Request, Value, Verdict,
};
use crate::game::{Cell, Mark, Position};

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
    fn new(position: &Position, analysis: &Analysis, count: usize) -> Self {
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

    /// X's prospect. `position` is the one that these are the values of.
    pub fn prospect(&self, position: &Position) -> Option<Prospect> {
        let mover = position.to_move();
        if let Some(value) = self.value {
            return Some(Prospect::Proven(value.outcome.fate_of(Mark::X)));
        }
        // A proven draw or loss is only the least that the mover has, until others are estimated.
        let is_searched = self.verdicts.iter().any(|(_, verdict)| verdict.estimate().is_some());
        let best = Prospect::of(self.best.first()?.verdict, mover).filter(|_| is_searched)?;
        Some(Prospect::Estimated(Chance::estimated(best.points())).seen_by(mover))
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
