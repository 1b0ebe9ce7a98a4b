//! Openings that a deep search found even. `train openings` makes the books.
//!
//! A gomoku opening lies in the 9x9 corner at a1, which every board with stones has. What keeps it
//! even is its shape and the near edges, so one book serves every size. A Renju opening begins at
//! h8, and is moved to the centre of any other board.

use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::ai::Rng;
use crate::game::{Board, Cell, Rule, Variant};

/// Three to five moves that leave the chances even. The same seed gives the same moves.
///
/// It is `None` under misère, and unless the board is at least 9x9 with five or more in a row.
///
/// ```
/// use inarow::ai::balanced_opening;
/// use inarow::game::{Board, Rule};
///
/// let moves = balanced_opening(Board::GOMOKU, Rule::Normal, 7).expect("gomoku has a book");
/// assert!((3..=5).contains(&moves.len()));
/// assert_eq!(balanced_opening(Board::CLASSIC, Rule::Normal, 7), None);
/// ```
pub fn balanced_opening(board: Board, rule: Rule, seed: u64) -> Option<Vec<Cell>> {
    pick(Variant::or_normal(board, rule), 3..=5, &mut Rng::seed_from_u64(seed))
}

/// An opening of so many stones, flipped or turned at random.
pub(super) fn pick(
    variant: Variant,
    stones: RangeInclusive<usize>,
    rng: &mut Rng,
) -> Option<Vec<Cell>> {
    let mut openings = openings(text(variant)?);
    openings.retain(|opening| stones.contains(&opening.len()));
    let (opening, symmetry) = (openings.choose(rng)?, variant.symmetries().choose(rng)?);
    Some(laid(opening, variant).map(|cell| symmetry.image(cell, variant.board())).collect())
}

/// Where the stones of a line of the book go.
pub(super) fn laid(opening: &[Cell], variant: Variant) -> impl Iterator<Item = Cell> {
    let (from, to) = (Board::GOMOKU.centre(), variant.board().centre());
    opening.iter().map(move |&cell| match variant.rule() {
        Rule::Renju => {
            Cell::new(cell.col() + to.col() - from.col(), cell.row() + to.row() - from.row())
        }
        _ => cell,
    })
}

pub(super) fn text(variant: Variant) -> Option<&'static str> {
    match variant.rule() {
        _ if !variant.board().has_stones() => None,
        // So early in a game, the chance of an overline changes next to nothing.
        Rule::Normal | Rule::Exact => Some(include_str!("../../../assets/openings/gomoku.txt")),
        Rule::Renju => Some(include_str!("../../../assets/openings/renju.txt")),
        Rule::Misere => None,
    }
}

/// A book has a move list on each line.
pub(super) fn openings(book: &str) -> Vec<Vec<Cell>> {
    book.lines().map(|line| line.split(' ').filter_map(Cell::from_folded).collect()).collect()
}
