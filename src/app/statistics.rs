//! The all-time record.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{FinishedGame, Ladder, Score, Seats};
use crate::ai::Difficulty;
use crate::game::{Fate, Mark, Outcome, Variant};

/// Games that are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub assisted: bool,
    pub variant: Variant,
    /// `None` for two players, whose games count as X saw them.
    pub level: Option<Difficulty>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u64,
    pub best: u64,
}

impl Streak {
    fn add(&mut self, goes_on: bool) {
        self.current = if goes_on { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub groups: BTreeMap<Group, Score>,
    /// Streaks run over unassisted games against the computer.
    pub wins: Streak,
    pub unbeaten: Streak,
    pub ladder: Ladder,
    /// Newest first, each with how long ago it ended.
    pub recent: Vec<(Duration, FinishedGame)>,
    /// The numbers of the history's lines that could not be read.
    pub skipped_lines: Vec<usize>,
}

impl Statistics {
    /// Games must come in the order in which they were played.
    pub fn add(&mut self, variant: Variant, seats: Seats, assisted: bool, outcome: Outcome) {
        let level = seats.level();
        let fate = outcome.fate_of(seats.human().unwrap_or(Mark::X));
        self.groups.entry(Group { assisted, variant, level }).or_default().add(fate);
        if let Some(level) = level {
            self.ladder.add(variant, level, fate, assisted);
        }
        if level.is_some() && !assisted {
            self.wins.add(fate == Fate::Win);
            self.unbeaten.add(fate != Fate::Loss);
        }
    }

    pub fn total(&self, includes: impl Fn(&Group) -> bool) -> Score {
        self.groups.iter().filter(|(group, _)| includes(group)).map(|(_, &score)| score).sum()
    }
}
