//! The beatable player: rules of thumb, and no look-ahead.

use super::{Options, Reason};
use crate::game::{Cell, Position};

const CENTRE: Cell = Cell::new(1, 1);
const DIAGONALS: [[Cell; 2]; 2] =
    [[Cell::new(0, 0), Cell::new(2, 2)], [Cell::new(2, 0), Cell::new(0, 2)]];
const EDGES: [Cell; 4] = [Cell::new(1, 0), Cell::new(0, 1), Cell::new(2, 1), Cell::new(1, 2)];

/// `None` when no rule applies and any free cell will do.
pub(super) fn options(position: &Position) -> Option<Options> {
    Options::win(position)
        .or_else(|| Options::block(position))
        .or_else(|| opening(position))
        .or_else(|| edge_against_opposite_corners(position))
}

fn opening(position: &Position) -> Option<Options> {
    let has_no_mark = position.plies() < 2;
    let cells = match position.mark_at(CENTRE) {
        None => vec![CENTRE],
        Some(_) => DIAGONALS.concat(),
    };
    Options::new(cells, Reason::Opening).filter(|_| has_no_mark)
}

/// A corner would make the opponent block in the last corner, which is a fork.
fn edge_against_opposite_corners(position: &Position) -> Option<Options> {
    let me = position.to_move();
    let holds = |mark, cell| position.mark_at(cell) == Some(mark);
    let applies = position.plies() == 3
        && holds(me, CENTRE)
        && DIAGONALS.iter().any(|ends| ends.iter().all(|&corner| holds(!me, corner)));
    Options::new(EDGES.to_vec(), Reason::StopFork).filter(|_| applies)
}
