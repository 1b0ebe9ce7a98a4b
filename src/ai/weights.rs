//! How much each cell promises, without search.

use std::cmp::Reverse;

use super::ultimate::merit;
use crate::game::{Cell, Mark, Position, Rule};

/// Each legal cell with its weight. Every mark already on an open line multiplies its worth.
pub(super) fn weighed(position: &Position) -> Vec<(Cell, i64)> {
    if let Some(game) = position.ultimate() {
        return position
            .legal_cells()
            .into_iter()
            .map(|cell| (cell, merit(game, cell.into()).into()))
            .collect();
    }
    let board = position.board();
    let mut weights = vec![0; board.area()];
    for mark in Mark::BOTH {
        // Building a line keeps the initiative, so it is worth a little more than spoiling one.
        let interest = if mark == position.to_move() { 5 } else { 4 };
        for line in position.open_lines(mark) {
            let marks = line.cells().filter(|&cell| position.mark_at(cell).is_some()).count();
            let worth = if marks == 0 { interest } else { interest << (2 * marks + 2) };
            for cell in line.cells() {
                weights[board.index(cell)] += worth;
            }
        }
    }
    position.legal_cells().into_iter().map(|cell| (cell, weights[board.index(cell)])).collect()
}

/// The legal cells, most promising first.
pub(super) fn ranked(position: &Position) -> Vec<Cell> {
    let (board, mover) = (position.board(), position.to_move());
    let off_centre = |cell: Cell| {
        let across = (2 * cell.col() + 1).abs_diff(board.cols());
        let down = (2 * cell.row() + 1).abs_diff(board.rows());
        u32::from(across).pow(2) + u32::from(down).pow(2)
    };
    let mut cells = weighed(position);
    cells.sort_by_key(|&(cell, weight)| (Reverse(weight), off_centre(cell)));
    if position.rule() == Rule::Misere {
        cells.reverse();
        cells.sort_by_key(|&(cell, _)| position.makes_line(mover, cell));
    } else {
        cells.sort_by_key(|&(cell, _)| {
            Reverse([mover, !mover].map(|mark| position.makes_line(mark, cell)))
        });
    }
    cells.into_iter().map(|(cell, _)| cell).collect()
}
