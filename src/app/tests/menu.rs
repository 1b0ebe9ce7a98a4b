use crate::ai::Difficulty;
use crate::app::driver::*;
use crate::app::*;
use crate::game::Board;
use crate::settings::{Card, Field};

fn board_after(settings: &str, keys: &str) -> String {
    menu(settings).keys(keys).settings().board.to_string()
}

#[test]
fn enter_plays_the_classic_game_and_each_arrow_the_next_card() {
    let played = |keys| menu("").keys(keys).position().unwrap().board();
    assert_eq!(played("enter"), Board::CLASSIC);
    assert_eq!(played("right enter"), Board::GOMOKU);
    assert_eq!(played("right right enter"), Board::ULTIMATE);
    assert_eq!(played("right right left enter"), Board::GOMOKU);
}

#[test]
fn a_card_is_saved_and_moves_the_selection_to_play() {
    let app = menu("").keys("down down right");
    assert_eq!(app.effects, [Effect::SaveSetting(Field::Board)]);
    assert_eq!(app.keys("enter").round().seats.level(), Some(Difficulty::Heuristic));

    let app = menu("").keys("up").act(Action::Pick(Card::Classic));
    assert_eq!(app.effects, []);
    assert!(app.keys("enter").screen().round().is_some());
}

#[test]
fn more_leads_through_the_other_presets_and_round_again() {
    let boards = [3, 4, 5, 6, 7].map(|presses| board_after("", &"right ".repeat(presses)));
    assert_eq!(boards, ["5x5x4", "4x3x3", "6x6x4", "9x9x5", "3x3x3"]);

    let click = |app: Driver, _| app.act(Action::Pick(Card::More));
    let clicked = [1, 2, 5].map(|clicks| (0..clicks).fold(menu(""), click).settings().board);
    assert_eq!(clicked.map(|board| board.to_string()), ["5x5x4", "4x3x3", "5x5x4"]);
}

#[test]
fn looking_through_the_cards_keeps_a_board_of_ones_own() {
    for own in ["7x7x4", "6x6x4"] {
        let settings = format!("board = '{own}'");
        assert_eq!(board_after(&settings, "left"), Board::ULTIMATE.to_string());
        assert_eq!(board_after(&settings, "left left right right"), own);
        assert_eq!(board_after(&settings, "right right left left"), own);
    }
}

#[test]
fn the_level_is_saved_and_stops_at_each_end() {
    let app = menu("").keys("+ + +");
    assert_eq!(app.settings().difficulty, Difficulty::Perfect);
    assert_eq!(app.effects, [Effect::SaveSetting(Field::Difficulty)]);
    let round = app.keys("- - - enter");
    assert_eq!(round.round().seats.level(), Some(Difficulty::Random));
}

#[test]
fn cards_and_level_leave_the_game_to_continue_as_it_is() {
    let app = game("").keys("1 ... esc right +").act(Action::Choose(MenuItem::Continue));
    assert_eq!(app.log(), "a1 b2");
    assert_eq!(app.round().seats.level(), Some(Difficulty::Heuristic));
}

#[test]
fn a_level_set_after_the_end_is_the_next_games() {
    let app = game("").play_to_the_end().keys("+");
    assert_eq!(app.notice(), Some(&Notice::NextLevel(Difficulty::Perfect)));
    assert!(app.effects.contains(&Effect::SaveSetting(Field::Difficulty)));
    assert_eq!(app.round().seats.level(), Some(Difficulty::Heuristic));
    assert_eq!(app.keys("enter").round().seats.level(), Some(Difficulty::Perfect));
}

#[test]
fn the_level_keys_do_nothing_during_a_game() {
    assert_eq!(game("").keys("1 ... +").settings().difficulty, Difficulty::Heuristic);
}
