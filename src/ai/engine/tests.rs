use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use proptest::prelude::{Just, prop_assert, prop_assert_eq, prop_oneof, proptest};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::ai::{Difficulty, Limit, Rng, Verdict, choose, solve};
use crate::game::{Bits, Cell, Fate, Outcome, Rule};
use crate::testing::*;

fn analyse_all(engine: &mut Engine, position: &Position, limit: &Limit) -> Analysis {
    let request = Request::new(Moves::All { estimates: 3 }, Priority::Proof);
    let request = request.with_whole_line();
    engine.analyse(position, request, &mut Budget::new(limit), |_| {})
}

fn value_of_move(analysis: &Analysis, cell: Cell) -> Value {
    analysis.verdict(cell).and_then(Verdict::proven).unwrap()
}

/// A won or lost position's line must reach that result, in the proven number of moves.
fn check_line(position: &Position, analysis: &Analysis) {
    let (value, line) = (analysis.value.unwrap(), &analysis.best().unwrap().line);
    if value.outcome != Outcome::Draw {
        let end = line.iter().fold(*position, |before, &cell| before.play(cell).unwrap());
        assert_eq!(end.outcome(), Some(value.outcome), "{position}: {line:?}");
        assert!(value.plies.is_none_or(|plies| usize::from(plies) == line.len()), "{position}");
    }
}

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
    let engine = &mut Engine::default();
    assert_eq!(table.lines().count(), rows);
    for row in table.lines() {
        let [diagram, value, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("bad row {row}");
        };
        let position = position_on(board, rule, diagram);
        let spell = |value| spell(&position, value, position.board().area() <= 16);

        let analysis = analyse_all(engine, &position, &Limit::none());
        assert_eq!(spell(analysis.value.unwrap()), value);
        let best = format!("{}={value}", analysis.best().unwrap().cell);
        assert!(moves.split(' ').any(|listed| listed == best), "{diagram}: {best}");
        check_line(&position, &analysis);

        let listed = |cell| format!("{cell}={}", spell(value_of_move(&analysis, cell)));
        let values: Vec<_> = position.legal_cells().into_iter().map(listed).collect();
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
    let draws =
        ["4x4x4", "5x4x4", "5x5x4", "6x4x4", "7x4x4", "6x6x5", "7x7x5", "20x20x9", "20x20x20"]
            .map(|board| (board, Outcome::Draw));
    let wins = ["4x4x3", "6x5x4", "6x6x4", "10x6x4", "20x20x3", "20x20x4"]
        .map(|board| (board, Outcome::Won(Mark::X)));
    for (board, outcome) in draws.into_iter().chain(wins) {
        assert_eq!(
            solve(&position_on(board, Rule::Normal, ""), &Limit::none().with_nodes(2_000_000))
                .outcome,
            Some(outcome),
            "{board}"
        );
    }
}

#[test]
fn whoever_begins_on_an_empty_board_has_the_first_players_result() {
    for (board, outcome) in [
        ("4x3x3", Outcome::Won(Mark::O)),
        ("6x5x4", Outcome::Won(Mark::O)),
        ("5x5x4", Outcome::Draw),
    ] {
        let position = Position::set_up(board.parse().unwrap(), Rule::Normal, [], Some(Mark::O));
        assert_eq!(solve(&position.unwrap(), &Limit::none()).outcome, Some(outcome), "{board}");
    }
}

#[test]
fn draws_near_a_pairing_take_few_nodes() {
    for (board, nodes) in
        [("8x6x5", 20_000), ("13x13x8", 2_000), ("20x20x8", 100), ("20x20x9", 100)]
    {
        let position = position_on(board, Rule::Normal, "");
        let solution = solve(&position, &Limit::none().with_nodes(nodes));
        assert_eq!(solution.outcome, Some(Outcome::Draw), "{board}");
    }
}

