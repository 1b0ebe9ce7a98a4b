use super::*;
use crate::ai::coach::{Hint, Why};
use crate::game::{Mark, Outcome, Rule, Variant};
use crate::testing::*;

fn made_of(kind: PuzzleKind, board: &str, rule: Rule, moves: u8, seed: u64) -> Puzzle {
    make(Variant::or_normal(board.parse().unwrap(), rule), kind, moves, seed, &Limit::none())
        .unwrap_or_else(|| panic!("{board} in {moves}"))
}

fn made(board: &str, rule: Rule, moves: u8, seed: u64) -> Puzzle {
    made_of(PuzzleKind::Win, board, rule, moves, seed)
}

fn moves_where(position: &Position, holds: impl Fn(&Position) -> bool) -> Vec<Cell> {
    position.successors().filter(|(_, next)| holds(next)).map(|(cell, _)| cell).collect()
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
        let winning = moves_where(position, |next| wins_within(next, mover, plies - 1));
        assert!(puzzle.solutions == winning && winning.len() <= 2, "{position}");
        for (cell, next) in position.successors().take(12) {
            let judgement = judge(&next, &Aim::WinWithin(plies as u16 - 1), &Limit::none());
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
    let after = position.play(cell("c6")).unwrap();
    assert_eq!(judge(&after, &Aim::WinWithin(2), &Limit::none()), Judgement::Slower);
}

#[test]
fn the_classic_board_has_only_short_wins() {
    let classic = Variant::normal(crate::game::Board::CLASSIC);
    for kind in [PuzzleKind::Win, PuzzleKind::Defend] {
        assert_eq!(lengths_found(classic, kind, &Limit::none()), [2, 3]);
    }
}

#[test]
fn a_win_that_was_let_slip_becomes_a_puzzle() {
    let game = Game::from_moves(position(""), cells("a1 b1 c1 b2 b3 a2 c2 c3 a3")).unwrap();
    let puzzle = missed_win(&game, Mark::X, &Limit::none()).unwrap();
    assert_eq!((puzzle.game.plies(), puzzle.moves()), (2, 3));
    assert_eq!(missed_win(&game, Mark::O, &Limit::none()), None);
}

#[test]
fn defences_and_the_judgement_of_every_move_agree_with_plain_minimax() {
    use Rule::*;
    for (board, rule, moves) in
        [("3x3", Normal, 2), ("3x3", Normal, 3), ("3x3", Misere, 2), ("4x3x3", Normal, 2)]
    {
        let puzzle = made_of(PuzzleKind::Defend, board, rule, moves, 5);
        let position = puzzle.game.position();
        let plies = puzzle.plies();
        let attacker = !position.to_move();
        assert!(matches!(puzzle.solutions.len(), 1 | 2), "{position}");
        assert!(puzzle.moves() == moves && !must_block(position));
        let ignored = position.play(puzzle.threat.unwrap().careless).unwrap();
        assert!(
            wins_within(&ignored, attacker, plies) && !wins_within(&ignored, attacker, plies - 1)
        );
        // The judge is told what the puzzle says, as in play. Only the test asks minimax.
        let aim = Aim::Hold(puzzle.solutions.clone());
        for (cell, next) in position.successors() {
            let is_lost = wins_within(&next, attacker, next.free_cells());
            match judge(&next, &aim, &Limit::none()) {
                Judgement::Right(_) => assert!(!is_lost, "{cell} in {position}"),
                Judgement::Wrong(None) => assert_eq!(next.outcome(), Some(Outcome::Won(attacker))),
                Judgement::Wrong(Some(answer)) => assert_wins_as_it_says(&next, &answer),
                other => panic!("{other:?} for {cell} in {position}"),
            }
        }
    }
}

/// The answer wins in just so many moves as it claims, and its line ends in that win.
fn assert_wins_as_it_says(position: &Position, answer: &Hint) {
    let winner = position.to_move();
    let after = position.play(answer.cell).unwrap();
    let fastest = (0..=after.free_cells()).find(|&plies| wins_within(&after, winner, plies));
    let plies = 1 + fastest.expect("the answer wins");
    if plies == 1 {
        return assert_eq!(answer.why, Why::WinsNow, "{position}");
    }
    let own_moves = plies.div_ceil(2) as u16;
    assert_eq!(answer.why, Why::WinsIn(Some(own_moves)), "{position}");
    let end =
        answer.winning_line.iter().fold(*position, |before, &cell| before.play(cell).unwrap());
    assert_eq!(end.outcome(), Some(Outcome::Won(winner)), "{position}");
}

#[test]
fn the_threat_of_a_gomoku_defence_wins_against_every_reply() {
    let puzzle = made_of(PuzzleKind::Defend, "gomoku", Rule::Normal, 2, 1);
    let ignored = puzzle.game.position().play(puzzle.threat.unwrap().careless).unwrap();
    check(&ignored, ignored.to_move(), 3, &mut Default::default());
    assert!(matches!(puzzle.solutions.len(), 1 | 2));
}

#[test]
fn the_longest_gomoku_defence_on_offer_is_found_from_an_unlucky_seed() {
    assert_eq!(made_of(PuzzleKind::Defend, "gomoku", Rule::Normal, 3, 1).moves(), 3);
}

#[test]
fn a_pointless_four_is_padding_and_a_forced_block_is_not() {
    // Black has h8 i8, and j9 j10 for a double three. White can make a four in column c.
    let position = position_on("gomoku", Rule::Normal, "h8 c3 i8 c4 j9 c5 j10 o1 c2 o3");
    assert!(!win::is_padded(&position, &cells("j8 g8 j11 j12 j7")));
    assert!(win::is_padded(&position, &cells("j8 c6 c7 g8 j11 j12 j7")));
    // O's forced block at c3 threatens a3, which is where X forks.
    assert!(!win::is_padded(&crate::testing::position("a1 b3"), &cells("b2 c3 a3 a2 c1")));
}

#[test]
fn a_theme_is_read_off_the_win() {
    use Theme::*;
    for (rule, moves, line, theme) in [
        (Rule::Normal, "h8 a1 i8 a3 j8 a5", "k8 l8 g8", None),
        (Rule::Normal, "h8 a1 i8 a3 j9 a5 j10 a7", "j8 g8 j11 j12 j7", Some(Fork)),
        (Rule::Normal, "g8 f8 h8 a1 i8 a3 j9 a5 j10 a7", "j8 k8 j11 j12 j7", Some(FourThree)),
        (
            Rule::Normal,
            "g8 f8 h8 j12 i8 a1 j10 a3 j11 a5 k9 a7 l9 a9",
            "j8 k8 j9 j7 i9 h9 m9",
            Some(ContinuousFours),
        ),
        (
            Rule::Renju,
            "f8 e5 g8 f5 h9 g5 h10 a1 d5 i7 a15 j6 c15 k5 l4",
            "g9 a3 h8",
            Some(ForbiddenPoint),
        ),
    ] {
        let position = position_on("gomoku", rule, moves);
        assert_eq!(Theme::of(&position, &cells(line)), theme, "{moves}");
    }
    assert_eq!(Theme::of(&position("a1 c3"), &cells("a3 a2 c1 b1 b2")), Some(Fork));
}

#[test]
fn a_long_win_is_all_fours_and_each_move_of_it_is_judged_right() {
    for (rule, moves) in [(Rule::Normal, 7), (Rule::Renju, 9)] {
        let puzzle = made("gomoku", rule, moves, 1);
        let start = puzzle.game.position();
        assert!(puzzle.moves() == moves && start.plies() <= 50, "{start}");
        let plies = Ply::along(start, &puzzle.line);
        assert_eq!(plies.last().unwrap().after.outcome(), Some(Outcome::Won(start.to_move())));
        for (ply, left) in plies.iter().step_by(2).zip((0..moves).rev()) {
            let judged = |left| judge(&ply.after, &Aim::FoursWithin(left), &Limit::none());
            assert!(
                matches!(judged(left), Judgement::Right(rest) if rest.len() == 2 * usize::from(left))
            );
            assert!(left == 0 || ply.threatens() && judged(left - 1) == Judgement::Slower);
        }
        let (_, quiet) = start.successors().find(|(_, next)| !must_block(next)).unwrap();
        assert_eq!(judge(&quiet, &Aim::FoursWithin(moves - 1), &Limit::none()), Judgement::NoFour);
    }
}
