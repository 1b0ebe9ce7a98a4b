//! `tictactoe export`

use std::process::ExitCode;

use anyhow::anyhow;
use serde::Serialize;

use super::args::ExportArgs;
use super::batch::{self, Answered};
use super::{game_input, output};
use crate::app::{Export, Seats};
use crate::exchange::{self, Notes};
use crate::game::Game;
use crate::keyword::Keyword;
use crate::text::ENGLISH;

#[derive(Serialize)]
struct Report {
    board: String,
    rule: &'static str,
    format: &'static str,
    game: String,
}

pub fn run(args: &ExportArgs) -> anyhow::Result<ExitCode> {
    if !args.input.position.is_empty() {
        return batch::for_each_game(&args.input, |opened| {
            answer(&opened.game, None, opened.notes.clone(), args)
        });
    }
    let last = game_input::last_finished()?;
    answer(&last.game, Some(last.seats), Notes::default(), args)?.map_err(|why| anyhow!(why))?;
    Ok(ExitCode::SUCCESS)
}

fn answer(game: &Game, seats: Option<Seats>, notes: Notes, args: &ExportArgs) -> Answered {
    let notes = ENGLISH.notes(&Export { game: game.clone(), seats, notes, review: None });
    let (position, format) = (game.position(), args.format.word());
    let game = match exchange::write(game, args.format, &notes) {
        Ok(text) => text,
        Err(unfit) => {
            return Ok(Err(format!("--format {format} cannot hold {unfit}: use --format sgf")));
        }
    };
    match args.input.json {
        true => output::say_json(&Report {
            board: position.board().to_string(),
            rule: position.rule().word(),
            format,
            game,
        }),
        false => output::say(&game),
    }
    .map(Ok)
}
