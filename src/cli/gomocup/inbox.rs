//! Reads the manager's lines on a thread of its own, so that a stop is heard during a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::{io, thread};

use super::session::stops_thinking;
use crate::line_reader::{BadLine, LineReader};

/// Room for several full boards. Endless input must not fill the memory.
const MOST_LINES_WAITING: usize = 2_000;

pub struct Received {
    pub line: Result<String, BadLine>,
    /// Set once a later line says stop. So a stop reaches every request before it, even one that
    /// still waits its turn, and none after it.
    pub stop: Arc<AtomicBool>,
}

/// The lines of standard input, up to its end.
pub fn open() -> Receiver<io::Result<Received>> {
    let (sender, inbox) = mpsc::sync_channel(MOST_LINES_WAITING);
    thread::spawn(move || {
        let mut lines = LineReader::new(io::stdin().lock());
        let mut stop = Arc::<AtomicBool>::default();
        while let Some(line) = lines.next_line().transpose() {
            if let Ok(Ok(line) | Err(BadLine::NotUtf8(line))) = &line
                && stops_thinking(line)
            {
                std::mem::take(&mut stop).store(true, Ordering::Relaxed);
            }
            if sender.send(line.map(|line| Received { line, stop: stop.clone() })).is_err() {
                break;
            }
        }
    });
    inbox
}
