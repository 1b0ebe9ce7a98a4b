//! Whole-process times for proving empty boards.
//!
//! `cargo bench --bench solver -- [PATH TO BASELINE]`, where the baseline is run as
//! `BASELINE COLS ROWS K` and prints `x`, `o` or `draw`.

#![allow(clippy::unwrap_used)]

mod support;

use std::process::Command;
use std::time::Duration;

use support::*;

/// Each board, its known result, and whether the baseline finishes it in reasonable time.
const BOARDS: [(&str, &str, bool); 10] = [
    ("5x5x4", "draw", true),
    ("6x5x4", "x", true),
    ("6x6x4", "x", true),
    ("6x6x5", "draw", false),
    ("7x7x5", "draw", false),
    ("7x4x4", "draw", false),
    ("8x4x4", "draw", false),
    ("9x4x4", "x", false),
    ("8x7x5", "draw", false),
    ("8x8x5", "draw", false),
];

fn main() {
    let baseline = arguments().into_iter().next();
    if baseline.is_none() {
        println!("no baseline given, so no ratios");
    }
    for (board, result, with_baseline) in BOARDS {
        let ours = time(
            Command::new(PROGRAM).args(["solve", "--json", "--time-limit", "0", "--board", board]),
            &format!("\"result\":\"{result}\""),
        );
        print!("{board}  {result:4} {:9.1} ms", ms(ours));
        if let Some(baseline) = baseline.as_ref().filter(|_| with_baseline) {
            let theirs = time(Command::new(baseline).args(board.split('x')), result);
            print!("   baseline {:7.1} ms, {:.0} times as long", ms(theirs), ms(theirs) / ms(ours));
        }
        println!();
    }
}

/// The median of five runs, each of which must print `expected`.
fn time(command: &mut Command, expected: &str) -> Duration {
    let mut run =
        || assert!(String::from_utf8(command.output().unwrap().stdout).unwrap().contains(expected));
    median((0..5).map(|_| timed(&mut run)).collect())
}
