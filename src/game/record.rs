//! A game record: a start position, the moves from it, a cursor among them and a side line.

use super::{Board, Cell, IllegalMove, Mark, Outcome, Position};

/// A move as a log lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// Counted from 1 at the start position, whatever marks that holds.
    pub number: usize,
    pub mark: Mark,
    pub cell: Cell,
}

/// Undo, redo and stepping only move the cursor. No move is lost until [`Game::promote`].
///
/// The *current line* is the side line while one is open, and otherwise the main line.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    /// The start position, and the one after each move.
    main: Vec<Position>,
    side: Option<SideLine>,
    /// An index into the current line.
    cursor: usize,
    /// How many moves at the start of the main line are opening stones.
    opening: usize,
}

#[derive(Clone, Debug, PartialEq)]
struct SideLine {
    /// How many moves it shares with the main line. The cursor is always beyond them.
    fork: usize,
    /// From the start position on, so that both lines are indexed alike.
    positions: Vec<Position>,
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self { main: vec![start], side: None, cursor: 0, opening: 0 }
    }

    /// The cursor is at the end. Moves may go on after an early draw, as the rules allow.
    pub fn from_moves(
        start: Position,
        moves: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, IllegalMove> {
        let mut game = Self::new(start);
        moves.into_iter().try_for_each(|cell| game.append(cell))?;
        Ok(game)
    }

    /// Makes opening stones of the first moves, or of all if there are fewer.
    pub fn with_opening(self, stones: usize) -> Self {
        Self { opening: stones.min(self.main.len() - 1), ..self }
    }

    /// How many moves at the start of the current line were placed to even the chances, and not
    /// to win. Nobody is blamed for those, and nobody takes them back.
    pub fn opening_stones(&self) -> usize {
        self.fork().map_or(self.opening, |fork| self.opening.min(fork))
    }

    /// Adds a move to the main line by the rules alone, and goes to it.
    pub fn append(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.main.push(self.main[self.main.len() - 1].play(cell)?);
        (self.side, self.cursor) = (None, self.main.len() - 1);
        Ok(())
    }

    /// Opens a side line that shares so many moves with the main line, by the rules alone, and
    /// goes to its end. `None` is a pass.
    pub fn branch(&mut self, fork: usize, moves: &[Option<Cell>]) -> Result<(), IllegalMove> {
        let mut positions = self.main[..=fork].to_vec();
        for &cell in moves {
            positions.push(positions[positions.len() - 1].play_or_pass(cell)?);
        }
        self.cursor = positions.len() - 1;
        self.side = (!moves.is_empty()).then_some(SideLine { fork, positions });
        Ok(())
    }

    /// A copy without the side line, and with the cursor at the end.
    pub fn main_line(&self) -> Self {
        Self { main: self.main.clone(), side: None, cursor: self.main.len() - 1, ..*self }
    }

    /// The first moves of the current line, as a game of their own.
    pub fn up_to(&self, plies: usize) -> Self {
        let opening = self.opening_stones().min(plies);
        Self { main: self.positions()[..=plies].to_vec(), side: None, cursor: plies, opening }
    }

    /// The start position, if it has marks that no move made, or O begins.
    pub fn set_up(&self) -> Option<&Position> {
        self.main.first().filter(|start| start.plies() > 0 || start.to_move() == Mark::O)
    }

    /// While a side line is open, how many moves it shares with the main line.
    pub fn fork(&self) -> Option<usize> {
        self.side.as_ref().map(|side| side.fork)
    }

    /// The position at the cursor.
    pub fn position(&self) -> &Position {
        self.after(self.cursor)
    }

    /// The position after the first `plies` moves of the current line.
    pub fn after(&self, plies: usize) -> &Position {
        &self.positions()[plies]
    }

    /// How many moves lie before the cursor.
    pub fn plies(&self) -> usize {
        self.cursor
    }

    /// How many moves the current line has, on both sides of the cursor.
    pub fn length(&self) -> usize {
        self.positions().len() - 1
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor == self.length()
    }

    /// Who moves at each turn of the current line, and where. `None` is a pass.
    pub fn turns(&self) -> impl Iterator<Item = (Mark, Option<Cell>)> {
        self.positions().windows(2).map(|pair| (pair[0].to_move(), pair[1].last_move()))
    }

    /// Only a study can have one.
    pub fn has_a_pass(&self) -> bool {
        self.turns().any(|(_, cell)| cell.is_none())
    }

    /// The moves before the cursor as a game that can be played on. It begins after the last pass.
    pub fn since_last_pass(&self) -> Self {
        let is_after_a_pass = |&plies: &usize| self.after(plies).last_move().is_none();
        let Some(first) = (1..=self.cursor).rfind(is_after_a_pass) else {
            return self.up_to(self.cursor);
        };
        let main = self.positions()[first..=self.cursor].to_vec();
        Self { main, side: None, cursor: self.cursor - first, opening: 0 }
    }

    /// Every move of the current line that places a mark.
    pub fn line(&self) -> impl Iterator<Item = Move> {
        self.positions().windows(2).zip(1..).filter_map(|(pair, number)| {
            Some(Move { number, mark: pair[0].to_move(), cell: pair[1].last_move()? })
        })
    }

    /// The moves before the cursor.
    pub fn played(&self) -> impl Iterator<Item = Move> {
        self.line().take_while(|played| played.number <= self.cursor)
    }

    /// The move that led to the position at the cursor, unless that was a pass.
    pub fn last_played(&self) -> Option<Move> {
        let cell = self.position().last_move().filter(|_| self.cursor > 0)?;
        Some(Move { number: self.cursor, mark: !self.position().to_move(), cell })
    }

    /// The moves before the cursor that are no opening stones.
    pub fn played_after_opening(&self) -> impl Iterator<Item = Move> {
        self.played().skip(self.opening_stones())
    }

    /// The cells of the moves before the cursor.
    pub fn moves(&self) -> impl Iterator<Item = Cell> {
        self.played().map(|played| played.cell)
    }

    /// The cells of the moves after the cursor, the next one first.
    pub fn moves_ahead(&self) -> impl Iterator<Item = Cell> {
        self.line().filter(|ahead| ahead.number > self.cursor).map(|ahead| ahead.cell)
    }

    /// Puts the cursor after the first `plies` moves, or at the end if there are fewer. Going back
    /// as far as the fork closes the side line.
    pub fn go_to(&mut self, plies: usize) {
        self.side.take_if(|side| plies <= side.fork);
        self.cursor = plies.min(self.length());
    }

    /// Plays at the cursor. Short of the end of the main line, that opens a side line. Within the
    /// side line, it replaces the rest of that.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.play_beside(cell)?;
        if self.fork() == Some(self.main.len() - 1) {
            self.promote();
        }
        Ok(())
    }

    /// Like [`Self::play`], but the move always goes to the side line.
    pub fn play_beside(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        if self.is_drawn_early() {
            return Err(IllegalMove::GameOver);
        }
        let next = self.position().play(cell)?;
        let branch = || SideLine { fork: self.cursor, positions: self.main.clone() };
        let line = &mut self.side.get_or_insert_with(branch).positions;
        self.cursor += 1;
        line.truncate(self.cursor);
        line.push(next);
        Ok(())
    }

    /// Makes the side line, if one is open, the main line.
    pub fn promote(&mut self) {
        self.opening = self.opening_stones();
        if let Some(side) = self.side.take() {
            self.main = side.positions;
        }
    }

    /// The outcome at the cursor. Unlike the rules, this also calls a draw once nobody can make a
    /// line, to spare players the chore of filling a large board.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome().or_else(|| self.is_drawn_early().then_some(Outcome::Draw))
    }

    pub fn is_drawn_early(&self) -> bool {
        let position = self.position();
        position.board() != Board::CLASSIC
            && position.outcome().is_none()
            && Mark::BOTH.iter().all(|&mark| !position.has_line_left(mark))
    }

    fn positions(&self) -> &[Position] {
        self.side.as_ref().map_or(&self.main, |side| &side.positions)
    }
}

#[cfg(test)]
mod tests;
