//! The line that shows a long search is still going, when standard error is a terminal.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crate::ai::{Budget, Limit};

const WIDTH: usize = 44;

/// Returns the search's answer and the nodes that it took. The line is wiped by then.
pub fn shown_during<T>(limit: &Limit, search: impl FnOnce(&mut Budget) -> T) -> (T, u64) {
    let is_showing = Cell::new(false);
    let show = |nodes, time: Duration| {
        if io::stderr().is_terminal() {
            is_showing.set(true);
            let line = format!("Searching: {:.1} s, {nodes} positions", time.as_secs_f64());
            _ = write!(io::stderr(), "\r{line:WIDTH$}");
        }
    };
    let budget = &mut Budget::new(limit).with_progress(&show);
    let answer = search(budget);
    if is_showing.get() {
        _ = write!(io::stderr(), "\r{:WIDTH$}\r", "");
    }
    (answer, budget.nodes())
}
