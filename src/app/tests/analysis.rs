use crate::app::driver::*;
use crate::app::{Change, Effect, MenuItem, MenuRow, Notice, Screen, Verb};
use crate::game::{Board, Mark, Variant};
use crate::testing::cell;

fn pasted(app: Driver, text: &str) -> Driver {
    app.act(Verb::Open(text.into()))
}

#[test]
fn moves_are_tried_beside_the_game_and_esc_returns_to_it() {
    let app = pasted(menu(""), "a1 b2 c3").keys("left").moves("c1 b1");
    assert_eq!(app.log(), "a1 b2 c1 b1");
    let app = app.keys("esc end");
    assert_eq!(app.log(), "a1 b2 c3");
    assert_eq!(app.moves("b1").keys("esc end").log(), "a1 b2 c3");
}

#[test]
fn the_best_moves_come_by_themselves_and_then_the_engine_rests() {
    let app = pasted(menu(""), "a1").keys("... down enter");
    assert_eq!(app.log(), "a1 b2");
    assert_eq!(app.wait().busy_for(), None);
}

#[test]
fn looking_touches_no_saved_game_tally_or_history() {
    let mut app = game("").keys("1 ... esc");
    app.effects.clear();
    let app = pasted(app, "a1 a2 b1 b2").moves("c1").keys("... esc esc");
    assert_eq!((&app.effects[..], app.tally().two_players.games()), (&[][..], 0));
    assert_eq!(app.menu_row(), Some(MenuRow::Item(MenuItem::Analysis)));
    assert_eq!(app.keys("up up enter").log(), "a1 b2");
}

#[test]
fn playing_on_takes_the_side_to_move_in_an_assisted_game_that_is_saved() {
    let app = pasted(menu(""), "X../.../...").keys("p 5 ...");
    let Some(Effect::Store(Change::AmendGame { game: saved, .. })) = app.effects.last() else {
        panic!("{:?}", app.effects)
    };
    assert!(saved.scoring.assisted && saved.game.set_up().is_some());
    assert_eq!((saved.seats.you(), saved.game.plies()), (Some(Mark::O), 2));
}

#[test]
fn a_paste_says_its_board_or_why_it_failed_and_never_ends_a_game_under_way() {
    assert_eq!(
        pasted(menu(""), "h8 i9").notice(),
        Some(&Notice::Opened(
            Variant::normal(Board::GOMOKU),
            vec![crate::exchange::Remark::MenuRule]
        ))
    );
    let refused = pasted(menu(""), "hello");
    assert!(matches!(
        (refused.screen(), refused.notice()),
        (Screen::Menu(_), Some(Notice::BadGame(..)))
    ));
    assert_eq!(pasted(two_players().keys("5"), "a1").log(), "b2");
}

#[test]
fn a_files_cells_have_the_same_names_either_way_up() {
    let first = |settings| pasted(menu(settings), "(;;B[ca])").position().unwrap().last_move();
    assert_eq!(["", "first_row = 'top'"].map(first), [Some(cell("c15")); 2]);
}

#[test]
fn the_review_of_a_finished_game_takes_side_lines_too() {
    let app = two_players().keys("1 4 2 5 3 ... left left").moves("c1");
    assert_eq!(app.log(), "a1 a2 b1 c1");
    assert_eq!(app.keys("p 9").log(), "a1 a2 b1 c1 c3");
}

#[test]
fn export_copies_the_moves_that_stand() {
    let app = two_players().keys("1 5 9 u x");
    assert_eq!(app.effects.last(), Some(&Effect::Copy("a1 b2".into())));
}

#[test]
fn playing_on_after_a_mistake_keeps_the_mistake() {
    assert_eq!(pasted(menu(""), "a1 b1").keys("... p").log(), "a1 b1");
}

#[test]
fn only_a_new_game_warns_that_a_move_replaces_the_kept_one() {
    let kept = || two_players().keys("5 esc");
    assert!(!pasted(kept(), "a1 b1").would_replace_kept_game());
    assert!(kept().act(Verb::Choose(crate::app::MenuItem::PlayOther)).would_replace_kept_game());
}

#[test]
fn the_prompt_takes_a_whole_list_or_none_of_it() {
    let board = menu("board = 'gomoku'").act(Verb::Choose(MenuItem::Analysis));
    let app = board.submit("1 h8 2 i9 3 j10 4 k11 5 a1 6 a2 7 a3").submit("b1_b2");
    assert_eq!(app.log(), "h8 i9 j10 k11 a1 a2 a3 b1 b2");
    let app = app.submit("c1 h8");
    assert!(app.log().ends_with("b2") && matches!(app.notice(), Some(Notice::BadGame(..))));
    let app = app.submit("# board 5x5x4, rule misere\nc1");
    assert_eq!((app.log().as_str(), app.position().unwrap().board().k()), ("c1", 4));
}

#[test]
fn what_is_copied_pastes_as_the_same_game_either_way_up() {
    for settings in ["", "first_row = 'bottom'"] {
        for text in ["# board 4x4x3, rule misere\na1 b2", "(;SZ[3]AB[aa];W[ba])", "h8 i9"] {
            let app = menu(settings).act(Verb::Open(text.into())).keys("x");
            let Some(Effect::Copy(copied)) = app.effects.last() else { panic!("nothing copied") };
            let pasted = menu(settings).act(Verb::Open(copied.clone()));
            assert_eq!(pasted.position(), app.position(), "{copied}");
        }
    }
}
