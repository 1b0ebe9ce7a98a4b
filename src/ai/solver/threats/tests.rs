use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::ai::solver::Solver;
use crate::ai::solver::proof::Goal;
use crate::ai::{Difficulty, Limit, Rng, choose};
use crate::exchange::{self, ImportOptions};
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

/// Each seed with a rule, which take turns.
fn seeds(count: u64) -> impl Iterator<Item = (u64, Rule)> {
    (0..count).zip([Rule::Normal, Rule::Exact].into_iter().cycle())
}

/// The other prover searches every move, and is itself checked against plain minimax.
#[test]
fn every_win_on_a_small_board_is_confirmed_by_exhaustive_search() {
    let boards = ["4x4x3", "6x3x3", "5x5x4", "6x5x4", "7x4x4", "6x6x4", "7x6x5"];
    let (limit, mut confirmed) = (Limit::none(), 0);
    for ((seed, rule), board) in seeds(150).zip(boards.into_iter().cycle()) {
        let (start, rng) = (position_on(board, rule, ""), &mut Rng::seed_from_u64(seed));
        let picks: Vec<_> =
            (0..rng.random_range(4..24)).map(|_| rng.random_range(0..400)).collect();
        let (mut prover, mut solver) = (prover_for(&start), Solver::new(start.variant(), 1 << 24));
        for position in unfinished_positions(start, &picks).into_iter().skip(4) {
            let Some(win) = find(&mut prover, &position, 1_000) else { continue };
            let (goal, budget) =
                (Goal::win(win.winner).within(win.plies), &mut Budget::new(&limit));
            assert_eq!(solver.reaches(&position, goal, budget), Ok(true), "{position}");
            let next = position.play(win.first).unwrap();
            assert_eq!(solver.reaches(&next, goal.after(1), budget), Ok(true), "{position}");
            confirmed += 1;
        }
    }
    assert!(confirmed >= 400, "only {confirmed} wins were found");
}

#[test]
fn a_short_win_holds_against_every_defence() {
    let mut checked = 0;
    for (seed, rule) in seeds(10) {
        let game = sharp_game("10x9x5".parse().unwrap(), rule, seed);
        let prover = &mut prover_for(&game[0]);
        for position in &game {
            if let Some(win) = find(prover, position, 300).filter(|win| win.plies == 5) {
                check(prover, position, win.winner, &mut Position::legal_cells);
                checked += 1;
                break;
            }
        }
    }
    assert!(checked >= 3, "only {checked} wins were found");
}

#[test]
fn a_long_win_holds_against_random_forcing_and_searched_defences() {
    let (limit, mut checked) = (Limit::none().with_nodes(1_000), 0);
    for (seed, rule) in seeds(10).chain((10..13).map(|seed| (seed, Rule::Renju))) {
        let (game, rng) = (sharp_game(Board::GOMOKU, rule, seed), &mut Rng::seed_from_u64(seed));
        let prover = &mut prover_for(&game[0]);
        for position in game.iter().take(40) {
            let Some(win) = find(prover, position, 3_000).filter(|win| win.plies > 5) else {
                continue;
            };
            let mut random = |at: &Position| vec![*at.legal_cells().choose(rng).unwrap()];
            check(prover, position, win.winner, &mut random);
            for level in [Difficulty::Heuristic, Difficulty::Perfect] {
                let mut defence =
                    |at: &Position| vec![choose(at, level, seed, &limit).unwrap().cell];
                check(prover, position, win.winner, &mut defence);
            }
            checked += 1;
        }
    }
    assert!(checked >= 30, "only {checked} wins were found");
}

