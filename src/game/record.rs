//! A game from its first move on.

use super::{Board, Cell, IllegalMove, Mark, Outcome, Position, Rule};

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

    pub fn from_moves(board: Board, rule: Rule, moves: Vec<Cell>) -> Result<Self, IllegalMove> {
        let mut game = Self::new(board, rule);
        moves.into_iter().try_for_each(|cell| game.play(cell))?;
        Ok(game)
    }

    /// The position after the first `plies` moves.
    pub fn after(&self, plies: usize) -> &Position {
        &self.positions[plies]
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
        if self.is_drawn_early() {
            return Err(IllegalMove::GameOver);
        }
        self.positions.push(self.position().play(cell)?);
        Ok(())
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Cell> {
        self.positions.pop_if(|last| last.plies() > 0)?.last_move()
    }

    /// Unlike the rules, this also calls a draw once nobody can make a line, to spare players the
    /// chore of filling a large board.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome().or_else(|| self.is_drawn_early().then_some(Outcome::Draw))
    }

    pub fn is_drawn_early(&self) -> bool {
        let position = self.position();
        position.board() != Board::CLASSIC
            && position.outcome().is_none()
            && Mark::BOTH.iter().all(|&mark| !position.has_line_left(mark))
    }
}
