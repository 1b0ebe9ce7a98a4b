//! Helpers that the unit tests of several modules share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::ai::Rng;
use crate::game::{Board, Cell, Mark, Outcome, Position, Rule};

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

/// The unfinished positions of a game of Renju that is full of fouls. Black crowds the middle, White
/// leaves forbidden points free, and both put off making a four.
pub fn game_with_fouls(board: Board, seed: u64) -> Vec<Position> {
    let (rng, centre) = (&mut Rng::seed_from_u64(seed), board.centre());
    let off_centre =
        |cell: &Cell| cell.col().abs_diff(centre.col()).max(cell.row().abs_diff(centre.row()));
    let next = |position: &Position| {
        let (mover, mut cells) = (position.to_move(), position.safe_cells());
        cells.shuffle(rng);
        let few = cells.len().min(2 + seed as usize % 5);
        match mover {
            Mark::X => cells[..few].sort_by_key(off_centre),
            Mark::O => cells[..few].sort_by_key(|cell| u8::MAX - off_centre(cell)),
        }
        let moves = || cells.iter().map(|&cell| (cell, position.play(cell).unwrap()));
        let is_calm = |(cell, next): &(Cell, Position)| {
            position.foul_by(Mark::X, *cell).is_none() && next.winning_cells(mover).is_empty()
        };
        let block = moves().find(|&(cell, _)| position.makes_line(!mover, cell));
        let (_, next) = block.or_else(|| moves().find(is_calm)).or_else(|| moves().next())?;
        next.outcome().is_none().then_some(next)
    };
    std::iter::successors(Some(Position::new(board, Rule::Renju)), next).collect()
}

/// Whether `mark` can force a win in so many plies, by plain minimax that knows only the rules.
pub fn wins_within(position: &Position, mark: Mark, plies: usize) -> bool {
    let results = || position.successors().map(|(_, next)| wins_within(&next, mark, plies - 1));
    match position.outcome() {
        Some(outcome) => outcome == Outcome::Won(mark),
        None if plies == 0 => false,
        None if position.to_move() == mark => results().any(|wins| wins),
        None => results().all(|wins| wins),
    }
}
