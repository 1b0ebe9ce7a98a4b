//! Moves that a player likes equally well.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;

use super::choice::{Choice, Reason};
use crate::ai::{Analysis, Candidate, Chance, Rng, Verdict};
use crate::game::{Cell, Position};

/// Beyond these points a game is nearly decided, and a small difference means much.
const OPEN_GAME: RangeInclusive<f32> = 0.1..=0.9;
/// Each side's first five moves.
pub(super) const OPENING_PLIES: usize = 10;

/// At least one cell, and the reason that they share.
///
/// Players return all their ties and chance picks last, so tests can compute odds exactly.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Options {
    pub cells: Vec<Cell>,
    pub reason: Reason,
    chance: Option<Chance>,
}

impl Options {
    pub fn new(cells: Vec<Cell>, reason: Reason) -> Option<Self> {
        (!cells.is_empty()).then_some(Self { cells, reason, chance: None })
    }

    /// The cells with the highest score.
    pub fn best<S: Ord + Copy>(scored: &[(Cell, S)], reason: Reason) -> Option<Self> {
        let top = scored.iter().map(|&(_, score)| score).max()?;
        let cells = scored.iter().filter(|&&(_, score)| score == top).map(|&(cell, _)| cell);
        Self::new(cells.collect(), reason)
    }

    /// The moves within `slack` points of the best, so that no remembered line wins for ever.
    pub fn nearly_best(position: &Position, analysis: &Analysis, slack: f32) -> Option<Self> {
        let (best, others) = analysis.candidates.split_first()?;
        let chance = best.verdict.estimate();
        let open = chance.map(Chance::points).filter(|best| OPEN_GAME.contains(best));
        let is_near = |other: &&Candidate| match other.verdict {
            Verdict::Estimated(other) => open.is_some_and(|best| other.points() > best - slack),
            Verdict::Unknown => best.verdict == Verdict::Unknown,
            Verdict::Proven(_) => false,
        };
        let near = [best].into_iter().chain(others.iter().filter(is_near));
        let cells = near.flat_map(|each| position.equivalent_cells(each.cell));
        Some(Self { chance, ..Self::new(cells.collect(), Reason::Estimate)? })
    }

    /// Completing a line, or else blocking the opponent's.
    pub fn win_or_block(position: &Position) -> Option<Self> {
        let me = position.to_move();
        Self::new(position.winning_cells(me), Reason::Win)
            .or_else(|| Self::new(position.winning_cells(!me), Reason::Block))
    }

    pub fn pick(&self, rng: &mut Rng) -> Option<Choice> {
        self.cells.choose(rng).map(|&cell| Choice {
            cell,
            reason: self.reason,
            chance: self.chance,
        })
    }
}
