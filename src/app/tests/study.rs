use crate::ai::coach::Effort;
use crate::app::driver::*;
use crate::app::{Effect, Event, Job, Listing, Notice, Overlay, Verb};
use crate::game::{Mark, Outcome};

fn opened(text: &str) -> Driver {
    menu("").act(Verb::Open(text.into()))
}

fn empty(settings: &str) -> Driver {
    menu(settings).act(Verb::LastStudy)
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
    assert_eq!(main_line(&app.keys("z z")), "a1 b2 c1 b1");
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
    let back = app.next_run("").act(Verb::LastStudy);
    assert_eq!(back.study().comment(), "why not?");
    assert_eq!((back.log().as_str(), main_line(&back).as_str()), ("a1 b2 c1", "a1 b2 c3"));
    let left = back.keys("home right q");
    assert_eq!(left.next_run("").act(Verb::LastStudy).log(), "a1");
}

/// The main lines of the studies that were set aside.
fn set_aside(app: &Driver) -> Vec<String> {
    app.set_aside.iter().map(|sgf| main_line(&opened(sgf))).collect()
}

const WAYS_TO_REPLACE: [fn(Driver) -> Driver; 4] = [
    |app| app.keys("n"),
    |app| app.keys("e 9 8 esc"),
    |app| app.keys("esc").act(Verb::Open("c3".into())),
    |app| {
        let mut next = app.next_run("board = 'gomoku'");
        next.is_disk_full = app.is_disk_full;
        next.act(Verb::StudyPickedGame)
    },
];

#[test]
fn work_that_is_in_no_file_is_set_aside_when_it_is_replaced() {
    for work in [empty("").keys("5 1"), opened("b2 a1")] {
        for way in WAYS_TO_REPLACE {
            let replaced = way(work.clone());
            assert_ne!(replaced.log(), "b2 a1");
            assert_eq!(set_aside(&replaced), ["b2 a1"]);
        }
        let saved = work.act(Event::Saved(crate::exchange::OwnFile {
            path: "study.sgf".into(),
            digest: [0; 32],
        }));
        assert_eq!(set_aside(&saved.keys("n n")), [""; 0]);
    }
}

#[test]
fn a_study_that_cannot_be_set_aside_is_not_replaced() {
    for way in WAYS_TO_REPLACE {
        let mut app = empty("").keys("5 1");
        app.is_disk_full = true;
        let mut app = way(app);
        assert_eq!(app.log(), "b2 a1");
        app.is_disk_full = false;
        assert_eq!(app.wait().next_run("").act(Verb::LastStudy).log(), "b2 a1");
    }
}

#[test]
fn the_state_before_the_first_loss_is_set_aside_once() {
    let app = empty("").keys("5 1 9 delete delete 2 delete");
    assert_eq!(set_aside(&app), ["b2 a1 c3"]);
    let app = empty("").keys("5").act(Verb::Comment("one".into()));
    let app = app.act(Verb::Comment("one more".into()));
    assert!(app.set_aside.is_empty());
    assert!(app.act(Verb::Comment("two".into())).set_aside[0].contains("one more"));
}

#[test]
fn every_edit_can_be_taken_back_and_made_again_for_the_whole_run() {
    let edits: [fn(Driver) -> Driver; 7] = [
        |app| app.keys("left").moves("c1"),
        |app| app.keys("^"),
        |app| app.act(Verb::Comment("why".into())),
        |app| app.keys("delete"),
        |app| app.keys("n"),
        |app| app.keys("e 1 esc"),
        |app| app.keys("esc").act(Verb::Open("h8".into())),
    ];
    let tree = |app: &Driver| app.study().tree.clone();
    let mut app = opened("a1 b2 c3");
    let mut trees = vec![tree(&app)];
    for edit in edits {
        app = edit(app);
        trees.push(tree(&app));
    }
    for earlier in trees.iter().rev().skip(1) {
        app = app.keys("z");
        assert_eq!(&tree(&app), earlier);
    }
    for later in &trees[1..] {
        app = app.keys("ctrl-r");
        assert_eq!(&tree(&app), later);
    }
}

