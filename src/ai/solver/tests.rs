use std::collections::HashMap;

use proptest::prelude::{Just, prop_assert, prop_assert_eq, prop_oneof, proptest};
use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::*;
use crate::ai::{Difficulty, Rng, choose};
use crate::game::{Bits, Board, Rule};
use crate::testing::*;

/// A value as the tables write it, for the player to move: `W5`, `D` or `L`.
fn spell(position: &Position, value: Value, with_length: bool) -> String {
    let letter = match value.outcome.fate_of(position.to_move()) {
        Fate::Win => "W",
        Fate::Draw => "D",
        Fate::Loss => "L",
    };
    let length = value.plies.filter(|_| with_length).map(|plies| plies.to_string());
    format!("{letter}{}", length.unwrap_or_default())
}

fn check_table(board: &str, rule: Rule, table: &str, rows: usize) {
    let limit = Limit::none();
    let budget = &mut Budget::new(&limit);
    let mut solver = Solver::new(&position_on(board, rule, ""), &limit);
    assert_eq!(table.lines().count(), rows);
    for row in table.lines() {
        let [diagram, value, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("bad row {row}");
        };
        let position = position_on(board, rule, diagram);
        let spell = |value| spell(&position, value, position.board().area() <= 16);

        let solution = solver.solve(&position, budget);
        assert_eq!(
            spell(Value { outcome: solution.outcome.unwrap(), plies: solution.plies }),
            value
        );
        let best = format!("{}={value}", solution.best.unwrap());
        assert!(moves.split(' ').any(|listed| listed == best), "{diagram}: {best}");

        let values = solver.move_values(&position, budget).into_iter();
        let values: Vec<_> =
            values.map(|(cell, v)| format!("{cell}={}", spell(v.unwrap()))).collect();
        assert_eq!(values.join(" "), moves, "{diagram}");
    }
}

#[test]
fn every_classic_position_has_its_tabled_value_and_length() {
    check_table("3x3x3", Rule::Normal, include_str!("../../../tests/data/3x3x3.tsv"), 4_520);
}

#[test]
fn a_spent_budget_gives_no_result_but_still_a_move() {
    let solution = solve(&position(""), &Limit::none().with_nodes(2));
    assert_eq!((solution.outcome, solution.plies, solution.best), (None, None, Some(cell("b2"))));
}

#[test]
fn every_other_table_is_matched() {
    check_table("3x3x3", Rule::Misere, include_str!("../../../tests/data/3x3x3-misere.tsv"), 4_520);
    check_table("4x3x3", Rule::Normal, include_str!("../../../tests/data/4x3x3.tsv"), 100);
    check_table("4x4x4", Rule::Normal, include_str!("../../../tests/data/4x4x4.tsv"), 100);
    check_table("5x5x4", Rule::Normal, include_str!("../../../tests/data/5x5x4.tsv"), 60);
}

#[test]
fn empty_boards_have_their_known_values() {
    let draws = ["4x4x4", "5x4x4", "5x5x4", "6x4x4", "6x6x5", "20x20x20"]
        .map(|board| (board, Outcome::Draw));
    let wins = ["4x4x3", "6x5x4", "6x6x4", "20x20x3"].map(|board| (board, Outcome::Won(Mark::X)));
    for (board, outcome) in draws.into_iter().chain(wins) {
        assert_eq!(
            solve(&position_on(board, Rule::Normal, ""), &Limit::none()).outcome,
            Some(outcome),
            "{board}"
        );
    }
}

#[test]
fn a_long_win_by_threats_is_proven_on_the_gomoku_board() {
    let position = position_on("gomoku", Rule::Normal, "h8 a1 i8 o1 h9 a15");
    let solution = solve(&position, &Limit::none().with_nodes(500_000));
    assert_eq!(solution.outcome, Some(Outcome::Won(Mark::X)));
}

#[test]
fn a_position_is_lost_when_every_move_is_even_without_a_threat_on_the_board() {
    let position = position_on("gomoku", Rule::Normal, "h8 g9 a1 f8 a15 f9");
    let solution = solve(&position, &Limit::none().with_nodes(2_000_000));
    assert_eq!(solution.outcome, Some(Outcome::Won(Mark::O)));
}

