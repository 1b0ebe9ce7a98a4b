//! Sums of finished games: the tally of this run, the all-time record, and the levels beaten.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::{Contest, FinishedGame, PuzzleScores, Seats};
use crate::ai::Difficulty;
use crate::game::{Fate, Mark, Outcome, Variant};
use crate::settings::Step;

const WINS_TO_GO_UP: usize = 2;
const LOSSES_TO_GO_DOWN: usize = 3;

/// Finished games as one side saw them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub won: u64,
    pub lost: u64,
    pub drawn: u64,
}

impl Score {
    pub fn games(self) -> u64 {
        self.won + self.lost + self.drawn
    }

    pub fn add(&mut self, fate: Fate) {
        match fate {
            Fate::Win => self.won += 1,
            Fate::Loss => self.lost += 1,
            Fate::Draw => self.drawn += 1,
        }
    }
}

impl std::iter::Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |a, b| Self {
            won: a.won + b.won,
            lost: a.lost + b.lost,
            drawn: a.drawn + b.drawn,
        })
    }
}

/// The score of this run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// As the player saw them.
    pub against_computer: Score,
    /// As Player 1 saw them.
    pub two_players: Score,
    pub online: Score,
}

impl Tally {
    /// `None` for a kind of game that does not count.
    pub fn of(&self, contest: Contest) -> Option<Score> {
        match contest {
            Contest::AgainstComputer => Some(self.against_computer),
            Contest::TwoPlayers => Some(self.two_players),
            Contest::Online => Some(self.online),
            Contest::Watched => None,
        }
    }

    pub(super) fn add(&mut self, contest: Contest, fate: Fate) {
        match contest {
            Contest::AgainstComputer => self.against_computer.add(fate),
            Contest::TwoPlayers => self.two_players.add(fate),
            Contest::Online => self.online.add(fate),
            Contest::Watched => {}
        }
    }
}

/// Games that are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub assisted: bool,
    pub variant: Variant,
    /// `None` between people. Two at one keyboard count as X saw them.
    pub level: Option<Difficulty>,
    pub is_online: bool,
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

/// The all-time record.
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
    pub puzzles: PuzzleScores,
}

impl Statistics {
    /// Games must come in the order in which they were played.
    pub fn add(&mut self, variant: Variant, seats: Seats, assisted: bool, outcome: Outcome) {
        let level = seats.level();
        let fate = outcome.fate_of(seats.you().unwrap_or(Mark::X));
        let is_online = seats.contest() == Contest::Online;
        self.groups.entry(Group { assisted, variant, level, is_online }).or_default().add(fate);
        self.ladder.add(variant, level, fate, assisted);
        if level.is_some() && !assisted {
            self.wins.add(fate == Fate::Win);
            self.unbeaten.add(fate != Fate::Loss);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty() && self.puzzles.is_empty()
    }

    pub fn total(&self, includes: impl Fn(&Group) -> bool) -> Score {
        self.groups.iter().filter(|(group, _)| includes(group)).map(|(_, &score)| score).sum()
    }
}

/// How far the player has climbed the levels of each game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder(BTreeMap<Variant, Climb>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Climb {
    /// The levels that were beaten without hints, values or undo.
    beaten: BTreeSet<Difficulty>,
    /// The latest games, as far as they share their level and their result.
    run: Option<(Difficulty, Fate)>,
    run_length: usize,
}

impl Ladder {
    /// Games must come in the order in which they were played.
    pub fn add(&mut self, variant: Variant, level: Option<Difficulty>, fate: Fate, assisted: bool) {
        let climb = self.0.entry(variant).or_default();
        let Some(level) = level else { return };
        let is_helped_win = assisted && fate == Fate::Win;
        let run = (!is_helped_win).then_some((level, fate));
        climb.run_length = 1 + if climb.run == run { climb.run_length } else { 0 };
        climb.run = run;
        if fate == Fate::Win && !assisted {
            climb.beaten.insert(level);
        }
    }

    /// Takes in the history's ladder, which may or may not hold the games that this one does.
    pub(super) fn merge(&mut self, history: Self) {
        for (game, earlier) in history.0 {
            let beaten = earlier.beaten.clone();
            self.0.entry(game).or_insert(earlier).beaten.extend(beaten);
        }
    }

    /// Whether a game of this kind has been finished, against anyone.
    pub fn has_played(&self, variant: Variant) -> bool {
        self.0.contains_key(&variant)
    }

    /// Weakest first.
    pub fn beaten(&self, variant: Variant) -> Vec<Difficulty> {
        self.0.get(&variant).into_iter().flat_map(|climb| &climb.beaten).copied().collect()
    }

    /// The way to a fairer match than `level`, and the level there, if the latest games show one.
    pub fn advice(&self, variant: Variant, level: Difficulty) -> Option<(Step, Difficulty)> {
        let climb = self.0.get(&variant)?;
        let step = match (climb.run.filter(|run| run.0 == level)?.1, climb.run_length) {
            (Fate::Win, WINS_TO_GO_UP..) => Step::Forward,
            (Fate::Loss, LOSSES_TO_GO_DOWN..) => Step::Back,
            _ => return None,
        };
        Some((step, step.next(Difficulty::offered_on(variant.board()), level)?))
    }
}
