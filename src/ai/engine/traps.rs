//! Choosing among drawing moves, so that the opponent has a chance to go wrong.

use std::ops::ControlFlow::Continue;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::ai::solver::Solver;
use crate::ai::{Budget, Spent};
use crate::game::{Bits, Board, Cell, Fate, Mark, Position};

/// A certain win. Every count of replies on the classic board divides it, so chances stay exact.
const CERTAIN: u32 = 362_880;

/// Those of the `drawing` moves that set the best traps.
pub fn best(
    solver: &mut Solver,
    position: &Position,
    drawing: &[Cell],
    budget: &mut Budget,
) -> Vec<Cell> {
    let scored = if position.board() == Board::CLASSIC
        && let Ok(chances) = chances_against_random(solver, position, drawing, budget)
    {
        chances
    } else {
        losing_replies(solver, position, drawing, budget)
    };
    let best = scored.into_iter().max_set_by_key(|&(_, score)| score);
    best.into_iter().map(|(cell, _)| cell).collect()
}

/// How many replies to each move lose, as far as the budget can show.
fn losing_replies(
    solver: &mut Solver,
    position: &Position,
    drawing: &[Cell],
    budget: &mut Budget,
) -> Vec<(Cell, u32)> {
    let mut counts: Vec<_> = drawing.iter().map(|&cell| (cell, 0)).collect();
    if drawing.len() > 1 {
        // Reply by reply rather than move by move, so that a count cut short is still fair.
        let tasks = position.legal_cells().into_iter().cartesian_product(0..drawing.len() as u16);
        _ = budget.in_rounds(tasks.collect(), |&(reply, at), budget| {
            let (cell, count) = &mut counts[usize::from(at)];
            if let Ok(next) = position.play(*cell).and_then(|after| after.play(reply)) {
                *count += u32::from(solver.can_win(&next, position.to_move(), budget)?);
            }
            Ok(Continue(()))
        });
    }
    counts
}

/// How often each move wins the whole game against a uniformly random opponent.
fn chances_against_random(
    solver: &mut Solver,
    position: &Position,
    drawing: &[Cell],
    budget: &mut Budget,
) -> Result<Vec<(Cell, u32)>, Spent> {
    let mut odds = Odds { me: position.to_move(), solver, known: FxHashMap::default() };
    let moves = position.successors().filter(|(cell, _)| drawing.contains(cell));
    moves.map(|(cell, next)| Ok((cell, odds.of_winning(&next, budget)?))).collect()
}

/// Expectimax in which `me` only makes moves that cannot lose.
struct Odds<'a> {
    me: Mark,
    solver: &'a mut Solver,
    known: FxHashMap<[Bits<1>; 2], u32>,
}

impl Odds<'_> {
    fn of_winning(&mut self, position: &Position, budget: &mut Budget) -> Result<u32, Spent> {
        let key = Mark::BOTH.map(|mark| position.bits(mark));
        if let Some(&chance) = self.known.get(&key) {
            return Ok(chance);
        }
        let chance = match self.solver.prove(position, budget)?.value().outcome.fate_of(self.me) {
            Fate::Win => CERTAIN,
            Fate::Loss => 0,
            Fate::Draw => {
                let chances = position.successors().map(|(_, next)| self.of_winning(&next, budget));
                let chances = chances.collect::<Result<Vec<u32>, _>>()?;
                if position.to_move() == self.me {
                    chances.into_iter().max().unwrap_or(0)
                } else {
                    chances.iter().sum::<u32>().checked_div(chances.len() as u32).unwrap_or(0)
                }
            }
        };
        self.known.insert(key, chance);
        Ok(chance)
    }
}
