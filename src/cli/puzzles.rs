//! `tictactoe puzzles`

use std::io;
use std::process::ExitCode;

use anyhow::bail;
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::args::{self, PuzzlesArgs};
use super::{json, output};
use crate::ai::puzzles::{self, Puzzle};
use crate::ai::{Limit, Rng};
use crate::keyword::Keyword;
use crate::plain;

const USUAL_LENGTHS: [u8; 3] = [2, 3, 4];
/// How often a puzzle that was already printed is made anew. A small board has only so many.
const TRIES_FOR_A_NEW_ONE: usize = 5;

#[derive(Serialize)]
struct Report {
    position: String,
    #[serde(flatten)]
    variant: json::BoardAndRule,
    to_move: &'static str,
    plies: usize,
    line: Vec<String>,
}

pub fn run(args: &PuzzlesArgs) -> anyhow::Result<ExitCode> {
    let variant = args::variant(args.board, args.rule)?;
    let (text, limit) = (&output::text().puzzles, &Limit::none());
    let mut seeds = Rng::seed_from_u64(args.seed.unwrap_or_else(rand::random));
    let mut lengths = args.moves.map_or(USUAL_LENGTHS.to_vec(), |moves| vec![moves]);
    let (mut printed, mut repeats) = (Vec::new(), 0);
    while printed.len() < args.count as usize {
        let moves = lengths[seeds.random_range(0..lengths.len() as u8) as usize];
        match puzzles::make(variant, moves, seeds.random(), limit) {
            Some(puzzle)
                if printed.contains(puzzle.game.position()) && repeats < TRIES_FOR_A_NEW_ONE =>
            {
                repeats += 1
            }
            Some(puzzle) => {
                print(&puzzle, args.json)?;
                printed.push(*puzzle.game.position());
                repeats = 0;
            }
            None => {
                lengths = puzzles::lengths_found(variant, limit);
                lengths.retain(|&length| length != moves);
                if lengths.is_empty() {
                    bail!("no win in {moves} was found on {}, nor any other short one", args.board);
                }
                if args.moves.is_some() {
                    let lengths = lengths.iter().map(u8::to_string).collect_vec();
                    bail!((text.no_such_length)(moves, &lengths));
                }
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn print(puzzle: &Puzzle, as_json: bool) -> io::Result<()> {
    let (position, text) = (puzzle.game.position(), output::text());
    let moves = puzzle.game.moves().join(" ");
    if as_json {
        return output::say_json(&Report {
            position: moves,
            variant: position.into(),
            to_move: position.to_move().word(),
            plies: puzzle.line.len(),
            line: json::cells(&puzzle.line),
        });
    }
    let mut lines = plain::figure(text, position);
    lines.extend([
        (text.labelled)(text.play.moves, &moves),
        (text.puzzles.task)(text.mover(position), puzzle.moves().into()),
        (text.labelled)(text.puzzles.solution, &puzzle.line.iter().join(" ")),
        String::new(),
    ]);
    output::say(&lines.join("\n"))
}
