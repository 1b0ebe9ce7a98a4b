//! Notices that the terminal has closed. Not every hang-up brings SIGHUP, and crossterm's reader
//! spins on a closed terminal rather than fail.

use std::sync::mpsc::Sender;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;

use crate::runtime::{Exit, Message};

pub(super) fn watch(messages: Sender<Message>) {
    thread::spawn(move || {
        if hangs_up() {
            _ = messages.send(Message::Leave(Exit::TerminalClosed));
        }
    });
}

/// Sleeps until the terminal closes. False if it cannot be watched.
fn hangs_up() -> bool {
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
