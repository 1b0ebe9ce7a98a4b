//! Work that is too slow for the drawing thread.

use std::time::Duration;

use super::Advice;
use crate::ai::coach::{self, Review};
use crate::ai::{self, Choice, Difficulty, Limit};
use crate::game::{Game, Mark, Position};

/// The most that values or a review may take.
const ANALYSIS: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Move { position: Position, level: Difficulty, seed: u64, time: Duration, delay: Duration },
    Hint { position: Position, time: Duration },
    Values(Position),
    Review { game: Game, pupil: Option<Mark> },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Move(Choice),
    Advice(Advice),
    Review(Review),
}

impl Job {
    /// The least time from the start to the first answer.
    pub fn delay(&self) -> Duration {
        match self {
            Self::Move { delay, .. } => *delay,
            _ => Duration::ZERO,
        }
    }

    /// Does the work. It reads nothing but the job itself.
    pub fn run(&self, limit: Limit, answer: &mut dyn FnMut(Answer)) {
        match self {
            Self::Move { position, level, seed, time, .. } => {
                if let Some(choice) = ai::choose(position, *level, *seed, &limit.with_time(*time)) {
                    answer(Answer::Move(choice));
                }
            }
            Self::Hint { position, time } => {
                if let Some(hint) = coach::hint(position, &limit.with_time(*time)) {
                    answer(Answer::Advice(Advice::Hint(hint)));
                }
            }
            Self::Values(position) => {
                coach::values(position, &limit.with_time(ANALYSIS), |values| {
                    answer(Answer::Advice(Advice::Values(values)))
                });
                answer(Answer::Advice(Advice::NoMoreValues));
            }
            Self::Review { game, pupil } => {
                answer(Answer::Review(coach::review(game, *pupil, &limit.with_time(ANALYSIS))))
            }
        }
    }
}
