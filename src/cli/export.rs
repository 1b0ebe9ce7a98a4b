//! `tictactoe export`

use std::process::ExitCode;

use anyhow::anyhow;
use serde::Serialize;

use super::args::ExportArgs;
use super::input::{self, Answered};
use super::{json, output};
use crate::app::{Export, FinishedGame};
use crate::exchange::{self, GameTree};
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
            answer(Export { tree: opened.tree.clone(), ..Export::of(opened.game.clone()) }, args)
        });
    }
    let FinishedGame { game, seats, outcome, ending, clock, .. } = input::last_finished_game()?;
    let tree = GameTree::of_finished(&game, outcome, ending);
    let export = Export { game, seats: Some(seats), clock, tree, review: None };
    answer(export, args)?.map_err(|why| anyhow!(why))?;
    Ok(ExitCode::SUCCESS)
}

fn answer(export: Export, args: &ExportArgs) -> Answered {
    let game = &export.game;
    let position = game.position();
    let format = args.format.word();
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
