//! How often the review finds the move that decided a game of gomoku.
//!
//! `cargo bench --bench review -- FILE`, where each line of FILE is a move list, a tab
//! and the number of that move.

#![allow(clippy::unwrap_used)]

mod support;

use support::*;

fn main() -> std::io::Result<()> {
    let arguments = arguments();
    let Some(path) = arguments.first() else {
        println!("review: skipped, since no file of games was given");
        return Ok(());
    };
    let (mut games, mut marked, mut named, mut marks) = (0, 0, 0, 0);
    let mut slowest = Default::default();
    for (moves, number) in
        std::fs::read_to_string(path)?.lines().filter_map(|it| it.split_once('\t'))
    {
        let number: u64 = number.trim().parse().map_err(std::io::Error::other)?;
        let mut review = serde_json::Value::Null;
        let command = ["review", "--json", "--board", "gomoku", moves];
        slowest = timed(|| review = run(&command).json().remove(0)).max(slowest);
        let numbers: Vec<_> = (review["moves"].as_array().into_iter().flatten())
            .filter(|entry| entry["verdict"] == "mistake" || entry["verdict"] == "blunder")
            .filter_map(|entry| entry["number"].as_u64())
            .collect();
        println!("move {number}: marked {numbers:?}, turning point {}", review["turning_point"]);
        games += 1;
        marked += usize::from(numbers.contains(&number));
        named += usize::from(review["turning_point"] == number);
        marks += numbers.len();
    }
    println!("Of {games} deciding moves, {marked} are marked and {named} are the turning point.");
    println!("Mistakes and blunders: {:.1} a game.", marks as f64 / f64::from(games));
    println!("The slowest review took {:.0} ms.", ms(slowest));
    Ok(())
}
