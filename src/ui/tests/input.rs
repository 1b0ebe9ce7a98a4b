use crossterm::event::{KeyEvent, KeyEventKind};

use super::*;
use crate::app::Effect;
use crate::app::driver::*;
use crate::testing::cell;

fn playing() -> Window {
    Window::new(two_players(), 80, 24)
}

#[test]
fn a_column_letter_begins_a_typed_move() {
    assert_eq!(playing().type_text("b2\nC3\n:1 2\n").app.log(), "b2 c3 b1");
}

fn playing_on(board: &str) -> Window {
    Window::new(game(&format!("opponent = 'human'\nboard = '{board}'")), 80, 24)
}

#[test]
fn a_letter_and_a_digit_are_a_typed_move_whatever_the_letter_does_alone() {
    for letter in ('a'..='t').filter(|&letter| letter != 'q') {
        let window = playing_on("20x20").type_text(&format!("a1\nb1\nu{letter}12\n"));
        assert_eq!(window.app.log(), format!("a1 {letter}12"));
        let window = playing_on("20x20").type_text(&format!("{letter}8\n"));
        assert_eq!(window.app.log(), format!("{letter}8"));
        assert!(!window.app.round().scoring.assisted);
    }
}

#[test]
fn a_typed_cell_off_the_board_plays_nothing_and_abandons_nothing() {
    let window = playing_on("9x9").type_text("e5\nn8\nj5\n");
    assert!(window.app.log() == "e5" && window.shows("off the board"));
}

#[test]
fn letters_alone_still_do_their_commands() {
    assert_eq!(playing_on("gomoku").type_text("hhej\n").app.log(), "f7");
    let quits = |window: Window| window.type_text("q").app.effects.contains(&Effect::Quit);
    assert!(quits(playing_on("gomoku")) && quits(playing_on("gomoku").resize(20, 5)));
}

#[test]
fn a_digit_takes_back_neither_the_computers_move_nor_a_hint_that_was_seen() {
    let window = Window::new(game("board = '4x4'"), 80, 24).type_text("b2\nt");
    let window = window.change(Driver::wait).type_text("1\x1bt").change(Driver::wait);
    let window = window.type_text("1\x1b");
    let round = window.app.round();
    assert!(round.game().plies() == 2 && round.scoring.assisted);
}

#[test]
fn a_character_typed_with_alt_gr_is_that_character() {
    let alt_gr = KeyEvent::new(KeyCode::Char('?'), KeyModifiers::CONTROL | KeyModifiers::ALT);
    assert!(playing().send(Event::Key(alt_gr)).shows("Anywhere"));
}

#[test]
fn a_chinese_input_method_and_caps_lock_both_work() {
    assert_eq!(playing().type_text("２：ａ３\nK\u{3000}").app.log(), "b1 a3 a2");
}

