//! The line that shows a long search is still going, when standard error is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::ai::Limit;

const WIDTH: usize = 44;

static IS_SHOWING: AtomicBool = AtomicBool::new(false);

pub fn attach(limit: Limit) -> Limit {
    if io::stderr().is_terminal() { limit.with_progress(show) } else { limit }
}

/// Call before printing an answer.
pub fn wipe() {
    if IS_SHOWING.swap(false, Ordering::Relaxed) {
        _ = write!(io::stderr(), "\r{:WIDTH$}\r", "");
    }
}

fn show(nodes: u64, time: Duration) {
    IS_SHOWING.store(true, Ordering::Relaxed);
    let line = format!("Searching: {:.1} s, {nodes} positions", time.as_secs_f64());
    _ = write!(io::stderr(), "\r{line:WIDTH$}");
}
