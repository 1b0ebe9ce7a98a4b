use crate::ai::coach::Effort;
use crate::app::driver::*;
use crate::app::{Action, Effect, Job, Notice, Overlay, Question};
use crate::game::{Mark, Outcome};

const ASKED: Option<&Overlay> = Some(&Overlay::Confirm(Question::ReplaceStudy));

fn opened(text: &str) -> Driver {
    menu("").act(Action::Paste(text.into()))
}

fn empty(settings: &str) -> Driver {
    menu(settings).act(Action::Analyse(None))
}

/// The next run of the program, after this one was killed.
fn next_run(app: &Driver, settings: &str) -> Driver {
    let mut next = menu(settings);
    next.study_file.clone_from(&app.study_file);
    next
}

fn main_line(app: &Driver) -> String {
    app.clone().keys("home end").log()
}

#[test]
fn every_move_that_is_tried_stays_as_a_branch() {
    let app =
        opened("a1 b2 c3").keys("left").moves("c1 b1").keys("esc").moves("a3").keys("esc right");
    let branches = std::iter::successors(Some(app), |app| Some(app.clone().keys("tab")));
    let lines: Vec<_> = branches.take(4).map(|app| app.keys("end").log()).collect();
    assert_eq!(lines, ["a1 b2 c3", "a1 b2 c1 b1", "a1 b2 a3", "a1 b2 c3"]);
}

#[test]
fn a_branch_can_be_made_the_main_line_and_deleted_and_restored() {
    let app = opened("a1 b2 c3").keys("left").moves("c1 b1").keys("^");
    assert_eq!(main_line(&app), "a1 b2 c1 b1");
    let app = app.keys("delete delete");
    assert_eq!((app.log().as_str(), main_line(&app).as_str()), ("a1 b2", "a1 b2 c3"));
    assert_eq!(main_line(&app.keys("u u")), "a1 b2 c1 b1");
}

#[test]
fn a_variation_beyond_the_games_end_can_be_found_again() {
    let app = opened("a1 b2").moves("c3").keys("esc");
    assert_eq!((main_line(&app).as_str(), app.keys("tab").log().as_str()), ("a1 b2", "a1 b2 c3"));
}

#[test]
fn a_best_moves_line_is_played_out_with_one_key() {
    let app = opened("a1 b1").keys("... down down");
    let line = app.view().coaching.picked().unwrap().line.clone();
    let game = app.keys("f").view().game().clone();
    assert_eq!(
        (Vec::from_iter(game.moves().skip(2)), game.outcome()),
        (line, Some(Outcome::Won(Mark::X)))
    );
}

#[test]
fn it_thinks_on_until_it_is_stopped() {
    let app = empty("board = 'gomoku'").moves("h8").keys("...");
    assert!(app.busy_for().is_none() && app.view().coaching.values.depth > 0);
    let app = app.keys("i");
    assert!(matches!(app.job.as_ref().map(|it| &*it.1), Some(Job::Values(_, Effort::Endless))));
    assert_eq!(app.keys("i").busy_for(), None);
}

#[test]
fn the_study_outlasts_the_program_with_its_branches_comments_and_place() {
    let app = opened("a1 b2 c3").keys("left").moves("c1").keys("\"").submit("why not?");
    let back = next_run(&app, "").act(Action::Analyse(None));
    assert_eq!(back.screen().study().unwrap().comment(), "why not?");
    assert_eq!((back.log().as_str(), main_line(&back).as_str()), ("a1 b2 c1", "a1 b2 c3"));
    let left = back.keys("home right q");
    assert_eq!(next_run(&left, "").act(Action::Analyse(None)).log(), "a1");
}

#[test]
fn unsaved_work_is_replaced_only_after_asking() {
    let entered = empty("").keys("5 1");
    let ways: [fn(Driver) -> Driver; 4] = [
        |app| app.keys("n"),
        |app| app.keys("e"),
        |app| app.keys("esc").act(Action::Paste("c3".into())),
        |app| {
            let next = next_run(&app, "board = 'gomoku'");
            let picked = next.settings().variant();
            next.act(Action::Analyse(Some(picked)))
        },
    ];
    for way in ways {
        let asked = way(entered.clone());
        assert_eq!((asked.overlay(), asked.clone().keys("esc").log().as_str()), (ASKED, "b2 a1"));
        assert!(asked.keys("y").overlay().is_none());
    }
    let saved = entered.act(Action::Report(Notice::Saved("study.sgf".into())));
    assert_eq!(saved.keys("n").log(), "");
    assert_eq!(opened("a1 b1").keys("left n").log(), "");
}

#[test]
fn any_position_can_be_set_up_and_played_from() {
    let app = empty("").keys("e 1 2 5 5 w 9 6 tab esc");
    assert_eq!(app.position().unwrap().to_string(), "XX./..O/..O o");
    let app = app.keys("e w 8 6 b 1 2 esc");
    assert_eq!(app.position().unwrap().to_string(), ".../.../.OO o");
    assert_eq!(next_run(&app, "").act(Action::Analyse(None)).position(), app.position());
    assert_eq!(app.keys("... f").view().game().outcome(), Some(Outcome::Won(Mark::O)));
}

#[test]
fn a_set_up_that_changes_nothing_leaves_the_study() {
    assert_eq!(opened("a1 b2").keys("e w esc").log(), "a1 b2");
}

#[test]
fn a_file_of_several_games_gives_a_list_that_can_be_opened_again() {
    let app = opened("(;;B[hh])(;;B[aa])(;;B[zz])").keys("down enter");
    assert_eq!(app.log(), "a15");
    let app = app.keys("ctrl-g down enter");
    assert!(matches!(
        (app.overlay(), app.notice()),
        (Some(Overlay::Games(_)), Some(Notice::BadGame(..)))
    ));
    assert_eq!(app.act(Action::Type("1".into())).keys("enter").log(), "h8");
}

#[test]
fn a_path_is_completed_as_far_as_its_names_agree() {
    let names = Action::Files(["round1.sgf", "round2/"].map(String::from).into());
    let app = empty("").keys("ctrl-o").act(Action::Type("club/r".into())).act(names).keys("tab");
    let wanted = |folder: &str, start: &str| Effect::ListFiles {
        folder: folder.into(),
        start: start.into(),
    };
    assert_eq!(app.effects.last(), Some(&wanted("club/", "round")));
    assert_eq!(app.act(Action::ChooseFile(1)).effects.last(), Some(&wanted("club/round2/", "")));
}

#[test]
fn a_known_move_is_no_change_so_a_deletion_can_still_be_restored() {
    let app = opened("a1 b2 c3").keys("delete left").moves("b2").keys("u");
    assert_eq!(app.log(), "a1 b2 c3");
}

#[test]
fn a_played_game_comes_to_the_board_with_the_line_that_was_tried() {
    let app = two_players().keys("1 4 2 5 3 ... left left").moves("c1").keys("ctrl-o");
    assert!(app.screen().study().is_some_and(|study| study.is_unsaved));
    assert_eq!((app.log().as_str(), main_line(&app).as_str()), ("a1 a2 b1 c1", "a1 a2 b1 b2 c1"));
}
