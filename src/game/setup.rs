//! Positions that are set up mark by mark, rather than played.

use super::{Board, Cell, Kind, Mark, Position, PositionError, Rule, Variant};

impl Position {
    /// The position with these marks, if play can reach it. They must be on different cells of
    /// the board, in any order.
    pub(crate) fn set_up(
        board: Board,
        rule: Rule,
        marks: impl IntoIterator<Item = (Cell, Mark)>,
    ) -> Result<Self, PositionError> {
        match Variant::or_normal(board, rule).kind() {
            Kind::InARow(_) | Kind::Misere => {
                let place = |position: Self, (cell, mark)| position.with(mark, cell);
                reachable(marks.into_iter().fold(Self::new(board, rule), place))
            }
            Kind::Ultimate => Err(PositionError::NeedsMoveList),
        }
    }
}

/// Checks that turns were taken and that play stopped at the first line.
fn reachable(position: Position) -> Result<Position, PositionError> {
    let [x, o] = Mark::BOTH.map(|mark| cells_of(&position, mark).count());
    if x != o && x != o + 1 {
        return Err(PositionError::MarkCounts { x, o });
    }
    let mover = !position.to_move();
    match (has_line(&position, mover), has_line(&position, !mover)) {
        (false, false) => Ok(position.with_last(None)),
        (true, true) => Err(PositionError::TwoWinners),
        (false, true) => Err(PositionError::PlayedOn(!mover)),
        (true, false) => cells_of(&position, mover)
            .filter(|&cell| position.makes_line(mover, cell))
            .find(|&cell| !has_line(&position.without(cell), mover))
            .map(|last| position.with_last(Some(last)))
            .ok_or(PositionError::PlayedOn(mover)),
    }
}

fn cells_of(position: &Position, mark: Mark) -> impl Iterator<Item = Cell> {
    position.board().cells().filter(move |&cell| position.mark_at(cell) == Some(mark))
}

fn has_line(position: &Position, mark: Mark) -> bool {
    cells_of(position, mark).any(|cell| position.makes_line(mark, cell))
}
