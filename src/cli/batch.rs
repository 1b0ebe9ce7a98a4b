//! Feeds the commands their positions or games, from an argument or from standard input.

use std::io;
use std::process::ExitCode;

use serde::Serialize;

use super::args::PositionArgs;
use super::{output, rule_flag};
use crate::game::{Board, Game, IllegalMove, Position, PositionError, fold};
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
    for_each(args, "position", |text| match Position::parse(text, args.board, args.rule) {
        Ok(position) => answer(&position),
        Err(error) => Ok(Err(explain(&error, text, args))),
    })
}

/// The same for games.
pub fn for_each_game(
    args: &PositionArgs,
    mut answer: impl FnMut(&Game) -> Answered,
) -> anyhow::Result<ExitCode> {
    let board = args.board.unwrap_or(Board::CLASSIC);
    for_each(args, "game", |text| match Game::parse(text, board, args.rule) {
        Ok(game) if game.plies() == 0 => Ok(Err("it has no moves".into())),
        Ok(game) => answer(&game),
        Err(_) if Position::parse(text, args.board, args.rule).is_ok() => {
            Ok(Err("a diagram does not say the order of the moves: give a move list".into()))
        }
        Err(error) => Ok(Err(explain(&error, text, args))),
    })
}

/// `what` names the kind of input in a complaint.
fn for_each(
    args: &PositionArgs,
    what: &str,
    mut ask: impl FnMut(&str) -> Answered,
) -> anyhow::Result<ExitCode> {
    rule_flag::check(args.board.unwrap_or(Board::CLASSIC), args.rule)?;
    // A move list may come as several arguments.
    let words: Vec<_> = args.position.iter().map(|word| word.to_string_lossy()).collect();
    let text = words.join(" ");
    if text != "-" {
        let Err(why) = ask(&text)? else { return Ok(ExitCode::SUCCESS) };
        anyhow::bail!("bad {what}: {why}");
    }

    let mut status = ExitCode::SUCCESS;
    let mut lines = LineReader::new(io::stdin().lock());
    for number in 1u64.. {
        let (text, verdict) = match lines.next_line()? {
            None => break,
            Some(Ok(text) | Err(BadLine::NotUtf8(text))) if is_blank_or_comment(&text) => continue,
            Some(Ok(text)) => (text.clone(), ask(&text)?),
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

fn explain(error: &PositionError, text: &str, args: &PositionArgs) -> String {
    format!("{error}{}", advice(text, args).unwrap_or_default())
}

/// For a move list that leaves the classic board, when no other was named.
fn advice(text: &str, args: &PositionArgs) -> Option<String> {
    let fault = |board| Position::parse(text, board, args.rule).err();
    let is_off = |board| {
        matches!(fault(board), Some(PositionError::Illegal { why: IllegalMove::OffBoard(_), .. }))
    };
    let roomier = ["gomoku", "20x20"].into_iter().find(|name| !is_off(name.parse().ok()))?;
    (args.board.is_none() && is_off(None))
        .then(|| format!("; name a larger one, as in --board {roomier}"))
}
