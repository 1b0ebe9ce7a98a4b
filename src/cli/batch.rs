//! Feeds the commands their positions or games, from an argument or from standard input.

use std::ffi::OsStr;
use std::io;
use std::process::ExitCode;

use serde::Serialize;

use super::args::PositionArgs;
use super::{game_input, output, rule_flag};
use crate::exchange::{Opened, Terms};
use crate::game::{Board, IllegalMove, Position, PositionError, Rule, fold};
use crate::line_reader::{BadLine, LineReader};
use crate::printable::printable;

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
    for_each(args, "position", |argument| {
        let text = argument.to_string_lossy();
        let position = match game_input::is_file(argument) {
            true => read_game(argument, args).map(|opened| *opened.game.position()),
            false => Position::parse(&text, args.board, rule(args))
                .map_err(|why| explain(why, &text, args)),
        };
        position.map_or_else(|why| Ok(Err(why)), |position| answer(&position))
    })
}

/// The same for games.
pub fn for_each_game(
    args: &PositionArgs,
    mut answer: impl FnMut(&Opened) -> Answered,
) -> anyhow::Result<ExitCode> {
    for_each(args, "game", |argument| {
        read_game(argument, args).map_or_else(|why| Ok(Err(why)), |game| answer(&game))
    })
}

fn rule(args: &PositionArgs) -> Rule {
    args.rule.unwrap_or(Rule::Normal)
}

fn read_game(argument: &OsStr, args: &PositionArgs) -> Result<Opened, String> {
    let terms = Terms {
        forced_board: args.board,
        forced_rule: args.rule,
        ..Terms::usually(Board::CLASSIC, Rule::Normal)
    };
    let text = argument.to_string_lossy();
    // In a script a list that is written out means the same board, however long it is.
    if !game_input::is_file(argument) && needs_a_board(&text, args) {
        Position::parse(&text, None, rule(args)).map_err(|why| explain(why, &text, args))?;
    }
    game_input::read_for_script(argument, terms)
}

/// `what` names the kind of input in a complaint.
fn for_each(
    args: &PositionArgs,
    what: &str,
    mut ask: impl FnMut(&OsStr) -> Answered,
) -> anyhow::Result<ExitCode> {
    rule_flag::check(args.board.unwrap_or(Board::CLASSIC), rule(args))?;
    let argument = game_input::joined(&args.position);
    if argument != "-" {
        let Err(why) = ask(&argument)? else { return Ok(ExitCode::SUCCESS) };
        anyhow::bail!("bad {what}: {why}");
    }

    let mut status = ExitCode::SUCCESS;
    let mut lines = LineReader::new(io::stdin().lock());
    for number in 1u64.. {
        let (text, verdict) = match lines.next_line()? {
            None => break,
            Some(Ok(text) | Err(BadLine::NotUtf8(text))) if is_blank_or_comment(&text) => continue,
            Some(Ok(text)) => (text.clone(), ask(text.trim().as_ref())?),
            Some(Err(bad)) => match &bad {
                BadLine::NotUtf8(text) => (text.clone(), Err(bad.to_string())),
                BadLine::TooLong(_) => (String::new(), Err(bad.to_string())),
            },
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

fn is_blank_or_comment(line: &str) -> bool {
    let line = fold(line);
    line.is_empty() || line.starts_with('#')
}

fn explain(error: PositionError, text: &str, args: &PositionArgs) -> String {
    format!("{error}{}", advice(text, args).unwrap_or_default())
}

fn advice(text: &str, args: &PositionArgs) -> Option<String> {
    if !needs_a_board(text, args) {
        return None;
    }
    let roomier =
        ["gomoku", "20x20"].into_iter().find(|name| !is_off(text, name.parse().ok(), args))?;
    Some(format!("; name a larger one, as in --board {roomier}"))
}

/// Whether a move list leaves the classic board, when no other was named.
fn needs_a_board(text: &str, args: &PositionArgs) -> bool {
    args.board.is_none() && is_off(text, None, args)
}

fn is_off(text: &str, board: Option<Board>, args: &PositionArgs) -> bool {
    let position = Position::parse(text, board, rule(args));
    matches!(position, Err(PositionError::Illegal { why: IllegalMove::OffBoard(_), .. }))
}
