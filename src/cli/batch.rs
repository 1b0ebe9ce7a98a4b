//! Feeds the commands their positions or games, from an argument or from standard input.

use std::ffi::OsStr;
use std::io;
use std::process::ExitCode;

use serde::Serialize;

use super::args::PositionArgs;
use super::{game_input, output, rule_flag};
use crate::exchange::{Heading, ImportOptions, Imported};
use crate::game::{Board, IllegalMove, Position, PositionError, Rule};
use crate::line_reader::{BadLine, LineReader};
use crate::printable::printable;
use crate::storage::game_path;
use crate::text::ENGLISH;

/// What became of a position: the outer error is the output's, the inner one the position's.
pub type Answered = io::Result<Result<(), String>>;

#[derive(Serialize)]
struct Refusal<'a> {
    position: &'a str,
    error: &'a str,
}

/// Calls `answer` for each good position, and reports each bad one.
pub fn for_each_position(
    args: &PositionArgs,
    mut answer: impl FnMut(&Position) -> Answered,
) -> anyhow::Result<ExitCode> {
    for_each(args, "position", |argument, options| {
        read_position(argument, options).map_or_else(|why| Ok(Err(why)), |it| answer(&it))
    })
}

/// The same for games.
pub fn for_each_game(
    args: &PositionArgs,
    mut answer: impl FnMut(&Imported) -> Answered,
) -> anyhow::Result<ExitCode> {
    for_each(args, "game", |argument, options| {
        game_input::read_for_script(argument, options)
            .map_or_else(|why| Ok(Err(why)), |game| answer(&game))
    })
}

/// Unlike a game, a position takes no larger board unasked: in a script, `b4` may well be a slip.
fn read_position(argument: &OsStr, options: ImportOptions) -> Result<Position, String> {
    let text = argument.to_string_lossy();
    let is_game_text = || text.contains(['#', '[']) && !needs_a_board(&text, options);
    match parse(&text, options) {
        Ok(position) => Ok(position),
        Err(_) if is_game_text() || game_path(argument, options).is_some() => {
            game_input::read_for_script(argument, options).map(|opened| *opened.game.position())
        }
        Err(why) => Err(explain(why, &text, options)),
    }
}

/// `what` names the kind of input in a complaint.
fn for_each(
    args: &PositionArgs,
    what: &str,
    mut ask: impl FnMut(&OsStr, ImportOptions) -> Answered,
) -> anyhow::Result<ExitCode> {
    rule_flag::check(args.board.unwrap_or(Board::CLASSIC), args.rule.unwrap_or_default())?;
    let flags = ImportOptions {
        forced_board: args.board,
        forced_rule: args.rule,
        ..ImportOptions::usually(Board::CLASSIC, Rule::Normal)
    };
    let argument = game_input::joined(&args.position);
    if argument != "-" {
        let Err(why) = ask(&argument, flags)? else { return Ok(ExitCode::SUCCESS) };
        anyhow::bail!("bad {what}: {why}");
    }

    let mut status = ExitCode::SUCCESS;
    let (mut lines, mut headings) = (LineReader::new(io::stdin().lock()), Headings::default());
    for number in 1u64.. {
        let Some(line) = lines.next_line()? else { break };
        let text = match &line {
            Ok(text) | Err(BadLine::NotUtf8(text)) => text.as_str(),
            Err(BadLine::TooLong(_)) => "",
        };
        let verdict = match (headings.question_on(text), &line) {
            (None, Ok(_) | Err(BadLine::NotUtf8(_))) => continue,
            (Some(Ok((question, heading))), Ok(_)) => ask(question.as_ref(), flags.under(heading))?,
            (Some(Err(why)), Ok(_)) => Err(why),
            (_, Err(bad)) => Err(bad.to_string()),
        };
        if let Err(why) = verdict {
            status = ExitCode::FAILURE;
            output::complain(&format!("line {number}: {why}"));
            if args.json {
                output::say_json(&Refusal { position: &printable(text.trim()), error: &why })?;
            }
        }
    }
    Ok(status)
}

/// Holds a heading until the question that it is about. It governs no later one, since the next
/// exported game may be one that needs no heading.
#[derive(Default)]
struct Headings(Option<Result<Heading, String>>);

impl Headings {
    /// `None` for a blank line or a comment. A bad heading makes its question bad.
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

fn parse(text: &str, options: ImportOptions) -> Result<Position, PositionError> {
    Position::parse(text, options.forced_board, options.forced_rule.unwrap_or_default())
}

fn explain(error: PositionError, text: &str, options: ImportOptions) -> String {
    let fits =
        |name: &&str| !is_off(text, ImportOptions { forced_board: name.parse().ok(), ..options });
    match ["gomoku", "20x20"].into_iter().find(fits).filter(|_| needs_a_board(text, options)) {
        Some(roomier) => format!("{error}; name a larger one, as in --board {roomier}"),
        None => error.to_string(),
    }
}

/// Whether a move list leaves the classic board, when no other was named.
fn needs_a_board(text: &str, options: ImportOptions) -> bool {
    options.forced_board.is_none() && is_off(text, options)
}

fn is_off(text: &str, options: ImportOptions) -> bool {
    matches!(
        parse(text, options),
        Err(PositionError::Illegal { why: IllegalMove::OffBoard(_), .. })
    )
}
