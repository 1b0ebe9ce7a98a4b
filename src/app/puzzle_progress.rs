//! What the player has done at puzzles, and so which should come next.

use std::collections::{BTreeMap, BTreeSet};

use strum::{IntoStaticStr, VariantArray};

use super::{FinishedGame, Streak};
use crate::ai::Limit;
use crate::ai::puzzles::{self, LENGTHS, Puzzle, PuzzleKind};
use crate::game::{Game, Mark, Variant};

/// Each puzzle solved without help is a step, and this many steps make puzzles one move longer.
/// A failure takes back as many.
const STEPS_PER_MOVE: u8 = 2;
const DAILY_LENGTH: u8 = 3;
/// How many of the latest games are looked through for missed wins.
const GAMES_LOOKED_THROUGH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Made,
    /// With the days since 1970, in UTC.
    Daily(u64),
    /// With the id of the player's game.
    Game(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Finish {
    Solved,
    /// A hint was given, and the puzzle is not solved yet.
    Hinted,
    /// Solved after a hint.
    Helped,
    /// A wrong move, or a look at the solution.
    Failed,
    /// Solved after all, with a failure already on record.
    Retried,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    pub variant: Variant,
    pub kind: PuzzleKind,
    pub moves: u8,
    pub origin: Origin,
    pub finish: Finish,
}

/// The puzzles that Statistics counts together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PuzzleGroup {
    pub variant: Variant,
    pub kind: PuzzleKind,
    pub moves: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PuzzleScore {
    pub solved: u64,
    /// Of the solved ones, those that took no hint and no second try.
    pub unaided: u64,
    /// Whether or not they were solved afterwards.
    pub failed: u64,
}

pub type PuzzleScores = BTreeMap<PuzzleGroup, PuzzleScore>;

/// How the player stands with the puzzle of the day.
#[derive(Clone, Debug, PartialEq)]
pub struct Dailies {
    /// Each game has its own puzzle.
    pub solved_today: Vec<Variant>,
    /// On which any game's was solved, up to today, or to yesterday while today's is open.
    pub days_running: usize,
}

/// All that follows from the attempts so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleProgress {
    pub scores: PuzzleScores,
    streaks: BTreeMap<Variant, Streak>,
    steps: BTreeMap<(Variant, PuzzleKind), u8>,
    solved: BTreeSet<(Variant, Origin)>,
    /// For the puzzles that come back: what solving one counts as, after a hint or a failure.
    counts_as: BTreeMap<(Variant, Origin), Finish>,
}

impl PuzzleProgress {
    /// Attempts must come in the order in which they were made.
    pub fn add(&mut self, Attempt { variant, kind, moves, origin, finish }: Attempt) {
        self.count(PuzzleGroup { variant, kind, moves }, finish);
        let steps = self.steps.entry((variant, kind)).or_default();
        let floor = steps_for(moves);
        match finish {
            // No further than one move beyond what was solved, which may be all that a board has.
            Finish::Solved if origin == Origin::Made => {
                *steps = (*steps + 1).clamp(floor + 1, floor + STEPS_PER_MOVE)
            }
            Finish::Failed if origin == Origin::Made => {
                *steps = (*steps).min(floor + 1).saturating_sub(STEPS_PER_MOVE)
            }
            _ => {}
        }
        let streak = self.streaks.entry(variant).or_default();
        match finish {
            Finish::Solved => streak.current += 1,
            Finish::Failed => streak.current = 0,
            Finish::Hinted | Finish::Helped | Finish::Retried => {}
        }
        streak.best = streak.best.max(streak.current);
        let puzzle = (variant, origin);
        match finish {
            _ if origin == Origin::Made => {}
            Finish::Hinted => _ = self.counts_as.entry(puzzle).or_insert(Finish::Helped),
            Finish::Failed => _ = self.counts_as.insert(puzzle, Finish::Retried),
            Finish::Solved | Finish::Helped | Finish::Retried => _ = self.solved.insert(puzzle),
        }
    }

    fn count(&mut self, group: PuzzleGroup, finish: Finish) {
        if finish == Finish::Hinted {
            return;
        }
        let score = self.scores.entry(group).or_default();
        score.solved += u64::from(finish != Finish::Failed);
        score.unaided += u64::from(finish == Finish::Solved);
        score.failed += u64::from(finish == Finish::Failed);
    }

    pub fn streak(&self, variant: Variant) -> Streak {
        self.streaks.get(&variant).copied().unwrap_or_default()
    }

