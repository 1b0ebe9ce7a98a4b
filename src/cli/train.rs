//! The `train` program, which is built only with the feature of that name.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, value_parser};

use super::output;
use crate::ai::training::{self, Plan, Weights};

/// Fits the engine's weights to games that it plays against itself on the gomoku board.
#[derive(Parser)]
#[command(name = "train")]
struct Args {
    /// Where to write the weights, after each generation
    output: PathBuf,
    /// The weights to start from [default: the built-in ones]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Rounds of playing and fitting
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    generations: u64,
    /// Games in each generation
    #[arg(long, default_value_t = 1_400, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// Positions searched for each move
    #[arg(long, default_value_t = 25_000, value_parser = value_parser!(u64).range(100..))]
    nodes: u64,
    /// Picks the openings
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// Runs the trainer with the process's arguments.
pub fn run() -> ExitCode {
    output::exit_status(train(Args::parse()))
}

fn train(Args { output, from, generations, games, nodes, seed }: Args) -> anyhow::Result<ExitCode> {
    let read = |path: &PathBuf| anyhow::Ok(Weights::parse(&fs::read_to_string(path)?)?);
    let mut weights = match &from {
        Some(path) => read(path).with_context(|| path.display().to_string())?,
        None => Weights::built_in(),
    };
    let cannot_write = || format!("cannot write {}", output.display());
    // Found out now rather than after the games.
    fs::File::options().create(true).append(true).open(&output).with_context(cannot_write)?;
    for number in 1..=generations {
        let generation =
            training::train(&weights, Plan { games, nodes, seed: seed.wrapping_add(number) });
        weights = generation.weights;
        fs::write(&output, weights.to_json()).with_context(cannot_write)?;
        let (samples, losses) = (generation.samples, generation.losses);
        output::say(&format!("generation {number}: {samples} samples, loss in bits {losses:.4?}"))?;
    }
    Ok(ExitCode::SUCCESS)
}
