//! Whether a position has a threat that only one or two moves stop.

use std::ops::RangeInclusive;

use super::{MOST_SOLUTIONS, Ply, Puzzle, Threat, is_large, is_won_by_threats, must_block, win};
use crate::ai::boards::ordering;
use crate::ai::coach::{Motif, Shape, tactics};
use crate::ai::schedule::puzzles as schedule;
use crate::ai::{Budget, Engine, Moves, Priority, Request, Spent};
use crate::game::{Cell, Game, Outcome, Position};

/// What a defence may leave the attacker, by the search's estimate. With less the defender would be
/// the one who attacks.
const CHANCE_LEFT: RangeInclusive<f32> = 0.3..=0.8;

/// The puzzle at the end of `game`, if there is one. `moves` is the length of the threat. Whether it
/// [`holds`] is still to be seen, since that costs most.
pub(super) fn puzzle(
    game: Game,
    moves: u8,
    engine: &mut Engine,
    budget: &mut Budget,
) -> Result<Option<Puzzle>, Spent> {
    let position = game.position();
    if must_block(position) || !position.winning_cells(position.to_move()).is_empty() {
        return Ok(None);
    }
    // The other moves lose on the spot, by a foul or by a line under the misère rule.
    let (mut cells, safe) = (ordering::ranked(position), position.safe_cells());
    cells.retain(|cell| safe.contains(cell));
    let Some(&careless) = cells.last() else { return Ok(None) };
    let ignored = position.play(careless).expect("a safe cell is legal");
    if !win::is_promising(&ignored, moves, engine, budget)? {
        return Ok(None);
    }
    let Some(line) = win::line_of_length(&ignored, moves, engine, budget)? else { return Ok(None) };
    let defences = defences(position, &cells, line.len(), engine, budget)?;
    let Some(mut solutions) = defences.filter(|it| !it.is_empty() && !it.contains(&careless))
    else {
        return Ok(None);
    };
    if is_large(position.variant()) && !asks_for_thought(position, line[0], &solutions) {
        return Ok(None);
    }
    solutions.sort();
    let threat = Some(Threat { careless, line });
    Ok(Some(Puzzle { game, line: vec![solutions[0]], solutions, threat }))
}

/// Whether a natural block fails, and at most one holds. Those are the blocks of an open three, or
/// else the cell where the threat begins.
fn asks_for_thought(position: &Position, threat: Cell, solutions: &[Cell]) -> bool {
    let blocks_a_three = |&cell: &Cell| {
        tactics(position, cell).iter().any(|it| it.motif == Motif::Blocks(Shape::OpenThree))
    };
    let mut natural = position.allowed_cells();
    natural.retain(|cell| *cell == threat || blocks_a_three(cell));
    let holding = natural.iter().filter(|cell| solutions.contains(cell)).count();
    holding <= 1 && holding < natural.len()
}

/// Whether the solutions survive a far larger search than the one that refuted the other moves.
pub(super) fn holds(
    puzzle: &Puzzle,
    engine: &mut Engine,
    budget: &mut Budget,
) -> Result<bool, Spent> {
    let position = puzzle.game.position();
    for &cell in &puzzle.solutions {
        let next = position.play(cell).expect("a solution is legal");
        let holds = match budget.slice(schedule::NODES_TO_REFUTE, |it| engine.prove(&next, it))? {
            Some(value) => value.outcome == Outcome::Draw,
            None => looks_open(&next, engine, budget)? && stays_unwon(&next, engine, budget)?,
        };
        if !holds {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A position that looks lost mostly is, even where the proof is out of reach.
fn looks_open(
    position: &Position,
    engine: &mut Engine,
    budget: &mut Budget,
) -> Result<bool, Spent> {
    let request = Request::new(Moves::Best, Priority::Estimate);
    let estimate = |budget: &mut Budget| Ok(engine.analyse(position, request, budget, |_| {}));
    let analysis = budget.slice(schedule::NODES_FOR_A_SECOND_OPINION, estimate)?;
    let chance = analysis.and_then(|it| it.best()?.verdict.estimate());
    Ok(chance.is_some_and(|chance| CHANCE_LEFT.contains(&chance.points())))
}

fn stays_unwon(
    position: &Position,
    engine: &mut Engine,
    budget: &mut Budget,
) -> Result<bool, Spent> {
    let value = budget.slice(schedule::NODES_TO_HOLD, |budget| engine.prove(position, budget))?;
    Ok(value.is_none_or(|value| value.outcome == Outcome::Draw))
}

/// Those of `cells` that are not proven to lose. `None` as soon as the position is seen to make no
/// puzzle about a threat of so many plies.
fn defences(
    position: &Position,
    cells: &[Cell],
    plies: usize,
    engine: &mut Engine,
    budget: &mut Budget,
) -> Result<Option<Vec<Cell>>, Spent> {
    let (mover, mut defences) = (position.to_move(), Vec::new());
    for &cell in cells {
        let next = position.play(cell).expect("a safe cell is legal");
        match budget.slice(schedule::NODES_TO_REFUTE, |budget| engine.prove(&next, budget))? {
            // There is a win to find, not a defence.
            Some(value) if value.outcome == Outcome::Won(mover) => return Ok(None),
            Some(value) if value.outcome == Outcome::Won(!mover) => {
                if value.plies.is_some_and(|it| usize::from(it) < plies) {
                    return Ok(None);
                }
            }
            _ if defences.len() == MOST_SOLUTIONS || may_only_delay(position, cell) => {
                return Ok(None);
            }
            _ => defences.push(cell),
        }
    }
    Ok(Some(defences))
}

/// After a four and its block the threat may still stand, with the defence yet to be found. With
/// three in a row there is no room for that, and a threat of one's own is the classic defence.
fn may_only_delay(position: &Position, cell: Cell) -> bool {
    let has_fours = is_won_by_threats(position.variant()) && position.board().k() > 3;
    has_fours && Ply::along(position, &[cell]).iter().any(Ply::threatens)
}
