//! How much a search may do.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// When a search must stop. Each `with_` method adds a bound, and the first one reached counts.
///
/// ```
/// use std::time::Duration;
/// use inarow::ai::Limit;
///
/// let a_second = Limit::none().with_time(Duration::from_secs(1));
/// let repeatable = Limit::none().with_nodes(100_000);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limit {
    nodes: Option<u64>,
    time: Option<Duration>,
    cancel: Option<Arc<AtomicBool>>,
}

impl Limit {
    /// No bound at all.
    pub fn none() -> Self {
        Self::default()
    }

    /// Stops after about this many positions, which is the same on every machine.
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Stops this long after each search begins.
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Stops soon after another thread sets the flag.
    pub fn with_cancel(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }
}

/// A search ran out of its [`Budget`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spent;

/// A [`Limit`] in use: it counts nodes and watches the clock.
pub(crate) struct Budget<'a> {
    limit: &'a Limit,
    nodes: u64,
    last_node: u64,
    deadline: Option<Instant>,
    /// Remembers that the clock or the flag said stop, since they are not read on every node.
    stopped: bool,
}

impl<'a> Budget<'a> {
    const NODES_BETWEEN_LOOKS: u64 = 64;

    pub fn new(limit: &'a Limit) -> Self {
        let deadline = limit.time.and_then(|time| Instant::now().checked_add(time));
        Self {
            limit,
            nodes: 0,
            last_node: limit.nodes.unwrap_or(u64::MAX),
            deadline,
            stopped: false,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Pays for one node.
    pub fn spend(&mut self) -> Result<(), Spent> {
        self.check()?;
        self.nodes += 1;
        if self.nodes.is_multiple_of(Self::NODES_BETWEEN_LOOKS) {
            self.look_up();
        }
        Ok(())
    }

    pub fn check(&self) -> Result<(), Spent> {
        if self.stopped || self.nodes >= self.last_node { Err(Spent) } else { Ok(()) }
    }

    fn look_up(&mut self) {
        let cancelled = self.limit.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed));
        self.stopped = cancelled || self.deadline.is_some_and(|end| Instant::now() >= end);
    }
}
