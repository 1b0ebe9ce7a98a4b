//! Events that wait for their time.

use std::time::Instant;

use crate::app::Event;

#[derive(Default)]
pub struct Timers {
    /// Soonest first; among equals, in the order of arrival.
    waiting: Vec<(Instant, Event)>,
}

impl Timers {
    pub fn add(&mut self, due: Instant, event: Event) {
        let at = self.waiting.partition_point(|&(other, _)| other <= due);
        self.waiting.insert(at, (due, event));
    }

    pub fn next_due(&self) -> Option<Instant> {
        self.waiting.first().map(|&(due, _)| due)
    }

    pub fn take_due(&mut self, now: Instant) -> Option<Event> {
        (self.next_due()? <= now).then(|| self.waiting.remove(0).1)
    }
}
