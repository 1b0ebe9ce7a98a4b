//! A thread that does one task at a time. A new task cancels the one before it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

type Task<Kept> = Box<dyn FnOnce(&mut Kept) + Send>;

/// The thread owns a `Kept`, and lends it to each task.
#[derive(Default)]
pub struct Worker<Kept = ()> {
    /// `None` until the first task, so that start-up does not pay for the thread.
    tasks: Option<Sender<Task<Kept>>>,
    cancel: Arc<AtomicBool>,
}

impl<Kept: Default + 'static> Worker<Kept> {
    /// The task is given a flag, and should end soon after that is set.
    pub fn start(&mut self, task: impl FnOnce(&mut Kept, Arc<AtomicBool>) + Send + 'static) {
        self.cancel();
        self.cancel = Arc::default();
        let cancel = self.cancel.clone();
        // A send fails only if the thread has panicked, and then the process is already ending.
        _ = self.tasks.get_or_insert_with(spawn).send(Box::new(move |kept| {
            if !cancel.load(Ordering::Relaxed) {
                task(kept, cancel);
            }
        }));
    }

    pub fn cancel(&self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

fn spawn<Kept: Default + 'static>() -> Sender<Task<Kept>> {
    let (sender, tasks) = mpsc::channel::<Task<Kept>>();
    thread::spawn(move || {
        let mut kept = Kept::default();
        tasks.iter().for_each(|task| task(&mut kept));
    });
    sender
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_task_cancels_the_running_one_and_skips_those_that_wait() {
        let (mut worker, (log, logged)) = (Worker::default(), mpsc::channel());
        let (release, released) = mpsc::channel();
        let first = log.clone();
        worker.start(move |(), cancel| {
            first.send("began").unwrap();
            released.recv().unwrap();
            first
                .send(if cancel.load(Ordering::Relaxed) { "cancelled" } else { "ran on" })
                .unwrap();
        });
        assert_eq!(logged.recv(), Ok("began"));
        for (name, log) in [("second", log.clone()), ("third", log)] {
            worker.start(move |(), _| log.send(name).unwrap());
        }
        release.send(()).unwrap();
        assert_eq!(Vec::from_iter(logged), ["cancelled", "third"]);
    }
}
