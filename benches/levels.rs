//! Each level against the one below, with colours swapped.
//!
//! `cargo bench --bench levels -- [GAMES A STEP] [BOARD[:RULE]]...`
//!
//! With `balanced` as the first argument, each pair of games starts from such an opening.
//! With `openings`: Black's points between two Experts, from each opening.

#![allow(clippy::unwrap_used)]

mod support;

use std::time::Duration;

use inarow::ai::Difficulty::{self, *};
use inarow::ai::{Limit, Swap2Turn, balanced_opening, choose, swap2_turn};
use inarow::game::{Cell, Mark, Position};
use support::*;

const LEVELS: [Difficulty; 8] =
    [Random, Beginner, Heuristic, Casual, Club, Expert, Master, Perfect];
/// A tenth or so of what Perfect sees in its default second. With nodes, every run plays alike.
const NODES_FOR_PERFECT: u64 = 80_000;

fn main() {
    let mut arguments = arguments().into_iter().peekable();
    let compares_openings = arguments.next_if_eq("openings").is_some();
    let is_balanced = arguments.next_if_eq("balanced").is_some();
    let games = arguments.next().map_or(200, |text| text.parse().unwrap());
    let mut kinds: Vec<String> = arguments.collect();
    if kinds.is_empty() {
        kinds.push("gomoku".into());
        kinds.extend((!compares_openings && !is_balanced).then(|| "ultimate".into()));
    }
    for kind in kinds {
        if compares_openings {
            compare_openings(&kind, games)
        } else {
            compare_levels(&kind, is_balanced, games)
        }
    }
}

fn compare_levels(kind: &str, is_balanced: bool, games: u64) {
    let empty = empty_board(kind);
    let opening = |pair| balanced_opening(empty.board(), empty.rule(), pair as u64);
    let start = |pair| after(empty, opening(pair).filter(|_| is_balanced).unwrap_or_default());
    for (&lower, &upper) in LEVELS.iter().zip(&LEVELS[1..]) {
        let results =
            with_colours_swapped(games, |pair, ours| play(start(pair), pair, ours, upper, lower));
        let record: Record = results.iter().map(|result| result.0).sum();
        let slowest = ms(results.iter().map(|result| result.1).max().unwrap_or_default());
        println!("{kind}, {upper:?} against {lower:?}: {record}; slowest move {slowest:.0} ms");
    }
}

fn compare_openings(kind: &str, games: u64) {
    let (empty, level) = (empty_board(kind), Expert);
    let measure = |opening: &str, start: &dyn Fn(u64) -> Position| {
        let game = |seed| play(start(seed), seed as usize, Mark::X, level, level).0;
        let record: Record = (0..games).map(game).sum();
        println!("{kind}, {level:?}, {opening}: Black {record}");
    };
    measure("free", &|_| empty);
    measure("balanced", &|seed| {
        after(empty, balanced_opening(empty.board(), empty.rule(), seed).unwrap())
    });
    measure("swap2", &|seed| after_swap2(empty, level, seed));
}

/// Between equal levels it does not matter who takes which side.
fn after_swap2(mut position: Position, level: Difficulty, game: u64) -> Position {
    for seed in game * 3.. {
        match swap2_turn(&position, level, seed, &Limit::none()).unwrap() {
            Swap2Turn::Place(stones) => position = after(position, stones),
            _ => break,
        }
    }
    position
}

fn after(start: Position, moves: Vec<Cell>) -> Position {
    moves.into_iter().fold(start, |position, cell| position.play(cell).unwrap())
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
