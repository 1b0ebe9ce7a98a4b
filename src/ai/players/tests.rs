use std::collections::{HashMap, HashSet};
use std::time::Duration;

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::ai::solve;
use crate::game::{Board, Fate, Mark, Outcome, Rule, Symmetry};
use crate::keyword::Keyword;
use crate::testing::*;

fn liked(position: &Position, difficulty: Difficulty, limit: &Limit) -> Option<Options> {
    options(
        &mut Engine::default(),
        position,
        difficulty,
        limit,
        &mut crate::ai::Rng::seed_from_u64(0),
    )
}

fn options_at(text: &str, difficulty: Difficulty) -> (String, Reason) {
    let Options { mut cells, reason, .. } =
        liked(&position(text), difficulty, &Limit::none()).unwrap();
    cells.sort();
    (cells.iter().join(" "), reason)
}

/// The exact chances of a loss, a draw and a win against a uniformly random player.
fn odds_against_random(difficulty: Difficulty, me: Mark) -> [f64; 3] {
    fn walk(
        at: Position,
        level: Difficulty,
        me: Mark,
        known: &mut HashMap<String, [f64; 3]>,
    ) -> [f64; 3] {
        if let Some(outcome) = at.outcome() {
            return [Fate::Loss, Fate::Draw, Fate::Win]
                .map(|fate| f64::from(outcome.fate_of(me) == fate));
        }
        if let Some(&odds) = known.get(&at.to_string()) {
            return odds;
        }
        let mover = if at.to_move() == me { level } else { Difficulty::Random };
        let cells = liked(&at, mover, &Limit::none()).unwrap().cells;
        let mut odds = [0.0; 3];
        for &cell in &cells {
            let next = walk(at.play(cell).unwrap(), level, me, known);
            odds = std::array::from_fn(|fate| odds[fate] + next[fate] / cells.len() as f64);
        }
        known.insert(at.to_string(), odds);
        odds
    }
    walk(position(""), difficulty, me, &mut HashMap::new())
}

#[test]
fn heuristic_follows_its_rules_in_order() {
    for (text, cells, reason) in [
        ("XX./OO./...", "c1", Reason::Win),
        ("XX./.O./...", "c1", Reason::Block),
        ("", "b2", Reason::Opening),
        ("a1", "b2", Reason::Opening),
        ("b2", "a1 c1 a3 c3", Reason::Opening),
        ("X../.O./..X", "b1 a2 c2 b3", Reason::StopFork),
        ("..X/.O./X..", "b1 a2 c2 b3", Reason::StopFork),
        ("O../.X./..X", "b1 c1 a2 c2 a3 b3", Reason::Random),
    ] {
        assert_eq!(options_at(text, Difficulty::Heuristic), (cells.into(), reason), "{text}");
    }
}

#[test]
fn heuristic_has_its_exact_odds_against_a_random_player() {
    let percent =
        |me| odds_against_random(Difficulty::Heuristic, me).map(|p| format!("{:.2}", p * 100.0));
    assert_eq!(percent(Mark::X), ["0.24", "4.13", "95.63"]);
    assert_eq!(percent(Mark::O), ["1.52", "14.57", "83.92"]);
}

/// A random opponent tries every line of play, so no chance of a loss means that none exists.
#[test]
fn perfect_never_loses_and_sets_the_best_traps() {
    for (me, best_chance) in [(Mark::X, 191.0 / 192.0), (Mark::O, 866.0 / 945.0)] {
        let [loss, _, win] = odds_against_random(Difficulty::Perfect, me);
        assert_eq!(loss, 0.0);
        assert!((win - best_chance).abs() < 1e-12, "{me} wins {win}");
    }
}

#[test]
fn perfect_plays_a_tabled_best_move_in_every_position() {
    for row in include_str!("../../../tests/data/3x3x3.tsv").lines() {
        let fields: Vec<_> = row.split('\t').collect();
        for cell in options_at(fields[0], Difficulty::Perfect).0.split(' ') {
            assert!(fields[2].contains(&format!("{cell}={}", fields[1])), "{row}: {cell}");
        }
    }
}

#[test]
fn perfect_blocks_even_against_a_fork() {
    assert_eq!(options_at("X.X/.O./O.X", Difficulty::Perfect), ("b1 c2".into(), Reason::Block));
}

#[test]
fn random_is_uniform_and_repeatable() {
    let start = position("b2");
    let pick = |seed| choose(&start, Difficulty::Random, seed, &Limit::none()).unwrap().cell;
    for cell in start.legal_cells() {
        let times = (0..8_000).filter(|&seed| pick(seed) == cell).count();
        assert!((900..1_100).contains(&times), "{cell} came {times} times");
    }
    assert!((0..100).all(|seed| pick(seed) == pick(seed)));
}

#[test]
fn nobody_moves_after_the_end() {
    let over = position("XXX/OO./...");
    assert_eq!(over.outcome(), Some(Outcome::Won(Mark::X)));
    assert_eq!(choose(&over, Difficulty::Perfect, 0, &Limit::none()), None);
}

