use crate::ai::Limit;
use crate::ai::coach::{Prospect, TurningPoint, Why};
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

/// Whatever is on the screen names one best move, and gives it one chance.
fn assert_agreement(view: &BoardView) {
    let Some(best) = view.coaching.values.best.first() else { return };
    if let Some(hint) = &view.coaching.hint {
        assert_eq!(hint.cell, best.cell, "the hint and the list");
    }
    let mover = view.position().to_move();
    if let Some(heading) = view.reviewed_prospect()
        && let Some(listed) = Prospect::of(best.verdict, mover)
    {
        assert_eq!(heading.points(), listed.seen_by(mover).points(), "the heading and the list");
    }
}

/// Runs the jobs until none is left, and looks at the screen after every single answer.
fn watch_every_answer(mut app: Driver, nodes: u64) -> Driver {
    while let Some((ticket, job)) = app.job.take().or_else(|| app.background_job.take()) {
        let mut answers = Vec::new();
        let nodes = if let Job::Review { .. } = *job { 2_000 } else { nodes };
        job.run(&mut Default::default(), Limit::none().with_nodes(nodes), &mut |answer| {
            answers.push(answer)
        });
        for answer in answers {
            app = app.act(Event::Answer(ticket, answer));
            assert_agreement(app.view());
        }
    }
    app
}

const OPENINGS: [(&str, &str); 5] = [
    ("gomoku", "h8 i9 j8"),
    ("gomoku", "h8 h9 i8 g8"),
    ("ultimate", "e5 d4"),
    ("7x7x5", "d4 c3"),
    ("classic", "b2 a1"),
];

#[test]
fn in_play_the_hint_is_the_first_of_the_values_whichever_is_asked_for_first() {
    for (board, moves) in OPENINGS {
        for [first, second] in [["t", "v"], ["v", "t"], ["v t", ""], ["t v", ""]] {
            let app = game(&format!("board = '{board}'\nopponent = 'human'")).moves(moves);
            let app = watch_every_answer(app.keys(first), 3_000);
            let app = watch_every_answer(app.keys(second), 30_000);
            let view = app.view();
            assert_eq!(view.coaching.hint.as_ref().unwrap().cell, view.cursor);
            assert!(view.coaching.values.best.len() > 1, "{board}: {first}, {second}");
            assert_agreement(view);
        }
    }
}

#[test]
fn all_advice_agrees_while_a_review_fills_in_and_while_thinking_on() {
    for (board, moves) in OPENINGS {
        let app = menu(&format!("board = '{board}'")).act(Verb::Open(moves.into()));
        let app = watch_every_answer(app.keys("t"), 5_000);
        let app = watch_every_answer(app.keys("i"), 60_000);
        assert!(app.view().coaching.hint.is_some() && app.view().reviewed_prospect().is_some());
        watch_every_answer(app.keys("left t"), 30_000);
    }
}

#[test]
fn after_a_game_the_hint_is_the_first_of_the_values() {
    let app = game("board = 'gomoku'\nopponent = 'human'").moves("h8 h9 i8 i9 j8 j9 k8 a1 l8");
    let app = watch_every_answer(app.keys("home right right v t"), 30_000);
    assert!(app.view().coaching.hint.is_some() && app.view().coaching.values.best.len() > 1);
}

#[test]
fn a_hint_has_a_search_of_its_own_unless_the_values_are_being_searched() {
    let gomoku = || game("board = 'gomoku'\nopponent = 'human'").moves("h8 i9");
    let is_for_a_hint = |app: Driver| matches!(*app.job.unwrap().1, Job::Hint { .. });
    assert!(is_for_a_hint(gomoku().keys("t")));
    assert!(is_for_a_hint(gomoku().keys("v t v")));
    assert!(!is_for_a_hint(gomoku().keys("v t")));
}
