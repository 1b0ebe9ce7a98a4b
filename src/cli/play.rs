//! `tictactoe` without a command: the game.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, bail};

use super::args::GameArgs;
use super::output;
use crate::app::{App, Dealer, Notice};
use crate::runtime::{self, Exit};
use crate::text::ENGLISH;

pub fn run(args: GameArgs) -> anyhow::Result<ExitCode> {
    let loaded = args.settings.load()?;
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        bail!("the game needs a full-screen terminal; scripts can use `solve` and `move`");
    }
    let warnings = loaded.unknown_keys.into_iter().map(Notice::UnknownKey).collect();
    let dealer = Dealer::new(args.seed.unwrap_or_else(rand::random));
    let mut app = App::new(loaded.settings, dealer, warnings);

    let exit = runtime::run(&mut app, &loaded.file);
    for line in ENGLISH.tally_lines(app.tally()) {
        // The terminal may be gone.
        _ = output::say(&line);
    }
    Ok(match exit.context("the terminal failed")? {
        Exit::Quit => ExitCode::SUCCESS,
        Exit::TerminalClosed => ExitCode::FAILURE,
        // The shell's convention for a process ended by a signal.
        Exit::Signal(signal) => ExitCode::from(128 + signal),
    })
}
