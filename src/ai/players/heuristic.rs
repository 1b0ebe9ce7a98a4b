//! The beatable player: rules of thumb, and no look-ahead.

use super::{Options, Reason};
use crate::ai::boards::ordering;
use crate::game::{Board, Cell, Kind, Position};

const CENTRE: Cell = Cell::new(1, 1);
const DIAGONALS: [[Cell; 2]; 2] =
    [[Cell::new(0, 0), Cell::new(2, 2)], [Cell::new(2, 0), Cell::new(0, 2)]];
const EDGES: [Cell; 4] = [Cell::new(1, 0), Cell::new(0, 1), Cell::new(2, 1), Cell::new(1, 2)];

/// `None` when no rule applies and any free cell will do.
pub(super) fn options(position: &Position) -> Option<Options> {
    if let Some(urgent) = Options::win_or_block(position) {
        return Some(urgent);
    }
    match position.variant().kind() {
        Kind::InARow if position.board() == Board::CLASSIC => {
            opening(position).or_else(|| edge_against_opposite_corners(position))
        }
        Kind::InARow | Kind::Renju => heavy_cells(&ordering::weighed(position)),
        Kind::Misere => Options::new(position.safe_cells(), Reason::Random),
        Kind::Ultimate => Options::best(&ordering::weighed(position), Reason::Estimate),
    }
}

/// Every cell that weighs within a sixth of the heaviest, so that games differ.
pub(super) fn heavy_cells(weighed: &[(Cell, i64)]) -> Option<Options> {
    let heaviest = weighed.iter().map(|&(_, weight)| weight).max()?;
    let heavy = weighed.iter().filter(|&&(_, weight)| weight >= heaviest - heaviest / 6);
    Options::new(heavy.map(|&(cell, _)| cell).collect(), Reason::Estimate)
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
