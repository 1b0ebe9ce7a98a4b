use super::*;
use crate::ai::Limit;
use crate::game::{Fate, Game, Mark, Position, Rule};
use crate::testing::*;

fn enough() -> Limit {
    Limit::none().with_nodes(60_000)
}

fn hint_for(position: &Position) -> Hint {
    let mut found = hint(position, &enough()).unwrap();
    found.lines.sort();
    found.lines.dedup();
    found
}

fn review_of(board: &str, rule: Rule, moves: &str) -> Review {
    review(&Game::from_moves(board.parse().unwrap(), rule, cells(moves)).unwrap(), None, &enough())
}

#[test]
fn a_hint_says_why_and_shows_its_lines() {
    for (text, why, lines) in [
        ("XX./OO./...", Why::WinsNow, "a1 b1 c1"),
        ("XX./.O./...", Why::Blocks, "a1 b1 c1"),
        ("X.X/.O./O.X", Why::BlocksInVain, "a1 b1 c1 c2 c3"),
        ("a1 b1", Why::WinsIn(Some(3)), ""),
        ("", Why::HoldsDraw, ""),
        ("b2 b1 a3", Why::Blocks, "c1 b2 a3"),
        ("a1 b1 c3", Why::Blocks, "a1 b2 c3"),
    ] {
        let found = hint_for(&position(text));
        assert_eq!((found.why, found.lines), (why, cells(lines)), "{text}");
    }
}

#[test]
fn a_fork_that_is_stopped_by_a_threat_shows_the_threat() {
    let found = hint_for(&position("X../.O./..X"));
    assert_eq!(found.why, Why::StopsFork { by_threat: true, proven: true });
    assert!(found.lines.len() == 3 && found.lines.contains(&found.cell));
    let open_three = hint_for(&position_on("gomoku", Rule::Normal, "h8 h9 i8 i9 j8"));
    assert!(matches!(open_three.why, Why::StopsFork { by_threat: false, proven: false }));
}

#[test]
fn a_hinted_fork_makes_two_threats() {
    let start = position("XO./.X./..O");
    let found = hint_for(&start);
    assert_eq!((found.why, found.lines.len()), (Why::Forks, 5));
    assert_eq!(start.play(found.cell).unwrap().winning_cells(Mark::X).len(), 2);
}

#[test]
fn a_hint_admits_a_loss_or_a_guess() {
    assert_eq!(hint_for(&position_on("4x3", Rule::Normal, "b2")).why, Why::LosesIn(Some(3)));
    assert_eq!(hint_for(&position_on("gomoku", Rule::Normal, "h8 h9")).why, Why::Unproven);
    assert_eq!(hint_for(&position_on("3x3", Rule::Misere, "")).cell, cell("b2"));
}

#[test]
fn a_hint_knows_that_a_position_is_lost_when_every_move_is() {
    let lost = position_on("gomoku", Rule::Normal, "h8 g9 a1 f8 a15 f9");
    assert_eq!(hint(&lost, &Limit::none().with_nodes(400_000)).unwrap().why, Why::LosesIn(None));
}

#[test]
fn values_are_proven_where_they_can_be_and_guessed_for_a_few_cells_elsewhere() {
    let count = |position: &Position| {
        let mut found = Values::new();
        values(position, &enough(), |values| found = values);
        let guesses = found.values().filter(|verdict| verdict.proven().is_none()).count();
        (found.len() - guesses, guesses)
    };
    assert_eq!(count(&position("a1")), (8, 0));
    assert_eq!(count(&position_on("gomoku", Rule::Normal, "h8 h9")), (0, 3));
    assert_eq!(count(&position_on("9x9", Rule::Misere, "")), (0, 3));
}

#[test]
fn a_review_names_the_move_that_lost_and_a_better_one() {
    let mistake = Mistake {
        number: 2,
        played: cell("b1"),
        better: cell("b2"),
        had: Fate::Draw,
        got: Fate::Loss,
    };
    let expected =
        Review { mistakes: vec![mistake], turning_point: TurningPoint::Mistake(mistake) };
    assert_eq!(review_of("3x3", Rule::Normal, "a1 b1 b2 c3 a3 a2 c1"), expected);
}

#[test]
fn a_review_marks_every_result_thrown_away() {
    let found = review_of("3x3", Rule::Normal, "a1 b1 c1 b2 b3 a2 c2 c3 a3");
    let marks: Vec<_> = found.mistakes.iter().map(|m| (m.number, m.had, m.got)).collect();
    assert_eq!(marks, [(2, Fate::Draw, Fate::Loss), (3, Fate::Win, Fate::Draw)]);
}

#[test]
fn a_review_finds_no_fault_where_there_is_none() {
    let verdict = |board, moves| review_of(board, Rule::Normal, moves).turning_point;
    assert_eq!(verdict("3x3", "b2 a1 c1 a3 a2 c2 b1 b3 c3"), TurningPoint::Flawless);
    assert_eq!(verdict("4x3", "b2 a1 c2 a2 d2"), TurningPoint::WonFromTheStart(Mark::X));
}

#[test]
fn on_a_large_board_an_unproven_slip_is_not_called_a_mistake() {
    let found = review_of("gomoku", Rule::Normal, "h8 h9 i8 i9 j8 a1 k8 a2 l8");
    assert!(
        matches!(found.turning_point, TurningPoint::LostAfter { number: ..=6, .. }),
        "{found:?}"
    );
    assert_eq!(found.mistakes, []);
}
