//! Games of the search against itself, as samples to learn from.

use std::collections::BTreeMap;

use rand::RngExt;

use super::sample::Sample;
use crate::ai::boards::patterns::{PatternBoard, Threat};
use crate::ai::model::{Accumulator, Model, Policy};
use crate::ai::search::{Estimate, alpha_beta};
use crate::ai::{Budget, Chance, Limit, Rng};
use crate::game::{Board, Cell, Outcome, Overline, Position, Rule};

/// An opening is so many marks at random, within a square of this side anywhere on the board.
const OPENING_MARKS: std::ops::RangeInclusive<usize> = 2..=7;
const OPENING_SIDE: u8 = 6;
/// A longer game is nearly always a dull draw, and counts as one.
const LONGEST_GAME: usize = 110;
/// The evaluation learns this much from the game's result, and the rest from the search's score.
const RESULT_WEIGHT: f32 = 0.4;

pub fn play(model: &Model, nodes: u64, rng: &mut Rng) -> Vec<Sample> {
    let (mut position, mut moves) = (opening(rng), Vec::new());
    let mut board = PatternBoard::new(&position, Overline::Counts);
    while position.outcome().is_none()
        && position.plies() < LONGEST_GAME
        && let Some(best) = think(&position, model, nodes)
        && let Ok(next) = position.play(best.line[0])
    {
        position = next;
        moves.push(best);
    }
    let (outcome, mut samples) = (position.outcome().unwrap_or(Outcome::Draw), Vec::new());
    for best in &moves {
        // The search never evaluates a position that its threats decide.
        let me = board.mover();
        if !board.can_make(me, Threat::Fork) && !board.can_make(!me, Threat::Five) {
            samples.push(value_sample(&board, best, outcome));
            samples.extend(policy_sample(model, &board, best));
        }
        board.play(board.square(best.line[0]));
    }
    samples
}

fn opening(rng: &mut Rng) -> Position {
    let mut position = Position::new(Board::GOMOKU, Rule::Normal);
    let [col, row] = [(); 2].map(|()| rng.random_range(0..=Board::GOMOKU.cols() - OPENING_SIDE));
    let marks = rng.random_range(OPENING_MARKS);
    while position.plies() < marks {
        let [across, down] = [(); 2].map(|()| rng.random_range(0..OPENING_SIDE));
        position = position.play(Cell::new(col + across, row + down)).unwrap_or(position);
    }
    position
}

fn think(position: &Position, model: &Model, nodes: u64) -> Option<Estimate> {
    let (board, limit) =
        (PatternBoard::new(position, Overline::Counts), Limit::none().with_nodes(nodes));
    let (table, budget, mut best) = (&mut Default::default(), &mut Budget::new(&limit), None);
    alpha_beta::search(board, model, table, 1, budget, &mut |mut found| best = found.pop());
    best
}

fn value_sample(board: &PatternBoard, best: &Estimate, outcome: Outcome) -> Sample {
    let mut counts = BTreeMap::new();
    Accumulator::terms(board)
        .into_iter()
        .for_each(|at| *counts.entry(at as u16).or_default() += 1.0);
    let result = Chance::of(outcome.fate_of(board.mover())).points();
    let chance = RESULT_WEIGHT * result + (1.0 - RESULT_WEIGHT) * best.chance.points();
    Sample::Value { terms: counts.into_iter().collect(), chance }
}

/// `None` in a lost position, where the move that was played teaches nothing.
fn policy_sample(model: &Model, board: &PatternBoard, best: &Estimate) -> Option<Sample> {
    let (policy, moves) = (Policy::new(model, board), board.plausible_moves());
    let is_lost = best.is_decisive && best.chance < Chance::EVEN;
    let best = moves.iter().position(|at| board.cell(at) == best.line[0]).filter(|_| !is_lost)?;
    let terms = |square| policy.terms(square).into_iter().map(|at| at as u16).collect();
    Some(Sample::Policy { moves: moves.iter().map(terms).collect(), best })
}
