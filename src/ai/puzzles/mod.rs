//! "X to play and win in 4": making such positions, and judging a move in one.
//!
//! All of it is limited by nodes, so a seed gives the same puzzle on every machine.

mod judge;
mod make;
mod missed;

use std::ops::RangeInclusive;

pub(crate) use judge::{Judgement, judge};
pub(crate) use make::{lengths_found, make};
pub(crate) use missed::missed_win;

use super::Limit;
use crate::game::{Cell, Game, Position};

/// In the winner's own moves.
pub(crate) const LENGTHS: RangeInclusive<u8> = 2..=6;
/// Bytes for the tables. Their size can change what fits in a budget, so it is always the same.
const MEMORY: usize = 48 << 20;

/// A position in which the mover is proven to win in so many moves, and in no fewer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    /// The moves that led to it.
    pub game: Game,
    /// One solution, against the most stubborn defence.
    pub line: Vec<Cell>,
}

impl Puzzle {
    /// How many moves the winner makes.
    pub fn moves(&self) -> u8 {
        self.line.len().div_ceil(2) as u8
    }
}

/// The plies of a win in so many moves. Under the misère rule the loser makes the last.
fn plies_for(position: &Position, moves: u8) -> u16 {
    let mover = position.to_move();
    2 * u16::from(moves) - u16::from(position.variant().winner(mover) == mover)
}

fn limit_of(nodes: u64, limit: &Limit) -> Limit {
    limit.only_the_flag().with_nodes(nodes).with_memory(MEMORY)
}

#[cfg(test)]
mod tests;
