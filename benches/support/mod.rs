//! What the benchmarks share.

#![allow(dead_code, unused_imports)]

#[path = "../../tests/support/mod.rs"]
mod program;

use std::time::{Duration, Instant};

use inarow::game::{Mark, Outcome, Position, Rule};
pub use program::*;

/// The arguments after `--`, without the flag that Cargo adds.
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|argument| argument != "--bench").collect()
}

/// From a board with an optional rule, as in `gomoku` or `9x9x5:exact`.
pub fn empty_board(kind: &str) -> Position {
    let (board, rule) = kind.split_once(':').unwrap_or((kind, "normal"));
    let rule = match rule {
        "normal" => Rule::Normal,
        "exact" => Rule::Exact,
        "misere" => Rule::Misere,
        "renju" => Rule::Renju,
        _ => panic!("{rule} is not normal, exact, misere or renju"),
    };
    Position::new(board.parse().unwrap(), rule)
}

pub fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

pub fn median<T: Ord + Copy>(mut samples: Vec<T>) -> T {
    samples.sort();
    samples[samples.len() / 2]
}

pub fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// The number in one line of a Linux `/proc/…/status` file.
pub fn status_field(path: impl AsRef<std::path::Path>, name: &str) -> Option<u64> {
    let status = std::fs::read_to_string(path).ok()?;
    status.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}

/// Plays `games / 2` pairs of games, once with each mark.
///
/// The two marks run side by side: in a game only one player thinks at a time, so each has a core.
pub fn with_colours_swapped<T: Send>(games: u64, play: impl Fn(usize, Mark) -> T + Sync) -> Vec<T> {
    let half = |mark| (0..games as usize / 2).map(|pair| play(pair, mark)).collect::<Vec<_>>();
    std::thread::scope(|scope| {
        let halves = [Mark::X, Mark::O].map(|mark| scope.spawn(move || half(mark)));
        halves.into_iter().flat_map(|half| half.join().unwrap()).collect()
    })
}

/// Games won, lost and drawn. It prints with one standard error.
#[derive(Clone, Copy, Default)]
pub struct Record([u32; 3]);

impl Record {
    pub fn of(outcome: Outcome, ours: Mark) -> Self {
        Self(
            [Outcome::Won(ours), Outcome::Won(!ours), Outcome::Draw]
                .map(|each| u32::from(each == outcome)),
        )
    }
}

impl std::iter::Sum for Record {
    fn sum<I: Iterator<Item = Self>>(records: I) -> Self {
        records.fold(Self::default(), |all, one| Self([0, 1, 2].map(|at| all.0[at] + one.0[at])))
    }
}

impl std::fmt::Display for Record {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [won, lost, drawn] = self.0;
        let games = f64::from(won + lost + drawn);
        let mean = (f64::from(won) + f64::from(drawn) / 2.0) / games;
        let variance = (f64::from(won) + f64::from(drawn) / 4.0) / games - mean * mean;
        let (percent, error) = (100.0 * mean, 100.0 * (variance / games).sqrt());
        write!(
            f,
            "won {won}, lost {lost}, drawn {drawn}: {percent:.1} ± {error:.1} % of the points"
        )
    }
}
