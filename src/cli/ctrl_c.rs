//! Ctrl-C for the commands that think: it cuts a search short, and the answer is still printed.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::{io, process};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::ai::Limit;

const STATUS: i32 = 128 + SIGINT;

pub struct CtrlC {
    pressed: Arc<AtomicBool>,
    /// Holds outside a search, where the program may be waiting for its input or its output.
    ends_at_once: Arc<AtomicBool>,
}

impl CtrlC {
    pub fn catch() -> io::Result<Self> {
        let ctrl_c = Self { pressed: Arc::default(), ends_at_once: Arc::new(true.into()) };
        flag::register_conditional_shutdown(SIGINT, STATUS, ctrl_c.ends_at_once.clone())?;
        flag::register(SIGINT, ctrl_c.pressed.clone())?;
        Ok(ctrl_c)
    }

    /// Searches within `limit`, and prints what was found. If Ctrl-C stopped the search, the
    /// process ends after the printing.
    pub fn answer<Found, Printed>(
        &self,
        limit: &Limit,
        search: impl FnOnce(&Limit) -> Found,
        print: impl FnOnce(Found) -> Printed,
    ) -> Printed {
        self.ends_at_once.store(false, SeqCst);
        let found = search(&limit.clone().with_cancel(self.pressed.clone()));
        // `timeout` sends its signal twice, and the second must not cost the answer.
        self.ends_at_once.store(!self.pressed.load(SeqCst), SeqCst);
        let printed = print(found);
        if self.pressed.load(SeqCst) {
            process::exit(STATUS);
        }
        printed
    }
}
