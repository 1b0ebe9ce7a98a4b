use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::app::driver::*;

pub fn at_both_sizes(app: Driver) -> String {
    let window = Window::new(app, 80, 24);
    format!("{}\n{}\n{}", window.text(), "=".repeat(80), window.resize(40, 12).text())
}

#[test]
fn menu_screen() {
    assert_snapshot!(at_both_sizes(menu("")));
}

#[test]
fn menu_with_a_warning() {
    assert_snapshot!(at_both_sizes(menu("dificulty = 1")));
}

#[test]
fn playing() {
    assert_snapshot!(at_both_sizes(game("").keys("1 ... right")));
}

#[test]
fn game_over() {
    assert_snapshot!(at_both_sizes(two_players().keys("1 4 2 5 3")));
}

#[test]
fn settings() {
    assert_snapshot!(at_both_sizes(menu("").keys("s down")));
}

#[test]
fn help() {
    assert_snapshot!(at_both_sizes(menu("").keys("?")));
}

#[test]
fn without_colour_the_winning_line_still_stands_out() {
    let environment = Environment { no_color: true, ..Environment::default() };
    let window =
        Window::in_environment(two_players().keys("1 4 2 5 3"), environment).resize(40, 12);
    assert!(
        window.buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
    let reversed = |text| window.buffer[window.find(text)].modifier.contains(Modifier::REVERSED);
    assert!(reversed("X │ X") && !reversed("O │ O"));
}

#[test]
fn control_codes_from_a_file_are_spelled_out() {
    assert!(Window::new(menu("\"\\u001b[2J\" = 1"), 80, 24).shows("\\u{1b}[2J"));
}

#[test]
fn gomoku() {
    assert_snapshot!(at_both_sizes(
        game("board = 'gomoku'\nopponent = 'human'").moves("h8 i9 j10")
    ));
}

#[test]
fn the_header_says_whether_perfect_is_proving_or_estimating() {
    let reply = |board| {
        Window::new(
            game(&format!("board = '{board}'\ndifficulty = 'perfect'")).keys("enter ..."),
            80,
            24,
        )
    };
    assert!(reply("4x4x4").shows("Perfect · proven"));
    assert!(reply("gomoku").shows("Perfect · estimating"));
}

#[test]
fn hint_and_values() {
    assert_snapshot!(at_both_sizes(two_players().keys("1 5 2 v ... t ...")));
}

#[test]
fn review() {
    assert_snapshot!(at_both_sizes(two_players().keys("1 2 5 9 7 4 3 ... home right right")));
}

#[test]
fn statistics() {
    assert_snapshot!(at_both_sizes(statistics_page("")));
}

#[test]
fn ultimate() {
    let app = || {
        game("board = 'ultimate'\nopponent = 'human'")
            .moves(crate::testing::FREE_CHOICE)
            .moves("a4")
    };
    let dense = Window::new(app(), 60, 17).text();
    assert_snapshot!(
        [at_both_sizes(app()), dense, Window::new(app().keys("?"), 80, 24).text()].join("\n\n")
    );
}

#[test]
fn a_message_never_hides_the_result() {
    let failure = crate::app::Notice::NotSaved(crate::settings::FileError::NoHome);
    let app = two_players().keys("1 4 2 5 3").act(crate::app::Event::Report(failure));
    assert!(Window::new(app, 40, 12).shows("Player 1 (X) wins"));
}

#[test]
fn a_small_window_keeps_what_matters_on_the_ultimate_board() {
    let app = game("board = 'ultimate'\ndifficulty = 'perfect'").keys("enter ... t ...");
    let window = Window::new(app, 40, 12);
    assert!(window.shows("estimating") && window.shows("(about "), "{}", window.text());
    assert!(!window.resize(40, 18).shows("▼"));
}