/// A change that is meant to leave the searches as they are must leave these numbers too.
#[test]
fn each_prover_and_search_takes_its_known_number_of_nodes() {
    let gomoku = "h7 f7 h8 i8 h9 h6";
    let endgame = |plies| play_out(ultimate(""), &Vec::from_iter(0..plies)).to_string();
    let nodes = [
        ("6x5x4", Rule::Normal, "", Priority::Proof),
        ("5x4x4", Rule::Exact, "", Priority::Proof),
        ("4x4x3", Rule::Misere, "", Priority::Proof),
        ("gomoku", Rule::Normal, "h8 a1 i8 o1 h9 a15", Priority::Proof),
        ("ultimate", Rule::Normal, &endgame(52), Priority::Proof),
        ("gomoku", Rule::Normal, gomoku, Priority::Estimate),
        ("4x4x3", Rule::Misere, "a1 b2 c4 d1", Priority::Estimate),
        ("ultimate", Rule::Normal, &endgame(54), Priority::Estimate),
    ]
    .map(|(board, rule, moves, priority)| {
        let (position, limit) =
            (position_on(board, rule, moves), Limit::none().with_nodes(200_000));
        let budget = &mut Budget::new(&limit);
        Engine::default().analyse(&position, Request::new(Moves::Best, priority), budget, |_| {});
        budget.nodes()
    });
    assert_eq!(nodes, [968, 272, 35_390, 409, 7_222, 27_799, 19_234, 68]);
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
fn an_analysis_reports_as_it_deepens_and_ranks_several_moves() {
    let limit = Limit::none().with_nodes(60_000);
    let request = Request::new(Moves::All { estimates: 3 }, Priority::Play);
    for (board, rule) in
        [("gomoku", Rule::Normal), ("9x9", Rule::Misere), ("ultimate", Rule::Normal)]
    {
        let (position, mut reports) = (position_on(board, rule, "e5 d4"), 0);
        let budget = &mut Budget::new(&limit);
        let analysis = Engine::default().analyse(&position, request, budget, |_| reports += 1);
        let chance = |at: usize| match analysis.candidates[at].verdict {
            Verdict::Estimated(chance) => chance,
            proven => panic!("{proven:?} on {board}"),
        };
        assert!(reports > 2 && analysis.value.is_none(), "{board}");
        assert!([0, 1, 2].map(chance).is_sorted_by(|a, b| a >= b), "{board}");
        assert!(analysis.candidates[0].line.len() > 1, "{board}");
    }
}

#[test]
fn a_win_that_threats_find_the_long_way_round_still_gets_its_length() {
    let gomoku = "h5 e5 h11 j7 h9 g9 i11 k6 f6 f8 h8 h7";
    for (board, moves) in [("9x9x4", "i4 h4 f9"), ("gomoku", gomoku)] {
        let solution = solve(&position_on(board, Rule::Normal, moves), &Limit::none());
        assert_eq!(solution.plies, Some(9), "{board}");
    }
    let position = position_on("5x5x4", Rule::Normal, "...../O..../...X./....X/O..XO");
    let analysis = analyse_all(&mut Engine::default(), &position, &Limit::none());
    assert_eq!(value_of_move(&analysis, cell("e1")).plies, Some(11));
}

#[test]
fn a_win_in_one_takes_next_to_no_budget() {
    let position = position_on("gomoku", Rule::Normal, "h8 a1 h9 a3 h10 a5 h11 a7");
    let solution = solve(&position, &Limit::none().with_time(std::time::Duration::ZERO));
    assert_eq!(solution.plies, Some(1));
}

#[test]
fn one_engine_serves_one_game_after_another() {
    let (engine, limit) = (&mut Engine::default(), Limit::none());
    let mut outcome = |board, rule| {
        engine.prove(&position_on(board, rule, "a1"), &mut Budget::new(&limit)).unwrap().outcome
    };
    assert_eq!(outcome("3x3", Rule::Normal), Outcome::Draw);
    assert_eq!(outcome("3x3", Rule::Misere), Outcome::Won(Mark::O));
    assert_eq!(outcome("4x3", Rule::Normal), Outcome::Won(Mark::X));
}

#[test]
fn the_deepest_searches_fit_in_half_a_threads_usual_stack() {
    for (board, rule) in [
        ("20x20x6", Rule::Normal),
        ("20x20x7", Rule::Exact),
        ("20x20x5", Rule::Misere),
        ("20x20x5", Rule::Renju),
    ] {
        let search =
            move || solve(&position_on(board, rule, "j10"), &Limit::none().with_nodes(4_000));
        let solution =
            std::thread::Builder::new().stack_size(1 << 20).spawn(search).unwrap().join();
        assert_eq!(solution.unwrap().outcome, None);
    }
}

#[test]
fn a_foul_is_never_the_best_move_while_there_is_another_and_is_valued_as_a_loss_at_once() {
    let games = (0..6).flat_map(|seed| game_with_fouls("9x9x5".parse().unwrap(), seed));
    let (mut valued, lost) = (0, Value { outcome: Outcome::Won(Mark::O), plies: Some(1) });
    for position in games.filter(|it| !it.forbidden_cells().is_empty()).step_by(5) {
        for (moves, priority, nodes) in itertools::iproduct!(
            [Moves::Best, Moves::ToPlay(1), Moves::All { estimates: 3 }],
            [Priority::Proof, Priority::Play],
            [1, 60, 1_000]
        ) {
            let (request, limit) = (Request::new(moves, priority), Limit::none().with_nodes(nodes));
            let budget = &mut Budget::new(&limit);
            let analysis = Engine::default().analyse(&position, request, budget, |_| {});
            let allowed = position.allowed_cells();
            assert!(allowed.contains(&analysis.best().unwrap().cell), "{position}: {request:?}");
            let foul = analysis.verdict(position.forbidden_cells()[0]);
            valued += usize::from(foul == Some(Verdict::Proven(lost)));
        }
    }
    assert!(valued > 5, "{valued}");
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
    fn any_numbers_of_marks_with_either_side_to_move_are_solved_as_plain_minimax_does(
        board in prop_oneof![any_board(4), any_board(6)],
        rule in any_rule(),
        free in 5..=9usize,
        share_of_x in 0.0..=1.0,
        mover in prop_oneof![Just(Mark::X), Just(Mark::O)],
        seed: u64,
    ) {
        let rng = &mut Rng::seed_from_u64(seed);
        let mut position = Position::set_up(board, rule, [], Some(mover)).unwrap();
        let mut cells = Vec::from_iter(board.cells());
        cells.shuffle(rng);
        for &cell in &cells[free.min(cells.len())..] {
            let liked = if rng.random_bool(share_of_x) { Mark::X } else { Mark::O };
            let with = |mark| Position::set_up(board, rule, position.marks().chain([(cell, mark)]), Some(mover));
            position = [liked, !liked].into_iter().flat_map(with).find(|it| it.outcome().is_none()).unwrap_or(position);
        }
        if position.free_cells() > 10 {
            return Ok(());
        }
        let known = &mut HashMap::new();
        let analysis = analyse_all(&mut Engine::default(), &position, &Limit::none());
        let outcome = solve(&position, &Limit::none()).outcome;
        prop_assert_eq!(outcome, Some(minimax(&position, known).outcome), "{}", position);
        for (cell, next) in position.successors() {
            prop_assert_eq!(value_of_move(&analysis, cell).outcome, minimax(&next, known).outcome, "{} {}", position, cell);
        }
    }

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
        let analysis = analyse_all(&mut Engine::default(), &position, &limit);
        prop_assert!(agrees(analysis.value.unwrap(), truth), "{position}");
        check_line(&position, &analysis);
        for cell in position.legal_cells() {
            prop_assert!(agrees(value_of_move(&analysis, cell), value_of(cell)), "{position} {cell}");
        }

        let played = value_of(choose(&position, Difficulty::Perfect, seed, &limit).unwrap().cell);
        let is_short_win = preference(&position, truth) >= (Fate::Win, -5);
        prop_assert_eq!(played.outcome, truth.outcome, "{}", position);
        prop_assert!(played == truth || board.area() > 16 && !is_short_win, "{position}");
    }
}

