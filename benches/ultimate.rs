//! An ultimate match between the perfect level and another program.
//!
//! `cargo bench --bench ultimate -- PATH [GAMES] [SECONDS A MOVE]`
//!
//! The program is started for each game, with the seconds as its argument. It prints `ready`, and
//! then answers each line that holds the game's moves so far with a line that holds its own.

#![allow(clippy::unwrap_used)]

mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use inarow::ai::{Difficulty, Limit, choose};
use inarow::game::{Board, Cell, Mark, Position, Rule};
use support::*;

fn main() {
    let arguments = arguments();
    let Some(peer) = arguments.first() else {
        return println!("no program given, so no match");
    };
    let games = arguments.get(1).map_or(200, |text| text.parse().unwrap());
    let seconds: f64 = arguments.get(2).map_or(0.1, |text| text.parse().unwrap());
    let limit = &Limit::none().with_time(Duration::from_secs_f64(seconds));

    let results = with_colours_swapped(games, |pair, ours| {
        let mut command = Command::new(peer);
        command.arg(seconds.to_string());
        let mut bot = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(bot.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert_eq!(answers.next().as_deref(), Some("ready"));
        let us = |at: &Position| choose(at, Difficulty::Perfect, pair as u64, limit).unwrap().cell;
        let result = play(pair, ours, us, |at| {
            writeln!(bot.stdin.as_ref().unwrap(), "{at}").unwrap();
            answers.next().unwrap().parse().unwrap()
        });
        bot.wait().unwrap();
        result
    });
    report(&results);
}

/// The result, and the time of each of our moves and of theirs.
type Played = (Record, [Vec<Duration>; 2]);

/// The first two moves are random, and the same for both games of a pair.
fn play(
    pair: usize,
    ours: Mark,
    mut us: impl FnMut(&Position) -> Cell,
    mut them: impl FnMut(&Position) -> Cell,
) -> Played {
    let mut position = Position::new(Board::ULTIMATE, Rule::Normal);
    for ply in 0..2 {
        let random = choose(&position, Difficulty::Random, (2 * pair + ply) as u64, &Limit::none());
        position = position.play(random.unwrap().cell).unwrap();
    }
    let mut times = [Vec::new(), Vec::new()];
    while position.outcome().is_none() {
        let (asked, is_ours) = (Instant::now(), position.to_move() == ours);
        let cell = if is_ours { us(&position) } else { them(&position) };
        times[usize::from(!is_ours)].push(asked.elapsed());
        position = position.play(cell).expect("an illegal move");
    }
    (Record::of(position.outcome().unwrap(), ours), times)
}

fn report(results: &[Played]) {
    let typical = |side: usize| {
        ms(median(results.iter().flat_map(|result| result.1[side].clone()).collect()))
    };
    let record: Record = results.iter().map(|result| result.0).sum();
    println!("{record}; median move {:.0} ms against {:.0} ms", typical(0), typical(1));
}