#[test]
fn under_renju_a_win_among_fouls_holds_against_every_defence() {
    let mut checked = [0; 2];
    for seed in 0..30 {
        let game = game_with_fouls("9x9x5".parse().unwrap(), seed);
        let prover = &mut prover_for(&game[0]);
        for position in game.iter().filter(|it| !it.forbidden_cells().is_empty()) {
            if let Some(win) = find(prover, position, 300).filter(|it| (5..=7).contains(&it.plies))
            {
                check(prover, position, win.winner, &mut Position::legal_cells);
                checked[win.winner as usize] += 1;
            }
        }
    }
    assert!(checked.iter().all(|&count| count >= 5), "{checked:?}");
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

/// Knows only the rules: whether the mover wins with at most so many fours.
fn wins_by_fours(position: &Position, fours: u8) -> bool {
    let me = position.to_move();
    let wins_after = |four: Position| match (four.outcome(), &four.winning_cells(me)[..]) {
        (Some(outcome), _) => outcome == Outcome::Won(me),
        (None, [block, ..]) if fours > 0 && four.winning_cells(!me).is_empty() => {
            let blocked = four.play(*block).unwrap();
            blocked
                .outcome()
                .map_or_else(|| wins_by_fours(&blocked, fours - 1), |it| it == Outcome::Won(me))
        }
        _ => false,
    };
    position.legal_cells().into_iter().any(|cell| wins_after(position.play(cell).unwrap()))
}

#[test]
fn the_search_of_fours_finds_the_shortest_win_that_plain_minimax_finds() {
    const MOST: u8 = 4;
    let (limit, board, mut wins) = (Limit::none(), "9x9x5".parse().unwrap(), 0);
    let renju = (0..8).flat_map(|seed| game_with_fouls(board, seed));
    for position in renju.chain(seeds(8).flat_map(|(seed, rule)| sharp_game(board, rule, seed))) {
        if !position.winning_cells(position.to_move()).is_empty() {
            continue;
        }
        let (board, budget) = (&mut PatternBoard::new(&position), &mut Budget::new(&limit));
        let mut fours = Fours::new(1 << 20);
        let line = fours.find(board, budget).unwrap();
        let found = line.map(|line| fours.shorten(line, u64::MAX, board, budget).len() as u8);
        let expected = (1..=MOST).find(|&count| wins_by_fours(&position, count));
        assert_eq!(found.filter(|&count| count <= MOST), expected, "{position}");
        wins += usize::from(expected > Some(1));
    }
    assert!(wins >= 20, "only {wins} wins were found");
}

#[test]
fn a_win_by_proof_numbers_is_confirmed_by_exhaustive_search() {
    let (limit, mut confirmed) = (Limit::none(), 0);
    for ((seed, rule), board) in seeds(40).zip(["5x5x4", "6x5x4", "6x6x4"].into_iter().cycle()) {
        let game = sharp_game(board.parse().unwrap(), rule, seed);
        let mut solver = Solver::new(game[0].variant(), 1 << 24);
        for position in game.iter().skip(4) {
            let (mut prover, small) = (prover_for(position), Limit::none().with_nodes(2_000));
            let found = prover.force(position, &[position.to_move()], &mut Budget::new(&small));
            let Ok(Some(win)) = found else { continue };
            let (next, goal) = (position.play(win.first).unwrap(), Goal::win(win.winner));
            let rest = goal.within(win.plies - 1);
            assert_eq!(
                solver.reaches(&next, rest, &mut Budget::new(&limit)),
                Ok(true),
                "{position}"
            );
            confirmed += usize::from(win.plies > 3);
        }
    }
    assert!(confirmed >= 10, "only {confirmed} wins were found");
}

#[test]
fn a_composed_win_by_fours_is_found_though_the_network_sees_no_hope() {
    let problem = "(;GM[4]SZ[15]RU[renju]PL[B]AB[dl][ei][ef][ee][fi][gk][hh][hd][ii][jf][jc][ld][md]\
        AW[cf][fl][fg][ff][fd][gd][hl][he][jh][li][lg][mm][mg])";
    let options = ImportOptions::usually(Board::GOMOKU, Rule::Normal);
    let position = *exchange::open(problem, options).unwrap().first().unwrap().game.position();
    let prover = &mut prover_for(&position);
    assert_eq!(find(prover, &position, 20_000).map(|win| win.winner), Some(Mark::X));
    check(prover, &position, Mark::X, &mut |at| at.winning_cells(Mark::X));
}
