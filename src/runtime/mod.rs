//! Everything with a side effect: the terminal, threads, signals, the clock and the disk.

mod burst;
mod disk;
mod environment;
mod event_loop;
mod line_loop;
mod platform;
mod terminal;
mod timers;
mod worker;

pub use disk::Disk;
pub use environment::{environment, has_full_screen, is_interactive};
pub use event_loop::{Exit, run as play_full_screen};
pub use line_loop::run as play_in_lines;

use std::time::Instant;

use crate::app::Action;

/// What the other threads send to the event loop.
enum Message {
    Input(crossterm::event::Event),
    /// An action that must not happen before this time.
    Due(Instant, Action),
    /// How the writing of a study went.
    Stored(Action),
    /// The process is asked to stop, and must give the terminal back first.
    #[cfg_attr(not(unix), allow(dead_code))]
    Stop,
    /// The process was stopped and now goes on.
    #[cfg_attr(not(unix), allow(dead_code))]
    Continued,
    Leave(Exit),
}
