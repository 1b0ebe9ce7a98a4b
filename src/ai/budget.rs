//! A limit in use: it counts nodes, watches the clock, and can be handed out in parts.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::limit::Limit;

/// Reading the clock costs as much as a node, and this many take well under a millisecond.
const NODES_BETWEEN_POLLS: u64 = 128;
const FIRST_REPORT: Duration = Duration::from_millis(500);
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);
/// The nodes that a task gets in its first round, and how much more in each later one.
const FIRST_SLICE: u64 = 500;
const SLICE_GROWTH: u64 = 4;
/// For tasks that run side by side. Together they take no more than 48 MB.
const MOST_THREADS: usize = 8;
const MEMORY_FOR_A_THREAD: usize = 6 << 20;

/// A search ran out of its [`Budget`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spent;

pub(crate) struct Budget<'a> {
    limit: &'a Limit,
    started: Instant,
    nodes: u64,
    last_node: u64,
    /// Measured from `started`.
    deadline: Duration,
    progress: Option<&'a dyn Fn(u64, Duration)>,
    next_report: Duration,
    /// Remembers that the clock or the flag said stop, since they are not read on every node.
    stopped: bool,
}

impl<'a> Budget<'a> {
    pub fn new(limit: &'a Limit) -> Self {
        Self {
            limit,
            started: Instant::now(),
            nodes: 0,
            last_node: limit.nodes.unwrap_or(u64::MAX),
            deadline: limit.time.unwrap_or(Duration::MAX),
            progress: None,
            next_report: FIRST_REPORT,
            stopped: false,
        }
    }

    /// Tells `progress` the nodes so far and the time taken, a few times a second.
    pub fn with_progress(self, progress: &'a dyn Fn(u64, Duration)) -> Self {
        Self { progress: Some(progress), ..self }
    }

