//! Helpers that the unit tests of several modules share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::game::{Board, Cell, Position, Rule};

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

pub fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(cell).collect()
}

pub fn position(text: &str) -> Position {
    Position::parse(text, None, Rule::Normal).unwrap()
}

pub fn position_on(board: &str, rule: Rule, text: &str) -> Position {
    Position::parse(text, Some(board.parse().unwrap()), rule).unwrap()
}

/// O wins the centre board, and X then sends O there.
pub const FREE_CHOICE: &str = "e2 d4 b2 f4 h2 e4 d1 a2 b5";

pub fn ultimate(moves: &str) -> Position {
    position_on("ultimate", Rule::Normal, moves)
}

pub fn any_rule() -> impl Strategy<Value = Rule> {
    proptest::sample::select(<Rule as crate::keyword::Keyword>::ALL)
}

pub fn any_rule_where_lines_win() -> impl Strategy<Value = Rule> {
    proptest::sample::select(&[Rule::Normal, Rule::Exact][..])
}

pub fn any_board(longest_side: u8) -> impl Strategy<Value = Board> {
    (3..=longest_side, 3..=longest_side).prop_flat_map(|(cols, rows)| {
        (3..=cols.max(rows)).prop_map(move |k| Board::new(cols, rows, k).unwrap())
    })
}

/// Plays one legal move for each number, until the game ends.
pub fn play_out(start: Position, picks: &[usize]) -> Position {
    picks.iter().fold(start, |position, pick| match &position.legal_cells()[..] {
        [] => position,
        legal => position.play(legal[pick % legal.len()]).unwrap(),
    })
}

/// `start` and the position after each pick, up to the one that would end the game.
pub fn unfinished_positions(start: Position, picks: &[usize]) -> Vec<Position> {
    let later = picks.iter().scan(start, |position, &pick| {
        *position = play_out(*position, &[pick]);
        position.outcome().is_none().then_some(*position)
    });
    std::iter::once(start).chain(later).collect()
}
