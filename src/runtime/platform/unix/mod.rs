//! Linux, macOS and the BSDs.

pub mod job;
mod signals;

pub use signals::{survive_file_size_limit, watch_interrupt, watch_stop};

use std::sync::mpsc::Sender;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;

use crate::runtime::event_loop::{Exit, News};
use crate::runtime::full_screen::Input;

/// Turns signals and the closing of the terminal into news.
pub(in crate::runtime) fn watch(news: &Sender<News<Input>>) -> io::Result<()> {
    signals::watch(news.clone())?;
    // Not every hang-up brings SIGHUP, and crossterm's reader spins on a closed terminal.
    let news = news.clone();
    thread::spawn(move || {
        if wait_for_hang_up() {
            _ = news.send(News::Leave(Exit::TerminalClosed));
        }
    });
    Ok(())
}

/// Sleeps until the terminal closes. False if it cannot be watched.
fn wait_for_hang_up() -> bool {
    let stdin = io::stdin();
    // macOS reports a hang-up only if asked to, and may then return with no event when input comes.
    let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
    while watched[0].revents().is_empty() {
        if retry_on_intr(|| poll(&mut watched, None)).is_err() {
            return false;
        }
    }
    watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}
