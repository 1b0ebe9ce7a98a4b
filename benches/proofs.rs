//! How much the solver proves on large boards: whole families of empty ones, or a file of wins.
//!
//! `cargo bench --bench proofs -- [PATH TO WINS [BOARD[:RULE]]]`, where each line of that file has a
//! position that the mover can win, up to a tab. The board is gomoku's unless it is given.

#![allow(clippy::unwrap_used)]

mod support;

use std::time::{Duration, Instant};

use inarow::ai::{Limit, solve};
use inarow::game::{Board, Mark, Outcome, Position, Rule};
use support::*;

const LONGEST_SIDE: u8 = 20;
const SECOND: Duration = Duration::from_secs(1);

fn main() {
    let arguments = arguments();
    if let Some(path) = arguments.first() {
        let empty = empty_board(arguments.get(1).map_or("gomoku", String::as_str));
        return wins(&std::fs::read_to_string(path).unwrap(), &empty);
    }
    empty_boards("K = 4, sides of 6 or more", boards(6, 4..=4), Outcome::Won(Mark::X));
    empty_boards("K of 8 or more", boards(3, 8..=LONGEST_SIDE), Outcome::Draw);
}

fn boards(shortest_side: u8, ks: std::ops::RangeInclusive<u8>) -> Vec<Board> {
    let sides = || shortest_side..=LONGEST_SIDE;
    let sizes = || sides().flat_map(|cols| sides().map(move |rows| (cols, rows)));
    ks.flat_map(|k| sizes().filter_map(move |(cols, rows)| Board::new(cols, rows, k).ok()))
        .collect()
}

/// The time that a proof took, if it came within a second.
fn prove(position: &Position, known: Outcome) -> Option<Duration> {
    let start = Instant::now();
    let outcome = solve(position, &Limit::none().with_time(SECOND)).outcome?;
    assert_eq!(outcome, known, "{position}");
    Some(start.elapsed())
}

fn empty_boards(family: &str, boards: Vec<Board>, known: Outcome) {
    let time = |&board| Some((prove(&Position::new(board, Rule::Normal), known)?, board));
    let times: Vec<_> = boards.iter().filter_map(time).collect();
    println!("{family}: {} of {} empty boards proven", times.len(), boards.len());
    if let Some((time, board)) = times.into_iter().max_by_key(|&(time, _)| time) {
        println!("  the slowest is {board}, in {:.0} ms", ms(time));
    }
}

fn wins(file: &str, empty: &Position) {
    let time = |line: &str| {
        let moves = line.split('\t').next().unwrap();
        let position = Position::parse(moves, Some(empty.board()), empty.rule()).unwrap();
        prove(&position, Outcome::Won(position.to_move()))
    };
    let times: Vec<_> = file.lines().filter_map(time).collect();
    let quick = times.iter().filter(|&&time| time <= SECOND / 10).count();
    println!(
        "wins proven in 1 s each: {} of {}, and {quick} in 0.1 s",
        times.len(),
        file.lines().count()
    );
    println!("  the slowest took {:.0} ms", ms(times.into_iter().max().unwrap_or_default()));
}
