//! Each level against the one below, from the empty board, with colours swapped.
//!
//! `cargo bench --bench levels -- [GAMES A STEP] [BOARD[:RULE]]...`

#![allow(clippy::unwrap_used)]

mod support;

use std::time::Duration;

use inarow::ai::Difficulty::{self, *};
use inarow::ai::{Limit, choose};
use inarow::game::{Mark, Position};
use support::*;

const LEVELS: [Difficulty; 8] =
    [Random, Beginner, Heuristic, Casual, Club, Expert, Master, Perfect];
/// A tenth or so of what Perfect sees in its default second. With nodes, every run plays alike.
const NODES_FOR_PERFECT: u64 = 80_000;

fn main() {
    let mut arguments = arguments().into_iter();
    let games = arguments.next().map_or(200, |text| text.parse().unwrap());
    let mut kinds: Vec<String> = arguments.collect();
    if kinds.is_empty() {
        kinds = vec!["gomoku".into(), "ultimate".into()];
    }
    for kind in kinds {
        let start = empty_board(&kind);
        for (&lower, &upper) in LEVELS.iter().zip(&LEVELS[1..]) {
            let results =
                with_colours_swapped(games, |pair, ours| play(start, pair, ours, upper, lower));
            let record: Record = results.iter().map(|result| result.0).sum();
            let slowest = ms(results.iter().map(|result| result.1).max().unwrap_or_default());
            println!("{kind}, {upper:?} against {lower:?}: {record}; slowest move {slowest:.0} ms");
        }
    }
}

/// The result for the upper level, and its slowest move.
fn play(
    mut position: Position,
    pair: usize,
    ours: Mark,
    upper: Difficulty,
    lower: Difficulty,
) -> (Record, Duration) {
    let (limit, mut slowest) = (Limit::none().with_nodes(NODES_FOR_PERFECT), Duration::ZERO);
    for seed in (2 * pair as u64 + ours as u64) * 1_000.. {
        if position.outcome().is_some() {
            break;
        }
        let level = if position.to_move() == ours { upper } else { lower };
        let time = timed(|| {
            position = position.play(choose(&position, level, seed, &limit).unwrap().cell).unwrap()
        });
        slowest = slowest.max(if level == upper { time } else { Duration::ZERO });
    }
    (Record::of(position.outcome().unwrap(), ours), slowest)
}
