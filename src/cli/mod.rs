//! The command line: arguments, and one file for each subcommand.

mod args;
mod batch;
mod completions;
mod config;
mod gomocup;
mod next_move;
mod output;
mod play;
mod progress;
mod setting_flags;
mod solve;
mod stats;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use args::{Cli, Subcommand};

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let outcome = match Cli::read() {
        Ok(cli) => dispatch(cli),
        Err(usage) => return output::usage(&usage),
    };
    outcome.unwrap_or_else(|error| {
        // Whoever read our output has seen enough.
        if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        if let Some(usage) = error.downcast_ref::<clap::Error>() {
            return output::usage(usage);
        }
        output::complain(&format!("{error:#}"));
        ExitCode::FAILURE
    })
}

fn dispatch(cli: Cli) -> anyhow::Result<ExitCode> {
    match cli.command {
        None => play::run(cli.game),
        Some(Subcommand::Solve(args)) => solve::run(&args),
        Some(Subcommand::Move(args)) => next_move::run(&args),
        Some(Subcommand::Stats(args)) => stats::run(&args),
        Some(Subcommand::Completions { shell }) => completions::run(shell),
        Some(Subcommand::Gomocup) => gomocup::run(),
        Some(Subcommand::Config(flags)) => config::run(cli.game.settings.and(flags)),
    }
}
