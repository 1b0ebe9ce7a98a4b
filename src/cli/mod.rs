//! The command line: one file for each subcommand, and what they share.

mod analyse;
mod args;
mod completions;
mod config;
mod export;
mod gomocup;
mod input;
mod json;
mod man;
mod next_move;
mod output;
mod play;
mod puzzles;
mod review;
mod search;
mod setting_flags;
mod solve;
mod stats;
#[cfg(feature = "train")]
pub mod train;

use std::process::ExitCode;

use args::{Cli, Subcommand};
use play::Start;

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    output::exit_status(Cli::read().map_err(Into::into).and_then(dispatch))
}

fn dispatch(cli: Cli) -> anyhow::Result<ExitCode> {
    match cli.command {
        None => play::run(cli.game, Start::Menu),
        Some(Subcommand::Host(args)) => {
            play::run(cli.game.and(args.game), Start::Host(args.listen.as_ref()))
        }
        Some(Subcommand::Join(args)) => play::run(cli.game.and(args.game), Start::Join(&args.code)),
        Some(Subcommand::Open(args)) => {
            play::run(cli.game.and(args.game), Start::Open(&args.source))
        }
        Some(Subcommand::Puzzles(args)) => puzzles::run(&args),
        Some(Subcommand::Export(args)) => export::run(&args),
        Some(Subcommand::Solve(args)) => solve::run(&args),
        Some(Subcommand::Move(args)) => next_move::run(&args),
        Some(Subcommand::Analyse(args)) => analyse::run(&args),
        Some(Subcommand::Review(args)) => review::run(&args),
        Some(Subcommand::Stats(args)) => stats::run(&args),
        Some(Subcommand::Completions { shell }) => completions::run(shell),
        Some(Subcommand::Man) => man::run(),
        Some(Subcommand::Gomocup) => gomocup::run(),
        Some(Subcommand::Config(flags)) => config::run(cli.game.settings.and(flags)),
    }
}
