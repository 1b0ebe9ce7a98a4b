use crate::ai::Difficulty;
use crate::ai::puzzles::PuzzleKind;
use crate::app::driver::*;
use crate::app::{
    Change, Effect, Finish, FinishedGame, Notice, Origin, Screen, Seats, Solving, Stage, Verb,
};
use crate::game::{Game, Mark, Outcome};
use crate::testing::{cells, position};

fn solving(app: &Driver) -> &Solving {
    let Screen::Puzzles(puzzles) = app.screen() else { panic!("no puzzles") };
    puzzles.solving.as_ref().unwrap()
}

fn solve(mut app: Driver) -> Driver {
    while let Some(&cell) = solving(&app).line.first() {
        app = app.act(Verb::Place(cell)).wait();
    }
    app
}

fn finishes(app: &Driver) -> Vec<Finish> {
    let finish = |effect: &Effect| match effect {
        Effect::Store(Change::RecordAttempt(attempt)) => Some(attempt.finish),
        Effect::LoadPuzzleSources => None,
        other => panic!("{other:?}"),
    };
    app.effects.iter().filter_map(finish).collect()
}

/// After a1 b1, X wins in 3 by b2, a2 or a3, and did not.
fn with_a_missed_win() -> Driver {
    let game = Game::from_moves(position(""), cells("a1 b1 c1 b2 b3 a2 c2 c3 a3")).unwrap();
    let seats = Seats::person_against(crate::app::Player::Computer(Difficulty::Random), Mark::X);
    puzzles(
        "",
        vec![FinishedGame {
            clock: None,
            id: 9,
            game,
            seats,
            outcome: Outcome::Draw,
            ending: crate::game::Ending::Board,
            assisted: false,
        }],
    )
    // The puzzle of the day comes first.
    .keys("n ...")
}

#[test]
fn the_day_comes_first_and_then_lengths_rise_with_success_and_fall_with_failure() {
    let mut app = puzzles("board = '6x6x4'", Vec::new());
    assert_eq!(solving(&app).origin, Origin::Daily(0));
    let mut lengths = Vec::new();
    for _ in 0..3 {
        app = solve(app).keys("enter ...");
        lengths.push(solving(&app).puzzle.moves());
    }
    let app = app.keys("v enter ...");
    assert_eq!((lengths, solving(&app).puzzle.moves()), (vec![2, 2, 3], 2));
    assert_eq!(finishes(&app), [Finish::Solved, Finish::Solved, Finish::Solved, Finish::Failed]);
}

#[test]
fn a_missed_win_comes_back_and_any_move_that_keeps_it_is_right() {
    assert_eq!(solving(&with_a_missed_win()).origin, Origin::Game(9));
    for first in ["b2", "a2", "a3"] {
        assert_eq!(finishes(&solve(with_a_missed_win().moves(first).wait())), [Finish::Solved]);
    }
}

#[test]
fn a_wrong_move_is_refuted_and_can_be_retried_but_fails_only_once() {
    let app = with_a_missed_win().moves("c1").wait();
    assert!(matches!(&solving(&app).stage, Stage::Wrong(Some(_))));
    let app = app.keys("enter");
    assert_eq!(app.log(), "a1 b1");
    assert_eq!(finishes(&solve(app.moves("c1").wait())), [Finish::Failed, Finish::Retried]);
}

#[test]
fn a_hint_names_the_cell_only_the_second_time() {
    let app = with_a_missed_win().keys("t");
    assert_eq!(app.view().coaching.hint, None);
    let app = app.keys("t");
    assert_eq!(app.view().cursor, solving(&app).line[0]);
    assert_eq!(finishes(&solve(app)), [Finish::Hinted, Finish::Helped]);
}

#[test]
fn the_solution_is_stepped_through_and_analysed() {
    let app = with_a_missed_win().keys("v end");
    assert_eq!(app.position().unwrap().outcome(), Some(Outcome::Won(Mark::X)));
    let app = app.keys("p");
    assert!(matches!(app.screen(), Screen::Analysis(_)) && app.log() == "a1 b1");
    assert_eq!(solving(&app.keys("esc")).stage, Stage::Shown);
}

#[test]
fn a_length_that_the_board_lacks_is_answered_with_those_that_it_has() {
    let app = puzzles("", Vec::new()).keys("+ ...");
    assert_eq!(
        (app.notice(), solving(&app).puzzle.moves()),
        (Some(&Notice::NoSuchPuzzle(PuzzleKind::Win, 4, vec![2, 3])), 3)
    );
}

#[test]
fn a_wrong_defence_is_refuted_and_any_that_holds_solves_the_puzzle() {
    let app = puzzles("", Vec::new()).keys("tab ...");
    let puzzle = solving(&app).puzzle.clone();
    assert_eq!((puzzle.kind(), solving(&app).origin), (PuzzleKind::Defend, Origin::Made));
    for cell in puzzle.game.position().legal_cells() {
        let tried = app.clone().act(Verb::Place(cell)).wait();
        if puzzle.solutions.contains(&cell) {
            assert_eq!(finishes(&tried), [Finish::Solved]);
        } else {
            assert!(matches!(solving(&tried).stage, Stage::Wrong(Some(_))));
            assert_eq!(finishes(&solve(tried)), [Finish::Failed, Finish::Retried]);
        }
    }
}

#[test]
fn wins_and_defences_each_have_their_own_length() {
    let app = puzzles("", Vec::new()).keys("tab ... + ...");
    assert_eq!(solving(&app).puzzle.moves(), 3);
    let app = app.keys("tab ...");
    assert_eq!((solving(&app).puzzle.kind(), solving(&app).puzzle.moves()), (PuzzleKind::Win, 2));
    assert_eq!(solving(&app.keys("tab ...")).puzzle.moves(), 3);
}

#[test]
fn a_puzzle_counts_though_the_player_leaves_right_after_its_last_move() {
    for keys in ["", "tab ..."] {
        let mut app = puzzles("", Vec::new()).keys(keys);
        while let [cell, _, ..] = solving(&app).line[..]
            && solving(&app).puzzle.kind() == PuzzleKind::Win
        {
            app = app.act(Verb::Place(cell)).wait();
        }
        let last = solving(&app).line[0];
        assert_eq!(finishes(&app.act(Verb::Place(last)).keys("esc")), [Finish::Solved]);
    }
}
