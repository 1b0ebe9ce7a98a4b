//! `tictactoe gomocup`: the Gomocup engine protocol on standard input and output.

mod clock;
mod session;

use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::{io, thread};

use super::output;
use crate::line_reader::{BadLine, LineReader};
use session::{Reply, Session, stops_thinking};

/// Managers mean different things by the same words.
#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    Gomocup,
    /// Known by its `START` with two numbers. It calls Renju rule 2, and counts nodes in thousands.
    YixinBoard,
}

pub fn run() -> anyhow::Result<ExitCode> {
    let mut session = Session::new();
    for received in read_ahead() {
        let Received { line, stop } = received?;
        match session.handle(line, stop) {
            Reply::Nothing => {}
            Reply::Say(answer) => output::say(&answer)?,
            Reply::End => break,
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Room for several full boards. Endless input must not fill the memory.
const MOST_LINES_WAITING: usize = 2_000;

struct Received {
    line: Result<String, BadLine>,
    /// Set once a later line says stop. So a stop reaches every request before it, even one that
    /// still waits its turn, and none after it.
    stop: Arc<AtomicBool>,
}

/// Reads standard input on a thread of its own, so that a stop is heard during a search.
fn read_ahead() -> Receiver<io::Result<Received>> {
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
