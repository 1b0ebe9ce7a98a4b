//! `tictactoe export`

use std::process::ExitCode;

use anyhow::anyhow;
use serde::Serialize;

use super::args::ExportArgs;
use super::input::{self, Answered};
use super::{json, output};
use crate::app::{Export, Seats};
use crate::exchange::{self, GameTree};
use crate::game::Game;
use crate::keyword::Keyword;
use crate::text::ENGLISH;

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    variant: json::BoardAndRule,
    format: &'static str,
    game: String,
}

pub fn run(args: &ExportArgs) -> anyhow::Result<ExitCode> {
    if !args.input.position.is_empty() {
        return input::for_each_game(&args.input, |opened| {
            answer(&opened.game, None, opened.tree.clone(), args)
        });
    }
    let last = input::last_finished_game()?;
    answer(
        &last.game,
        Some(last.seats),
        GameTree::of_finished(&last.game, last.outcome, last.ending),
        args,
    )?
    .map_err(|why| anyhow!(why))?;
    Ok(ExitCode::SUCCESS)
}

fn answer(game: &Game, seats: Option<Seats>, tree: GameTree, args: &ExportArgs) -> Answered {
    let export = Export { game: game.clone(), seats, tree, review: None };
    let (position, format) = (game.position(), args.format.word());
    let game = match exchange::write(game, &export.tree, args.format, &ENGLISH.notes(&export)) {
        Ok(text) => text,
        Err(unfit) => {
            return Ok(Err(format!("--format {format} cannot hold {unfit}: use --format sgf")));
        }
    };
    if args.input.json {
        output::say_json(&Report { variant: position.into(), format, game }).map(Ok)
    } else {
        output::say(&game).map(Ok)
    }
}
