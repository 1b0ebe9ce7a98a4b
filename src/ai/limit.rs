//! How much a search may do.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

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
    pub(super) nodes: Option<u64>,
    pub(super) time: Option<Duration>,
    pub(super) cancel: Option<Arc<AtomicBool>>,
    memory: Option<usize>,
    threads: Option<NonZero<usize>>,
}

impl Limit {
    /// Each takes a few megabytes beside the tables.
    pub(crate) const MOST_THREADS: usize = 16;
    pub(crate) const USUAL_MEMORY: usize = 192 << 20;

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

    /// Keeps the search tables within so many bytes together, which may be more than they usually get.
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Lets a search of a large board use so many threads, up to 16, and not just one. A search
    /// that is bounded by nodes keeps to one, so that it stays repeatable.
    pub fn with_threads(self, threads: NonZero<usize>) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Like [`Self::with_threads`], where `None` asks for one for each core.
    pub(crate) fn with_threads_or_cores(self, threads: Option<NonZero<usize>>) -> Self {
        Self { threads: threads.or_else(|| thread::available_parallelism().ok()), ..self }
    }

    pub(super) fn threads(&self) -> usize {
        self.threads.map_or(1, NonZero::get).min(Self::MOST_THREADS)
    }

    pub(super) fn threads_for_one_search(&self) -> usize {
        if self.nodes.is_some() { 1 } else { self.threads() }
    }

    /// Tightens the bound on nodes, and never loosens it.
    pub(super) fn at_most(&self, nodes: u64) -> Self {
        self.clone().with_nodes(self.nodes.unwrap_or(nodes).min(nodes))
    }

    /// For a search that must end alike on every machine.
    pub(super) fn without_time(self) -> Self {
        Self { time: None, ..self }
    }

    /// Keeps only the cancel flag, for work whose result must not depend on the caller's bounds.
    pub(super) fn only_the_flag(&self) -> Self {
        Self { cancel: self.cancel.clone(), ..Self::none() }
    }

    /// So many nodes within the same memory, whatever the clock and the flag say.
    pub(super) fn unstoppable(&self, nodes: u64) -> Self {
        Self { memory: self.memory, ..Self::none().with_nodes(nodes) }
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    pub(super) fn is_only_a_flag(&self) -> bool {
        self.cancel.is_some() && self.nodes.is_none() && self.time.is_none()
    }

    /// Bytes for the solver's table.
    pub(super) fn solver_memory(&self) -> usize {
        self.search_memory() * 2
    }

    /// Bytes for the table or tree of a search that estimates.
    pub(super) fn search_memory(&self) -> usize {
        self.memory.unwrap_or(Self::USUAL_MEMORY) / 3
    }

    /// About how many nodes a search can visit, at a microsecond each on each thread.
    pub(super) fn expected_nodes(&self) -> usize {
        let by_time = self.time.map_or(u128::MAX, |time| time.as_micros() * self.threads() as u128);
        by_time.min(self.nodes.map_or(u128::MAX, u128::from)).try_into().unwrap_or(usize::MAX)
    }
}
