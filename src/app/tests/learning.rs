use crate::ai::coach::Grade;
use crate::app::driver::*;
use crate::app::*;
use crate::text::ENGLISH;

fn learning(app: &Driver) -> &Learning {
    let Screen::Learning(learning) = app.screen() else { panic!("{:?}", app.screen()) };
    learning
}

/// O's b1 loses, X's c1 lets the win go, and O's a2 loses again.
fn at_the_first_mistake() -> Driver {
    two_players().moves("a1 b1 c1 a2 c3 b2 c2").wait().keys("left m")
}

#[test]
fn a_try_is_told_why_it_fails_and_the_position_stays_for_another() {
    let app = at_the_first_mistake().keys("9 ...");
    let (words, why) = ENGLISH.learning_status(learning(&app));
    assert_eq!((words.as_str(), app.log().as_str()), ("c3 is no better. Try again.", "a1"));
    assert!(why.starts_with("Then X's") && why.contains("wins in 3"), "{why}");
    let app = app.keys("5 ...");
    assert!(learning(&app).is_answered() && app.log() == "a1 b2");
}

#[test]
fn any_move_that_is_as_good_counts_and_one_between_is_called_better() {
    let grade = |app: Driver| match &learning(&app).progress {
        Progress::Judged(_, verdict) => verdict.grade,
        other => panic!("{other:?}"),
    };
    let missed_win = || at_the_first_mistake().keys("n");
    assert_eq!(
        ["4 ...", "5 ...", "7 ..."].map(|keys| grade(missed_win().keys(keys))),
        [Grade::AsGood; 3]
    );
    // X could win with c1, and lost. Blocking at c2 would have drawn.
    let lost = two_players().moves("a1 a2 b1 b2 c3 c2").wait().keys("left m n");
    assert_eq!(learning(&lost).mistake().number, 5);
    assert_eq!(grade(lost.keys("6 ...")), Grade::Better);
}

#[test]
fn against_the_computer_only_the_players_mistakes_are_asked() {
    let app = game("").keys("2 ... 8 ...").play_to_the_end().wait().keys("left m");
    assert!(learning(&app).mistakes.iter().all(|it| Some(it.mark) == app.screen().you()));
}

#[test]
fn learning_leaves_the_game_and_the_score_as_they_were() {
    let app = at_the_first_mistake().keys("t enter t enter t enter end");
    assert_eq!(app.log(), "a1 b1 c1 a2 c3 b2 c2");
    assert_eq!(app.tally(), at_the_first_mistake().tally());
}
