use proptest::prelude::*;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::ai::solver::Solver;
use crate::ai::solver::proof::Goal;
use crate::ai::{Difficulty, Limit, Rng, choose};
use crate::game::{Board, Outcome, Rule};
use crate::testing::*;

fn prover_for(position: &Position) -> ThreatProver {
    ThreatProver::new(position, 1 << 24)
}

fn find(prover: &mut ThreatProver, position: &Position, nodes: u64) -> Option<ThreatWin> {
    let limit = Limit::none().with_nodes(nodes);
    prover.find_win(position, &Mark::BOTH, &mut Budget::new(&limit)).ok().flatten()
}

/// Every position of a game between players who block and build, so that both sides have fours to play.
fn sharp_game(board: Board, rule: Rule, seed: u64) -> Vec<Position> {
    let next = |position: &Position| {
        let level = if position.plies() < 3 { Difficulty::Random } else { Difficulty::Heuristic };
        let choice =
            choose(position, level, seed.wrapping_add(position.plies() as u64), &Limit::none())?;
        position.play(choice.cell).ok().filter(|next| next.outcome().is_none())
    };
    std::iter::successors(Some(Position::new(board, rule)), next).collect()
}

/// Knows only the rules. It takes the winner's moves from the prover, and plays each of the
/// loser's `defences` until the game ends.
fn check(
    prover: &mut ThreatProver,
    position: &Position,
    winner: Mark,
    defences: &mut impl FnMut(&Position) -> Vec<Cell>,
) {
    if let Some(outcome) = position.outcome() {
        return assert_eq!(outcome, Outcome::Won(winner), "{position}");
    }
    let cells = match position.winning_cells(winner).pop() {
        _ if position.to_move() != winner => defences(position),
        Some(five) => vec![five],
        None => {
            vec![find(prover, position, 3_000_000).unwrap_or_else(|| panic!("{position}")).first]
        }
    };
    for cell in cells {
        check(prover, &position.play(cell).unwrap(), winner, defences);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// The other prover searches every move, and is itself checked against plain minimax.
    #[test]
    fn every_win_on_a_small_board_is_confirmed_by_exhaustive_search(
        board in prop::sample::select(&["4x4x3", "6x3x3", "5x5x4", "6x5x4", "7x4x4", "6x6x4", "7x6x5"][..]),
        rule in any_rule_where_lines_win(),
        picks in prop::collection::vec(0..400usize, 4..24),
    ) {
        let (start, limit) = (position_on(board, rule, ""), Limit::none());
        let (mut prover, mut solver) = (prover_for(&start), Solver::new(start.variant(), 1 << 24));
        for position in unfinished_positions(start, &picks).into_iter().skip(4) {
            if let Some(ThreatWin { winner, first, plies }) = find(&mut prover, &position, 1_000) {
                let (goal, budget) = (Goal::win(winner).within(plies), &mut Budget::new(&limit));
                prop_assert_eq!(solver.reaches(&position, goal, budget), Ok(true), "{}", position);
                let next = position.play(first).unwrap();
                prop_assert_eq!(solver.reaches(&next, goal.after(1), budget), Ok(true), "{}", position);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn a_short_win_holds_against_every_defence(rule in any_rule_where_lines_win(), seed: u64) {
        let game = sharp_game("10x9x5".parse().unwrap(), rule, seed);
        let prover = &mut prover_for(&game[0]);
        let short = |position| Some((position, find(prover, position, 300).filter(|win| win.plies == 5)?));
        if let Some((position, win)) = game.iter().find_map(short) {
            check(prover, position, win.winner, &mut Position::legal_cells);
        }
    }

    #[test]
    fn a_long_win_holds_against_random_forcing_and_searched_defences(rule in any_rule_where_lines_win(), seed: u64) {
        let (game, rng) = (sharp_game(Board::GOMOKU, rule, seed), &mut Rng::seed_from_u64(seed));
        let (prover, limit) = (&mut prover_for(&game[0]), Limit::none().with_nodes(1_000));
        for position in game.iter().take(40) {
            let Some(win) = find(prover, position, 3_000).filter(|win| win.plies > 5) else { continue };
            let mut random = |at: &Position| Vec::from_iter(at.legal_cells().choose(rng).copied());
            check(prover, position, win.winner, &mut random);
            for level in [Difficulty::Heuristic, Difficulty::Perfect] {
                let mut defence = |at: &Position| vec![choose(at, level, seed, &limit).unwrap().cell];
                check(prover, position, win.winner, &mut defence);
            }
        }
    }
}

#[test]
fn a_defenders_four_far_from_the_attack_can_still_refute_it() {
    // X's double three at h8 wins, unless O's four on e4 also makes a three.
    let attack = ["f8", "g8", "h9", "h10"];
    let wins_at_h8 = |x: [&str; 3], o: [&str; 7]| {
        let moves = attack.iter().chain(&x).zip(o).map(|(x, o)| format!("{x} {o} "));
        let position = position_on("gomoku", Rule::Normal, &(moves.collect::<String>() + "h8"));
        find(&mut prover_for(&position), &position, 50_000).map(|win| win.winner)
    };
    let guards = ["a4", "o1", "a15"];
    assert_eq!(wins_at_h8(guards, ["b4", "c4", "d4", "o15", "o9", "a8", "m3"]), Some(Mark::X));
    assert_eq!(wins_at_h8(guards, ["b4", "c4", "d4", "e2", "e3", "a8", "m3"]), Some(Mark::O));
}
