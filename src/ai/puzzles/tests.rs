use super::*;
use crate::game::{Mark, Outcome, Rule, Variant};
use crate::testing::*;

fn made(board: &str, rule: Rule, moves: u8, seed: u64) -> Puzzle {
    make(Variant::or_normal(board.parse().unwrap(), rule), moves, seed, &Limit::none())
        .unwrap_or_else(|| panic!("{board} in {moves}"))
}

#[test]
fn puzzles_and_the_judgement_of_every_move_agree_with_plain_minimax() {
    use Rule::*;
    for (board, rule, moves) in [
        ("3x3", Normal, 2),
        ("3x3", Normal, 3),
        ("3x3", Misere, 3),
        ("4x4x3", Exact, 3),
        ("5x4x4", Normal, 3),
        ("ultimate", Normal, 3),
    ] {
        let puzzle = made(board, rule, moves, 5);
        let (position, plies) = (puzzle.game.position(), puzzle.line.len());
        let mover = position.to_move();
        assert_eq!(puzzle.moves(), moves);
        assert!(
            wins_within(position, mover, plies) && !wins_within(position, mover, plies - 1),
            "{position}"
        );
        for (cell, next) in position.successors().take(12) {
            let judgement = judge(&next, plies as u16 - 1, &Limit::none());
            assert_eq!(
                matches!(judgement, Judgement::Right(_)),
                wins_within(&next, mover, plies - 1),
                "{position} {cell}"
            );
            if let Judgement::Wrong(Some(answer)) = judgement {
                assert!(!wins_within(&next.play(answer.cell).unwrap(), mover, plies - 2));
            }
        }
    }
}

/// Takes the winner's moves from the engine, and plays every legal defence by the rules alone.
fn check(position: &Position, winner: Mark, plies: u16, engine: &mut crate::ai::Engine) {
    if let Some(outcome) = position.outcome() {
        return assert_eq!(outcome, Outcome::Won(winner), "{position}");
    }
    assert!(plies > 0, "{position}");
    let cells = match position.winning_cells(winner).pop() {
        _ if position.to_move() != winner => position.legal_cells(),
        Some(cell) => vec![cell],
        None => {
            let line = engine.fastest_line(
                position,
                winner,
                plies,
                &mut crate::ai::Budget::new(&Limit::none()),
            );
            vec![line.unwrap().unwrap()[0]]
        }
    };
    cells
        .into_iter()
        .for_each(|cell| check(&position.play(cell).unwrap(), winner, plies - 1, engine));
}

#[test]
fn a_gomoku_puzzle_wins_against_every_defence_and_its_seed_repeats_it() {
    let puzzle = made("gomoku", Rule::Normal, 3, 1);
    let position = puzzle.game.position();
    check(position, position.to_move(), 5, &mut Default::default());
    assert_eq!(made("gomoku", Rule::Normal, 3, 1), puzzle);
    assert_ne!(made("gomoku", Rule::Normal, 3, 2), puzzle);
}

#[test]
fn a_renju_puzzle_wins_against_every_defence_and_its_solution_has_no_foul() {
    for seed in 0..3 {
        let puzzle = made("gomoku", Rule::Renju, 3, seed);
        let position = puzzle.game.position();
        check(position, position.to_move(), 5, &mut Default::default());
        let end = puzzle.line.iter().fold(*position, |before, &cell| before.play(cell).unwrap());
        assert_eq!((puzzle.line.len(), end.foul()), (5, None));
    }
}

#[test]
fn a_slower_win_is_called_that() {
    // An open four on row 8 wins in 2, and the four on column c only puts that off.
    let position = position_on("gomoku", Rule::Normal, "h8 g12 i8 h12 j8 a1 c3 a15 c4 c2 c5 o1");
    assert_eq!(judge(&position.play(cell("c6")).unwrap(), 2, &Limit::none()), Judgement::Slower);
}

#[test]
fn the_classic_board_has_only_short_wins() {
    assert_eq!(lengths_found(Variant::normal(crate::game::Board::CLASSIC), &Limit::none()), [2, 3]);
}

#[test]
fn a_win_that_was_let_slip_becomes_a_puzzle() {
    let game = Game::from_moves(position(""), cells("a1 b1 c1 b2 b3 a2 c2 c3 a3")).unwrap();
    let puzzle = missed_win(&game, Mark::X, &Limit::none()).unwrap();
    assert_eq!((puzzle.game.plies(), puzzle.moves()), (2, 3));
    assert_eq!(missed_win(&game, Mark::O, &Limit::none()), None);
}
