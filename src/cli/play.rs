//! `tictactoe` without a command: the game.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, bail};

use super::args::GameArgs;
use super::output;
use crate::app::{App, Dealer, Notice};
use crate::runtime::{self, Disk, Exit};
use crate::storage::{Found, Memory};
use crate::text::ENGLISH;

pub fn run(args: GameArgs) -> anyhow::Result<ExitCode> {
    let loaded = args.settings.load()?;
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        bail!("the game needs a full-screen terminal; scripts can use `solve` and `move`");
    }
    let disk = Disk { settings_file: loaded.file, memory: Memory::locate() };
    let mut warnings: Vec<_> = loaded.unknown_keys.into_iter().map(Notice::UnknownKey).collect();
    let mut saved = None;
    match disk.memory.load_game() {
        Ok(Found::Nothing) => {}
        Ok(Found::Game(game)) => saved = Some(*game),
        Ok(Found::SetAside { path, is_newer }) => {
            warnings.insert(0, Notice::SaveSetAside { path, is_newer })
        }
        Err(error) => warnings.insert(0, Notice::GamesNotSaved(error)),
    }
    let dealer = Dealer::new(args.seed.unwrap_or_else(rand::random), rand::random());
    let mut app = App::new(loaded.settings, dealer, warnings);
    if let Some(saved) = saved {
        app.offer(saved, args.seed.is_none() && !args.settings.describe_a_game());
    }

    let exit = runtime::run(&mut app, &disk);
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
