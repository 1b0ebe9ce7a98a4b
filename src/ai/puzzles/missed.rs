//! The win that a player let slip.

use super::{LENGTHS, LONGEST_BY_ANY_MEANS, Puzzle, limit_of, plies_for, win};
use crate::ai::schedule::puzzles as schedule;
use crate::ai::{Budget, Engine, Limit, Spent};
use crate::game::{Game, Mark, Move, Outcome};

/// The last position in which `mark` had a puzzle's win, and played a move that is not seen to keep it.
pub(crate) fn missed_win(game: &Game, mark: Mark, limit: &Limit) -> Option<Puzzle> {
    let (limit, engine) =
        (limit_of(schedule::NODES_FOR_A_PLAYED_GAME, limit), &mut Engine::default());
    let budget = &mut Budget::new(&limit);
    let own: Vec<_> = game.played().filter(|played| played.mark == mark).collect();
    for played in own.into_iter().rev() {
        let look = |budget: &mut Budget| missed_by(played, game, engine, budget);
        if let Some(puzzle) = budget.slice(schedule::NODES_FOR_A_PLAYED_MOVE, look).ok()?.flatten()
        {
            return Some(puzzle);
        }
    }
    None
}

fn missed_by(
    Move { number, mark, .. }: Move,
    game: &Game,
    engine: &mut Engine,
    budget: &mut Budget,
) -> Result<Option<Puzzle>, Spent> {
    let (before, after) = (game.after(number - 1), game.after(number));
    let mut wins = |position, nodes, budget: &mut Budget| {
        let value = budget.slice(nodes, |budget| engine.prove(position, budget))?;
        Ok(value.is_some_and(|value| value.outcome == Outcome::Won(mark)))
    };
    if !wins(before, schedule::NODES_BEFORE_THE_MOVE, budget)?
        || wins(after, schedule::NODES_AFTER_THE_MOVE, budget)?
    {
        return Ok(None);
    }
    let Some(line) =
        engine.fastest_line(before, mark, plies_for(before, LONGEST_BY_ANY_MEANS), budget)?
    else {
        return Ok(None);
    };
    let is_kept = engine.fastest_win(after, mark, line.len() as u16 - 1, budget)?.is_some();
    if is_kept || win::is_padded(before, &line) {
        return Ok(None);
    }
    let puzzle = Puzzle::win(game.up_to(number - 1), line);
    Ok(LENGTHS.contains(&puzzle.moves()).then_some(puzzle))
}
