//! Games in which the computer plays both sides.

use crate::app::driver::*;
use crate::app::{Effect, Tally, Verb};
use crate::testing::cell;

const WATCH: &str = "play_as = 'watch'";

fn plies(app: &Driver) -> usize {
    app.view().game().plies()
}

#[test]
fn select_pauses_and_resumes_and_stepping_pauses_too() {
    let paused = game(WATCH).keys("... ... enter ... ...");
    assert_eq!((plies(&paused), paused.job.is_none()), (2, true));
    let stepped_back = paused.keys("enter ... left left ...");
    assert_eq!(plies(&stepped_back), 1);
    let log = stepped_back.log();
    let resumed = stepped_back.keys("enter ...");
    assert!(plies(&resumed) == 4 && resumed.log().starts_with(&log));
}

#[test]
fn a_step_past_the_end_of_a_paused_game_plays_one_move() {
    let stepped = game(WATCH).keys("... enter right ... ...");
    assert_eq!((plies(&stepped), stepped.job.is_none()), (2, true));
}

#[test]
fn the_watcher_cannot_move() {
    let app = game(WATCH).keys("enter 5 u").act(Verb::Place(cell("a1"))).typed("a1");
    assert_eq!(plies(&app), 0);
}

#[test]
fn it_counts_nowhere_and_leaves_the_saved_game_alone() {
    let mut app = menu(WATCH).keys("down enter 5 esc");
    app.effects.clear();
    app = app.keys("n ... ... esc n");
    while app.outcome().is_none() {
        app = app.wait();
    }
    app = app.keys("... left p ... ... esc");
    assert!(!app.effects.iter().any(Effect::writes), "{:?}", app.effects);
    assert_eq!((*app.tally(), app.kept().unwrap().game().plies()), (Tally::default(), 1));
}
