//! Finds the openings of a book, by sifting random ones through ever deeper searches.

use std::ops::Range;

use rand::RngExt;

use crate::ai::opening::{is_even_after, scatter};
use crate::ai::{Limit, Rng};
use crate::game::{Board, Cell, Position, Rule};

/// The columns and rows that an opening may use: those of the smallest board, without its edge.
const LINES: Range<u8> = 1..8;
/// Its stones lie in a square of this side, so that they bear on one another.
const SIDE: u8 = 5;

/// A search that must find an opening even.
struct Sieve {
    board_side: u8,
    /// Its nodes, as a share of the deepest search's.
    thousandths: u64,
    margin: f32,
}

/// The cheap ones come first. An opening that passes all is even at every depth, not by luck at one.
const SIEVES: [Sieve; 7] = [
    Sieve { board_side: 15, thousandths: 1, margin: 0.09 },
    Sieve { board_side: 15, thousandths: 10, margin: 0.06 },
    Sieve { board_side: 9, thousandths: 30, margin: 0.06 },
    Sieve { board_side: 15, thousandths: 60, margin: 0.045 },
    Sieve { board_side: 12, thousandths: 100, margin: 0.06 },
    Sieve { board_side: 20, thousandths: 200, margin: 0.045 },
    Sieve { board_side: 15, thousandths: 1_000, margin: 0.04 },
];

/// So many moves that leave the chances even on small, usual and large boards. `nodes` are those
/// of the deepest search.
pub fn even_opening(rule: Rule, stones: usize, nodes: u64, rng: &mut Rng) -> Vec<Cell> {
    let empty = |side| Position::new(Board::nearest(side, side, 5), rule);
    loop {
        let square = [(); 2].map(|()| {
            let first = rng.random_range(LINES.start..=LINES.end - SIDE);
            first..first + SIDE
        });
        let opening = scatter(&empty(15), stones, square, rng);
        let passes = |&Sieve { board_side, thousandths, margin }: &Sieve| {
            let limit = Limit::none().with_nodes(nodes / 1_000 * thousandths);
            is_even_after(empty(board_side), &opening, margin, &limit)
        };
        if SIEVES.iter().all(passes) {
            return opening;
        }
    }
}
