//! Stepping through the levels, and the ladder.

use crate::ai::Difficulty::{self, *};
use crate::app::driver::*;
use crate::game::{Board, Variant};
use crate::settings::Step;

fn levels_upwards(settings: &str) -> Vec<Difficulty> {
    let mut app = menu(settings);
    let mut levels = vec![app.settings().picked().level];
    for _ in 0..9 {
        app = app.keys("+");
        levels.push(app.settings().picked().level);
    }
    levels.dedup();
    levels
}

#[test]
fn the_classic_board_steps_through_three_levels_and_the_others_through_eight() {
    assert_eq!(levels_upwards("difficulty = 'random'"), [Random, Heuristic, Perfect]);
    assert_eq!(levels_upwards("difficulty = 'club'"), [Club, Perfect]);
    assert_eq!(
        levels_upwards("difficulty = 'random'\nboard = 'gomoku'"),
        [Random, Beginner, Heuristic, Casual, Club, Expert, Master, Perfect]
    );
}

/// Makes a line along the first row, which a random player on this board seldom spoils.
fn win(app: Driver) -> Driver {
    ["a1", "b1", "c1"].into_iter().fold(app, |app, cell| app.moves(cell).wait()).wait()
}

#[test]
fn after_two_wins_one_key_sets_the_next_level() {
    let once = win(game("difficulty = 'random'\nboard = '15x15x3'"));
    let board: Board = once.settings().board;
    assert_eq!(
        (once.ladder().beaten(Variant::normal(board)), once.level_advice()),
        (vec![Random], None)
    );
    let twice = win(once.keys("enter"));
    assert_eq!(twice.level_advice(), Some((Step::Forward, Beginner)));
    let raised = twice.keys("+");
    assert_eq!(raised.level_advice(), None);
    assert_eq!(raised.keys("enter").round().seats.level(), Some(Beginner));
}
