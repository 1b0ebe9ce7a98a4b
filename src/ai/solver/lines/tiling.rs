//! A draw without search for long lines, by a pairing of the whole plane (Hales and Jewett, 1963).
//!
//! Dominoes tile an 8x8 torus with one on each of its rows, columns and diagonals. Repeated over the
//! board, they put a whole domino into any nine cells in a row.

use super::node::{LiveLines, Node, Side};
use crate::game::{Bits, Board, Cell};

const PERIOD: i8 = 8;

/// In columns and rows.
type Step = (i8, i8);

/// For each cell of the torus, the way to the other half of its domino.
const PARTNERS: [[Step; PERIOD as usize]; PERIOD as usize] = {
    let [n, ne, e, se] = [(0, -1), (1, -1), (1, 0), (1, 1)];
    let [s, sw, w, nw] = [(0, 1), (-1, 1), (-1, 0), (-1, -1)];
    [
        [e, w, s, s, s, se, ne, ne],
        [e, w, n, n, n, s, nw, s],
        [s, e, w, se, se, n, s, n],
        [n, s, e, w, nw, nw, n, se],
        [nw, n, se, se, se, e, w, se],
        [nw, e, w, nw, nw, nw, sw, sw],
        [e, w, sw, sw, sw, ne, ne, sw],
        [sw, ne, ne, ne, e, w, ne, sw],
    ]
};

/// Whether some shift of the tiling has a free domino in every live line of the attacker, but for
/// those that the defender, if it is to move, can block with one mark.
pub(super) fn covers<const WORDS: usize>(
    board: Board,
    lines: &LiveLines<WORDS>,
    node: &Node<WORDS>,
) -> bool {
    let covers_with = |shift| {
        let mut blocks = if node.turn == Side::Defender { node.free } else { Bits::EMPTY };
        lines.of(node, Side::Attacker).map(|live| live.line.cells & node.free).all(|free| {
            holds_domino(board, free, shift) || {
                blocks &= free;
                !blocks.is_empty()
            }
        })
    };
    board.k() > PERIOD as u8 && places().any(covers_with)
}

fn holds_domino<const WORDS: usize>(board: Board, cells: Bits<WORDS>, shift: Step) -> bool {
    let partner = |cell: Cell| {
        board.step(cell, to_partner((cell.col() as i8 + shift.0, cell.row() as i8 + shift.1)))
    };
    let mut partners = cells.iter().filter_map(|index| partner(board.cell(index)));
    partners.any(|partner| cells.contains(board.index(partner)))
}

fn places() -> impl Iterator<Item = Step> {
    (0..PERIOD).flat_map(|row| (0..PERIOD).map(move |col| (col, row)))
}

fn to_partner((col, row): Step) -> Step {
    PARTNERS[row.rem_euclid(PERIOD) as usize][col.rem_euclid(PERIOD) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::solver::proof::Goal;
    use crate::game::{Mark, Position, Rule, WORDS_FOR_ANY_BOARD};

    fn stops_x(board: &str, moves: &str) -> bool {
        let board = board.parse().unwrap();
        let position = Position::parse(moves, Some(board), Rule::Normal).unwrap();
        let mut lines = LiveLines::<WORDS_FOR_ANY_BOARD>::new(position.variant());
        let root = lines.root(&position, Goal::win(Mark::X));
        covers(board, &lines, &root)
    }

    #[test]
    fn each_cell_is_its_partners_partner() {
        for (col, row) in places() {
            let (cols, rows) = to_partner((col, row));
            assert_ne!((cols, rows), (0, 0));
            assert_eq!(to_partner((col + cols, row + rows)), (-cols, -rows));
        }
    }

    #[test]
    fn it_stops_nine_in_a_row_but_not_eight() {
        assert!(stops_x("20x20x9", ""));
        assert!(stops_x("20x20x9", "j10"));
        assert!(!stops_x("20x20x8", ""));
    }

    #[test]
    fn it_does_not_stop_an_open_seven() {
        let seven = "g10 a1 h10 a3 i10 a5 j10 a7 k10 a9 l10 a11 m10 a13";
        assert!(!stops_x("20x20x9", seven));
        assert!(!stops_x("20x20x9", &format!("{seven} n10")));
    }
}
