//! Long wins by continuous fours. Games hold few, so they are composed, as in the books.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{MOST_SOLUTIONS, Puzzle, must_block};
use crate::ai::schedule::puzzles as schedule;
use crate::ai::{Budget, Engine, Rng, Spent};
use crate::game::{Cell, Game, Mark, Outcome, Position};

/// Moves the stones of a game one at a time, and keeps each change after which the shortest win by
/// fours is no shorter. `None` if that gets stuck.
pub(super) fn compose(
    mut game: Game,
    moves: u8,
    engine: &mut Engine,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Puzzle>, Spent> {
    let (mut longest, mut tries) = (0, 0);
    while tries < schedule::TRIES_TO_LENGTHEN {
        tries += 1;
        budget.charge(schedule::NODES_FOR_A_CHANGE)?;
        let Some(changed) = with_a_stone_moved(&game, rng) else { continue };
        let position = changed.position();
        let search = |budget: &mut Budget| engine.win_by_fours(position, moves, budget);
        let Some(line) = budget.slice(schedule::NODES_FOR_FOURS, search)? else { continue };
        let line = line.unwrap_or_default();
        if line.len() == 2 * usize::from(moves) - 1 {
            let solutions = first_moves(position, moves, engine, budget)?;
            if solutions.len() <= MOST_SOLUTIONS {
                return Ok(Some(Puzzle { game: changed, line, solutions, threat: None }));
            }
        }
        if line.len() > longest {
            (longest, tries) = (line.len(), 0);
        }
        if line.len() == longest {
            game = changed;
        }
    }
    Ok(None)
}

/// The rest of a win by fours in so many more moves, from the block on. The last move must be a four.
pub(super) fn after_a_four(
    after: &Position,
    moves: u8,
    engine: &mut Engine,
    budget: &mut Budget,
) -> Result<Option<Vec<Cell>>, Spent> {
    let (winner, loser) = (!after.to_move(), after.to_move());
    if moves == 0 || !after.winning_cells(loser).is_empty() {
        return Ok(None);
    }
    let block = defence(after);
    let blocked = after.play(block).expect("a defence is legal");
    let rest = match blocked.outcome() {
        Some(outcome) => (outcome == Outcome::Won(winner)).then(Vec::new),
        None => engine.win_by_fours(&blocked, moves, budget)?,
    };
    Ok(rest.map(|rest| [vec![block], rest].concat()))
}

/// The block of a four, unless that is forbidden.
pub(super) fn defence(position: &Position) -> Cell {
    let allowed = position.allowed_cells();
    let mut blocks = position.winning_cells(!position.to_move()).into_iter();
    blocks.find(|block| allowed.contains(block)).unwrap_or(allowed[0])
}

fn first_moves(
    position: &Position,
    moves: u8,
    engine: &mut Engine,
    budget: &mut Budget,
) -> Result<Vec<Cell>, Spent> {
    let mut solutions = Vec::new();
    for cell in position.allowed_cells() {
        let after = position.play(cell).expect("an allowed cell is legal");
        if must_block(&after) && after_a_four(&after, moves - 1, engine, budget)?.is_some() {
            solutions.push(cell);
        }
    }
    solutions.sort();
    Ok(solutions)
}

/// The stone goes near another. `None` where that breaks a rule, or leaves a four on the board.
fn with_a_stone_moved(game: &Game, rng: &mut Rng) -> Option<Game> {
    let mut stones = Vec::from_iter(game.moves());
    let step = (rng.random_range(-2..=2), rng.random_range(-2..=2));
    let place = game.position().board().step(*stones.choose(rng)?, step)?;
    let moved = rng.random_range(0..stones.len() as u32);
    stones[moved as usize] = place;
    let changed = Game::from_moves(*game.after(0), stones).ok()?;
    let is_quiet = |mark| changed.position().winning_cells(mark).is_empty();
    (changed.outcome().is_none() && Mark::BOTH.into_iter().all(is_quiet)).then_some(changed)
}
