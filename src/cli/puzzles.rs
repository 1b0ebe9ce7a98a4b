//! `tictactoe puzzles`

use std::io;
use std::process::ExitCode;

use anyhow::bail;
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::args::PuzzlesArgs;
use super::{json, output, setting_flags};
use crate::ai::puzzles::{self, Puzzle, PuzzleKind};
use crate::ai::{Limit, Rng};
use crate::keyword::Keyword;
use crate::plain;

/// Without `--moves`, puzzles have one of so many lengths, from the shortest up.
const USUAL_LENGTHS: usize = 3;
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
    kind: &'static str,
    solutions: Vec<String>,
    theme: Option<&'static str>,
}

pub fn run(args: &PuzzlesArgs) -> anyhow::Result<ExitCode> {
    let variant = setting_flags::variant(args.board, args.rule)?;
    let (text, limit) = (output::text(), &Limit::none());
    let mut seeds = Rng::seed_from_u64(args.seed.unwrap_or_else(rand::random));
    let usual = args.kind.lengths(variant).take(USUAL_LENGTHS).collect();
    let mut lengths = args.moves.map_or(usual, |moves| vec![moves]);
    let (mut printed, mut repeats) = (Vec::new(), 0);
    while printed.len() < args.count as usize {
        let moves = lengths[seeds.random_range(0..lengths.len() as u8) as usize];
        match puzzles::make(variant, args.kind, moves, seeds.random(), limit) {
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
                lengths = puzzles::lengths_found(variant, args.kind, limit);
                lengths.retain(|&length| length != moves);
                if lengths.is_empty() {
                    let (kind, board) = (args.kind.word(), args.board);
                    bail!(
                        "no `{kind}` puzzle was found on {board}, of length {moves} or any other"
                    );
                }
                if args.moves.is_some() {
                    bail!(text.no_such_puzzle(args.kind, moves, &lengths));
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
            plies: puzzle.plies(),
            line: json::cells(&puzzle.line),
            kind: puzzle.kind().word(),
            solutions: json::cells(&puzzle.solutions),
            theme: puzzle.theme(&puzzle.line).map(Keyword::word),
        });
    }
    let mut lines = plain::figure(text, position);
    lines.push((text.labelled)(text.play.moves, &moves));
    lines.push(text.task(puzzle, puzzle.moves().into()));
    lines.extend(text.defences(puzzle).map(String::from));
    let solution = match puzzle.kind() {
        PuzzleKind::Win => puzzle.line.iter().join(" "),
        PuzzleKind::Defend => puzzle.solutions.iter().join(", "),
    };
    lines.push((text.labelled)(text.puzzles.solution, &solution));
    lines.extend(text.puzzle_theme(puzzle, &puzzle.line));
    lines.push(String::new());
    output::say(&lines.join("\n"))
}
