//! `tictactoe` without a command, and with `open`, `host` or `join`: the game.

use std::process::ExitCode;

use anyhow::{Context, anyhow};

use super::args::{GameArgs, Source};
use super::setting_flags::SettingFlags;
use super::{input, output};
use crate::app::{App, Event, Lobby, Message, NewGames, Notice, Status, Verb, Wish};
use crate::exchange::ImportOptions;
use crate::online::{Invitation, Place};
use crate::printable::printable;
use crate::runtime::{self, Disk, Exit};
use crate::settings::{Address, Field, Settings};
use crate::storage::{self, Found, Named};
use crate::text::Text;

/// Where the game begins.
pub enum Start<'a> {
    Menu,
    Open(&'a Source),
    /// With the address to listen on, if there is to be no relay.
    Host(Option<&'a Address>),
    Join(&'a [String]),
}

pub fn run(args: GameArgs, start: Start) -> anyhow::Result<ExitCode> {
    let environment = runtime::environment();
    let loaded = match start {
        Start::Open(source) if !source.words.is_empty() && !args.settings.has(Field::Board) => {
            args.settings.load_for_any_board(environment)?
        }
        _ => args.settings.load(environment)?,
    };
    let first = first_message(start, &args.settings, &loaded.settings);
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
    let (table, errors) =
        if disk.is_writable { disk.load_online_game() } else { Default::default() };
    warnings.extend(errors.into_iter().map(Notice::FileFailed));
    let new_games = NewGames::new(args.seed.unwrap_or_else(rand::random), rand::random());
    let mut app = App::new(loaded.settings, new_games, warnings);
    let comes_first = args.seed.is_none() && !args.settings.describe_a_game();
    if let Some(saved) = saved {
        app.offer_saved_game(saved, comes_first);
    }
    if let Some(table) = table {
        app.offer_table(table, comes_first);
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
        // A script has no other way to tell.
        Exit::Quit if !disk.is_writable && has_failed_to_meet(&app) => ExitCode::FAILURE,
        Exit::Quit => ExitCode::SUCCESS,
        Exit::TerminalClosed => ExitCode::FAILURE,
        // The shell's convention for a process ended by a signal.
        Exit::Signal(signal) => ExitCode::from(128 + signal),
    })
}

fn has_failed_to_meet(app: &App) -> bool {
    matches!(app.status(), Status::Lobby(Lobby::Failed(..)))
        || app.table().is_some_and(|table| table.is_broken_off() && table.result().is_none())
}

/// What is done before the first frame.
fn first_message(
    start: Start,
    flags: &SettingFlags,
    settings: &Settings,
) -> Result<Option<Message>, Notice> {
    let wish = match start {
        Start::Menu => return Ok(None),
        Start::Open(source) => return open(source, flags, settings).map(Some),
        Start::Host(None) => Wish::Invite(Place::Call(settings.relay)),
        Start::Host(Some(&address)) => Wish::Invite(Place::Listen(address)),
        Start::Join(words) => {
            Wish::Join(Invitation::parse(&words.join(" ")).map_err(Notice::BadCode)?)
        }
    };
    Ok(Some(Verb::Meet(Box::new(wish)).into()))
}

fn open(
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
