use crate::ai::Limit;
use crate::app::driver::*;
use crate::app::*;
use crate::game::*;
use crate::settings::FirstRow;
use crate::testing::cell;

#[test]
fn two_players_play_to_a_win_that_counts_once() {
    let app = two_players().keys("1 4 2 5 3 6 7 ... ? esc");
    assert_eq!(app.outcome(), Some(Outcome::Won(Mark::X)));
    assert_eq!(app.log(), "a1 a2 b1 b2 c1");
    assert_eq!(app.tally().two_players, Score { won: 1, lost: 0, drawn: 0 });
    assert_eq!(app.tally().against_computer.games(), 0);
}

#[test]
fn the_cursor_starts_in_the_centre_and_stops_at_the_edges() {
    assert_eq!(two_players().keys("enter up up up h h space j j j l l l enter").log(), "b2 a1 c3");
}

#[test]
fn a_numpad_has_seven_at_the_top_left() {
    assert_eq!(game("opponent = 'human'\nnumpad = true").keys("7 3").log(), "a1 c3");
}

#[test]
fn digits_follow_the_picture_whether_pressed_or_typed() {
    for (settings, log) in [
        ("numpad = true", "a3 c1"),
        ("first_row = 'bottom'", "a3 c1"),
        ("first_row = 'bottom'\nnumpad = true", "a1 c3"),
    ] {
        let app = game(&format!("opponent = 'human'\n{settings}"));
        assert_eq!(app.keys("1").submit("9").log(), log, "{settings}");
    }
}

#[test]
fn bad_moves_get_their_own_message_and_cost_no_turn() {
    for (text, error) in [
        ("b2", MoveError::Illegal(IllegalMove::Taken(cell("b2")))),
        ("4 1", MoveError::Illegal(IllegalMove::OffBoard(Board::CLASSIC))),
        ("what", MoveError::NotAMove("what".into())),
    ] {
        let app = two_players().moves("b2").submit(text);
        assert_eq!(app.notice(), Some(&Notice::BadMove(error, FirstRow::Auto)));
        assert_eq!(app.submit("2 3").log(), "b2 c2");
    }
}

#[test]
fn moves_made_while_the_computer_thinks_are_dropped() {
    let app = game("").keys("1 2 3").submit("c3");
    assert_eq!((app.log().as_str(), app.notice()), ("a1", Some(&Notice::NotYourTurn)));
    let app = app.wait();
    assert_eq!((app.log().as_str(), app.notice()), ("a1 b2", None));
}

#[test]
fn an_answer_to_an_abandoned_game_is_dropped() {
    let app = game("").keys("1");
    let (ticket, job) = app.job.clone().unwrap();
    let mut answers = Vec::new();
    job.run(&mut Default::default(), Limit::none(), &mut |answer| answers.push(answer));
    let app = app.keys("n y 3").act(Event::Answer(ticket, answers.remove(0)));
    assert_eq!(app.log(), "c1");
    assert_eq!(*app.tally(), Tally::default());
}

#[test]
fn a_new_game_asks_first() {
    assert_eq!(two_players().keys("5 n esc").log(), "b2");
    assert_eq!(two_players().keys("5 n y").log(), "");
    assert_eq!(two_players().keys("n").overlay(), None);
}

#[test]
fn the_menu_keeps_the_game() {
    let app = game("").keys("1 esc");
    assert_eq!(app.menu_row(), Some(MenuRow::Item(MenuItem::Continue)));
    assert_eq!(app.keys("... enter ...").log(), "a1 b2");
    assert_eq!(game("").keys("esc").menu_row(), Some(MenuRow::PLAY));
}

#[test]
fn a_kept_game_stays_on_offer_until_another_has_a_move() {
    assert_eq!(two_players().keys("1 esc up up enter esc enter").log(), "a1");
    assert_eq!(two_players().keys("1 esc up up enter 9 esc enter").log(), "c3");
}

#[test]
fn a_double_tap_cannot_skip_the_result() {
    let app = two_players().keys("1 4 2 5 3 enter space").act(Verb::Place(cell("c3")));
    assert!(app.outcome().is_some());
    assert_eq!(app.keys("... enter").log(), "");
}

#[test]
fn a_rematch_keeps_the_opponent_chosen_in_the_menu() {
    let app = menu("").keys("down enter").play_to_the_end().keys("enter");
    assert_eq!(app.round().seats.contest(), crate::app::Contest::TwoPlayers);
    assert!(
        !app.effects.iter().any(|effect| matches!(effect, Effect::Store(Change::SaveSetting(_))))
    );
}

#[test]
fn sides_alternate_after_finished_games_only() {
    let computer_starts = |app: &Driver| app.round().computer_to_move().is_some();
    let app = game("play_as = 'alternate'").keys("5 n y");
    assert!(!computer_starts(&app));
    let app = app.play_to_the_end().keys("enter");
    assert!(computer_starts(&app));
    assert!(!computer_starts(&app.play_to_the_end().keys("enter")));
}

#[test]
fn an_interrupted_search_chooses_the_same_move() {
    let random = || game("difficulty = 'random'").keys("5");
    assert_eq!(random().wait().log(), random().keys("? esc esc enter ...").log());
}

#[test]
fn a_large_board_is_drawn_once_no_line_is_left() {
    let app = game("opponent = 'human'\nboard = '4x3x4'").moves("a1 b1 a2 b2 a3");
    assert_eq!(app.outcome(), None);
    assert_eq!(app.moves("b3").outcome(), Some(Outcome::Draw));
    assert_eq!(two_players().keys("1 2 3 5 4 6 8 7").outcome(), None);
}

#[test]
fn the_computers_opening_does_not_displace_a_kept_game() {
    assert_eq!(game("play_as = 'o'").keys("... 1 esc up up enter ... esc enter").log(), "b2 a1");
}

#[test]
fn on_the_ultimate_board_the_cursor_goes_where_play_must() {
    let app = game("board = 'ultimate'\nopponent = 'human'").moves("f4");
    assert_eq!(app.view().cursor, cell("h2"));
    let app = app.moves("a1");
    assert_eq!(app.view().cursor, cell("h2"));
    assert_eq!(app.keys("enter enter u u enter").log(), "f4 h2");
}

#[test]
fn what_happens_between_a_letter_and_its_digit_survives_the_digit() {
    let waiting = game("board = 'gomoku'").moves("a1").keys("h");
    let typed = waiting.wait().keys("8");
    assert_eq!(typed.view().game().plies(), 2);
    assert!(typed.keys("enter").log().ends_with("h8"));

    let five = "a1 a2 b1 b2 c1 c2 d1 d2 e1";
    let over = game("board = '9x9'\nopponent = 'human'").moves(five).keys("left s");
    let app = over.wait().keys("8 esc");
    assert!(app.view().review.as_ref().is_some_and(|review| review.is_complete()));
    assert_eq!(app.keys("enter").log(), "", "the timer that unlocks the rematch was lost");
}
