//! Positions that are set up mark by mark, rather than played.

use super::Position;
use crate::game::{Board, Cell, Kind, Mark, PositionError, Rule};

impl Position {
    /// The position with these marks, if play can reach it. They must be on different cells of
    /// the board, in any order.
    pub(crate) fn set_up(
        board: Board,
        rule: Rule,
        marks: impl IntoIterator<Item = (Cell, Mark)>,
    ) -> Result<Self, PositionError> {
        let mut position = Self::new(board, rule);
        match position.variant.kind() {
            Kind::InARow | Kind::Misere => {}
            Kind::Ultimate => return Err(PositionError::NeedsMoveList),
        }
        for (cell, mark) in marks {
            position.marks[mark] = position.marks[mark].with(board.index(cell));
        }
        position.to_move = position.turn_by_counts()?;
        position.last = position.move_that_ended_the_game()?;
        Ok(position)
    }

    fn turn_by_counts(&self) -> Result<Mark, PositionError> {
        match Mark::BOTH.map(|mark| self.marks[mark].count()) {
            [x, o] if x == o => Ok(Mark::X),
            [x, o] if x == o + 1 => Ok(Mark::O),
            [x, o] => Err(PositionError::MarkCounts { x, o }),
        }
    }

    /// Play stops at the first line, so one move must have made every line on the board.
    fn move_that_ended_the_game(&self) -> Result<Option<Cell>, PositionError> {
        let maker = !self.to_move;
        let made_every_line = |&cell: &Cell| {
            let mut before = *self;
            before.marks[maker].toggle(self.board().index(cell));
            !before.has_line(maker)
        };
        match (self.has_line(maker), self.has_line(!maker)) {
            (false, false) => Ok(None),
            (true, true) => Err(PositionError::TwoWinners),
            (false, true) => Err(PositionError::PlayedOn(!maker)),
            (true, false) => {
                let last = self.cells_in_lines(maker).find(made_every_line);
                last.map(Some).ok_or(PositionError::PlayedOn(maker))
            }
        }
    }

    fn has_line(&self, mark: Mark) -> bool {
        self.cells_in_lines(mark).next().is_some()
    }

    fn cells_in_lines(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        let cells = self.marks[mark].iter().map(|index| self.board().cell(index));
        cells.filter(move |&cell| self.makes_line(mark, cell))
    }
}