/// Few, to keep the games quick, yet more than Master takes on ultimate.
const NODES_FOR_PERFECT: u64 = 2_000;

/// The levels are X's and O's.
fn play_game(board: Board, rule: Rule, levels: [Difficulty; 2], seed: u64) -> Position {
    let (mut position, limit) =
        (Position::new(board, rule), Limit::none().with_nodes(NODES_FOR_PERFECT));
    let next = |at: &Position| {
        choose(at, levels[at.to_move() as usize], seed * 1_000 + at.plies() as u64, &limit)
    };
    while let Some(choice) = next(&position) {
        position = position.play(choice.cell).unwrap();
    }
    position
}

fn x_wins(board: Board, rule: Rule, levels: [Difficulty; 2], seed: u64) -> bool {
    play_game(board, rule, levels, seed).outcome() == Some(Outcome::Won(Mark::X))
}

#[test]
fn heuristic_can_be_beaten_on_every_preset() {
    // On the classic board its exact odds show this, since even a random player can win.
    for board in ["4x3x3", "5x5x4", "6x6x4", "9x9x5", "15x15x5", "ultimate"] {
        let levels = [Difficulty::Perfect, Difficulty::Heuristic];
        assert!(
            (0..30).any(|seed| x_wins(board.parse().unwrap(), Rule::Normal, levels, seed)),
            "{board}"
        );
    }
}

/// The first level's wins and losses. It has each mark in turn, so moving first decides nothing.
fn play_match(board: &str, rule: Rule, [one, other]: [Difficulty; 2], games: usize) -> [usize; 2] {
    let fate = |game: usize| {
        let mark = Mark::after(game);
        let seated = if mark == Mark::X { [one, other] } else { [other, one] };
        let end = play_game(board.parse().unwrap(), rule, seated, game as u64);
        end.outcome().unwrap().fate_of(mark)
    };
    let fates: Vec<Fate> = (0..games).map(fate).collect();
    [Fate::Win, Fate::Loss].map(|wanted| fates.iter().filter(|&&fate| fate == wanted).count())
}

#[test]
fn each_of_the_eight_levels_beats_the_one_below() {
    for (&lower, &upper) in Difficulty::ALL.iter().tuple_windows() {
        // Games without a search cost next to nothing.
        let games = if upper <= Difficulty::Heuristic { 100 } else { 12 };
        let [wins, losses] = play_match("ultimate", Rule::Normal, [upper, lower], games);
        assert!(wins > losses, "{upper:?} won {wins} and lost {losses}");
    }
}

#[test]
fn perfect_beats_heuristic_and_that_beats_random_under_every_rule() {
    use {Difficulty::*, Rule::*};
    for (board, rule) in
        [("11x11x5", Normal), ("11x11x5", Exact), ("8x7x4", Misere), ("ultimate", Normal)]
    {
        for levels in [[Perfect, Heuristic], [Heuristic, Random]] {
            let [wins, _] = play_match(board, rule, levels, 8);
            assert!(wins >= 6, "{levels:?} on {board} under {rule:?}: {wins} of 8");
        }
    }
}

#[test]
fn every_level_varies_its_opening_by_more_than_symmetry() {
    let limit = Limit::none().with_nodes(3_000);
    let on = |board| Difficulty::ALL.iter().map(move |&level| (board, level));
    for (board, level) in on(Board::GOMOKU).chain(on(Board::ULTIMATE)) {
        let opening = |seed: u64| {
            let next = |at: Position, ply| {
                at.play(choose(&at, level, seed * 10 + ply, &limit).unwrap().cell).unwrap()
            };
            let end = (0..7).fold(Position::new(board, Rule::Normal), next);
            let marks = |symmetry: &Symmetry| {
                let marks = board.cells().map(|at| end.mark_at(symmetry.image(at, board)));
                format!("{:?}", Vec::from_iter(marks))
            };
            end.variant().symmetries().iter().map(marks).min()
        };
        assert!(HashSet::<_>::from_iter((0..6).map(opening)).len() >= 3, "{level:?} on {board}");
    }
}

#[test]
fn only_perfect_looks_at_the_clock() {
    let (start, no_time) = (position_on("gomoku", Rule::Normal, "h8 h9 i9 g7"), Duration::ZERO);
    for &level in Difficulty::ALL.iter().filter(|&&level| level < Difficulty::Perfect) {
        let moves = |limit: Limit| [1, 2, 3].map(|seed| choose(&start, level, seed, &limit));
        assert_eq!(moves(Limit::none().with_time(no_time)), moves(Limit::none()), "{level:?}");
    }
}

#[test]
fn beginner_overlooks_a_broken_three_but_no_straight_one_and_stays_near_the_play() {
    let replies = |moves| {
        let start = position_on("gomoku", Rule::Normal, moves);
        (0..40).map(move |seed| {
            choose(&start, Difficulty::Beginner, seed, &Limit::none()).unwrap().cell
        })
    };
    let blocks = |moves, blocks| replies(moves).filter(|cell| cells(blocks).contains(cell)).count();
    assert_eq!(blocks("f8 g10 g8 h11 h8", "e8 i8"), 40);
    assert!((10..35).contains(&blocks("f8 g10 g8 h11 i8", "e8 h8 j8")));
    assert!(
        replies("f8 g10 g8 h11 i8")
            .all(|cell| (3..11).contains(&cell.col()) && (5..14).contains(&cell.row()))
    );
}

