//! Feeds the commands their positions or games: from an argument, a file, standard input or the
//! history.

use std::ffi::{OsStr, OsString};
use std::io;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, anyhow, bail};
use serde::Serialize;

use super::args::PositionArgs;
use super::{output, setting_flags};
use crate::app::{FinishedGame, Notice};
use crate::exchange::{self, Heading, ImportOptions, Imported, Opened};
use crate::game::{Board, IllegalMove, Position, PositionError, Rule};
use crate::line_reader::{BadLine, LineReader};
use crate::printable::printable;
use crate::storage::{self, DataDir, Named};
use crate::text::ENGLISH;

/// The outer error is the output's, and ends the command. The inner one refuses only this input.
pub type Answered = io::Result<Result<(), String>>;

/// Calls `answer` for each good position, and reports each bad one.
pub fn for_each_position(
    args: &PositionArgs,
    mut answer: impl FnMut(&Position) -> Answered,
) -> anyhow::Result<ExitCode> {
    for_each(args, "position", |argument, options| match read_position(argument, options) {
        Ok(position) => answer(&position),
        Err(why) => Ok(Err(why)),
    })
}

/// Calls `answer` for each good game, and reports each bad one.
pub fn for_each_game(
    args: &PositionArgs,
    mut answer: impl FnMut(&Imported) -> Answered,
) -> anyhow::Result<ExitCode> {
    for_each(args, "game", |argument, options| match read_game(argument, options) {
        Ok(game) => answer(&game),
        Err(why) => Ok(Err(why)),
    })
}

pub fn last_finished_game() -> anyhow::Result<FinishedGame> {
    let text = output::text();
    let statistics = DataDir::locate().statistics(&AtomicBool::new(false));
    let recent = statistics.map_err(|error| anyhow!((text.problems.file)(&error)))?.recent;
    let (_age, game) = recent.into_iter().next().context(text.review.no_finished_game)?;
    Ok(game)
}

/// A move list may come as several arguments.
pub fn joined(words: &[OsString]) -> OsString {
    words.join(OsStr::new(" "))
}

/// `what` names the kind of input in a complaint.
fn for_each(
    args: &PositionArgs,
    what: &str,
    mut ask: impl FnMut(&OsStr, ImportOptions) -> Answered,
) -> anyhow::Result<ExitCode> {
    if let Some((board, rule)) = args.board.zip(args.rule) {
        setting_flags::variant(board, rule)?;
    }
    let flags = ImportOptions {
        forced_board: args.board,
        forced_rule: args.rule,
        game: args.game,
        ..ImportOptions::usually(Board::CLASSIC, Rule::Normal)
    };
    let argument = joined(&args.position);
    if argument == "-" {
        return for_each_line(args.json, |line, heading| {
            ask(line.as_ref(), flags.with_heading(heading))
        });
    }
    if let Err(why) = ask(&argument, flags)? {
        bail!("bad {what}: {why}");
    }
    Ok(ExitCode::SUCCESS)
}

/// A bad line of standard input is reported, and the rest go on.
fn for_each_line(
    as_json: bool,
    mut ask: impl FnMut(&str, Heading) -> Answered,
) -> anyhow::Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    let (mut lines, mut pending) = (LineReader::new(io::stdin().lock()), PendingHeading::default());
    for number in 1u64.. {
        let Some(line) = lines.next_line()? else { break };
        let text = match &line {
            Ok(text) | Err(BadLine::NotUtf8(text)) => text.as_str(),
            Err(BadLine::TooLong(_)) => "",
        };
        if exchange::begins_a_file(text) {
            bail!(
                "line {number} begins a game file, but - takes one position a line: name /dev/stdin"
            );
        }
        let answered = match (pending.question_on(text), &line) {
            // A comment may be in any encoding.
            (None, Ok(_) | Err(BadLine::NotUtf8(_))) => continue,
            (Some(Ok((question, heading))), Ok(_)) => ask(&question, heading)?,
            (Some(Err(why)), Ok(_)) => Err(why),
            (_, Err(bad)) => Err(bad.to_string()),
        };
        if let Err(why) = answered {
            status = ExitCode::FAILURE;
            output::complain(&format!("line {number}: {why}"));
            if as_json {
                output::say_json(&Refusal { position: &printable(text.trim()), error: &why })?;
            }
        }
    }
    Ok(status)
}

