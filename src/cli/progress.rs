//! The line that shows a long search is still going, when standard error is a terminal.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

const WIDTH: usize = 44;

#[derive(Default)]
pub struct Progress {
    is_showing: Cell<bool>,
}

impl Progress {
    pub fn show(&self, nodes: u64, time: Duration) {
        if io::stderr().is_terminal() {
            self.is_showing.set(true);
            let line = format!("Searching: {:.1} s, {nodes} positions", time.as_secs_f64());
            _ = write!(io::stderr(), "\r{line:WIDTH$}");
        }
    }

    /// Call before printing an answer.
    pub fn wipe(&self) {
        if self.is_showing.take() {
            _ = write!(io::stderr(), "\r{:WIDTH$}\r", "");
        }
    }
}
