//! Everything with a side effect: the terminal, threads, signals, the clock, the disk and the network.

mod burst;
mod disk;
mod environment;
mod event_loop;
mod full_screen;
mod lines;
mod link;
mod platform;
mod terminal;
mod timers;
mod worker;

pub use disk::Disk;
pub use environment::{environment, has_full_screen, is_interactive};
pub use event_loop::Exit;
pub use full_screen::run as play_full_screen;
pub use lines::run as play_in_lines;
