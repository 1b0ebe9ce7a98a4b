//! A game from its first move on.

use super::{Board, Cell, IllegalMove, Outcome, Position, Rule};

/// Every position of one game, in order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    /// Never empty: it starts with the empty board.
    positions: Vec<Position>,
}

impl Game {
    pub fn new(board: Board, rule: Rule) -> Self {
        Self { positions: vec![Position::new(board, rule)] }
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.plies()]
    }

    pub fn plies(&self) -> usize {
        self.positions.len() - 1
    }

    pub fn moves(&self) -> impl Iterator<Item = Cell> {
        self.positions.iter().filter_map(Position::last_move)
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.positions.push(self.position().play(cell)?);
        Ok(())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }
}
