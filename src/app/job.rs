//! Work that is too slow for the drawing thread.
//!
//! No handler starts or stops a job. After every action the app works out which job its state
//! calls for, so an answer can never outlive the state that asked for it.

use std::time::Duration;

use super::{Advice, App, Effect, Overlay, Screen, Ticket};
use crate::ai::coach::{self, Review};
use crate::ai::{self, Choice, Difficulty, Limit};
use crate::game::{Game, Mark, Position};

/// One frame of the thinking indicator.
const TICK: Duration = Duration::from_millis(120);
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

#[derive(Clone, Debug)]
pub(super) struct Running {
    ticket: Ticket,
    job: Job,
    ticks: usize,
}

impl App {
    /// While a job runs: how many frames its indicator has moved on.
    pub fn busy_for(&self) -> Option<usize> {
        self.running.as_ref().map(|running| running.ticks)
    }

    pub(super) fn start_wanted_job(&mut self) {
        let wanted = self.wanted_job();
        if wanted.as_ref() == self.running.as_ref().map(|running| &running.job) {
            return;
        }
        self.running = wanted.map(|job| Running { ticket: self.new_ticket(), job, ticks: 0 });
        match &self.running {
            Some(Running { ticket, job, .. }) => {
                self.effects.push(Effect::Start(*ticket, Box::new(job.clone())));
                self.effects.push(Effect::Timer(*ticket, TICK));
            }
            None => self.effects.push(Effect::Cancel),
        }
    }

    pub(super) fn receive(&mut self, ticket: Ticket, answer: Answer) {
        if self.running.as_ref().is_none_or(|running| running.ticket != ticket) {
            return;
        }
        if let Some(letter) = &mut self.letter {
            letter.before = None;
        }
        let Some(round) = self.screen.round_mut() else { return };
        match answer {
            Answer::Move(choice) => self.play(choice.cell, Some(choice)),
            Answer::Advice(advice) => round.view.receive(advice),
            Answer::Review(review) => {
                if let Screen::GameOver(over) = &mut self.screen {
                    over.review = Some(review);
                }
            }
        }
    }

    pub(super) fn tick(&mut self, ticket: Ticket) {
        if let Some(running) = self.running.as_mut().filter(|running| running.ticket == ticket) {
            running.ticks += 1;
            self.effects.push(Effect::Timer(ticket, TICK));
        }
    }

    fn wanted_job(&self) -> Option<Job> {
        // The game stands still while the player looks elsewhere.
        if !matches!(self.overlay, None | Some(Overlay::Prompt(_))) {
            return None;
        }
        let (round, position, time) = (self.round()?, *self.position()?, self.settings.think_time);
        match (&self.screen, round.computer_to_move()) {
            (Screen::GameOver(over), _) if over.review.is_none() => {
                let mut game = round.game().clone();
                game.go_to_end();
                Some(Job::Review { game, pupil: round.seats.human() })
            }
            (Screen::GameOver(over), _) if over.is_at_end() => None,
            (Screen::Playing(_), Some(level)) => Some(Job::Move {
                position,
                level,
                seed: round.seed_for_move(),
                time,
                delay: self.settings.move_delay,
            }),
            _ => round.view.wanted_job(time),
        }
    }
}
