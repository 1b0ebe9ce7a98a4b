//! Keeps the front end's slow work in step with the state.
//!
//! No screen starts or stops any. After every action the app works out what its state calls for,
//! so an answer can never outlive the state that asked for it.

use std::time::Duration;

use super::{Effect, Effects, Job, Ticket};

/// One frame of the thinking indicator.
const TICK: Duration = Duration::from_millis(120);

#[derive(Clone, Debug, Default)]
pub struct Background {
    running: Option<Running>,
    is_loading_statistics: bool,
}

#[derive(Clone, Debug)]
struct Running {
    ticket: Ticket,
    job: Job,
    ticks: usize,
}

impl Background {
    pub fn sync_job(&mut self, wanted: Option<Job>, effects: &mut Effects) {
        if wanted.as_ref() == self.running.as_ref().map(|running| &running.job) {
            return;
        }
        let Some(job) = wanted else {
            self.running = None;
            return effects.push(Effect::Cancel);
        };
        let ticket = effects.new_ticket();
        effects.push(Effect::Start(ticket, Box::new(job.clone())));
        effects.push(Effect::Timer(ticket, TICK));
        self.running = Some(Running { ticket, job, ticks: 0 });
    }

    pub fn sync_statistics(&mut self, is_wanted: bool, effects: &mut Effects) {
        if std::mem::replace(&mut self.is_loading_statistics, is_wanted) != is_wanted {
            effects.push(if is_wanted { Effect::LoadStatistics } else { Effect::CancelStatistics });
        }
    }

    pub fn is_running(&self, ticket: Ticket) -> bool {
        self.running.as_ref().is_some_and(|running| running.ticket == ticket)
    }

    pub fn ticks(&self) -> Option<usize> {
        self.running.as_ref().map(|running| running.ticks)
    }

    pub fn tick(&mut self, ticket: Ticket, effects: &mut Effects) {
        if let Some(running) = self.running.as_mut().filter(|running| running.ticket == ticket) {
            running.ticks += 1;
            effects.push(Effect::Timer(ticket, TICK));
        }
    }
}
