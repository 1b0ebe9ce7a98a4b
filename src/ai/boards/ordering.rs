//! How much each move promises, by rules of thumb. It orders searches and drives the heuristic level.

use std::cmp::Reverse;

use crate::game::ultimate::{Slot, Ultimate, completing};
use crate::game::{Cell, Kind, Line, Mark, Position};

/// How far a player of ultimate looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Foresight {
    None,
    OneReply,
}

/// Each legal cell with its weight.
pub fn weighed(position: &Position) -> Vec<(Cell, i64)> {
    match position.ultimate().filter(|_| position.outcome().is_none()) {
        Some(game) => weighed_by_blocks(game, Foresight::OneReply),
        None => weighed_by_lines(position, |_| true),
    }
}

/// The legal cells, most promising first.
pub fn ranked(position: &Position) -> Vec<Cell> {
    let (board, mover) = (position.board(), position.to_move());
    let off_centre = |cell: Cell| {
        let across = (2 * cell.col() + 1).abs_diff(board.cols());
        let down = (2 * cell.row() + 1).abs_diff(board.rows());
        u32::from(across).pow(2) + u32::from(down).pow(2)
    };
    let mut cells = weighed(position);
    cells.sort_by_key(|&(cell, weight)| (Reverse(weight), off_centre(cell)));
    match position.variant().kind() {
        Kind::InARow | Kind::Renju | Kind::Ultimate => cells.sort_by_cached_key(|&(cell, _)| {
            let ends_a_line = [mover, !mover].map(|mark| position.makes_line(mark, cell));
            (position.foul_at(cell).is_some(), Reverse(ends_a_line))
        }),
        Kind::Misere => {
            cells.reverse();
            cells.sort_by_cached_key(|&(cell, _)| position.makes_line(mover, cell));
        }
    }
    cells.into_iter().map(|(cell, _)| cell).collect()
}

/// Each legal cell with the worth of the open lines through it: all of the mover's, and those of the
/// opponent's that the mover `sees`. A forbidden point weighs less than any other.
pub fn weighed_by_lines(position: &Position, sees: impl Fn(Line) -> bool) -> Vec<(Cell, i64)> {
    // Building a line keeps the initiative, so it is worth a little more than spoiling one.
    const OWN_LINE: i64 = 5;
    const OPPONENTS_LINE: i64 = 4;
    let board = position.board();
    let mut weights = vec![0; board.area()];
    for mark in Mark::BOTH {
        let empty = if mark == position.to_move() { OWN_LINE } else { OPPONENTS_LINE };
        let is_seen = |&line: &Line| mark == position.to_move() || sees(line);
        for line in position.open_lines(mark).filter(is_seen) {
            // Each mark quadruples a line's worth. The first does so twice, to outweigh the many
            // empty lines through any cell.
            let marks = line.cells().filter(|&cell| position.mark_at(cell).is_some()).count();
            let worth = if marks == 0 { empty } else { empty << (2 * marks + 2) };
            for cell in line.cells() {
                weights[board.index(cell)] += worth;
            }
        }
    }
    for cell in position.forbidden_cells() {
        weights[board.index(cell)] = -1;
    }
    position.legal_cells().into_iter().map(|cell| (cell, weights[board.index(cell)])).collect()
}

/// Each legal cell of an unfinished game, in reading order, with how good it looks.
pub fn weighed_by_blocks(game: &Ultimate, foresight: Foresight) -> Vec<(Cell, i64)> {
    let weigh = |slot: Slot| (slot.into(), ultimate_weight(game, slot, foresight).into());
    let mut cells: Vec<_> = game.moves().map(weigh).collect();
    cells.sort_unstable();
    cells
}

/// How good a move looks. The game must not be over.
pub fn ultimate_weight(before: &Ultimate, slot: Slot, foresight: Foresight) -> i32 {
    const WINS_THE_GAME: i32 = 10_000;
    let (me, after) = (before.mover(), before.after(slot));
    let holds = |set: u16, member: u8| set >> member & 1 == 1;
    if holds(before.decisive(me), slot.block) && holds(before.taking(me, slot.block), slot.place) {
        return WINS_THE_GAME;
    }
    let loses_the_game = after.can_win_now();
    let takes_a_board = holds(after.won(me), slot.block);
    let lines_up_boards =
        completing(after.won(me)) & after.open() & !completing(before.won(me)) != 0;
    let saves_a_board = holds(before.taking(!me, slot.block), slot.place);
    let threatens_a_board = holds(after.winnable(me) & !before.winnable(me), slot.block);
    let gives_a_board = after.winnable(!me) & after.playable() != 0;
    let gives_a_free_choice = !holds(after.open(), slot.place);
    let worth = |applies: bool, points: i32| i32::from(applies) * points;
    let gains = worth(takes_a_board, 12)
        + worth(lines_up_boards, 4)
        + worth(saves_a_board, 4)
        + worth(threatens_a_board, 3);
    let costs =
        worth(loses_the_game, 1_000) + worth(gives_a_board, 9) + worth(gives_a_free_choice, 6);
    gains - worth(foresight == Foresight::OneReply, costs)
}
