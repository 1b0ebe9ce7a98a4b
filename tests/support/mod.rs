//! Runs the real binary, in a home folder of its own. The benchmarks use this too.

#![allow(clippy::unwrap_used, dead_code, unused_imports)]

mod home;
mod terminal;

pub use home::*;
pub use terminal::*;
