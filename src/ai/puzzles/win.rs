//! Whether a position holds a sharp win: one of an exact length, which few first moves keep.

use super::{MOST_SOLUTIONS, Ply, Puzzle, is_won_by_threats, must_block, plies_for};
use crate::ai::boards::ordering;
use crate::ai::schedule::puzzles as schedule;
use crate::ai::{Budget, Engine, Spent, Value};
use crate::game::{Cell, Game, Outcome, Position};

/// The puzzle at the end of `game`, if there is one.
pub(super) fn puzzle(
    game: Game,
    moves: u8,
    engine: &mut Engine,
    budget: &mut Budget,
) -> Result<Option<Puzzle>, Spent> {
    let position = game.position();
    if !is_promising(position, moves, engine, budget)? {
        return Ok(None);
    }
    let Some(line) = line_of_length(position, moves, engine, budget)? else { return Ok(None) };
    let count = |budget: &mut Budget| solutions(position, line.len() as u16, engine, budget);
    let solutions = budget.slice(schedule::nodes_for_all_first_moves(moves), count)?;
    Ok(solutions.flatten().map(|solutions| Puzzle { game, line, solutions, threat: None }))
}

/// A quick test that the mover may win in so many moves. Ruling a win out costs far more than
/// finding one by threats.
pub(super) fn is_promising(
    position: &Position,
    moves: u8,
    engine: &mut Engine,
    budget: &mut Budget,
) -> Result<bool, Spent> {
    if !is_won_by_threats(position.variant()) {
        return Ok(true);
    }
    let nodes = schedule::NODES_TO_SCREEN_PER_MOVE * u64::from(moves);
    let screened = budget.slice(nodes, |budget| engine.prove(position, budget))?;
    Ok(screened.is_some_and(|Value { outcome, plies }| {
        outcome == Outcome::Won(position.to_move())
            && plies.is_none_or(|it| it == plies_for(position, moves))
    }))
}

/// The mover's fastest win, if it takes exactly so many moves and none of them is padding.
pub(super) fn line_of_length(
    position: &Position,
    moves: u8,
    engine: &mut Engine,
    budget: &mut Budget,
) -> Result<Option<Vec<Cell>>, Spent> {
    let (mover, plies) = (position.to_move(), plies_for(position, moves));
    let line = budget.slice(schedule::nodes_for_the_solution(moves), |budget| {
        if engine.fastest_win(position, mover, plies, budget)? != Some(plies) {
            return Ok(None);
        }
        engine.fastest_line(position, mover, plies, budget)
    })?;
    Ok(line.flatten().filter(|line| line.len() == usize::from(plies) && !is_padded(position, line)))
}

/// Whether the mover's win is drawn out by fours of the defender, which only put the loss off.
pub(super) fn is_padded(position: &Position, line: &[Cell]) -> bool {
    let is_padding = |ply: &Ply| {
        if ply.before.to_move() == position.to_move() {
            // A block that is no part of the attack.
            must_block(&ply.before) && !ply.threatens() && ply.after.outcome().is_none()
        } else {
            // A four that the defender was free not to play.
            !must_block(&ply.before) && ply.threatens()
        }
    };
    is_won_by_threats(position.variant()) && Ply::along(position, line).iter().any(is_padding)
}

/// Every legal move that wins within `plies`, or `None` as soon as they are too many.
fn solutions(
    position: &Position,
    plies: u16,
    engine: &mut Engine,
    budget: &mut Budget,
) -> Result<Option<Vec<Cell>>, Spent> {
    let mut solutions = Vec::new();
    for cell in ordering::ranked(position) {
        let Ok(next) = position.play(cell) else { continue };
        if engine.fastest_win(&next, position.to_move(), plies - 1, budget)?.is_some() {
            solutions.push(cell);
        }
        if solutions.len() > MOST_SOLUTIONS {
            return Ok(None);
        }
    }
    solutions.sort();
    Ok(Some(solutions))
}
