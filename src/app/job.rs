//! Work that is too slow for the drawing thread.
//!
//! No handler starts or stops a job. After every action the app works out which job its state
//! calls for, so an answer can never outlive the state that asked for it.

use std::time::Duration;

use super::{App, Effect, Overlay, Screen, Ticket};
use crate::ai::{self, Choice, Difficulty, Limit};
use crate::game::Position;

/// One frame of the thinking indicator.
const TICK: Duration = Duration::from_millis(120);

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Move { position: Position, level: Difficulty, seed: u64, time: Duration, delay: Duration },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Move(Choice),
}

impl Job {
    /// The least time from the start to the first answer.
    pub fn delay(&self) -> Duration {
        match self {
            Self::Move { delay, .. } => *delay,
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
        match answer {
            Answer::Move(choice) => self.play(choice.cell, Some(choice)),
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
        let Screen::Playing(round) = &self.screen else { return None };
        Some(Job::Move {
            position: *round.position(),
            level: round.computer_to_move()?,
            seed: round.seed_for_move(),
            time: self.settings.think_time,
            delay: self.settings.move_delay,
        })
    }
}
