//! Finds the openings of a book, by sifting random ones through ever deeper searches.

use std::ops::Range;

use rand::{RngExt, SeedableRng};

use crate::ai::opening::{is_even_after, scatter};
use crate::ai::{Chance, Difficulty, Limit, Rng, choose};
use crate::game::{Board, Cell, Game, Mark, Outcome, Position, Rule};

/// The columns and rows that an opening may use: those of the smallest board, without its edge.
const LINES: Range<u8> = 1..8;
/// Its stones lie in a square of this side, so that they bear on one another.
const SIDE: u8 = 5;

/// A search that must find an opening even.
struct Sieve {
    board_side: u8,
    /// Its nodes, as a share of the deepest search's.
    thousandths: u64,
    margin: f32,
}

/// The cheap ones come first. An opening that passes all is even at every depth, not by luck at one.
const SIEVES: [Sieve; 7] = [
    Sieve { board_side: 15, thousandths: 1, margin: 0.09 },
    Sieve { board_side: 15, thousandths: 10, margin: 0.06 },
    Sieve { board_side: 9, thousandths: 30, margin: 0.06 },
    Sieve { board_side: 15, thousandths: 60, margin: 0.045 },
    Sieve { board_side: 12, thousandths: 100, margin: 0.06 },
    Sieve { board_side: 20, thousandths: 200, margin: 0.045 },
    Sieve { board_side: 15, thousandths: 1_000, margin: 0.04 },
];

/// At the centre the edges matter little.
const RENJU_SIEVES: [Sieve; 3] = [
    Sieve { board_side: 15, thousandths: 4, margin: 0.14 },
    Sieve { board_side: 15, thousandths: 40, margin: 0.08 },
    Sieve { board_side: 15, thousandths: 1_000, margin: 0.05 },
];
/// Renju has only 26 openings of three stones, and nearly all of them favour Black.
const LENIENCE_FOR_THREE_STONES: f32 = 3.0;
/// A Renju opening that is even to a deep search is often far harder to play for one side.
const TRIAL_GAMES: u64 = 100;
const TRIAL_MARGIN: f32 = 0.12;
const TRIAL_MARGIN_FOR_THREE_STONES: f32 = 0.22;

pub fn random_opening(rule: Rule, stones: usize, rng: &mut Rng) -> Vec<Cell> {
    if rule == Rule::Renju {
        return renju_opening(stones, rng);
    }
    let square = [(); 2].map(|()| {
        let first = rng.random_range(LINES.start..=LINES.end - SIDE);
        first..first + SIDE
    });
    scatter(&empty(15, rule), stones, square, rng)
}

/// As in tournaments: the centre, a point beside it, and one within two lines. Of all its mirror
/// images it is the first, so that no opening is counted twice.
fn renju_opening(stones: usize, rng: &mut Rng) -> Vec<Cell> {
    let (mut game, centre) = (Game::new(empty(15, Rule::Renju)), Board::GOMOKU.centre().col());
    for reach in [0, 1, 2, 2, 3].into_iter().take(stones) {
        let lines = [(); 2].map(|()| centre - reach..centre + reach + 1);
        _ = game.append(scatter(game.position(), 1, lines, rng)[0]);
    }
    let images = game
        .position()
        .variant()
        .symmetries()
        .iter()
        .map(|symmetry| game.moves().map(|cell| symmetry.image(cell, Board::GOMOKU)).collect());
    images.min().unwrap_or_default()
}

/// `nodes` are those of the deepest search.
pub fn is_even(opening: &[Cell], rule: Rule, nodes: u64) -> bool {
    let (sieves, lenience): (&[Sieve], _) = match (rule, opening.len()) {
        (Rule::Renju, 3) => (&RENJU_SIEVES, LENIENCE_FOR_THREE_STONES),
        (Rule::Renju, _) => (&RENJU_SIEVES, 1.0),
        _ => (&SIEVES, 1.0),
    };
    let is_even_in_search = sieves.iter().all(|&Sieve { board_side, thousandths, margin }| {
        let limit = Limit::none().with_nodes(nodes / 1_000 * thousandths);
        is_even_after(empty(board_side, rule), opening, margin * lenience, &limit)
    });
    is_even_in_search && (rule != Rule::Renju || is_even_in_play(opening))
}

fn is_even_in_play(opening: &[Cell]) -> bool {
    let Ok(game) = Game::from_moves(empty(15, Rule::Renju), opening.iter().copied()) else {
        return false;
    };
    let points: f32 = (0..TRIAL_GAMES).map(|trial| blacks_points(game.clone(), trial)).sum();
    let margin = if opening.len() == 3 { TRIAL_MARGIN_FOR_THREE_STONES } else { TRIAL_MARGIN };
    (points / TRIAL_GAMES as f32 - 0.5).abs() <= margin
}

/// Lets two Experts finish a game.
fn blacks_points(mut game: Game, trial: u64) -> f32 {
    let rng = &mut Rng::seed_from_u64(trial);
    while let Some(choice) =
        choose(game.position(), Difficulty::Expert, rng.random(), &Limit::none())
    {
        _ = game.append(choice.cell);
    }
    Chance::of(game.outcome().unwrap_or(Outcome::Draw).fate_of(Mark::X)).points()
}

fn empty(side: u8, rule: Rule) -> Position {
    Position::new(Board::nearest(side, side, 5), rule)
}
