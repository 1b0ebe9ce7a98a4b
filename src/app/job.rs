//! Work that is too slow for the drawing thread.

use std::time::Duration;

use super::{Advice, PuzzleDelivery, PuzzleRequest};
use crate::ai::coach::{self, Effort, Hint, Mistake, Try};
use crate::ai::puzzles::{self, Aim, Judgement};
use crate::ai::{self, Budget, Choice, Difficulty, Limit, Swap2Turn, Tables};
use crate::game::{Cell, Game, Mark, Position};

/// How many moves values rank.
pub(super) const RANKED_MOVES: usize = 5;

/// Each lane runs one job at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// For what the player is waiting for.
    Main,
    /// For long work that must not start again whenever the player asks for something.
    Background,
}

impl Lane {
    pub const BOTH: [Self; 2] = [Self::Main, Self::Background];
}

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Move {
        position: Position,
        level: Difficulty,
        seed: u64,
        time: Duration,
        delay: Duration,
    },
    Swap2 {
        position: Position,
        level: Difficulty,
        seed: u64,
        time: Duration,
        delay: Duration,
    },
    Hint {
        position: Position,
        time: Duration,
    },
    Threat {
        passed: Position,
        time: Duration,
    },
    Values(Position, Effort),
    Review {
        game: Game,
        pupil: Option<Mark>,
    },
    /// A move in place of a mistake.
    Try {
        before: Position,
        mistake: Box<Mistake>,
        cell: Cell,
    },
    Puzzle(PuzzleRequest),
    /// A move in a puzzle, by the position that it led to.
    Judge {
        after: Position,
        aim: Aim,
        delay: Duration,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Move(Choice),
    Swap2(Swap2Turn),
    Advice(Advice),
    Try(Box<Try>),
    Puzzle(Box<PuzzleDelivery>),
    Judgement(Judgement),
}

impl Job {
    pub fn lane(&self) -> Lane {
        match self {
            Self::Move { .. }
            | Self::Swap2 { .. }
            | Self::Hint { .. }
            | Self::Threat { .. }
            | Self::Values(..)
            | Self::Try { .. }
            | Self::Judge { .. } => Lane::Main,
            Self::Review { .. } | Self::Puzzle(_) => Lane::Background,
        }
    }

    /// The least time from the start to the first answer.
    pub fn delay(&self) -> Duration {
        match self {
            Self::Move { delay, .. } | Self::Swap2 { delay, .. } | Self::Judge { delay, .. } => {
                *delay
            }
            _ => Duration::ZERO,
        }
    }

    /// Does the work. It reads nothing but the job, and for a move the tables of the moves before.
    pub fn run(&self, tables: &mut Tables, limit: Limit, answer: &mut dyn FnMut(Answer)) {
        // Other work makes tables of its own, and there is room for one set.
        if !matches!(self, Self::Move { .. }) {
            *tables = Tables::default();
        }
        match self {
            Self::Move { position, level, seed, time, .. } => {
                let limit = &limit.with_time(*time);
                if let Some(choice) = ai::choose_with(tables, position, *level, *seed, limit) {
                    answer(Answer::Move(choice));
                }
            }
            Self::Swap2 { position, level, seed, time, .. } => {
                if let Some(turn) = ai::swap2_turn(position, *level, *seed, &limit.with_time(*time))
                {
                    answer(Answer::Swap2(turn));
                }
            }
            Self::Hint { position, time } => {
                let found = coach::best_move(position, &limit.with_time(*time));
                answer(Answer::Advice(Advice::BestMove(found)));
            }
            Self::Threat { passed, time } => {
                let found = coach::best_move(passed, &limit.with_time(*time));
                answer(Answer::Advice(Advice::Threat(
                    found.best().map(|best| Hint::of(passed, best)),
                )));
            }
            Self::Values(position, effort) => {
                let report = |found| answer(Answer::Advice(Advice::Values(found)));
                let all = effort.rank(position, RANKED_MOVES, limit, report);
                answer(Answer::Advice(Advice::LastValues(all)));
            }
            Self::Try { before, mistake, cell } => {
                if let Some(verdict) = coach::judge_try(before, mistake, *cell, &limit) {
                    answer(Answer::Try(Box::new(verdict)));
                }
            }
            Self::Puzzle(request) => answer(Answer::Puzzle(Box::new(request.fulfil(&limit)))),
            Self::Judge { after, aim, .. } => {
                answer(Answer::Judgement(puzzles::judge(after, aim, &limit)))
            }
            Self::Review { game, pupil } => {
                let mut report = |review| answer(Answer::Advice(Advice::Review(Box::new(review))));
                let whole = coach::review(game, *pupil, &mut Budget::new(&limit), &mut report);
                report(whole);
            }
        }
    }
}
