//! Start-up and `stats` with 100,000 games of history.
//!
//! `cargo bench --bench history`

#![allow(clippy::unwrap_used)]

mod support;

use support::*;

const GAMES: usize = 100_000;

fn main() {
    // The sample's four games of different kinds, each time under a new id.
    let samples = include_str!("../tests/data/formats/history-v1.jsonl").lines().zip(1..).cycle();
    let renamed = |((line, old), new): ((&str, u64), usize)| {
        line.replace(&format!("{old:016x}"), &format!("{new:016x}")) + "\n"
    };
    let homes = [
        Home::new(),
        Home::with_data("history.jsonl", samples.zip(0..GAMES).map(renamed).collect::<String>()),
    ];

    let starts: Vec<_> =
        (0..101).map(|_| homes.each_ref().map(|home| home.play(&[]).started.elapsed())).collect();
    let [empty, full] = [0, 1].map(|at| ms(median(starts.iter().map(|pair| pair[at]).collect())));
    println!(
        "to the whole menu: {empty:.2} ms with no history, {full:.2} ms with {GAMES} games (median of 101)"
    );

    let stats = || assert_eq!(homes[1].run(&["stats", "--json"], "").json()[0]["games"], GAMES);
    println!("stats: {:.0} ms (median of 11)", ms(median((0..11).map(|_| timed(stats)).collect())));
}