#[derive(Serialize)]
struct Refusal<'a> {
    position: &'a str,
    error: &'a str,
}

/// Holds a heading until the next position or game. It governs no later one, since the next
/// exported game may be one that needs no heading.
#[derive(Default)]
struct PendingHeading(Option<Result<Heading, String>>);

impl PendingHeading {
    /// The position or game on a line, with its heading. A bad heading makes it bad too.
    /// `None` for a blank line or a comment.
    fn question_on(&mut self, line: &str) -> Option<Result<(String, Heading), String>> {
        let (heading, question) = match Heading::split(line) {
            Ok((heading, question)) => (heading.map(Ok), question),
            Err(cause) => (Some(Err((ENGLISH.exchange.problem)(&cause.into()))), String::new()),
        };
        self.0 = heading.or(self.0.take());
        if question.is_empty() {
            return None;
        }
        let heading = self.0.take().unwrap_or(Ok(Heading::default()));
        Some(heading.map(|heading| (question, heading)))
    }
}

/// Remarks go to standard error.
fn read_game(argument: &OsStr, options: ImportOptions) -> Result<Imported, String> {
    let first = |opened: Opened| {
        opened
            .first()
            .map_err(|error| Notice::BadGame(storage::game_path(argument, options), error))
    };
    let opened = storage::open_game(argument, Named::OnCommandLine, options);
    let imported = opened.and_then(first).map_err(|notice| match notice {
        Notice::BadGame(path, error) => {
            let file = path.map_or(String::new(), |path| format!("{}: ", path.display()));
            printable(&file) + &(ENGLISH.exchange.problem)(&error)
        }
        other => ENGLISH.notice(&other),
    })?;
    for &remark in &imported.remarks {
        output::complain(&(ENGLISH.exchange.remark)(remark));
    }
    Ok(imported)
}

/// Unlike a game, a position takes no larger board unasked: in a script, `b4` may well be a slip.
fn read_position(argument: &OsStr, options: ImportOptions) -> Result<Position, String> {
    let text = argument.to_string_lossy();
    let parse_on = |board| Position::parse(&text, board, options.forced_rule.unwrap_or_default());
    // Renju cannot be played on the classic board, so there a list is of gomoku.
    let is_renju_list = options.forced_rule == Some(Rule::Renju) && !text.contains('/');
    let error = match parse_on(options.forced_board.or(is_renju_list.then_some(Board::GOMOKU))) {
        Ok(position) => {
            let fits = options.check_rule(&position);
            return fits.map(|()| position).map_err(|why| (ENGLISH.exchange.problem)(&why.into()));
        }
        Err(error) => error,
    };
    let needs_a_board = options.forced_board.is_none() && is_off_board(&error);
    let has_heading_or_tags = text.contains(['#', '[']);
    let is_named = exchange::is_link(&text) || storage::game_path(argument, options).is_some();
    if has_heading_or_tags && !needs_a_board || is_named {
        return read_game(argument, options).map(|imported| *imported.game.position());
    }
    let fits = |name: &&str| !parse_on(name.parse().ok()).is_err_and(|error| is_off_board(&error));
    match ["gomoku", "20x20"].into_iter().find(fits) {
        Some(name) if needs_a_board => {
            Err(format!("{error}; name a larger one, as in --board {name}"))
        }
        _ => Err(error.to_string()),
    }
}

fn is_off_board(error: &PositionError) -> bool {
    matches!(error, PositionError::Illegal { why: IllegalMove::OffBoard(_), .. })
}