#[test]
fn what_was_taken_back_stays_within_reach_after_another_edit() {
    let app = empty("").keys("5 1 z 9 z");
    assert_eq!((app.log().as_str(), app.keys("z").log().as_str()), ("b2", "b2 a1"));
}

#[test]
fn a_comment_on_a_puzzle_is_set_aside_and_the_players_study_stays() {
    let own = empty("").keys("5").study_file;
    let mut app = puzzles("", Vec::new());
    app.study_file.clone_from(&own);
    let app = app.keys("v p").act(Verb::Comment("so that is why".into())).keys("esc");
    assert!(app.set_aside.len() == 1 && app.set_aside[0].contains("so that is why"));
    assert_eq!(app.keys("esc").act(Verb::LastStudy).log(), "b2");
}

#[test]
fn a_new_study_on_a_puzzles_board_sets_the_players_own_aside() {
    let mut app = puzzles("", Vec::new());
    app.study_file = empty("").keys("5").study_file;
    assert_eq!(set_aside(&app.keys("v p n")), ["b2"]);
}

#[test]
fn a_pass_is_stepped_through_and_played_on_from_like_any_move() {
    let app = opened("(;SZ[3];B[aa];W[];B[bb])").keys("... left");
    assert_eq!(app.position().unwrap().to_string(), "X../.../... x");
    assert_eq!(main_line(&app.clone().keys("delete")), "a1");
    let game = app.keys("right p").round().game().clone();
    assert_eq!((game.after(0).to_string().as_str(), game.plies()), ("X../.../... x", 1));
}

#[test]
fn any_position_can_be_set_up_and_played_from() {
    let app = empty("").keys("e 1 2 5 5 w 9 6 tab esc");
    assert_eq!(app.position().unwrap().to_string(), "XX./..O/..O o");
    let app = app.keys("e w 8 6 b 1 2 esc");
    assert_eq!(app.position().unwrap().to_string(), ".../.../.OO o");
    assert_eq!(app.next_run("").act(Verb::LastStudy).position(), app.position());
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
    assert_eq!(app.act(Verb::Type("1".into())).keys("enter").log(), "h8");
}

#[test]
fn a_path_is_completed_as_far_as_its_names_agree() {
    let names = ["round1.sgf", "round2/"].map(String::from).into();
    let names = Event::Files(Listing { names, ..Listing::default() });
    let app = empty("").keys("ctrl-o").act(Verb::Type("club/r".into())).act(names).keys("tab");
    let wanted = |folder: &str, start: &str| Effect::ListFiles {
        folder: folder.into(),
        start: start.into(),
        lists_set_aside: false,
    };
    assert_eq!(app.effects.last(), Some(&wanted("club/", "round")));
    assert_eq!(app.keys("down down enter").effects.last(), Some(&wanted("club/round2/", "")));
}

#[test]
fn a_played_game_comes_to_the_board_with_the_line_that_was_tried() {
    let app = two_players().keys("1 4 2 5 3 ... left left").moves("c1").keys("ctrl-o");
    assert!(app.study().is_unsaved);
    assert_eq!((app.log().as_str(), main_line(&app).as_str()), ("a1 a2 b1 c1", "a1 a2 b1 b2 c1"));
}

#[test]
fn a_comment_that_is_lost_after_the_first_loss_is_set_aside_at_the_end() {
    let write = |app: Driver, words: &str| app.act(Verb::Comment(words.into())).keys("z");
    let app = write(write(empty("").keys("5"), "oops"), "precious");
    assert_eq!(app.set_aside.len(), 1);
    assert!(app.keys("q").set_aside[1].contains("precious"));
}

#[test]
fn quitting_in_an_emptied_prompt_leaves_the_comment() {
    let app = empty("").act(Verb::Comment("mine".into())).keys("\" ctrl-u ctrl-c");
    assert!(app.study_file.unwrap().contains("mine"));
}
