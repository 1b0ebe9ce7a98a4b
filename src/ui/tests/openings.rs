use super::*;
use crate::app::driver::*;
use crate::game::Mark;

const SWAP2: &str = "board = 'gomoku'\nopening = 'swap2'";

#[test]
fn each_step_of_swap2_has_its_sentence_and_its_keys_in_the_smallest_window() {
    let mut feet = Vec::new();
    for language in ["en", "zh"] {
        let start = |more| game(&format!("{SWAP2}\nlanguage = '{language}'\n{more}"));
        let (opener, chooser) = (start(""), start("play_as = 'o'"));
        let friends = start("opponent = 'human'").moves("h8 i9 j10");
        for app in [
            opener.clone(),
            opener.clone().moves("h8 a1 i9"),
            opener.moves("h8 a1 i9").keys("s right right right right esc ..."),
            chooser.clone(),
            chooser.keys("..."),
            friends.clone(),
            friends.clone().keys("a"),
            friends.clone().keys("a").moves("g7 g8"),
            friends.keys("b"),
        ] {
            let text = Window::new(app, 40, 12).text();
            feet.push(Vec::from_iter(text.lines().skip(9)).join("\n"));
        }
    }
    insta::assert_snapshot!(feet.join("\n\n"));
}

#[test]
fn a_side_is_taken_by_mouse() {
    let app = game(&format!("{SWAP2}\nplay_as = 'o'")).keys("...");
    let window = Window::new(app, 40, 12).click_on("w White");
    assert_eq!(window.app.screen().you(), Some(Mark::O));
}

#[test]
fn the_keys_of_swap2_still_begin_a_typed_move() {
    assert_eq!(Window::new(two_players(), 80, 24).type_text("b2\na1\n").app.log(), "b2 a1");
    assert_eq!(Window::new(game(SWAP2), 80, 24).type_text("b2\na1\n").app.log(), "b2 a1");
}

#[test]
fn help_explains_swap2_while_it_is_being_played() {
    let window = Window::new(game("board = 'gomoku'\nopening = 'swap2'").keys("?"), 80, 24);
    assert!(window.shows("two black stones and a white one"), "{}", window.text());
}
