//! `tictactoe puzzles`

use std::io;
use std::process::ExitCode;

use anyhow::{anyhow, bail};
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::args::PuzzlesArgs;
use super::{output, rule_flag};
use crate::ai::puzzles::{self, Puzzle};
use crate::ai::{Limit, Rng};
use crate::game::Cell;
use crate::keyword::Keyword;
use crate::plain;
use crate::settings::FirstRow;

const USUAL_LENGTHS: [u8; 3] = [2, 3, 4];
/// How often a puzzle that was already printed is made anew. A small board has only so many.
const TRIES_FOR_A_NEW_ONE: usize = 5;

#[derive(Serialize)]
struct Report {
    position: String,
    board: String,
    rule: &'static str,
    to_move: &'static str,
    plies: usize,
    line: Vec<String>,
}

pub fn run(args: &PuzzlesArgs) -> anyhow::Result<ExitCode> {
    let variant = rule_flag::check(args.board, args.rule)?;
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
                    return Err(anyhow!((text.no_such_length)(
                        moves,
                        &Vec::from_iter(lengths.iter().map(u8::to_string))
                    )));
                }
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn print(puzzle: &Puzzle, as_json: bool) -> io::Result<()> {
    let (position, text) = (puzzle.game.position(), output::text());
    let moves = Vec::from_iter(puzzle.game.moves().map(|cell| cell.to_string())).join(" ");
    let line: Vec<_> = puzzle.line.iter().map(Cell::to_string).collect();
    if as_json {
        let (board, rule, to_move) =
            (position.board().to_string(), position.rule().word(), position.to_move().word());
        return output::say_json(&Report {
            position: moves,
            board,
            rule,
            to_move,
            plies: line.len(),
            line,
        });
    }
    let words = [
        (text.labelled)(text.play.moves, &moves),
        (text.puzzles.task)(position.to_move(), puzzle.moves().into()),
        (text.labelled)(text.puzzles.solution, &line.join(" ")),
    ];
    output::say(&([plain::board(position, FirstRow::Top), words.into()].concat().join("\n") + "\n"))
}
