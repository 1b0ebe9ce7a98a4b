//! The searches alone, without the solver to cover for them.

use proptest::prelude::*;

use super::*;
use crate::ai::Limit;
use crate::game::{Board, Rule};
use crate::testing::*;

/// The last report, and the nodes used.
fn search(position: &Position, wanted: Wanted, nodes: u64) -> (Vec<Estimate>, u64) {
    let (limit, mut last) = (Limit::none().with_nodes(nodes), Vec::new());
    let budget = &mut Budget::new(&limit);
    Estimator::default().search(position, wanted, budget, &mut |all| last = all);
    (last, budget.nodes())
}

fn estimates(position: &Position, count: usize, nodes: u64) -> Vec<Estimate> {
    search(position, Wanted { count, chances: true }, nodes).0
}

/// The best move on the gomoku board, for X with these marks against O with those.
fn best(rule: Rule, x: &str, o: &str) -> (String, Estimate) {
    let moves: Vec<_> = x.split(' ').zip(o.split(' ')).map(|(x, o)| format!("{x} {o}")).collect();
    assert_eq!(x.split(' ').count(), o.split(' ').count());
    let best = estimates(&position_on("gomoku", rule, &moves.join(" ")), 1, 30_000).remove(0);
    (best.line[0].to_string(), best)
}

fn sees_a_win(estimate: &Estimate) -> bool {
    estimate.is_decisive && estimate.chance > Some(Chance::estimated(0.5))
}

#[test]
fn it_wins_by_fours_while_the_opponent_has_an_open_three() {
    // A four on row 5 or row 8 prepares the column or a diagonal through h7.
    let (cell, estimate) =
        best(Rule::Normal, "e5 f5 g5 h6 h7 e8 f8 g8", "d5 d8 l12 m12 k12 a1 o1 a15");
    assert!(
        ["h5", "h8", "i5", "i8"].contains(&cell.as_str()) && sees_a_win(&estimate),
        "{estimate:?}"
    );
}

#[test]
fn it_wins_by_threes_where_no_four_can_be_made() {
    let (_, estimate) = best(Rule::Normal, "h8 i8 h9", "a1 o1 a15");
    assert!(sees_a_win(&estimate), "{estimate:?}");
}

#[test]
fn it_finds_the_only_defence() {
    // Two broken threes that cross in i8.
    let (cell, estimate) = best(Rule::Normal, "a1 o1 a15 o15 a8 o4", "g8 h8 j8 i6 i7 i9");
    assert_eq!(cell, "i8");
    assert!(!sees_a_win(&estimate));
}

#[test]
fn a_forced_move_gets_the_whole_budget_only_if_its_chance_is_wanted() {
    for (board, moves) in [
        ("gomoku", "h8 g8 i8 h9 j8 i10 k8"),
        ("gomoku", ""),
        ("ultimate", "f6 h8 d6 b8 e5 e6 e8 e4 e2 d5 b5 f4 h2 f5 h5"),
    ] {
        let position = position_on(board, Rule::Normal, moves);
        let used = |chances| search(&position, Wanted { count: 3, chances }, 2_000).1;
        assert!(used(false) < 200 && used(true) >= 2_000, "{position}");
    }
}

#[test]
fn a_win_ends_the_search_though_other_moves_are_open() {
    let position = position_on("gomoku", Rule::Normal, "h7 f7 h8 i8 h9 h6");
    let (found, used) = search(&position, Wanted { count: 3, chances: true }, 1_000_000);
    assert!(sees_a_win(&found[0]) && !found[2].is_decisive, "{found:?}");
    assert!(used < 1_000_000);
}

#[test]
fn it_takes_the_centre_when_the_only_marks_are_in_corners() {
    assert_eq!(best(Rule::Normal, "a1", "o15").0, "h8");
}

#[test]
fn a_three_against_the_edge_is_no_threat_and_one_along_it_is() {
    let wins = |x| {
        let (_, estimate) = best(Rule::Normal, x, "k11 l12 m13");
        sees_a_win(&estimate)
    };
    assert!(wins("b1 c1 d1") && wins("o5 o6 o7"));
    assert!(!wins("a1 b1 c1"));
}

#[test]
fn an_overline_neither_wins_nor_needs_blocking_under_the_exact_rule() {
    let (overline, scattered) = ("c8 d8 e8 g8 h8", "b8 i8 a1 o1 a15");
    assert_eq!(best(Rule::Normal, overline, scattered).0, "f8");
    assert_ne!(best(Rule::Exact, overline, scattered).0, "f8");

    let three = "b8 i8 k3 l3 m3";
    assert_eq!(best(Rule::Normal, three, overline).0, "f8");
    assert!(sees_a_win(&best(Rule::Exact, three, overline).1));
}

#[test]
fn under_misere_it_keeps_the_result_of_a_small_position() {
    let position = position_on("3x3", Rule::Misere, "XO./.X./O..");
    let solution = crate::ai::solve(&position, &Limit::none());
    let chosen = position.play(estimates(&position, 1, 10_000)[0].line[0]).unwrap();
    assert_eq!(crate::ai::solve(&chosen, &Limit::none()).outcome, solution.outcome);
}

#[test]
fn several_threads_find_the_win_and_a_search_by_nodes_stays_repeatable() {
    let position = position_on("gomoku", Rule::Normal, "h7 f7 h8 i8 h9 h6");
    let run = |limit: Limit| {
        let (budget, mut last) = (&mut Budget::new(&limit), Vec::new());
        let wanted = Wanted { count: 1, chances: true };
        Estimator::default().search(&position, wanted, budget, &mut |all| last = all);
        assert!(sees_a_win(&last[0]), "{last:?}");
        (last.remove(0).line, budget.nodes())
    };
    let four = |limit: Limit| limit.with_threads(4.try_into().unwrap());
    let bounded = Limit::none().with_nodes(1_000_000);
    assert_eq!(run(four(bounded.clone())), run(bounded));
    run(four(Limit::none()));
}

#[test]
fn in_a_quiet_position_one_search_gives_as_many_moves_as_are_wanted() {
    for (board, rule, moves) in [
        ("gomoku", Rule::Normal, "h8 i9 j8"),
        ("gomoku", Rule::Renju, "h8 i9 j8"),
        ("6x6x4", Rule::Misere, "c3 d5"),
        ("ultimate", Rule::Normal, "e5 d4"),
    ] {
        let found = estimates(&position_on(board, rule, moves), 3, 3_000);
        assert_eq!(found.len(), 3, "{board}, {rule:?}: {found:?}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_search_gives_at_least_one_move_and_none_twice_with_legal_lines(
        board in prop_oneof![3 => any_board(15), 1 => Just(Board::ULTIMATE)],
        rule in any_rule(),
        picks in prop::collection::vec(0..400usize, 1..50),
    ) {
        let position = unfinished_positions(Position::new(board, rule), &picks).pop().unwrap();
        let found = estimates(&position, 3, 3_000);
        // Where a move is forced, the search looks at no other.
        prop_assert!((1..=3).contains(&found.len()), "{position}: {found:?}");
        for (at, estimate) in found.iter().enumerate() {
            prop_assert!(found[..at].iter().all(|other| other.line[0] != estimate.line[0]));
            let end = estimate.line.iter().try_fold(position, |before, &cell| before.play(cell));
            prop_assert!(end.is_ok(), "{position}: {estimate:?}");
        }
    }
}
