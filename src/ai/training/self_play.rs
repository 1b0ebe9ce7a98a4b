//! Games between searches, from random openings.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Player;
use super::transcript::{Step, Transcript};
use crate::ai::{Chance, Rng};
use crate::game::{Cell, Mark, Outcome, Variant};

/// An opening is so many marks at random. On a plain board they lie in a square of this side.
const OPENING_MARKS: RangeInclusive<usize> = 2..=8;
const OPENING_SIDE: u8 = 6;
/// After a short opening, most games of ultimate are drawn.
const ULTIMATE_OPENING_MARKS: RangeInclusive<usize> = 2..=30;
/// An opening that gives the mover other points makes a short game with little to learn from.
const LEVEL_ENOUGH: RangeInclusive<f32> = 0.2..=0.8;
/// On some boards no opening is level.
const MOST_OPENINGS_TRIED: usize = 10;
/// A longer game is nearly always a dull draw.
const LONGEST_GAME: usize = 130;

pub fn self_play(player: &mut Player, rng: &mut Rng) -> Transcript {
    play_out(level_opening(player, rng), |game| player.think(&game.position))
}

/// Plays an opening with both colours, and returns the games with the first player's mean points.
/// `think` is told whose turn it is: 0 for the first player and 1 for the second.
pub fn play_pair(
    opening: &Transcript,
    mut think: impl FnMut(usize, &Transcript) -> Option<Step>,
) -> ([Transcript; 2], f32) {
    let mut points = 0.0;
    let games = Mark::BOTH.map(|first| {
        let turn = |game: &Transcript| usize::from(game.position.to_move() != first);
        let game = play_out(opening.clone(), |game| think(turn(game), game));
        let outcome = game.position.outcome().unwrap_or(Outcome::Draw);
        points += Chance::of(outcome.fate_of(first)).points() / 2.0;
        game
    });
    (games, points)
}

pub fn level_opening(judge: &mut Player, rng: &mut Rng) -> Transcript {
    for _ in 1..MOST_OPENINGS_TRIED {
        let opening = random_opening(judge.variant, rng);
        let points = judge.think(&opening.position).and_then(|step| step.points);
        if points.is_some_and(|points| LEVEL_ENOUGH.contains(&points)) {
            return opening;
        }
    }
    random_opening(judge.variant, rng)
}

fn play_out(
    mut game: Transcript,
    mut think: impl FnMut(&Transcript) -> Option<Step>,
) -> Transcript {
    while game.steps.len() < LONGEST_GAME && game.position.outcome().is_none() {
        if think(&game).is_none_or(|step| game.play(step).is_err()) {
            break;
        }
    }
    game
}

fn random_opening(variant: Variant, rng: &mut Rng) -> Transcript {
    let mut game = Transcript::new(variant);
    let [cols, rows] = [variant.board().cols(), variant.board().rows()].map(|side| {
        let first = rng.random_range(0..=side.saturating_sub(OPENING_SIDE));
        first..first + OPENING_SIDE
    });
    let is_ultimate = game.position.ultimate().is_some();
    let is_in_square = |cell: &Cell| cols.contains(&cell.col()) && rows.contains(&cell.row());
    let marks = if is_ultimate { ULTIMATE_OPENING_MARKS } else { OPENING_MARKS };
    for _ in 0..rng.random_range(marks) {
        let mut cells = game.position.allowed_cells();
        cells.retain(|cell| is_ultimate || is_in_square(cell));
        if let Some(&cell) = cells.choose(rng) {
            _ = game.play(Step { cell, points: None });
        }
    }
    game
}
