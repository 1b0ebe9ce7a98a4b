//! All that depends on the operating system: signals, hang-ups and job control.

pub(super) use imp::{stop_until_continued, watch};

#[cfg(unix)]
mod imp {
    use std::io;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::mpsc::Sender;
    use std::thread;
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Signal, getpgrp, kill_current_process_group};
    use rustix::termios::tcgetpgrp;
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    use crate::runtime::{Exit, Message};

    static TOLD_TO_END: AtomicBool = AtomicBool::new(false);

    /// Turns signals and the closing of the terminal into messages.
    pub(in crate::runtime) fn watch(messages: &Sender<Message>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT])?;
        let sender = messages.clone();
        thread::spawn(move || {
            for signal in signals.forever() {
                TOLD_TO_END.fetch_or(signal != SIGCONT, Ordering::Relaxed);
                _ = sender.send(match signal {
                    SIGCONT => Message::Continued,
                    _ => Message::Leave(Exit::Signal(signal as u8)),
                });
            }
        });
        // Not every hang-up brings SIGHUP, and crossterm's reader spins on a closed terminal
        // rather than fail.
        let sender = messages.clone();
        thread::spawn(move || {
            if hangs_up() {
                _ = sender.send(Message::Leave(Exit::TerminalClosed));
            }
        });
        Ok(())
    }

    /// Sleeps until the terminal closes. Asking for no events leaves only those that end it.
    fn hangs_up() -> bool {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
            && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
    }

    /// Stops the whole job, as Ctrl-Z does outside raw mode, until it is in the foreground again.
    /// False if it was woken to be ended instead: touching the terminal would stop it once more.
    pub fn stop_until_continued() -> bool {
        loop {
            _ = kill_current_process_group(Signal::TSTP);
            // Time for the stop to reach this thread, and afterwards for other signals to be read.
            thread::sleep(Duration::from_millis(20));
            if tcgetpgrp(io::stdin()).map_or(true, |foreground| foreground == getpgrp()) {
                return true;
            }
            thread::sleep(Duration::from_millis(100));
            if TOLD_TO_END.load(Ordering::Relaxed) {
                return false;
            }
        }
    }
}

#[cfg(not(unix))]
mod imp {
    use std::io;
    use std::sync::mpsc::Sender;

    use crate::runtime::Message;

    pub(in crate::runtime) fn watch(_: &Sender<Message>) -> io::Result<()> {
        Ok(())
    }

    pub fn stop_until_continued() -> bool {
        true
    }
}