    pub fn dailies(&self, today: u64) -> Dailies {
        let todays = self.solved.iter().filter(|(_, origin)| *origin == Origin::Daily(today));
        let solved_today: Vec<_> = todays.map(|&(variant, _)| variant).collect();
        let days: BTreeSet<_> = self.solved.iter().map(|&(_, origin)| origin).collect();
        let earlier = (0..today).rev().take_while(|&day| days.contains(&Origin::Daily(day)));
        Dailies {
            days_running: earlier.count() + usize::from(!solved_today.is_empty()),
            solved_today,
        }
    }

    /// What solving this puzzle now would count as.
    pub(super) fn counts_as(&self, variant: Variant, origin: Origin) -> Finish {
        self.counts_as.get(&(variant, origin)).copied().unwrap_or(Finish::Solved)
    }

    pub fn length(&self, variant: Variant, kind: PuzzleKind) -> u8 {
        let steps = self.steps.get(&(variant, kind)).copied().unwrap_or(0);
        (LENGTHS.start() + steps / STEPS_PER_MOVE).min(*kind.lengths(variant).end())
    }

    pub(super) fn set_length(&mut self, variant: Variant, kind: PuzzleKind, moves: u8) {
        self.steps.insert((variant, kind), steps_for(moves));
    }

    pub(super) fn has_solved(&self, variant: Variant, origin: Origin) -> bool {
        self.solved.contains(&(variant, origin))
    }
}

fn steps_for(moves: u8) -> u8 {
    (moves.clamp(*LENGTHS.start(), *LENGTHS.end()) - LENGTHS.start()) * STEPS_PER_MOVE
}

/// What choosing a puzzle needs from the disk and the clock.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleSources {
    pub progress: PuzzleProgress,
    /// Newest first.
    pub games: Vec<FinishedGame>,
    pub today: u64,
}

/// The next puzzle: the day's if that is set, else a missed win if these games hold one, else a new one.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleRequest {
    pub variant: Variant,
    pub kind: PuzzleKind,
    pub moves: u8,
    pub seed: u64,
    pub day: Option<u64>,
    games: Vec<(u64, Game, Mark)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleDelivery {
    pub request: PuzzleRequest,
    pub puzzle: Option<(Puzzle, Origin)>,
    /// If no puzzle of the length turned up, the lengths that did.
    pub lengths_instead: Option<Vec<u8>>,
}

impl PuzzleRequest {
    pub(super) fn new(variant: Variant, kind: PuzzleKind, moves: u8, seed: u64) -> Self {
        Self { variant, kind, moves, seed, day: None, games: Vec::new() }
    }

    pub(super) fn or_from_games(
        self,
        games: &[FinishedGame],
        is_open: impl Fn(Origin) -> bool,
    ) -> Self {
        let is_of_this_kind =
            |finished: &&FinishedGame| finished.game.position().variant() == self.variant;
        let own = games
            .iter()
            .filter(|finished| is_of_this_kind(finished) && finished.seats.level().is_some())
            .filter_map(|finished| Some((finished, finished.seats.you()?)))
            .take(GAMES_LOOKED_THROUGH);
        let open = own.filter(|(finished, _)| is_open(Origin::Game(finished.id)));
        Self {
            games: open
                .map(|(finished, mark)| (finished.id, finished.game.clone(), mark))
                .collect(),
            ..self
        }
    }

    pub(super) fn fulfil(&self, limit: &Limit) -> PuzzleDelivery {
        let make = |moves, seed, origin| {
            Some((puzzles::make(self.variant, self.kind, moves, seed, limit)?, origin))
        };
        let missed = |(id, game, mark): &(u64, Game, Mark)| {
            Some((puzzles::missed_win(game, *mark, limit)?, Origin::Game(*id)))
        };
        let puzzle = match self.day {
            Some(day) => make(DAILY_LENGTH, day, Origin::Daily(day)),
            None => self
                .games
                .iter()
                .find_map(missed)
                .or_else(|| make(self.moves, self.seed, Origin::Made)),
        };
        if puzzle.is_some() {
            return PuzzleDelivery { request: self.clone(), puzzle, lengths_instead: None };
        }
        let lengths = puzzles::lengths_found(self.variant, self.kind, limit);
        let nearest = lengths.iter().min_by_key(|length| length.abs_diff(self.moves));
        let puzzle = nearest.and_then(|&moves| make(moves, self.seed, Origin::Made));
        PuzzleDelivery {
            request: self.clone(),
            lengths_instead: (!lengths.contains(&self.moves)).then_some(lengths),
            puzzle,
        }
    }
}