#[test]
fn q_is_a_letter_in_the_prompt_but_ctrl_c_still_quits() {
    let window = playing().type_text(":q");
    assert!(window.app.effects.iter().all(|effect| *effect != Effect::Quit));
    let window = window.send(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
    assert!(window.app.effects.contains(&Effect::Quit));
}

#[test]
fn a_key_release_does_nothing() {
    let release =
        KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
    assert_eq!(playing().send(Event::Key(release)).app.log(), "");
}

#[test]
fn a_paste_only_goes_into_the_prompt() {
    let paste = || Event::Paste("c1\n".into());
    assert_eq!(
        playing().send(paste()).type_text(":").send(paste()).type_text("\n").app.log(),
        "c1"
    );
}

#[test]
fn a_split_mouse_report_plays_nothing() {
    assert_eq!(playing().type_text("?\x1b[<35;12;7M5").app.log(), "b2");
}

#[test]
fn a_window_that_is_too_small_takes_no_moves_and_loses_none() {
    let window = playing().type_text("5").resize(39, 12).type_text("1ny");
    assert!(window.shows("40x12"));
    assert_eq!(window.resize(80, 24).type_text("9").app.log(), "b2 c3");
}

#[test]
fn hovering_moves_the_cursor() {
    let window = playing();
    let at = window.find("  9");
    assert_eq!(window.mouse(MouseEventKind::Moved, at).app.view().cursor, cell("c3"));
}

#[test]
fn the_mouse_reaches_menu_settings_and_hints() {
    let window = Window::new(menu(""), 80, 24).click_on("Settings").click_on("Heuristic");
    let window = window.click_on("back").click_on("Play the").click_on("help");
    assert!(window.click_on("back").shows("Perfect"));
}

#[test]
fn a_double_click_on_play_places_no_mark() {
    let window = Window::new(menu(""), 80, 24);
    let at = window.find("Play the");
    let window = window.click(at).mouse(MouseEventKind::Down(MouseButton::Left), at);
    assert_eq!(window.app.log(), "");
}

#[test]
fn the_wheel_scrolls_the_log_and_a_move_brings_the_newest_back() {
    let window = Window::new(two_players().keys("1 2 3 5 4 6 8"), 60, 14);
    assert!(window.shows("7. X b3") && !window.shows("1. X a1"));
    let up = |window: Window, _| window.mouse(MouseEventKind::ScrollUp, Position::ORIGIN);
    let window = (0..9).fold(window, up);
    assert!(window.shows("1. X a1") && !window.shows("7. X b3"));
    assert!(window.type_text("7").shows("8. O a3"));
}

#[test]
fn each_arrow_in_a_hint_can_be_clicked() {
    assert_eq!(playing().click_on("←").click_on("↓").click_on("place").app.log(), "a3");
}

#[test]
fn a_board_larger_than_the_window_scrolls_by_cursor_arrow_and_wheel() {
    let window = Window::new(game("board = '20x20'\nopponent = 'human'"), 40, 12);
    assert!(window.shows("▲") && window.shows("▼") && window.shows("▶") && !window.shows("┴"));
    let window = (0..9).fold(window, |window, _| window.click_on("▼"));
    let at = window.find("[");
    let window = window.mouse(MouseEventKind::ScrollDown, at);
    assert!(window.shows("┴") && !window.shows("▼"));
    assert_eq!(window.type_text("\n").app.log(), "j1");
}

#[test]
fn a_click_on_the_log_shows_that_move() {
    let window = Window::new(two_players().keys("1 4 2 5 3 ..."), 80, 24).click_on("3. X b1");
    assert_eq!(window.app.log(), "a1 a2 b1");
}

#[test]
fn a_click_opens_a_recent_game() {
    assert_eq!(
        Window::new(statistics_page(""), 80, 24).click_on("X wins").app.log(),
        "a1 a2 b1 b2 c1"
    );
}

#[test]
fn hints_for_play_outlast_the_others_and_keep_clear_of_their_arrow() {
    let mut window = playing_on("gomoku").type_text("h8\ni9\n");
    assert!(window.shows(": type") && window.shows("v values") && !window.shows("settings"));
    for width in 40..100 {
        window = window.resize(width, 24);
        assert_eq!(window.buffer[(width - 2, 23)].symbol(), " ");
    }
}

#[test]
fn the_mouse_reaches_every_hint_in_the_smallest_window() {
    let window = Window::new(two_players().keys("1 2 u"), 40, 12);
    assert!(!window.shows("settings"));
    let mut seen = window.text();
    let mut window = window;
    while !["values", "redo", "new", "menu", "settings"].iter().all(|hint| seen.contains(hint)) {
        assert!(seen.len() < 10_000, "{seen}");
        window = window.click_on("▸");
        seen += &window.text();
    }
    while !window.shows("redo") {
        window = window.click_on("▸");
    }
    assert_eq!(window.click_on("redo").app.log(), "a1 b1");
}

#[test]
fn a_result_that_the_score_leaves_out_says_so() {
    for (width, height) in [(80, 24), (40, 12)] {
        let window = Window::new(two_players(), width, height).type_text("14253");
        assert!(window.shows("(X) wins") && !window.shows("already counted"));
        let window = window.type_text("u96").change(Driver::wait);
        assert!(window.shows("(O) wins") && window.shows("already counted"), "{}", window.text());
    }
}

#[test]
fn values_that_arrive_between_a_letter_and_its_digit_do_not_make_it_a_command() {
    let window = playing_on("20x20").type_text("a1\nb1\nuvr").change(Driver::wait);
    assert_eq!(window.type_text("8\n").app.log(), "a1 r8");
}