    pub fn limit(&self) -> &'a Limit {
        self.limit
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the clock or the cancel flag has ended the work.
    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    /// Pays for one node.
    #[inline]
    pub fn spend(&mut self) -> Result<(), Spent> {
        self.check()?;
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
            self.poll();
        }
        Ok(())
    }

    /// Pays for work that was done elsewhere.
    pub fn charge(&mut self, nodes: u64) -> Result<(), Spent> {
        self.nodes = self.nodes.saturating_add(nodes).min(self.last_node.max(self.nodes));
        self.check_now()
    }

    /// Checks every bound, the clock included. It comes before a step that takes as long as thousands
    /// of nodes, since a few such steps would overrun a deadline between two polls.
    pub fn check_now(&mut self) -> Result<(), Spent> {
        self.poll();
        self.check()
    }

    /// Runs `work` on at most `nodes`. `Ok(None)` means that it needed more, and that more are left.
    pub fn slice<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Spent>,
    ) -> Result<Option<T>, Spent> {
        let whole = self.last_node;
        self.last_node = whole.min(self.nodes.saturating_add(nodes));
        let result = work(self);
        self.last_node = whole;
        result.map(Some).or_else(|Spent| self.check().map(|()| None))
    }

    /// Runs `work` on a percentage of the time and nodes that are left.
    pub fn share<T>(&mut self, percent: u8, work: impl FnOnce(&mut Self) -> T) -> T {
        let (deadline, last_node, now) = (self.deadline, self.last_node, self.started.elapsed());
        self.deadline =
            now.saturating_add(deadline.saturating_sub(now) / 100 * percent.into()).min(deadline);
        self.last_node =
            self.nodes + last_node.saturating_sub(self.nodes) / 100 * u64::from(percent);
        let result = work(self);
        (self.deadline, self.last_node) = (deadline, last_node);
        self.poll();
        result
    }

    /// Tries each task on a small slice, then those that needed more on a larger one, and so on.
    /// That way one hard task cannot starve the easy ones. A task can end it all by breaking.
    pub fn in_rounds<T>(
        &mut self,
        tasks: Vec<T>,
        work: impl FnMut(&T, &mut Self) -> Result<ControlFlow<()>, Spent>,
    ) -> Result<(), Spent> {
        self.in_weighted_rounds(tasks.into_iter().map(|task| (task, 1)).collect(), work)
    }

    /// Like [`Self::in_rounds`], with each task's slices multiplied by its weight.
    pub fn in_weighted_rounds<T>(
        &mut self,
        mut tasks: Vec<(T, u64)>,
        mut work: impl FnMut(&T, &mut Self) -> Result<ControlFlow<()>, Spent>,
    ) -> Result<(), Spent> {
        let mut nodes = FIRST_SLICE;
        while !tasks.is_empty() {
            for (task, weight) in std::mem::take(&mut tasks) {
                self.spend()?;
                match self.slice(nodes.saturating_mul(weight), |budget| work(&task, budget))? {
                    Some(ControlFlow::Break(())) => return Ok(()),
                    Some(ControlFlow::Continue(())) => {}
                    None => tasks.push((task, weight)),
                }
            }
            nodes = nodes.saturating_mul(SLICE_GROWTH);
        }
        Ok(())
    }

    /// Runs `work` on each task, on several threads, and hands the results to `done` as they come.
    /// Each task has `nodes` of its own, so its result does not depend on the number of threads.
    pub fn in_parallel<Task: Sync, Found: Send>(
        &mut self,
        tasks: &[Task],
        nodes: u64,
        work: impl Fn(&Task, &mut Budget) -> Found + Sync,
        mut done: impl FnMut(&Task, Found),
    ) {
        let threads = self.limit.threads().min(MOST_THREADS).min(tasks.len());
        let limit = self.limit.at_most(nodes).without_time().with_memory(MEMORY_FOR_A_THREAD);
        let (started, deadline, next) = (self.started, self.deadline, AtomicUsize::new(0));
        let take_tasks = |results: mpsc::Sender<_>| {
            while let Some(task) = tasks.get(next.fetch_add(1, Ordering::Relaxed)) {
                let budget = &mut Budget { started, deadline, ..Budget::new(&limit) };
                budget.poll();
                _ = results.send((task, work(task, budget), budget.nodes));
            }
        };
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, threads) {
                scope.spawn(|| take_tasks(sender));
            }
            for (task, found, nodes) in results {
                self.nodes += nodes;
                self.poll();
                done(task, found);
            }
        });
    }

    /// Runs `work`, and until that is done, `help` for each helper on a thread of its own.
    pub fn with_helpers<Helper: Send>(
        &mut self,
        helpers: impl Iterator<Item = Helper>,
        help: impl Fn(Helper, &mut Budget) + Sync,
        work: impl FnOnce(&mut Self),
    ) {
        let is_done = Arc::new(AtomicBool::new(false));
        let limit = Limit::none().with_cancel(is_done.clone());
        let nodes_of = |helper| {
            let budget = &mut Budget::new(&limit);
            help(helper, budget);
            budget.nodes
        };
        thread::scope(|scope| {
            let threads: Vec<_> = helpers.map(|helper| scope.spawn(|| nodes_of(helper))).collect();
            work(self);
            is_done.store(true, Ordering::Relaxed);
            self.nodes += threads.into_iter().filter_map(|it| it.join().ok()).sum::<u64>();
        });
    }

    #[inline]
    fn check(&self) -> Result<(), Spent> {
        if self.stopped || self.nodes >= self.last_node { Err(Spent) } else { Ok(()) }
    }

    /// Reads the clock and the cancel flag, and reports progress when that is due.
    #[cold]
    fn poll(&mut self) {
        let now = self.started.elapsed();
        self.stopped = self.limit.is_cancelled() || now >= self.deadline;
        if let Some(report) = self.progress.filter(|_| now >= self.next_report) {
            self.next_report = now + BETWEEN_REPORTS;
            report(self.nodes, now);
        }
    }
}
