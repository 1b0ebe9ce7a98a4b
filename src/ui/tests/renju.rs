//! Forbidden points on the screen.

use insta::assert_snapshot;

use super::*;
use crate::app::Verb;
use crate::app::driver::*;
use crate::game::Board;

const RENJU: &str = "board = 'gomoku'\nrule = 'renju'\nopponent = 'human'";
/// Black is to move, and h8 would make two threes.
const TRAP: &str = "f8 a1 g8 a3 h6 a5 h7 a7";

fn after(moves: &str) -> Window {
    Window::new(game(RENJU).moves(moves).wait(), 80, 24)
}

#[test]
fn a_forbidden_point_is_marked_for_black_alone_and_refused_with_its_stones() {
    let window = after(TRAP);
    let at = window.find("×");
    let window = window.click(at);
    assert_eq!(window.app.log(), TRAP);
    assert!(
        window.shows("h8 is forbidden to Black: it would make two threes."),
        "{}",
        window.text()
    );
    assert_eq!(
        window.text().matches("●)").count() + window.text().matches("(●(").count(),
        4,
        "{}",
        window.text()
    );
    assert!(!window.type_text("o1\n").shows("×"));
}

#[test]
fn the_coach_says_when_black_may_not_block() {
    let four = "f8 i9 g8 j10 h6 k11 h7 a1 m13 l12";
    let window = after(four);
    assert!(window.shows("makes a four that Black may not block at h8"), "{}", window.text());
    let window = after(&format!("{four} o1 h8"));
    assert!(window.shows("White wins because Black may not block at h8."), "{}", window.text());
}

#[test]
fn a_foul_in_a_pasted_game_ends_it() {
    let app = menu("").act(Verb::Open(format!("# rule renju\n{TRAP} h8")));
    assert_eq!(app.variant().board(), Board::GOMOKU);
    assert!(Window::new(app.act(Verb::Acknowledge), 80, 24).shows("White wins"));
}

#[test]
fn help_shows_the_three_fouls() {
    assert_snapshot!(Window::new(menu(RENJU).keys("?"), 80, 24).text());
}

#[test]
fn an_opened_game_that_a_foul_lost_names_the_foul() {
    let game = "# board gomoku, rule renju\ng8 a1 i8 a3 h7 a5 h9 a7 h8";
    let window = Window::new(
        menu("").act(crate::app::Verb::Open(game.into())).keys("... left right"),
        80,
        24,
    );
    assert!(window.shows("h8 made two threes, which is forbidden"), "{}", window.text());
}
