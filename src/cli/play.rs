//! `tictactoe` without a command, and `tictactoe open`: the game.

use std::process::ExitCode;

use anyhow::{Context, anyhow};

use super::args::{GameArgs, Source};
use super::setting_flags::SettingFlags;
use super::{input, output};
use crate::app::{App, Event, Message, NewGames, Notice, Verb};
use crate::exchange::ImportOptions;
use crate::printable::printable;
use crate::runtime::{self, Disk, Exit};
use crate::settings::{Field, Settings};
use crate::storage::{self, Found, Named};
use crate::text::Text;

/// With `open`, it begins on the analysis board.
pub fn run(args: GameArgs, open: Option<&Source>) -> anyhow::Result<ExitCode> {
    let environment = runtime::environment();
    let loaded = args.settings.load(environment)?;
    let first =
        open.map(|source| first_message(source, &args.settings, &loaded.settings)).transpose();
    let first = first.map_err(|notice| {
        anyhow!(Text::of(loaded.settings.language, environment).notice(&notice))
    })?;
    let disk = Disk::new(loaded.file, runtime::is_interactive());

    let mut warnings: Vec<_> = loaded.unknown_keys.into_iter().map(Notice::UnknownKey).collect();
    let mut saved = None;
    match disk.is_writable.then(|| disk.data_dir.load_game()) {
        None | Some(Ok(Found::Nothing)) => {}
        Some(Ok(Found::Game(game))) => saved = Some(*game),
        Some(Ok(Found::SetAside(file))) => warnings.insert(0, file.into()),
        Some(Err(error)) => warnings.insert(0, Notice::NotSaved(error)),
    }
    let new_games = NewGames::new(args.seed.unwrap_or_else(rand::random), rand::random());
    let mut app = App::new(loaded.settings, new_games, warnings);
    if let Some(saved) = saved {
        app.offer_saved_game(saved, args.seed.is_none() && !args.settings.describe_a_game());
    }

    let play = if args.plain || !runtime::has_full_screen() {
        runtime::play_in_lines
    } else {
        runtime::play_full_screen
    };
    let exit = play(&mut app, &disk, environment, first);
    if disk.is_writable
        && let Some(game) = app.own_saved_game()
    {
        // A failure to save is reported below.
        _ = disk.data_dir.save_game_if_none(game);
    }
    let text = Text::of(app.settings().language, environment);
    if let Some(error) = app.save_failure() {
        output::complain(&printable(&(text.problems.left_unsaved)(&(text.problems.file)(error))));
    }
    for line in text.tally_lines(app.tally(), app.settings()) {
        // The terminal may be gone.
        _ = output::say(&line);
    }
    Ok(match exit.context("input or output failed")? {
        Exit::Quit => ExitCode::SUCCESS,
        Exit::TerminalClosed => ExitCode::FAILURE,
        // The shell's convention for a process ended by a signal.
        Exit::Signal(signal) => ExitCode::from(128 + signal),
    })
}

/// What `tictactoe open` does before the first frame.
fn first_message(
    Source { words, number }: &Source,
    flags: &SettingFlags,
    settings: &Settings,
) -> Result<Message, Notice> {
    if words.is_empty() {
        let names_a_game = flags.has(Field::Board) || flags.has(Field::Rule);
        return Ok(if names_a_game { Verb::StudyPickedGame } else { Verb::LastStudy }.into());
    }
    let options = ImportOptions {
        forced_board: flags.has(Field::Board).then_some(settings.board),
        forced_rule: flags.has(Field::Rule).then_some(settings.rule),
        game: *number,
        ..ImportOptions::usually(settings.board, settings.usual_rule())
    };
    storage::open_game(&input::joined(words), Named::OnCommandLine, options)
        .map(|opened| Event::Opened(opened).into())
}
