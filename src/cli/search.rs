//! Runs the search of a command: within its time limit, with progress shown, until Ctrl-C.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::process;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::ai::{Budget, Limit};

const INTERRUPTED_STATUS: i32 = 128 + SIGINT;
const PROGRESS_WIDTH: usize = 44;

pub struct Searcher {
    limit: Limit,
    interrupted: Arc<AtomicBool>,
    /// Set outside a search, where the program may be blocked on its input or its output.
    ctrl_c_exits: Arc<AtomicBool>,
}

impl Searcher {
    /// Catches Ctrl-C from now on.
    pub fn new(limit: &Limit) -> io::Result<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        let ctrl_c_exits = Arc::new(AtomicBool::new(true));
        flag::register_conditional_shutdown(SIGINT, INTERRUPTED_STATUS, ctrl_c_exits.clone())?;
        flag::register(SIGINT, interrupted.clone())?;
        Ok(Self {
            limit: limit.clone().with_cancel(interrupted.clone()),
            interrupted,
            ctrl_c_exits,
        })
    }

    /// Searches, and prints what was found. Ctrl-C cuts the search short, and ends the process
    /// after the printing.
    pub fn answer<Found, Printed>(
        &self,
        search: impl FnOnce(&Limit) -> Found,
        print: impl FnOnce(Found) -> Printed,
    ) -> Printed {
        self.ctrl_c_exits.store(false, SeqCst);
        let found = search(&self.limit);
        // `timeout` sends its signal twice, and the second must not cost the answer.
        self.ctrl_c_exits.store(!self.interrupted.load(SeqCst), SeqCst);
        let printed = print(found);
        if self.interrupted.load(SeqCst) {
            process::exit(INTERRUPTED_STATUS);
        }
        printed
    }

    /// Like [`Searcher::answer`], with a progress line if standard error is a terminal. `print` is
    /// also given the number of nodes searched.
    pub fn answer_with_progress<Found, Printed>(
        &self,
        search: impl FnOnce(&mut Budget) -> Found,
        print: impl FnOnce(Found, u64) -> Printed,
    ) -> Printed {
        self.answer(|limit| with_progress(limit, search), |(found, nodes)| print(found, nodes))
    }
}

fn with_progress<T>(limit: &Limit, search: impl FnOnce(&mut Budget) -> T) -> (T, u64) {
    let is_showing = Cell::new(false);
    let show = |nodes, time: Duration| {
        if io::stderr().is_terminal() {
            is_showing.set(true);
            let line = format!("Searching: {:.1} s, {nodes} positions", time.as_secs_f64());
            _ = write!(io::stderr(), "\r{line:PROGRESS_WIDTH$}");
        }
    };
    let budget = &mut Budget::new(limit).with_progress(&show);
    let found = search(budget);
    if is_showing.get() {
        _ = write!(io::stderr(), "\r{:PROGRESS_WIDTH$}\r", "");
    }
    (found, budget.nodes())
}