#[test]
fn the_values_of_the_moves_settle_a_position_only_when_they_decide_it() {
    let unknown = Solution { outcome: None, plies: None, best: None };
    let won = |mark, plies| Some(Value { outcome: Outcome::Won(mark), plies: Some(plies) });
    let settled = |values: [Option<Value>; 2]| {
        let moves: Vec<_> = cells("a1 b1").into_iter().zip(values).collect();
        let Solution { outcome, plies, best } = unknown.settled_by(Mark::X, &moves);
        outcome.zip(best).map(|(outcome, best)| (outcome, plies, best))
    };
    let [x_wins, o_wins] = Mark::BOTH.map(Outcome::Won);
    assert_eq!(settled([won(Mark::O, 2), won(Mark::O, 4)]), Some((o_wins, Some(4), cell("b1"))));
    assert_eq!(settled([None, won(Mark::X, 5)]), Some((x_wins, None, cell("b1"))));
    assert_eq!(settled([won(Mark::O, 2), None]), None);
}

#[test]
fn the_deepest_searches_fit_in_half_a_threads_usual_stack() {
    for (board, rule) in
        [("20x20x6", Rule::Normal), ("20x20x7", Rule::Exact), ("20x20x5", Rule::Misere)]
    {
        let search =
            move || solve(&position_on(board, rule, "j10"), &Limit::none().with_nodes(4_000));
        let solution =
            std::thread::Builder::new().stack_size(1 << 20).spawn(search).unwrap().join();
        assert_eq!(solution.unwrap().outcome, None);
    }
}

/// Plain minimax, sharing nothing with the solver but the rules.
fn minimax(position: &Position, known: &mut HashMap<([Bits<7>; 2], Vec<Cell>), Value>) -> Value {
    if let Some(outcome) = position.outcome() {
        return Value { outcome, plies: (outcome != Outcome::Draw).then_some(0) };
    }
    let key = (Mark::BOTH.map(|mark| position.bits(mark)), position.legal_cells());
    if let Some(&value) = known.get(&key) {
        return value;
    }
    let values = position.successors().map(|(_, next)| minimax(&next, known).of_move());
    let best = values.max_by_key(|value| preference(position, *value)).unwrap();
    known.insert(key, best);
    best
}

fn preference(position: &Position, value: Value) -> (Fate, i32) {
    let (fate, plies) =
        (value.outcome.fate_of(position.to_move()), i32::from(value.plies.unwrap_or(0)));
    (fate, if fate == Fate::Win { -plies } else { plies })
}

/// Fills the board down to `free` cells, without ending the game and mostly without threats.
fn endgame(board: Board, rule: Rule, free: usize, seed: u64) -> Option<Position> {
    let (mut position, mut rng) = (Position::new(board, rule), Rng::seed_from_u64(seed));
    while position.free_cells() > free {
        let mut moves: Vec<_> =
            position.successors().filter(|(_, next)| next.outcome().is_none()).collect();
        moves.shuffle(&mut rng);
        let blocks = position.winning_cells(!position.to_move());
        let is_calm = |next: &Position| next.winning_cells(position.to_move()).is_empty();
        let calm = moves
            .iter()
            .find(|(cell, _)| blocks.contains(cell))
            .or(moves.iter().take(3).find(|(_, next)| is_calm(next)));
        position = calm.or(moves.first())?.1;
    }
    Some(position)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_solver_and_the_perfect_player_agree_with_plain_minimax(
        board in prop_oneof![8 => any_board(4), 8 => any_board(6), 1 => any_board(12), 5 => Just(Board::ULTIMATE)],
        rule in any_rule(),
        free in 5..=9usize,
        seed: u64,
    ) {
        let Some(position) = endgame(board, rule, free, seed) else { return Ok(()) };
        let (known, limit) = (&mut HashMap::new(), Limit::none());
        let truth = minimax(&position, known);
        let mut value_of = |cell| minimax(&position.play(cell).unwrap(), known).of_move();
        let agrees = |found: Value, truth: Value| {
            found == truth || board.area() > 16 && found == Value { plies: None, ..truth }
        };

        let solution = solve(&position, &limit);
        let found = Value { outcome: solution.outcome.unwrap(), plies: solution.plies };
        prop_assert!(agrees(found, truth), "{position}: {found:?}, not {truth:?}");
        prop_assert!(agrees(found, value_of(solution.best.unwrap())), "{position}");
        for (cell, found) in Solver::new(&position, &limit).move_values(&position, &mut Budget::new(&limit)) {
            prop_assert!(agrees(found.unwrap(), value_of(cell)), "{position} {cell}");
        }

        let played = value_of(choose(&position, Difficulty::Perfect, seed, &limit).unwrap().cell);
        let is_short_win = preference(&position, truth) >= (Fate::Win, -5);
        prop_assert_eq!(played.outcome, truth.outcome, "{}", position);
        prop_assert!(played == truth || board.area() > 16 && !is_short_win, "{position}");
    }
}
