use std::collections::HashSet;

use super::*;
use crate::ai::Difficulty;
use crate::game::{Board, Game, Mark, Rule};
use crate::keyword::Keyword;
use crate::testing::cells;

fn gomoku(moves: &str) -> Position {
    let start = Position::new(Board::GOMOKU, Rule::Normal);
    *Game::from_moves(start, cells(moves)).unwrap().position()
}

fn turn(moves: &str, level: Difficulty, seed: u64) -> Option<Swap2Turn> {
    swap2_turn(&gomoku(moves), level, seed, &Limit::none().with_nodes(20_000))
}

#[test]
fn every_line_of_each_book_can_be_played_on_the_smallest_board() {
    let smallest = Board::new(9, 9, 5).unwrap();
    for &rule in Rule::ALL.iter().filter(|&&rule| rule != Rule::Misere) {
        let variant = Variant::new(smallest, rule).unwrap();
        let text = book::text(variant).unwrap();
        for (line, opening) in text.lines().zip(book::openings(text)) {
            assert_eq!(opening, cells(line));
            assert!((3..=5).contains(&opening.len()), "{line}");
            assert!(
                Game::from_moves(variant.start(), book::laid(&opening, variant)).is_ok(),
                "{line}"
            );
        }
    }
}

#[test]
fn seeds_give_many_openings_that_repeat_and_fit_the_board() {
    for board in ["gomoku", "9x20x5", "20x9x7"].map(|name| name.parse().unwrap()) {
        let opening = |seed| balanced_opening(board, Rule::Exact, seed).unwrap();
        let openings: HashSet<_> = (0..100).map(opening).collect();
        assert!(openings.len() > 60 && openings.contains(&opening(0)), "{}", openings.len());
        assert!(openings.iter().flatten().all(|&cell| board.contains(cell)));
    }
    assert_eq!(balanced_opening(Board::GOMOKU, Rule::Misere, 0), None);
    assert_eq!(balanced_opening(Board::ULTIMATE, Rule::Normal, 0), None);
}

#[test]
fn a_strong_level_takes_the_better_side_and_the_random_one_either() {
    for (moves, better) in
        [("h8 a1 i9", Mark::X), ("a1 h8 o1", Mark::O), ("a1 h8 o1 h9 a15", Mark::O)]
    {
        for level in [Difficulty::Expert, Difficulty::Master, Difficulty::Perfect] {
            assert_eq!(turn(moves, level, 1), Some(Swap2Turn::Take(better)), "{moves}, {level:?}");
        }
        let takes_black =
            |&seed: &u64| turn(moves, Difficulty::Random, seed) == Some(Swap2Turn::Take(Mark::X));
        assert!((35..=65).contains(&(0..100).filter(takes_black).count()), "{moves}");
    }
    assert_eq!(turn("h8 a1", Difficulty::Master, 1), None);
}

#[test]
fn the_computer_opens_with_three_stones_and_answers_some_even_ones_with_two() {
    let mut pairs = 0;
    for seed in 0..20 {
        let Some(Swap2Turn::Place(three)) = turn("", Difficulty::Club, seed) else { panic!() };
        assert_eq!(three.len(), 3);
        let mut game = Game::from_moves(gomoku(""), three).unwrap();
        if let Some(Swap2Turn::Place(two)) =
            swap2_turn(game.position(), Difficulty::Club, seed, &Limit::none())
        {
            two.into_iter().try_for_each(|cell| game.append(cell)).unwrap();
            assert_eq!(game.plies(), 5);
            pairs += 1;
        }
    }
    assert!((1..20).contains(&pairs), "{pairs}");
}

#[test]
fn a_renju_opening_begins_at_the_centre_as_one_of_the_26() {
    let start = Position::new(Board::GOMOKU, Rule::Renju);
    for seed in 0..50 {
        let Some(Swap2Turn::Place(three)) =
            swap2_turn(&start, Difficulty::Club, seed, &Limit::none())
        else {
            panic!()
        };
        for opening in [three, balanced_opening(Board::GOMOKU, Rule::Renju, seed).unwrap()] {
            for (cell, reach) in opening.iter().zip(0..3) {
                assert!(cell.col().abs_diff(7).max(cell.row().abs_diff(7)) <= reach, "{opening:?}");
            }
        }
    }
}
