//! The rules of thumb, applied by a player who does not see everything.

use rand::RngExt;

use super::{Options, Reason, heuristic};
use crate::ai::Rng;
use crate::ai::boards::ordering::{self, Foresight};
use crate::game::{Cell, Kind, Line, Position};

/// How often each kind of thing is overlooked.
const MISSES_BROKEN_LINES: f64 = 0.5;
const MISSES_FAR_DIAGONALS: f64 = 0.5;
const MISSES_WHERE_IT_SENDS: f64 = 0.85;

pub(super) fn options(position: &Position, rng: &mut Rng) -> Option<Options> {
    let me = position.to_move();
    if let Some(win) = Options::new(position.winning_cells(me), Reason::Win) {
        return Some(win);
    }
    let misses_broken = rng.random_bool(MISSES_BROKEN_LINES);
    let misses_diagonal = rng.random_bool(MISSES_FAR_DIAGONALS);
    let sees = |line: Line| {
        let is_far = line.cells().all(|cell| Some(cell) != position.last_move());
        !(misses_broken && is_broken(line, position)
            || misses_diagonal && is_far && line.is_diagonal())
    };
    match position.variant().kind() {
        Kind::InARow | Kind::Renju => Options::blocks(
            position,
            last_cells(position.open_lines(!me).filter(|&line| sees(line)), position),
        )
        .or_else(|| heuristic::heavy_cells(&ordering::weighed_by_lines(position, sees))),
        Kind::Misere => {
            let fatal = last_cells(position.open_lines(me).filter(|&line| sees(line)), position);
            let mut cells = position.legal_cells();
            cells.retain(|cell| !fatal.contains(cell));
            Options::new(cells, Reason::Random)
        }
        Kind::Ultimate => {
            let is_careless = rng.random_bool(MISSES_WHERE_IT_SENDS);
            let foresight = if is_careless { Foresight::None } else { Foresight::OneReply };
            Options::best(
                &ordering::weighed_by_blocks(position.ultimate()?, foresight),
                Reason::Estimate,
            )
        }
    }
}

/// Whether a free cell lies between two of the line's marks.
fn is_broken(line: Line, position: &Position) -> bool {
    let is_free = |cell: &Cell| position.mark_at(*cell).is_none();
    line.cells().skip_while(is_free).skip_while(|cell| !is_free(cell)).any(|cell| !is_free(&cell))
}

/// The cells that would complete one of these lines.
fn last_cells(lines: impl Iterator<Item = Line>, position: &Position) -> Vec<Cell> {
    let only_free_cell = |line: Line| {
        let mut free = line.cells().filter(|&cell| position.mark_at(cell).is_none());
        free.next().filter(|_| free.next().is_none())
    };
    lines.filter_map(only_free_cell).collect()
}
