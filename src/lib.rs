//! k-in-a-row games: the rules, a computer player, and the `tictactoe` terminal game.
//!
//! The library is [`game`], the rules, and [`ai`], the computer player and the solver.
//! The rest is private, and each part imports only those after it:
//!
//! | Module | Job |
//! |---|---|
//! | `cli` | Arguments and subcommands |
//! | `runtime` | The event loop, the terminal, threads and signals |
//! | `storage` | Files |
//! | `ui` | Drawing, and reading keys and the mouse |
//! | `plain` | The same in plain lines of text |
//! | `text` | Every sentence that a player reads |
//! | `app` | The state machine |
//! | `online` | What two copies of the program say to each other |
//! | `exchange` | Games as SGF, .psq and pasted text |
//! | `settings` | Settings and key bindings |
//!
//! To follow a key from the terminal to the screen, read `runtime/event_loop.rs`, then
//! `App::update` in `app/mod.rs`, `app/state.rs`, `app/screens/playing.rs` and `ui/screens/game.rs`.

pub mod ai;
pub mod game;

mod app;
mod cli;
mod exchange;
mod keyword;
mod line_reader;
mod online;
mod plain;
mod printable;
mod runtime;
mod settings;
mod storage;
#[cfg(test)]
mod testing;
mod text;
mod ui;

/// The body of the binary's `main`. It is not part of the library's interface.
#[doc(hidden)]
pub use cli::run as run_program;

/// The same for the `train` binary.
#[cfg(feature = "train")]
#[doc(hidden)]
pub use cli::train::run as run_trainer;
