//! One long proof, with more memory than the program allows itself.
//!
//! `cargo bench --bench frontier -- BOARD GIGABYTES`

#![allow(clippy::unwrap_used)]

mod support;

use std::time::Instant;

use inarow::ai::{Limit, solve};
use support::*;

fn main() {
    let [board, gigabytes] = &arguments()[..] else {
        return println!("nothing to prove: pass a board and the gigabytes for its tables");
    };
    let limit = Limit::none().with_memory(gigabytes.parse::<usize>().unwrap() << 30);
    let start = Instant::now();
    let outcome = solve(&empty_board(board), &limit).outcome;
    let peak = status_field("/proc/self/status", "VmHWM:").unwrap_or_default() / 1024;
    println!("{board}: {outcome:?} in {:.0?}, with {peak} MB", start.elapsed());
}
