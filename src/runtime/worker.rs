//! The thread that runs jobs, one at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

use super::Message;
use crate::ai::Limit;
use crate::app::{Action, Job, Ticket};

struct Order {
    ticket: Ticket,
    job: Box<Job>,
    earliest_answer: Instant,
    cancel: Arc<AtomicBool>,
}

pub struct Worker {
    answers: Sender<Message>,
    /// `None` until the first job, so that start-up does not pay for the thread.
    orders: Option<Sender<Order>>,
    cancel: Arc<AtomicBool>,
}

impl Worker {
    pub fn new(answers: Sender<Message>) -> Self {
        Self { answers, orders: None, cancel: Arc::default() }
    }

    pub fn start(&mut self, ticket: Ticket, job: Box<Job>) {
        self.cancel();
        self.cancel = Arc::default();
        let earliest_answer = Instant::now() + job.delay();
        let order = Order { ticket, job, earliest_answer, cancel: self.cancel.clone() };
        // A send fails only if the thread has panicked, and then the process is already ending.
        _ = self.orders.get_or_insert_with(|| spawn(self.answers.clone())).send(order);
    }

    pub fn cancel(&self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

fn spawn(answers: Sender<Message>) -> Sender<Order> {
    let (sender, orders) = mpsc::channel::<Order>();
    thread::spawn(move || {
        for order in orders.iter().filter(|order| !order.cancel.load(Ordering::Relaxed)) {
            order.job.run(Limit::none().with_cancel(order.cancel), &mut |answer| {
                let action = Action::Answer(order.ticket, answer);
                _ = answers.send(Message::Due(order.earliest_answer, action));
            });
        }
    });
    sender
}