#[test]
fn an_analysis_that_is_cancelled_in_the_solvers_turn_has_a_searched_move() {
    let limit = Limit::none().with_cancel(Arc::new(AtomicBool::new(true)));
    let position = position_on("gomoku", Rule::Normal, "h8 i9 i8");
    let analysis = analyse_all(&mut Engine::default(), &position, &limit);
    assert!(analysis.best().unwrap().verdict.estimate().is_some(), "{analysis:?}");
}

#[test]
fn a_draw_by_tiling_is_not_begun_once_the_work_is_cancelled() {
    let long_lines = position_on("20x20x12", Rule::Normal, "j10");
    let can_win = |limit| {
        let mut solver = Solver::new(long_lines.variant(), 1 << 20);
        solver.can_win(&long_lines, Mark::X, &mut Budget::new(&limit))
    };
    assert_eq!(can_win(Limit::none()), Ok(false));
    assert_eq!(can_win(Limit::none().with_cancel(Arc::new(AtomicBool::new(true)))), Err(Spent));
}

#[test]
fn without_a_limit_the_search_does_not_wait_for_the_solver() {
    let stop = Arc::new(AtomicBool::new(false));
    let limit = Limit::none().with_cancel(stop.clone());
    let position = position_on("ultimate", Rule::Normal, "e5 d4");
    let request = Request::new(Moves::Best, Priority::Play);
    let report = |so_far: &Analysis| stop.store(so_far.has_estimates(), Ordering::Relaxed);
    let analysis = Engine::default().analyse(&position, request, &mut Budget::new(&limit), report);
    assert!(analysis.has_estimates() && analysis.value.is_none());
}
