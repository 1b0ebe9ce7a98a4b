use std::time::Duration;

use crate::app::driver::*;
use crate::app::*;
use crate::game::{Ending, Mark, Outcome};
use crate::text::ENGLISH;

fn timed(clock: &str) -> Driver {
    game(&format!("opponent = 'human'\nclock = '{clock}'"))
}

fn seconds_left(round: &Round) -> [f64; 2] {
    Mark::BOTH.map(|mark| round.clock.unwrap().left(round.game(), mark).as_secs_f64())
}

#[test]
fn a_clock_runs_from_its_sides_second_move_and_gains_with_each() {
    let app = timed("1+2").after(9.0).keys("5").after(9.0).keys("1");
    assert_eq!(seconds_left(app.round()), [62.0, 62.0]);
    assert_eq!(seconds_left(app.after(5.0).keys("9").after(1.5).round()), [59.0, 60.5]);
}

#[test]
fn opening_stones_swap2_and_watching_are_not_timed() {
    let swap2 = "board = 'gomoku'\nopening = 'swap2'\nopponent = 'human'\nclock = '1+2'";
    let app = game(swap2).moves("h8 a1 i9").after(99.0).keys("b").after(99.0);
    assert_eq!((app.running_clock(), seconds_left(app.round())), (None, [60.0; 2]));
    assert_eq!(game("play_as = 'watch'\nclock = '1+0'").round().clock, None);
}

#[test]
fn running_out_loses_once_and_for_good() {
    let app = timed("0.05+0").keys("5 1 :").after(2.9);
    assert_eq!(app.outcome(), None);
    let app = app.after(0.1).after(1.0);
    assert_eq!((app.outcome(), app.overlay()), (Some(Outcome::Won(Mark::O)), None));
    assert!(matches!(app.recorded()[..], [FinishedGame { ending: Ending::Time, .. }]));
    for keys in ["u", "left p"] {
        assert_eq!(app.clone().keys(keys).notice(), Some(&Notice::TimeIsFinal));
    }
    let export = app.export().unwrap();
    let sgf = export.as_sgf(&ENGLISH.notes(&export));
    assert!(["RE[W+T]", "TM[3]", "OT[0 fischer]"].iter().all(|part| sgf.contains(part)), "{sgf}");
}

#[test]
fn the_clock_stops_for_whatever_hides_the_game_and_is_saved_then_but_not_as_it_runs() {
    let running = timed("1+0").keys("5 1");
    let ticked = running.clone().after(4.0).keys("left").after(6.0);
    assert_eq!(ticked.effects, running.effects);
    for keys in ["s", "?", "n", "@", "esc"] {
        let app = ticked.clone().keys(keys).after(99.0);
        assert_eq!(app.running_clock(), None, "{keys}");
        assert_eq!(seconds_left(&app.own_saved_game().unwrap().clone().into()), [50.0, 60.0]);
    }
    let saved = ticked.keys("q").own_saved_game().unwrap().clone();
    assert_eq!(seconds_left(&saved.into()), [50.0, 60.0]);
}

#[test]
fn undo_gives_no_time_back_and_takes_the_added_seconds_away() {
    let app = timed("1+2").keys("5 1").after(10.0).keys("9").after(3.0).keys("u");
    assert_eq!(seconds_left(app.round()), [52.0, 59.0]);
    assert_eq!(seconds_left(app.keys("r").round()), [54.0, 59.0]);
    let late = timed("0.05+5").keys("5 1").after(7.0).keys("u u");
    assert_eq!((late.notice(), late.log()), (Some(&Notice::NoTimeToUndo), "b2".into()));
}

#[test]
fn the_computer_fits_one_job_to_its_clock_from_its_first_move_on() {
    let app = game("clock = '0.05+0'\nthink_time = 60\nmove_delay = 9").keys("5");
    let most = Duration::from_millis(100);
    assert!(
        matches!(app.job.as_ref().map(|(_, job)| &**job), Some(&Job::Move { time, delay, .. }) if time <= most && delay <= most)
    );
    let thinking = app.keys("... 9");
    assert_eq!(thinking.clone().after(0.05).job, thinking.job);
}

#[test]
fn time_that_passes_between_a_letter_and_its_digit_is_not_taken_back() {
    let app = game("board = 'gomoku'\nopponent = 'human'\nclock = '1+0'").moves("a1 b2").keys("h");
    assert_eq!(seconds_left(app.clone().after(5.0).keys("8 enter").round()), [55.0, 60.0]);
    assert_eq!(app.after(60.0).keys("8").recorded().len(), 1);
}
