//! A move with the reason for it, and the equally liked moves that it is picked from.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::seq::IndexedRandom;
use strum::{IntoStaticStr, VariantArray};

use crate::ai::{Analysis, Candidate, Chance, Rng, Verdict};
use crate::game::{Cell, Position};

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// Where it plays.
    pub cell: Cell,
    /// Why it plays there.
    pub reason: Reason,
    /// What a search gave it, where one estimated the move.
    pub(crate) chance: Option<Chance>,
}

/// Why the computer chose its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The move wins at once.
    Win,
    /// The opponent would have won there.
    Block,
    /// A good cell for a first mark.
    Opening,
    /// The move keeps the opponent from making two threats at once.
    StopFork,
    /// Chance.
    Random,
    /// The move is proven to win.
    ForcedWin,
    /// The position is a proven draw, and the move holds it.
    Draw,
    /// The position is a proven loss, and the move puts it off.
    Stall,
    /// The move looks best, but nothing is proven.
    Estimate,
}

/// Beyond these points a game is nearly decided, and a small difference means much.
const OPEN_GAME: RangeInclusive<f32> = 0.1..=0.9;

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
        let best = scored.iter().max_set_by_key(|&&(_, score)| score);
        Self::new(best.into_iter().map(|&(cell, _)| cell).collect(), reason)
    }

    /// The moves within `slack` points of the best, so that a line that won once does not always win.
    pub fn nearly_best(position: &Position, analysis: &Analysis, slack: f32) -> Option<Self> {
        let (best, others) = analysis.candidates.split_first()?;
        let chance = best.verdict.estimate();
        let open = chance.map(Chance::points).filter(|best| OPEN_GAME.contains(best));
        // The same points are more of the odds to a side that is far behind or ahead.
        let least = |best: f32| best - slack * 4.0 * best * (1.0 - best);
        let is_near = |other: &&Candidate| match other.verdict {
            Verdict::Estimated(other) => open.is_some_and(|best| other.points() > least(best)),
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
            .or_else(|| Self::blocks(position, position.winning_cells(!me)))
    }

    /// Those of the cells where the opponent would win that are not forbidden.
    pub fn blocks(position: &Position, mut cells: Vec<Cell>) -> Option<Self> {
        cells.retain(|&cell| position.foul_at(cell).is_none());
        Self::new(cells, Reason::Block)
    }

    pub fn pick(&self, rng: &mut Rng) -> Option<Choice> {
        self.cells.choose(rng).map(|&cell| Choice {
            cell,
            reason: self.reason,
            chance: self.chance,
        })
    }
}
