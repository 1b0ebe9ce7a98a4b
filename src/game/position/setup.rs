//! Positions that are set up mark by mark, rather than played.

use super::Position;
use crate::game::{Board, Cell, Foul, Kind, Mark, PositionError, Rule};

impl Position {
    /// The position with these marks, which must be on different cells of the board. With `to_move`
    /// there may be any number of each. Without it, turns from X's on must have placed them.
    pub(crate) fn set_up(
        board: Board,
        rule: Rule,
        marks: impl IntoIterator<Item = (Cell, Mark)>,
        to_move: Option<Mark>,
    ) -> Result<Self, PositionError> {
        let mut position = Self::new(board, rule);
        match position.variant.kind() {
            Kind::InARow | Kind::Renju | Kind::Misere => {}
            Kind::Ultimate => return Err(PositionError::NeedsMoveList),
        }
        for (cell, mark) in marks {
            position.marks[mark] = position.marks[mark].with(board.index(cell));
        }
        position.to_move = to_move.map_or_else(|| position.turn_by_counts(), Ok)?;
        position.last = position.move_that_ended_the_game()?;
        position.with_overline_as_foul()
    }

    /// Every mark with its cell, in reading order.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        self.board().cells().filter_map(|cell| Some((cell, self.mark_at(cell)?)))
    }

    /// Whether the numbers of marks alone tell who is to move.
    pub(crate) fn follows_turns(&self) -> bool {
        self.turn_by_counts() == Ok(self.to_move)
    }

    /// Other fouls depend on the order of the stones, but under Renju a black overline ends any game.
    fn with_overline_as_foul(self) -> Result<Self, PositionError> {
        let is_in_overline = |position: &Self, at: usize| {
            position.variant.kind() == Kind::Renju
                && position.stones().foul(self.board().cell(at)) == Some(Foul::Overline)
        };
        let has_overline = |it: &Self| it.marks[Mark::X].iter().any(|at| is_in_overline(it, at));
        if !has_overline(&self) || self.last.is_some() && self.to_move == Mark::O {
            return Ok(self);
        }
        let made_it = |&at: &usize| {
            let mut before = self;
            before.marks[Mark::X].toggle(at);
            is_in_overline(&self, at) && !has_overline(&before)
        };
        let last = self.marks[Mark::X].iter().find(made_it).filter(|_| self.to_move == Mark::O);
        let last = self.board().cell(last.ok_or(PositionError::PlayedOn(Mark::X))?);
        Ok(Self { last: Some(last), foul: Some(Foul::Overline), ..self })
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
