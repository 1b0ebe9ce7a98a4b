use rand::{RngExt, SeedableRng};

use super::referee::Referee;
use super::*;
use crate::ai::Rng;
use crate::game::{Mark, Outcome, Position, Rule};
use crate::testing::{cell, cells, game_with_fouls};

fn stones(black: &str, white: &str) -> Stones {
    let board = Board::GOMOKU;
    let bits = |names| cells(names).into_iter().map(|cell| board.index(cell)).collect();
    Stones { board, black: bits(black), white: bits(white) }
}

#[test]
fn each_kind_of_foul_is_found_at_h8_and_what_only_looks_like_one_is_not() {
    use Foul::*;
    for (black, white, foul) in [
        ("f8 g8 h6 h7", "", Some(DoubleThree)),
        ("e8 g8 h5 h6", "", Some(DoubleThree)),
        ("e8 f8 g8 h5 h6 h7", "d8 h4", Some(DoubleFour)),
        ("e8 f8 g8 i8 j8", "", Some(Overline)),
        // Two fours on one line.
        ("e8 g8 i8 k8", "", Some(DoubleFour)),
        ("d8 e8 g8 j8 k8", "", Some(DoubleFour)),
        ("d8 e8 f8 j8 k8 l8", "", Some(DoubleFour)),
        // A straight four counts once, and a four with a three is how Black wins.
        ("e8 f8 g8", "", None),
        ("e8 f8 g8 h6 h7", "", None),
        // Five wins, whatever else the stone makes.
        ("d8 e8 f8 g8 h5 h6 h7 h9 h10", "", None),
        // One of the threes has no room for a straight four, or could only become six.
        ("f8 g8 h6 h7", "d8 j8", None),
        ("c8 f8 g8 k8 h6 h7", "", None),
        // One three could only be extended on a point that is forbidden itself.
        ("f8 g8 h6 h7 i5 i6 i7 i9 i10", "d8", None),
    ] {
        assert_eq!(stones(black, white).foul(cell("h8")), foul, "{black} against {white}");
    }
}

#[test]
fn a_foul_names_the_stones_that_make_it_and_no_others() {
    let stones = stones("f8 g8 h6 h7 g7 m8", "");
    assert_eq!(stones.foul_stones(cell("h8")), cells("f8 g8 h6 h7"));
}

#[test]
fn a_foul_loses_and_white_has_none() {
    let after = |moves| Position::parse(moves, Some(Board::GOMOKU), Rule::Renju).unwrap();
    let before = after("f8 a1 g8 a3 h6 a5 h7 a7");
    assert_eq!(before.forbidden_cells(), cells("h8"));
    let fouled = before.play(cell("h8")).unwrap();
    assert_eq!(
        (fouled.outcome(), fouled.foul()),
        (Some(Outcome::Won(Mark::O)), Some(Foul::DoubleThree))
    );
    assert_eq!(fouled.foul_stones(cell("h8")), cells("f8 g8 h6 h7"));
    let six = after("a1 e8 a3 f8 a5 g8 c1 i8 c3 j8 c5 h8");
    assert_eq!((six.outcome(), six.foul()), (Some(Outcome::Won(Mark::O)), None));
}

#[test]
fn a_ruling_stands_whatever_is_added_off_its_grounds() {
    let mut forbidden = 0;
    for seed in 0..12 {
        let (board, rng) = (Board::nearest(11, 11, 5), &mut Rng::seed_from_u64(seed));
        for position in game_with_fouls(board, seed).iter().step_by(5) {
            for point in position.legal_cells() {
                let (mut stones, others) = (position.stones(), position.legal_cells());
                let Ruling { is_forbidden, grounds } = stones.ruling(point);
                let others = others.into_iter().filter(|&it| it != point).map(|it| board.index(it));
                for at in others.filter(|&at| !grounds.contains(at)) {
                    match rng.random_range(0..4) {
                        0 if is_forbidden => stones.black.toggle(at),
                        1 => stones.white.toggle(at),
                        _ => {}
                    }
                }
                assert_eq!(stones.foul(point).is_some(), is_forbidden, "{point} in {position}");
                forbidden += usize::from(is_forbidden);
            }
        }
    }
    assert!(forbidden > 100, "{forbidden}");
}

/// Compares every free point of so many crowded positions, and returns the points and the fouls.
fn compare_with_the_referee(positions: u64) -> (u64, u64) {
    let (mut points, mut fouls) = (0, 0);
    for seed in 0..positions {
        let rng = &mut Rng::seed_from_u64(seed);
        let board = Board::nearest(rng.random_range(6..=9), rng.random_range(6..=9), 5);
        let (black, white) = (rng.random_range(0.2..0.45), rng.random_range(0.0..0.12));
        let stone = |_| match rng.random::<f64>() {
            roll if roll < black => Some(Mark::X),
            roll => (roll < black + white).then_some(Mark::O),
        };
        let referee = Referee { board, stones: board.cells().map(stone).collect() };
        let bits =
            |mark| (0..board.area()).filter(|&at| referee.stones[at] == Some(mark)).collect();
        let fast = Stones { board, black: bits(Mark::X), white: bits(Mark::O) };
        for point in board.cells().filter(|&cell| referee.at(cell).is_none()) {
            let is_forbidden = referee.is_forbidden(point);
            assert_eq!(fast.foul(point).is_some(), is_forbidden, "{point} with seed {seed}");
            points += 1;
            fouls += u64::from(is_forbidden);
        }
    }
    (points, fouls)
}

#[test]
fn the_fast_test_agrees_with_the_referee() {
    let (points, fouls) = compare_with_the_referee(400);
    assert!(fouls > points / 20, "{fouls} of {points}");
}

#[test]
#[ignore = "takes minutes"]
fn the_fast_test_agrees_with_the_referee_on_a_million_positions() {
    let (points, fouls) = compare_with_the_referee(1_000_000);
    println!("{points} points, of which {fouls} are forbidden");
}
