//! Keeps the runtime's slow work in step with the state.
//!
//! No screen starts or stops any. After every message the app works out what its state calls for,
//! so an answer can never outlive the state that asked for it.

use std::time::Duration;

use super::{Effect, Effects, Job, Lane, Ticket};

/// One frame of the thinking indicator.
const TICK: Duration = Duration::from_millis(120);

#[derive(Clone, Debug, Default)]
pub struct RunningJobs {
    /// By lane.
    running: [Option<Running>; 2],
    is_loading_statistics: bool,
}

#[derive(Clone, Debug)]
struct Running {
    ticket: Ticket,
    job: Job,
    ticks: usize,
}

impl RunningJobs {
    pub fn sync_jobs(&mut self, mut jobs: Vec<Job>, effects: &mut Effects) {
        for (lane, running) in Lane::BOTH.into_iter().zip(&mut self.running) {
            let wanted = jobs.extract_if(.., |job| job.lane() == lane).next();
            if wanted.as_ref() == running.as_ref().map(|running| &running.job) {
                continue;
            }
            *running = wanted.map(|job| Running { ticket: effects.new_ticket(), job, ticks: 0 });
            match running {
                Some(Running { ticket, job, .. }) => {
                    effects.push(Effect::Start(*ticket, Box::new(job.clone())));
                    effects.push(Effect::Timer(*ticket, TICK));
                }
                None => effects.push(Effect::Cancel(lane)),
            }
        }
    }

    pub fn sync_statistics(&mut self, is_wanted: bool, effects: &mut Effects) {
        if std::mem::replace(&mut self.is_loading_statistics, is_wanted) != is_wanted {
            effects.push(if is_wanted { Effect::LoadStatistics } else { Effect::CancelStatistics });
        }
    }

    pub fn job(&self, ticket: Ticket) -> Option<&Job> {
        self.running
            .iter()
            .flatten()
            .find(|running| running.ticket == ticket)
            .map(|running| &running.job)
    }

    pub fn jobs(&self) -> impl Iterator<Item = &Job> {
        self.running.iter().flatten().map(|running| &running.job)
    }

    pub fn ticks(&self) -> Option<usize> {
        self.running.iter().flatten().next().map(|running| running.ticks)
    }

    pub fn tick(&mut self, ticket: Ticket, effects: &mut Effects) {
        if let Some(running) =
            self.running.iter_mut().flatten().find(|running| running.ticket == ticket)
        {
            running.ticks += 1;
            effects.push(Effect::Timer(ticket, TICK));
        }
    }
}
