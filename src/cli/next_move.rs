//! `tictactoe move`

use std::io;
use std::process::ExitCode;

use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::args::MoveArgs;
use super::search::Searcher;
use super::{input, output};
use crate::ai::{self, Choice, Limit, Rng, Tables};
use crate::game::Position;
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
    let searcher = Searcher::new(&args.search.limit())?;
    let tables = &mut Tables::default();
    input::for_each_position(&args.input, |position| {
        let search = |limit: &Limit| {
            ai::choose_with(tables, position, args.difficulty, seeds.random(), limit)
        };
        searcher.answer(search, |choice| match choice {
            Some(choice) => print(position, choice, args).map(Ok),
            None => Ok(Err("the game is over, so there is no move to make".into())),
        })
    })
}

fn print(position: &Position, choice: Choice, args: &MoveArgs) -> io::Result<()> {
    let (cell, reason) = (choice.cell.to_string(), choice.reason.word());
    if args.input.json {
        output::say_json(&Report { position: position.to_string(), cell, reason })
    } else {
        output::say(&cell)
    }
}