#[test]
fn perfect_takes_the_fastest_short_win_on_the_largest_board() {
    let limit = Limit::none().with_nodes(20_000);
    let open_three = position_on("20x20x5", Rule::Normal, "j10 a1 k10 t1 l10 a20");
    let Options { mut cells, reason, .. } =
        liked(&open_three, Difficulty::Perfect, &limit).unwrap();
    cells.sort();
    assert_eq!((cells, reason), (crate::testing::cells("i10 m10"), Reason::ForcedWin));
}

#[test]
fn perfect_prefers_the_draw_with_the_most_losing_replies() {
    let (start, limit) = (position_on("4x4x4", Rule::Normal, "a1 d2 b2 a4"), Limit::none());
    let x_wins = |at: &Position| solve(at, &limit).outcome == Some(Outcome::Won(Mark::X));
    let traps =
        |cell| start.play(cell).unwrap().successors().filter(|(_, next)| x_wins(next)).count();
    let most = start.legal_cells().into_iter().map(traps).max().unwrap();
    let chosen = liked(&start, Difficulty::Perfect, &limit).unwrap();
    assert!(chosen.reason == Reason::Draw && most > 0);
    assert!(chosen.cells.into_iter().all(|cell| traps(cell) == most));
}

#[test]
fn a_cancelled_search_still_gives_a_legal_move() {
    let limit = Limit::none().with_cancel(std::sync::Arc::new(true.into()));
    for rule in [Rule::Normal, Rule::Misere] {
        let start = position_on("gomoku", rule, "h8 h9 i9");
        let choice = choose(&start, Difficulty::Perfect, 0, &limit).unwrap();
        assert!(choice.reason == Reason::Estimate && start.play(choice.cell).is_ok());
    }
}

#[test]
fn no_level_fouls_while_it_has_another_move() {
    let (limit, mut forbidden_blocks) = (Limit::none().with_nodes(300), 0);
    for (seed, board) in (0..16).zip(["7x7x5", "9x9x5"].into_iter().cycle()) {
        let mut game = game_with_fouls(board.parse().unwrap(), seed);
        game.push(position_on("gomoku", Rule::Renju, "f8 i9 g8 j10 h6 k11 h7 a1 m13 l12"));
        for position in game.iter().rev().filter(|it| !it.forbidden_cells().is_empty()).take(5) {
            let (allowed, blocks) = (position.allowed_cells(), position.winning_cells(Mark::O));
            forbidden_blocks += blocks.iter().filter(|block| !allowed.contains(block)).count();
            for &level in Difficulty::ALL {
                let cells = liked(position, level, &limit).unwrap().cells;
                assert!(cells.iter().all(|cell| allowed.contains(cell)), "{level:?}: {position}");
            }
        }
    }
    assert!(forbidden_blocks > 0);
}

fn wins_now(position: &Position) -> bool {
    position.successors().any(|(_, next)| next.outcome() == Some(Outcome::Won(position.to_move())))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_level_but_random_wins_in_one_and_from_heuristic_up_blocks_one(
        board in any_board(8),
        rule in any_rule_where_lines_win(),
        picks in prop::collection::vec(0..400usize, 0..40),
        seed: u64,
    ) {
        for position in unfinished_positions(Position::new(board, rule), &picks) {
            let [wins, blocks] = [position.to_move(), !position.to_move()].map(|mark| position.winning_cells(mark));
            let (urgent, weakest) = match wins.is_empty() {
                false => (wins, Difficulty::Beginner),
                true => (blocks, Difficulty::Heuristic),
            };
            for &level in Difficulty::ALL.iter().filter(|&&level| level >= weakest && !urgent.is_empty()) {
                let cell = choose(&position, level, seed, &Limit::none()).unwrap().cell;
                prop_assert!(urgent.contains(&cell), "{level:?} in {position}");
            }
        }
    }

    /// Even with no time at all.
    #[test]
    fn on_ultimate_a_win_in_one_is_never_missed_nor_needlessly_allowed(
        picks in prop::collection::vec(0..81usize, 81),
        nodes in prop::sample::select(&[0, 300][..]),
    ) {
        for position in (25..81).map(|plies| play_out(ultimate(""), &picks[..plies])).take_while(|at| at.outcome().is_none()) {
            for &level in Difficulty::ALL.iter().filter(|&&level| level >= Difficulty::Heuristic) {
                let choice = choose(&position, level, 0, &Limit::none().with_nodes(nodes)).unwrap();
                let next = position.play(choice.cell).unwrap();
                prop_assert_eq!(wins_now(&position), next.outcome() == Some(Outcome::Won(position.to_move())));
                prop_assert!(!wins_now(&next) || position.successors().all(|(_, other)| wins_now(&other)), "{position}");
            }
        }
    }
}
