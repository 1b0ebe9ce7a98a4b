use crate::ai::Difficulty;
use crate::app::driver::*;
use crate::app::overlays::SettingsPage;
use crate::app::*;
use crate::settings::{Field, Step};

/// As plain mode does, which lists every setting.
fn adjust(app: Driver, field: Field) -> Driver {
    app.keys("s").act(Verb::Adjust(field, Step::Forward)).keys("esc")
}

#[test]
fn the_level_comes_first_with_random_heuristic_and_perfect() {
    let level = |keys| menu("").keys(keys).settings().difficulty;
    let levels = ["s left", "s", "s right"].map(level);
    assert_eq!(levels, [Difficulty::Random, Difficulty::Heuristic, Difficulty::Perfect]);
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
    let app = adjust(game("").keys("1 ..."), Field::PlayAs);
    assert_eq!(app.round().computer_to_move(), None);
    assert_eq!(app.keys("n y ...").log(), "b2");
}

#[test]
fn an_untouched_board_takes_a_change_at_once() {
    assert_eq!(
        adjust(game(""), Field::Opponent).round().seats.contest(),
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
    let page = SettingsPage { selected: Field::Difficulty };
    assert_eq!(menu("").keys("s ? esc").overlay(), Some(&Overlay::Settings(page)));
}

#[test]
fn a_difficulty_set_after_the_end_holds_only_once_the_game_is_taken_up_again() {
    let app = game("").play_to_the_end().keys("s right esc");
    assert_eq!(app.round().seats.level(), Some(Difficulty::Heuristic));
    assert_eq!(app.keys("u").round().seats.level(), Some(Difficulty::Perfect));
}

#[test]
fn ultimate_fixes_the_rule_but_keeps_the_stored_rule() {
    let app = adjust(menu("board = 'ultimate'\nrule = 'exact'"), Field::Rule);
    assert_eq!(app.effects, []);
    assert_eq!(app.keys("enter").variant().rule(), crate::game::Rule::Normal);
}

#[test]
fn a_name_is_typed_in_settings_saved_and_seated_at_once() {
    let app = game("").keys("1 ... s down down down enter").submit(" Ann ");
    assert_eq!(app.overlay(), Some(&Overlay::Settings(SettingsPage { selected: Field::Name })));
    assert!(app.effects.contains(&Effect::Store(Change::SaveSetting(Field::Name))));
    assert_eq!(&*app.round().seats.name(Seat::First), "Ann");
}

#[test]
fn one_key_asks_for_both_names_and_they_follow_the_players() {
    let app = two_players().keys("@").submit("Ann").submit("Bob").keys("1 4 2 5 3 ... enter");
    let seats = app.round().seats;
    assert_eq!(&*seats.name(seats.seat_of(crate::game::Mark::X)), "Bob");
    assert_eq!(&*app.settings().name, "Ann");
}

#[test]
fn passing_through_the_prompt_saves_no_name() {
    let mut app = App::new(
        crate::settings::parse("name = 'Ann'").unwrap().0,
        NewGames::new(1, 0),
        Vec::new(),
    );
    app.offer_saved_game(two_players().keys("5").own_saved_game().unwrap().clone(), true);
    let app = Driver::new(app).keys("enter @ enter enter");
    assert_eq!((app.overlay(), &app.effects[..], &*app.settings().name), (None, &[][..], "Ann"));
}
