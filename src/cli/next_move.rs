//! `tictactoe move`

use std::process::ExitCode;

use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::args::MoveArgs;
use super::{batch, output};
use crate::ai::{self, Rng};
use crate::keyword::Keyword;

#[derive(Serialize)]
struct Report {
    position: String,
    #[serde(rename = "move")]
    cell: String,
    reason: &'static str,
}

pub fn run(args: &MoveArgs) -> anyhow::Result<ExitCode> {
    let mut seeds = Rng::seed_from_u64(args.seed.unwrap_or_else(rand::random));
    batch::for_each_position(&args.input, |position| {
        let Some(choice) = ai::choose(position, args.difficulty, seeds.random(), &args.time_limit)
        else {
            return Ok(Err("the game is over, so there is no move to make".into()));
        };
        let cell = choice.cell.to_string();
        if args.input.json {
            output::say_json(&Report {
                position: position.to_string(),
                cell,
                reason: choice.reason.word(),
            })?;
        } else {
            output::say(&cell)?;
        }
        Ok(Ok(()))
    })
}
