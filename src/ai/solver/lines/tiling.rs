//! A draw without search for long lines, by a pairing of the whole plane (Hales and Jewett, 1963).
//!
//! Dominoes tile an 8x8 torus with one on each of its rows, columns and diagonals. Repeated over the
//! board, they put a whole domino into any nine cells in a row.

use std::sync::LazyLock;

use super::node::{LiveLines, Node, Side};
use crate::game::{Bits, Board, Cell};

const PERIOD: i8 = 8;
const TORUS_CELLS: usize = (PERIOD * PERIOD) as usize;
const STEPS: [Step; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
const TORUS_LINES: usize = STEPS.len() * PERIOD as usize;

/// In columns and rows.
type Step = (i8, i8);

/// For each cell of the torus, the step to the other half of its domino.
static PARTNERS: LazyLock<[Step; TORUS_CELLS]> = LazyLock::new(|| {
    let dominoes: Vec<_> =
        places().flat_map(|at| STEPS.map(|step| Domino::new(at, step))).collect();
    let everything = (0..TORUS_CELLS + TORUS_LINES).collect();
    // Were there no tiling, cells would stay their own partners and cover nothing.
    let mut partners = [(0, 0); TORUS_CELLS];
    for Domino { at: (col, row), step: (cols, rows), .. } in
        exact_cover(&dominoes, everything).unwrap_or_default()
    {
        partners[on_torus((col, row))] = (cols, rows);
        partners[on_torus((col + cols, row + rows))] = (-cols, -rows);
    }
    partners
});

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
        let place = on_torus((cell.col() as i8 + shift.0, cell.row() as i8 + shift.1));
        board.step(cell, PARTNERS[place]).filter(|&partner| partner != cell)
    };
    let mut partners = cells.iter().filter_map(|index| partner(board.cell(index)));
    partners.any(|partner| cells.contains(board.index(partner)))
}

fn places() -> impl Iterator<Item = Step> {
    (0..PERIOD).flat_map(|row| (0..PERIOD).map(move |col| (col, row)))
}

fn on_torus((col, row): Step) -> usize {
    (row.rem_euclid(PERIOD) * PERIOD + col.rem_euclid(PERIOD)) as usize
}

#[derive(Clone, Copy)]
struct Domino {
    at: Step,
    step: Step,
    /// Its two cells of the torus and, numbered after the cells, its line.
    takes: Bits<2>,
}

impl Domino {
    fn new(at @ (col, row): Step, step @ (cols, rows): Step) -> Self {
        let direction = STEPS.iter().take_while(|&&other| other != step).count();
        let offset = (col * rows - row * cols).rem_euclid(PERIOD) as usize;
        let line = TORUS_CELLS + direction * PERIOD as usize + offset;
        let takes = [on_torus(at), on_torus((col + cols, row + rows)), line].into_iter().collect();
        Self { at, step, takes }
    }
}

/// Dominoes that take each of `open` once (Knuth's Algorithm X).
fn exact_cover(dominoes: &[Domino], open: Bits<2>) -> Option<Vec<Domino>> {
    let taking = |item| dominoes.iter().filter(move |domino| domino.takes.contains(item));
    let Some(hardest) = open.iter().min_by_key(|&item| taking(item).count()) else {
        return Some(Vec::new());
    };
    taking(hardest).find_map(|&chosen| {
        let fits = |other: &Domino| (other.takes & chosen.takes).is_empty();
        let rest: Vec<_> = dominoes.iter().copied().filter(fits).collect();
        let mut cover = exact_cover(&rest, open - chosen.takes)?;
        cover.push(chosen);
        Some(cover)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::solver::proof::Goal;
    use crate::game::{Mark, Overline, Position, Rule, WORDS_FOR_ANY_BOARD};

    fn stops_x(board: &str, moves: &str) -> bool {
        let board = board.parse().unwrap();
        let position = Position::parse(moves, Some(board), Rule::Normal).unwrap();
        let mut lines = LiveLines::<WORDS_FOR_ANY_BOARD>::new(board, Overline::Counts);
        let root = lines.root(&position, Goal::win(Mark::X));
        covers(board, &lines, &root)
    }

    #[test]
    fn each_cell_is_its_partners_partner() {
        for (col, row) in places() {
            let (cols, rows) = PARTNERS[on_torus((col, row))];
            assert_ne!((cols, rows), (0, 0));
            assert_eq!(PARTNERS[on_torus((col + cols, row + rows))], (-cols, -rows));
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
