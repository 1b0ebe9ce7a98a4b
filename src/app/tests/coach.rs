use crate::ai::coach::{TurningPoint, Why};
use crate::app::driver::*;
use crate::app::*;
use crate::testing::cell;

#[test]
fn a_hint_moves_the_cursor_and_goes_with_the_next_move() {
    let app = two_players().keys("1 5 2 t ...");
    let round = app.round();
    assert_eq!(
        (round.view.cursor, round.view.coaching.hint.as_ref().unwrap().why),
        (cell("c1"), Why::Blocks)
    );
    assert_eq!(app.keys("enter").view().coaching.hint, None);
}

#[test]
fn hints_do_not_disturb_the_seed() {
    let random = || game("difficulty = 'random'");
    assert_eq!(
        random().play_to_the_end().log(),
        random().keys("t ... v ...").play_to_the_end().log()
    );
}

#[test]
fn values_follow_the_game_never_hold_it_up_and_then_stop() {
    let app = game("").keys("v 1 ... ...");
    assert_eq!(app.view().coaching.values.verdicts.len(), 7);
    assert_eq!(app.busy_for(), None);
    assert!(!app.keys("n y").view().coaching.shows_values);
}

#[test]
fn undo_and_redo_step_between_the_players_own_turns() {
    let app = game("").keys("1 ... 2 ... u");
    assert_eq!(app.log(), "a1 b2");
    let app = app.keys("u u");
    assert_eq!((app.log().as_str(), app.notice()), ("", Some(&Notice::NothingToUndo)));
    assert_eq!(app.keys("r r").log(), "a1 b2 b1 c1");
    assert_eq!(game("play_as = 'o'").keys("... 1 ... u u").log(), "b2");
    assert_eq!(two_players().keys("1 2 u").log(), "a1");
}

#[test]
fn undo_stops_the_computer_thinking() {
    let app = game("").keys("1 u ...");
    assert_eq!(app.log(), "");
    assert_eq!(app.keys("r ...").log(), "a1 b2");
}

#[test]
fn a_new_move_drops_the_moves_to_redo() {
    assert_eq!(two_players().keys("1 2 u 3 r").notice(), Some(&Notice::NothingToRedo));
}

#[test]
fn a_review_steps_through_the_game_and_plays_on_from_anywhere() {
    let app = two_players().keys("1 2 5 9 7 4 3 ...");
    let review = app.view().review.as_ref().unwrap();
    assert_eq!(review.turning_point.as_ref().and_then(TurningPoint::number), Some(2));
    let app = app.keys("p");
    assert_eq!(app.notice(), Some(&Notice::StepBackFirst));
    let app = app.keys("home left right right left");
    assert_eq!(app.position().unwrap().to_string(), "X../.../...");
    assert_eq!(app.keys("p 5").log(), "a1 b2");
}

#[test]
fn stepping_or_asking_does_not_start_the_review_again() {
    let app = two_players().keys("1 4 2 5 3");
    let review = app.background_job.clone().unwrap();
    assert_eq!(app.keys("left home t v ? esc").background_job, Some(review));
}

#[test]
fn undo_in_a_review_takes_back_the_last_move_whichever_is_shown() {
    assert_eq!(two_players().keys("1 4 2 5 3 home right u").log(), "a1 a2 b1 b2");
}

#[test]
fn playing_on_keeps_the_rest_of_the_game_until_another_move_is_made() {
    let taken_up = || two_players().keys("1 4 2 5 3 home right p");
    assert_eq!(taken_up().keys("r r").log(), "a1 a2 b1");
    assert_eq!(taken_up().keys("9 u r r").log(), "a1 c3");
}

#[test]
fn brackets_jump_between_mistakes_and_playing_on_retries_one() {
    let reviewed = || two_players().moves("a1 b1 c1 b2 b3 a2 c2 c3 a3").wait();
    let shown = |keys| reviewed().keys(keys).view().game().plies();
    assert_eq!(["]", "] ]", "[", "[ [", "] ] ]"].map(shown), [2, 3, 3, 2, 3]);
    assert!(matches!(reviewed().keys("] [").notice(), Some(Notice::NoMistake(_))));
    assert_eq!(reviewed().keys("] p").log(), "a1");
}

#[test]
fn a_long_look_at_a_reviewed_position_changes_the_graph_with_the_ranking() {
    let opened = menu("board = 'gomoku'").act(Verb::Open("h8 i9 j7 g8".into()));
    let app = opened.keys("... ... left ... t");
    let (view, review) = (app.view(), app.view().review.as_ref().unwrap());
    assert!(review.has_studied(3));
    let best = &view.coaching.values.best[0];
    assert_eq!(view.coaching.hint.as_ref().unwrap().cell, best.cell);
    let for_white = !view.reviewed_prospect().unwrap();
    assert_eq!(best.verdict.estimate().unwrap().points(), for_white.points());
}
