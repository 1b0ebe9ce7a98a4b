//! Changes on their way to the disk. One that fails stays here and is tried again.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use super::{Change, Effect, Effects, Shelf, Ticket};
use crate::exchange::Study;
use crate::settings::FileError;

const RETRY_AFTER: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, Default)]
pub struct Outbox {
    queues: BTreeMap<Shelf, Queue>,
    retry_timer: Option<Ticket>,
}

/// Changes to one shelf are made one at a time and in order, so none overtakes one that failed.
#[derive(Clone, Debug, Default)]
struct Queue {
    writing: Option<Change>,
    waiting: VecDeque<Change>,
    /// Stays until a change succeeds.
    failure: Option<FileError>,
    /// Nothing has happened since that failure, so another try would end the same way.
    is_resting: bool,
}

impl Outbox {
    pub fn push(&mut self, change: Change) {
        let queue = self.queues.entry(change.shelf()).or_default();
        queue.waiting.retain(|earlier| !change.supersedes(earlier));
        queue.waiting.push_back(change);
        queue.is_resting = false;
    }

    /// Hands out the next change of each shelf that is free.
    pub fn send(&mut self, effects: &mut Effects) {
        for queue in self.queues.values_mut() {
            if queue.writing.is_none() && !queue.is_resting {
                queue.writing = queue.waiting.pop_front();
                queue.writing.iter().for_each(|change| effects.store(change.clone()));
            }
        }
        if self.retry_timer.is_none() && self.queues.values().any(|queue| queue.is_resting) {
            let ticket = *self.retry_timer.insert(effects.new_ticket());
            effects.push(Effect::Timer(ticket, RETRY_AFTER));
        }
    }

    pub fn note_written(&mut self, shelf: Shelf) {
        let queue = self.queues.entry(shelf).or_default();
        queue.writing = None;
        queue.failure = None;
    }

    pub fn note_failed(&mut self, shelf: Shelf, error: FileError) {
        let queue = self.queues.entry(shelf).or_default();
        if let Some(failed) = queue.writing.take()
            && !queue.waiting.iter().any(|later| later.supersedes(&failed))
        {
            queue.waiting.push_front(failed);
        }
        queue.failure = Some(error);
        queue.is_resting = true;
    }

    /// Takes out the first study that has been replaced and is not yet set aside.
    pub fn withdraw_replaced_study(&mut self) -> Option<Study> {
        let waiting = &mut self.queues.get_mut(&Shelf::Study)?.waiting;
        let (place, study) =
            waiting.iter().enumerate().find_map(|(place, change)| match change {
                Change::SetStudyAside { study, is_replaced: true } => {
                    Some((place, Study::clone(study)))
                }
                _ => None,
            })?;
        waiting.remove(place);
        Some(study)
    }

    pub fn hear(&mut self, timer: Ticket) {
        if self.retry_timer.take_if(|ticket| *ticket == timer).is_some() {
            self.retry();
        }
    }

    pub fn retry(&mut self) {
        self.queues.values_mut().for_each(|queue| queue.is_resting = false);
    }

    pub fn is_writing(&self, shelf: Shelf) -> bool {
        self.queues.get(&shelf).is_some_and(|queue| queue.writing.is_some())
    }

    pub fn is_empty(&self, shelf: Shelf) -> bool {
        self.queues
            .get(&shelf)
            .is_none_or(|queue| queue.writing.is_none() && queue.waiting.is_empty())
    }

    pub fn failure(&self) -> Option<&FileError> {
        self.queues.values().find_map(|queue| queue.failure.as_ref())
    }
}
