//! Whether chances are honest: what `analyse` says of positions, against how their games ended.
//!
//! `cargo bench --bench calibration -- [GAMES] [BOARD[:RULE]]...`

#![allow(clippy::unwrap_used)]

mod support;

use inarow::ai::{Difficulty, Limit, choose};
use inarow::game::{Mark, Outcome, Position};
use support::*;

/// Up to so many moves by weak levels open each game, so that all chances come up.
const LONGEST_OPENING: u64 = 16;
/// Positions close together say much the same.
const EVERY_SO_MANY: usize = 5;
const SECONDS_A_POSITION: &str = "0.01";

fn main() {
    let arguments = arguments();
    let games = arguments.first().map_or(1_000, |text| text.parse().unwrap());
    let usual = ["gomoku", "gomoku:renju", "ultimate"].map(String::from);
    for board in arguments.get(1..).filter(|rest| !rest.is_empty()).unwrap_or(&usual) {
        let judged =
            with_colours_swapped(games, |pair, mark| judge(board, 2 * pair as u64 + mark as u64));
        let mut tenths = [(0.0, 0.0, 0.0); 10];
        for (chance, points) in judged.into_iter().flatten() {
            let (count, said, scored) = &mut tenths[(chance * 10.0) as usize];
            (*count, *said, *scored) = (*count + 1.0, *said + chance, *scored + points);
        }
        for (count, said, scored) in tenths {
            let [said, scored] = [said, scored].map(|sum| 100.0 * sum / count);
            println!("{board}: {count} positions were given {said:.1} % and scored {scored:.1} %");
        }
    }
}

/// For some unproven positions of one game of Master against itself: the mover's chance, and its points.
fn judge(board: &str, game: u64) -> Vec<(f64, f64)> {
    let (mut position, mut asked) = (empty_board(board), Vec::<Position>::new());
    for ply in 0.. {
        let is_opening = ply < 2 + game % LONGEST_OPENING;
        let level = if is_opening { Difficulty::Beginner } else { Difficulty::Master };
        let Some(choice) = choose(&position, level, game * 1_000 + ply, &Limit::none()) else {
            break;
        };
        asked.extend((!is_opening).then_some(position));
        position = position.play(choice.cell).unwrap();
    }
    let asked: Vec<_> = asked.into_iter().step_by(EVERY_SO_MANY).collect();
    let lines: String = asked.iter().map(|position| format!("{position}\n")).collect();
    let (board, rule) = board.split_once(':').unwrap_or((board, "normal"));
    let command = [
        "analyse",
        "--json",
        "--candidates",
        "1",
        "--board",
        board,
        "--rule",
        rule,
        "--time-limit",
        SECONDS_A_POSITION,
        "-",
    ];
    let points = |mover: Mark| match position.outcome().unwrap() {
        Outcome::Won(winner) => f64::from(winner == mover),
        Outcome::Draw => 0.5,
    };
    let answers = Home::new().run(&command, lines).json();
    (asked.iter().zip(answers))
        .filter(|(_, answer)| answer["candidates"][0]["result"] == "unknown")
        .filter_map(|(at, answer)| {
            Some((answer["candidates"][0]["chance"].as_f64()?, points(at.to_move())))
        })
        .collect()
}
