//! A five-in-a-row match against any Gomocup engine.
//!
//! `cargo bench --bench gomoku -- 'COMMAND' [MOST GAMES] [MS A MOVE] [BOARD[:exact|:renju]]`

#![allow(clippy::unwrap_used)]

mod support;

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use inarow::game::{Cell, Mark, Outcome, Position, Rule};
use support::*;

struct Engine {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
    has_board: bool,
    slowest: Duration,
}

impl Engine {
    fn start(command: &mut Command, ms_a_move: u64, empty: &Position) -> Self {
        let mut process = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut engine = Self { process, output, has_board: false, slowest: Duration::ZERO };
        engine.ask(&format!("START {}", empty.board().cols()), |line| (line == "OK").then_some(()));
        // Some engines read a match time of 0 as "none left", so they get plenty instead.
        let limits = format!(
            "INFO timeout_turn {ms_a_move}\nINFO timeout_match 100000000\nINFO time_left 100000000"
        );
        let rule = match empty.rule() {
            Rule::Exact => 1,
            Rule::Renju => 4,
            _ => 0,
        };
        engine.send(&format!("{limits}\nINFO max_memory 350000000\nINFO rule {rule}"));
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
        // Rapfi drops a command that comes the instant that it has answered.
        std::thread::sleep(Duration::from_millis(2));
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
    let (games, ms_a_move) = (number(1, 200), number(2, 250));
    let empty = empty_board(arguments.get(3).map_or("gomoku", String::as_str));
    let (openings, peer) = (openings(empty.rule()), Vec::from_iter(peer.split(' ')));

    let play = |opening: &[Cell], ours: Mark| {
        let mut engines = [
            Engine::start(Command::new(PROGRAM).arg("gomocup"), ms_a_move, &empty),
            Engine::start(Command::new(peer[0]).args(&peer[1..]), ms_a_move, &empty),
        ];
        let mut moves = opening.to_vec();
        let mut position = moves.iter().try_fold(empty, |before, &cell| before.play(cell)).unwrap();
        while position.outcome().is_none() {
            let cell = engines[usize::from(position.to_move() != ours)].next_move(&moves);
            position = position.play(cell).expect("an engine made an illegal move");
            moves.push(cell);
        }
        let outcome: Outcome = position.outcome().unwrap();
        let moves: Vec<_> = moves.iter().map(Cell::to_string).collect();
        println!("as {ours}, {outcome:?}: {}", moves.join(" "));
        (Record::of(outcome, ours), engines.each_ref().map(|engine| engine.slowest))
    };
    let games = games.min(2 * openings.len() as u64);
    let results = with_colours_swapped(games, |pair, ours| play(&openings[pair], ours));

    println!("{}", results.iter().map(|result| result.0).sum::<Record>());
    let slowest =
        |side: usize| ms(results.iter().map(|result| result.1[side]).max().unwrap_or_default());
    println!("slowest move: ours {:.0} ms, the peer's {:.0} ms", slowest(0), slowest(1));
}

/// No engine was tuned on the books, and each of their lines is played once with each colour.
fn openings(rule: Rule) -> Vec<Vec<Cell>> {
    let book = match rule {
        Rule::Renju => include_str!("../assets/openings/renju.txt"),
        _ => include_str!("../assets/openings/gomoku.txt"),
    };
    book.lines().map(|line| line.split(' ').map(|cell| cell.parse().unwrap()).collect()).collect()
}
