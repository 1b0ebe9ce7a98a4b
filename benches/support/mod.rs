//! What the benchmarks share.

#![allow(dead_code)]

#[path = "../../tests/support/mod.rs"]
mod program;

use std::time::{Duration, Instant};

pub use program::*;

/// The arguments after `--`, without the flag that Cargo adds.
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|argument| argument != "--bench").collect()
}

pub fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

pub fn median<T: Ord + Copy>(mut samples: Vec<T>) -> T {
    samples.sort();
    samples[samples.len() / 2]
}

pub fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// The number in one line of a Linux `/proc/…/status` file.
pub fn status_field(path: impl AsRef<std::path::Path>, name: &str) -> Option<u64> {
    let status = std::fs::read_to_string(path).ok()?;
    status.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}
