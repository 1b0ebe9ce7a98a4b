//! Choosing among drawing moves, so that the opponent has a chance to go wrong.

use std::ops::ControlFlow::Continue;

use rustc_hash::FxHashMap;

use super::{Options, Reason};
use crate::ai::{Budget, Engine, Spent};
use crate::game::{Bits, Board, Cell, Fate, Mark, Position};

/// A certain win. Every count of replies on the classic board divides it, so chances stay exact.
const CERTAIN: u32 = 362_880;

pub(super) fn best_draws(
    engine: &mut Engine,
    position: &Position,
    drawing: &[Cell],
    budget: &mut Budget,
) -> Option<Options> {
    if position.board() == Board::CLASSIC
        && let Ok(exact) = likeliest_to_win(engine, position, drawing, budget)
    {
        return exact;
    }
    most_losing_replies(engine, position, drawing, budget)
}

/// The drawing moves that leave the most losing replies, as far as the budget can show.
fn most_losing_replies(
    engine: &mut Engine,
    position: &Position,
    drawing: &[Cell],
    budget: &mut Budget,
) -> Option<Options> {
    let mut scored: Vec<(Cell, u16)> = drawing.iter().map(|&cell| (cell, 0)).collect();
    let after: Vec<Position> =
        drawing.iter().filter_map(|&cell| position.play(cell).ok()).collect();
    // Reply by reply rather than move by move, so that a count cut short is still fair.
    let replies = position.legal_cells().into_iter();
    let pairs = replies.flat_map(|reply| (0..after.len()).map(move |at| (at as u16, reply)));
    if drawing.len() > 1 {
        _ = budget.in_rounds(pairs.collect(), |&(at, reply), budget| {
            let at = usize::from(at);
            if let Ok(next) = after[at].play(reply) {
                scored[at].1 += u16::from(engine.can_win(&next, position.to_move(), budget)?);
            }
            Ok(Continue(()))
        });
    }
    Options::best(&scored, Reason::Draw)
}

/// On the classic board: the drawing moves that most often win the whole game against a uniformly random opponent.
fn likeliest_to_win(
    engine: &mut Engine,
    position: &Position,
    drawing: &[Cell],
    budget: &mut Budget,
) -> Result<Option<Options>, Spent> {
    let mut odds = Odds { me: position.to_move(), engine, known: FxHashMap::default() };
    let mut scored = Vec::new();
    for (cell, next) in position.successors().filter(|(cell, _)| drawing.contains(cell)) {
        scored.push((cell, odds.of_winning(&next, budget)?));
    }
    Ok(Options::best(&scored, Reason::Draw))
}

/// Expectimax in which `me` only makes moves that cannot lose.
struct Odds<'a> {
    me: Mark,
    engine: &'a mut Engine,
    known: FxHashMap<[Bits<1>; 2], u32>,
}

impl Odds<'_> {
    fn of_winning(&mut self, position: &Position, budget: &mut Budget) -> Result<u32, Spent> {
        let key = Mark::BOTH.map(|mark| position.bits(mark));
        if let Some(&chance) = self.known.get(&key) {
            return Ok(chance);
        }
        let chance = match self.engine.prove(position, budget)?.outcome.fate_of(self.me) {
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
