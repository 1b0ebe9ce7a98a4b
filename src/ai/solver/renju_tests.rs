//! Both provers under Renju, against plain minimax on boards that are full of fouls.

use super::*;
use crate::ai::{Limit, solve};
use crate::game::Rule;
use crate::testing::*;

const MEMORY: usize = 1 << 24;

fn games(boards: &[&str], count: u64) -> impl Iterator<Item = Vec<Position>> {
    let boards = boards.iter().map(|board| board.parse().unwrap()).cycle();
    (0..count).zip(boards).map(|(seed, board)| game_with_fouls(board, seed))
}

/// Compares each side's win within each number of plies, and counts the positions with fouls.
fn compare(solver: &mut Solver, position: &Position, most_plies: usize) -> usize {
    let limit = Limit::none();
    for (mark, plies) in itertools::iproduct!(Mark::BOTH, 1..=most_plies) {
        let goal = Goal::win(mark).within(plies as u16);
        let found = solver.reaches(position, goal, &mut Budget::new(&limit));
        assert_eq!(found, Ok(wins_within(position, mark, plies)), "{position}: {goal:?}");
    }
    usize::from(!position.forbidden_cells().is_empty())
}

#[test]
fn late_positions_have_the_values_and_lengths_of_plain_minimax() {
    let mut with_fouls = 0;
    for game in games(&["6x6x5", "7x6x5", "7x7x5", "9x3x5", "5x5x5"], 150) {
        let solver = &mut Solver::new(game[0].variant(), MEMORY);
        for position in game.iter().filter(|it| it.free_cells() <= 7) {
            with_fouls += compare(solver, position, position.free_cells());
        }
    }
    assert!(with_fouls >= 50, "{with_fouls}");
}

#[test]
fn short_wins_on_a_roomy_board_are_those_of_plain_minimax() {
    let mut with_fouls = 0;
    for game in games(&["7x7x5", "8x8x5"], 16) {
        let solver = &mut Solver::new(game[0].variant(), MEMORY);
        for position in game.iter().filter(|it| (12..=26).contains(&it.free_cells())) {
            with_fouls += compare(solver, position, 5);
        }
    }
    assert!(with_fouls >= 20, "{with_fouls}");
}

#[test]
fn every_win_by_threats_is_confirmed_by_exhaustive_search() {
    let (limit, mut confirmed) = (Limit::none(), [0; 2]);
    for game in games(&["7x7x5", "8x8x5", "9x9x5"], 60) {
        let solver = &mut Solver::new(game[0].variant(), MEMORY);
        for position in &game {
            let budget = &mut Budget::new(&limit);
            let found = budget.slice(300, |it| solver.win_by_threats(position, &Mark::BOTH, it));
            let Ok(Some(Some(win))) = found else { continue };
            let (goal, next) = (Goal::win(win.winner).within(win.plies), position.play(win.first));
            if win.plies <= 9 {
                assert_eq!(solver.reaches(position, goal, budget), Ok(true), "{position}");
                assert_eq!(solver.reaches(&next.unwrap(), goal.after(1), budget), Ok(true));
                confirmed[win.winner as usize] += 1;
            }
        }
    }
    assert!(confirmed.iter().all(|&count| count >= 100), "{confirmed:?}");
}

fn solved(board: &str, moves: &str) -> (Option<Outcome>, Option<u16>) {
    let position = position_on(board, Rule::Renju, moves);
    let solution = solve(&position, &Limit::none().with_nodes(20_000));
    (solution.outcome, solution.plies)
}

#[test]
fn white_wins_by_a_four_whose_block_is_forbidden() {
    let trap = "f8 i9 g8 j10 h6 k11 h7 a1 m13";
    assert_eq!(solved("gomoku", trap), (Some(Outcome::Won(Mark::O)), Some(3)));
}

#[test]
fn a_three_needs_no_answer_where_its_straight_four_is_forbidden() {
    // Black's f8 g8 . i8 could only be joined at h8, which would make six down the column.
    let stones = "f8 h4 g8 h11 i8 a1 h5 c2 h6 o1 h7 m2 h9 a15 h10 o15";
    let position = position_on("gomoku", Rule::Renju, stones);
    let (solver, limit) = (&mut Solver::new(position.variant(), MEMORY), Limit::none());
    let win = solver.fastest_win(&position, Mark::X, 3, &mut Budget::new(&limit));
    assert!(win.unwrap().is_none() && position.forbidden_cells().contains(&cell("h8")));
}

#[test]
fn black_loses_when_only_a_forbidden_point_is_left() {
    assert_eq!(solved("7x3x5", "XXX.XXO/OOXOOXO/OXOOXOX"), (Some(Outcome::Won(Mark::O)), Some(1)));
}
