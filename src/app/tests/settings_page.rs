use crate::ai::Difficulty;
use crate::app::driver::*;
use crate::app::overlays::SettingsPage;
use crate::app::*;
use crate::keyword::Keyword;
use crate::settings::Field;

#[test]
fn every_setting_of_the_screen_has_one_row_and_the_level_comes_first() {
    let rows = Row::all();
    assert_eq!(rows[0], Row::Field(Field::Difficulty));
    for &field in Field::ALL {
        let count = rows.iter().filter(|&&row| row == Row::Field(field)).count();
        assert_eq!(count, usize::from(field != Field::PlainBoard), "{field:?}");
    }
}

#[test]
fn difficulty_applies_at_once_and_is_saved() {
    let app = game("").keys("1 ... s right esc");
    assert_eq!(app.round().seats.level(), Some(Difficulty::Perfect));
    assert!(app.effects.contains(&Effect::Store(Change::SaveSetting(Field::Difficulty))));
    assert_eq!(app.log(), "a1 b2");
}

#[test]
fn sides_change_from_the_next_game() {
    let app = game("").keys("1 ... s down down right esc");
    assert_eq!(app.round().computer_to_move(), None);
    assert_eq!(app.keys("n y ...").log(), "b2");
}

#[test]
fn an_untouched_board_takes_a_change_at_once() {
    assert_eq!(
        game("").keys("s down right esc").round().seats.contest(),
        crate::app::Contest::TwoPlayers
    );
}

#[test]
fn settings_and_help_return_to_where_they_were_opened() {
    assert!(matches!(menu("").keys("s esc ? esc").screen(), Screen::Menu(_)));
    assert!(two_players().keys("1 4 2 5 3 s esc ? esc").outcome().is_some());
}

#[test]
fn help_returns_to_the_settings_it_was_opened_from() {
    let page = SettingsPage { selected: Row::FIRST };
    assert_eq!(menu("").keys("s ? esc").overlay(), Some(&Overlay::Settings(page)));
}

#[test]
fn any_board_can_be_set_by_hand_and_never_an_impossible_one() {
    let board = |keys| menu("").keys("s down down down").keys(keys).settings().board.to_string();
    assert_eq!(board("right"), "4x3x3");
    assert_eq!(board("down right down right down right right"), "4x4x4");
    assert_eq!(board("right right down left left left down left left"), "3x3x3");
    assert_eq!(board("down right down right up up right right"), "5x5x4");
}

#[test]
fn a_difficulty_set_after_the_end_holds_only_once_the_game_is_taken_up_again() {
    let app = game("").play_to_the_end().keys("s right esc");
    assert_eq!(app.round().seats.level(), Some(Difficulty::Heuristic));
    assert_eq!(app.keys("u").round().seats.level(), Some(Difficulty::Perfect));
}

#[test]
fn ultimate_fixes_the_rule_and_the_size_but_keeps_the_stored_rule() {
    let app = menu("board = 'ultimate'\nrule = 'exact'")
        .keys("s down down down down right down down down right");
    assert_eq!(app.effects, []);
    assert_eq!(app.keys("esc enter").variant().rule(), crate::game::Rule::Normal);
}
