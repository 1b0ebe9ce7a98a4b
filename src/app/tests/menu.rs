use crate::ai::Difficulty;
use crate::app::driver::*;
use crate::app::*;
use crate::game::{Board, Mark, Rule};
use crate::settings::{Card, Field, GameOption};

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
fn a_card_is_saved_and_moves_the_selection_from_continue_to_play() {
    let app = menu("").keys("down down down right");
    assert_eq!(app.effects, [Effect::Store(Change::SaveSetting(Field::Board))]);
    assert_eq!(app.keys("enter").round().seats.level(), Some(Difficulty::Heuristic));

    let app = menu("").keys("down down down").act(Verb::Pick(Card::Classic));
    assert_eq!(app.effects, []);
    assert!(app.keys("enter").screen().round().is_some());
}

#[test]
fn more_opens_a_list_of_the_other_presets_and_a_size_of_ones_own() {
    let chosen = |keys: &str| {
        let app = menu("").keys("left").keys(keys).keys("enter enter");
        app.position().unwrap().board().to_string()
    };
    let presets = [0, 1, 2, 3, 4].map(|presses| chosen(&"down ".repeat(presses)));
    assert_eq!(presets, ["4x3x3", "4x4x4", "5x5x4", "6x6x4", "9x9x5"]);
    assert_eq!(chosen("up right up left up right"), "8x6x5");
    assert_eq!(board_after("", "left down esc"), "3x3x3");
    assert_eq!(board_after("", "left right"), "3x3x3");
}

#[test]
fn looking_through_the_cards_keeps_a_board_of_ones_own() {
    for own in ["8x7x4", "6x6x4"] {
        let settings = format!("board = '{own}'");
        assert_eq!(board_after(&settings, "left"), Board::ULTIMATE.to_string());
        assert_eq!(board_after(&settings, "left left right right enter"), own);
        assert_eq!(board_after(&settings, "right right left left enter"), own);
    }
}

#[test]
fn each_game_keeps_its_own_level_side_and_rule() {
    let app = menu("").keys("right tab right down right down left esc");
    let changed = [GameOption::Level, GameOption::Side, GameOption::Rule];
    assert_eq!(
        app.effects[1..],
        changed.map(|option| Effect::Store(Change::SaveOption(Board::GOMOKU, option)))
    );
    let played = |keys| {
        let app = app.clone().keys(keys);
        (app.round().seats, app.variant().rule())
    };
    let seats = |you, level| Seats::person_against(Player::Computer(level), you);
    assert_eq!(played("enter"), (seats(Mark::O, Difficulty::Casual), Rule::Renju));
    assert_eq!(played("left enter"), (seats(Mark::X, Difficulty::Heuristic), Rule::Normal));
}

#[test]
fn only_rules_that_make_a_difference_are_offered() {
    let next_rule = |board: &str| {
        menu(&format!("board = '{board}'")).keys("tab down down right").settings().variant().rule()
    };
    let rules = ["classic", "gomoku", "ultimate"].map(next_rule);
    assert_eq!(rules, [Rule::Misere, Rule::Exact, Rule::Normal]);
}

#[test]
fn settings_steps_from_the_games_own_value_and_makes_it_everyones() {
    let tables = "[games.classic]\ndifficulty = 'random'\n[games.gomoku]\ndifficulty = 'club'";
    let app = menu(tables).keys("s left");
    let level = |board| app.settings().options(board).level;
    assert_eq!(
        [Board::CLASSIC, Board::ULTIMATE, Board::GOMOKU].map(level),
        [Difficulty::Perfect, Difficulty::Perfect, Difficulty::Club]
    );
}

#[test]
fn a_game_on_another_board_than_the_picked_one_has_that_boards_options() {
    let settings = "[games.classic]\ndifficulty = 'random'";
    let kept = game(settings).keys("1 ... esc right s right esc");
    let continued = kept.act(Verb::Choose(MenuItem::Continue));
    assert_eq!(continued.round().seats.level(), Some(Difficulty::Random));

    let over = continued.play_to_the_end();
    assert_eq!(over.clone().keys("enter").round().seats.level(), Some(Difficulty::Random));
    let raised = over.keys("+");
    assert_eq!(
        raised.effects.last(),
        Some(&Effect::Store(Change::SaveOption(Board::CLASSIC, GameOption::Level)))
    );
    assert_eq!(raised.keys("enter").round().seats.level(), Some(Difficulty::Heuristic));

    let pasted = menu("[games.gomoku]\ndifficulty = 'club'");
    let played_on = pasted.act(Verb::Open("# board gomoku\nh8 i9".into())).keys("p");
    assert_eq!(played_on.round().seats.level(), Some(Difficulty::Club));
}

#[test]
fn the_level_is_saved_and_stops_at_each_end() {
    let app = menu("").keys("+ + +");
    assert_eq!(app.settings().picked().level, Difficulty::Perfect);
    assert_eq!(app.effects, [Effect::Store(Change::SaveOption(Board::CLASSIC, GameOption::Level))]);
    let round = app.keys("- - - enter");
    assert_eq!(round.round().seats.level(), Some(Difficulty::Random));
}

#[test]
fn cards_and_level_leave_the_game_to_continue_as_it_is() {
    let app = game("").keys("1 ... esc right +").act(Verb::Choose(MenuItem::Continue));
    assert_eq!(app.log(), "a1 b2");
    assert_eq!(app.round().seats.level(), Some(Difficulty::Heuristic));
}

#[test]
fn a_level_set_after_the_end_is_the_next_games() {
    let app = game("").play_to_the_end().keys("+");
    assert_eq!(app.notice(), Some(&Notice::NextLevel(Difficulty::Perfect)));
    assert!(
        app.effects.contains(&Effect::Store(Change::SaveOption(Board::CLASSIC, GameOption::Level)))
    );
    assert_eq!(app.round().seats.level(), Some(Difficulty::Heuristic));
    assert_eq!(app.keys("enter").round().seats.level(), Some(Difficulty::Perfect));
}

#[test]
fn the_level_keys_do_nothing_during_a_game() {
    assert_eq!(game("").keys("1 ... +").settings().picked().level, Difficulty::Heuristic);
}
