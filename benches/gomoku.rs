//! A 15x15 five-in-a-row match against any Gomocup engine.
//!
//! `cargo bench --bench gomoku -- PATH [GAMES] [MS A MOVE] [THE PEER'S MS A MOVE]`

#![allow(clippy::unwrap_used)]

mod support;

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use inarow::game::{Board, Cell, Mark, Outcome, Position, Rule};
use support::*;

struct Engine {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
    has_board: bool,
    slowest: Duration,
}

impl Engine {
    fn start(command: &mut Command, ms_a_move: u64) -> Self {
        let mut process = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut engine = Self { process, output, has_board: false, slowest: Duration::ZERO };
        engine.ask("START 15", |line| (line == "OK").then_some(()));
        // Some engines read a match time of 0 as "none left", so they get plenty instead.
        let limits = format!(
            "INFO timeout_turn {ms_a_move}\nINFO timeout_match 100000000\nINFO time_left 100000000"
        );
        engine.send(&format!("{limits}\nINFO max_memory 350000000\nINFO rule 0"));
        engine
    }

    fn send(&mut self, lines: &str) {
        self.process.stdin.as_ref().unwrap().write_all(format!("{lines}\n").as_bytes()).unwrap();
    }

    /// Skips the remarks that engines print between answers.
    fn ask<T>(&mut self, lines: &str, read: impl Fn(&str) -> Option<T>) -> T {
        self.send(lines);
        let mut answers = self.output.by_ref().map_while(Result::ok);
        let answer = answers.find_map(|line| {
            assert!(!line.starts_with("ERROR"), "{line}");
            read(line.trim())
        });
        answer.expect("the engine ended without an answer")
    }

    fn next_move(&mut self, moves: &[Cell]) -> Cell {
        let spot = |cell: &Cell| format!("{},{}", cell.col(), cell.row());
        let question = if std::mem::replace(&mut self.has_board, true) {
            format!("TURN {}", spot(moves.last().unwrap()))
        } else {
            let stone = |(ply, cell)| format!("{},{}\n", spot(cell), 1 + (moves.len() - ply) % 2);
            format!("BOARD\n{}DONE", moves.iter().enumerate().map(stone).collect::<String>())
        };
        let asked = Instant::now();
        let cell = self.ask(&question, |line| {
            let (x, y) = line.split_once(',')?;
            Some(Cell::new(x.parse().ok()?, y.parse().ok()?))
        });
        self.slowest = self.slowest.max(asked.elapsed());
        cell
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn main() {
    let arguments = arguments();
    let Some(peer) = arguments.first() else {
        return println!("no engine given, so no match: pass the path of a Gomocup engine");
    };
    let number =
        |at: usize, default| arguments.get(at).map_or(default, |text| text.parse().unwrap());
    let (games, our_ms) = (number(1, 40), number(2, 250));
    let openings: Vec<&str> =
        include_str!("openings.txt").lines().filter(|line| !line.starts_with('#')).collect();

    let play = |opening: &str, ours: Mark| {
        let mut engines = [
            Engine::start(Command::new(PROGRAM).arg("gomocup"), our_ms),
            Engine::start(&mut Command::new(peer), number(3, our_ms)),
        ];
        let mut moves: Vec<Cell> = opening.split(' ').map(|cell| cell.parse().unwrap()).collect();
        let mut position = Position::parse(opening, Some(Board::GOMOKU), Rule::Normal).unwrap();
        while position.outcome().is_none() {
            let cell = engines[usize::from(position.to_move() != ours)].next_move(&moves);
            position = position.play(cell).expect("an engine made an illegal move");
            moves.push(cell);
        }
        let outcome: Outcome = position.outcome().unwrap();
        println!("{opening}: as {ours}, {outcome:?} in {} moves", moves.len());
        (Record::of(outcome, ours), engines.each_ref().map(|engine| engine.slowest))
    };
    let results =
        with_colours_swapped(games, |pair, ours| play(openings[pair % openings.len()], ours));

    println!("{}", results.iter().map(|result| result.0).sum::<Record>());
    let slowest =
        |side: usize| ms(results.iter().map(|result| result.1[side]).max().unwrap_or_default());
    println!("slowest move: ours {:.0} ms, the peer's {:.0} ms", slowest(0), slowest(1));
}
