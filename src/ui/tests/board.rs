use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::app::Verb;
use crate::app::driver::*;
use crate::settings::Colours;
use crate::testing::cell;

const WOOD: Color = Color::Indexed(179);

fn between_two(settings: &str) -> Driver {
    game(&format!("opponent = 'human'\n{settings}"))
}

fn in_256_colours(app: Driver) -> Window {
    Window::in_environment(app, Environment { colours: Colours::Indexed, ..Environment::default() })
}

fn count(window: &Window, has: impl Fn(&ratatui::buffer::Cell) -> bool) -> usize {
    window.buffer.content.iter().filter(|cell| has(cell)).count()
}

#[test]
fn marks_and_stones_at_several_sizes() {
    let classic = || between_two("").keys("1 5");
    let stones = |more: &str| between_two(&format!("board = '9x9'\n{more}")).moves("c3 d3 d4");
    let windows = [
        Window::new(classic(), 50, 16),
        Window::new(classic(), 50, 22),
        Window::new(classic(), 54, 30),
        Window::new(classic().keys("9"), 80, 24).type_text("#"),
        Window::new(between_two("glyphs = 'ascii'").keys("1 5"), 50, 18),
        Window::new(stones(""), 50, 24),
        Window::new(stones("glyphs = 'ascii'"), 50, 24),
        Window::new(stones("glyphs = 'ascii'"), 70, 33),
        Window::new(stones("first_row = 'top'"), 104, 32),
    ];
    assert_snapshot!(windows.map(|window| window.text()).join("\n\n"));
}

#[test]
fn stones_are_black_and_white_on_wood_and_differ_by_shape_elsewhere() {
    let app = |more: &str| between_two(&format!("board = 'gomoku'\n{more}")).moves("h8 i9");
    let window = in_256_colours(app("").act(Verb::PointAtCell(cell("a1"))));
    let on_wood = |fg| count(&window, |cell| (cell.symbol(), cell.fg, cell.bg) == ("●", fg, WOOD));
    // On the board, where the last move has a tint, and in the panel.
    assert_eq!([16, 231].map(Color::Indexed).map(on_wood), [2, 1]);
    assert!(window.shows("15 ┌") && window.shows("Score"));

    for window in [Window::new(app(""), 80, 24), in_256_colours(app("theme = 'mono'"))] {
        assert_eq!(count(&window, |cell| cell.bg == WOOD), 0);
        assert!(window.shows("● Player 1") && window.shows("○ Player 2"), "{}", window.text());
    }
    assert_eq!(count(&in_256_colours(between_two("board = '8x8x5'")), |cell| cell.bg == WOOD), 0);
}

#[test]
fn on_a_board_that_is_turned_over_keys_follow_the_picture_and_names_stay() {
    let window = Window::new(between_two("board = 'gomoku'"), 80, 24);
    assert!(window.shows("15 ┌") && window.shows(" 1 └"));
    assert_eq!(window.press(KeyCode::Up).type_text("k\na1\n").app.log(), "h10 a1");
}

#[test]
fn move_numbers_come_and_go_and_leave_the_panels() {
    let moves = "a8 b8 c8 d8 e8 f8 g8 h8 i8 j8 k8 l8";
    let window = Window::new(between_two("board = 'gomoku'").moves(moves), 80, 24).type_text("#");
    assert!(window.shows("8  9  10 11[12]") && window.shows("Score"), "{}", window.text());
    assert!(window.type_text("#").shows("●─○─●"));
}

#[test]
fn in_ultimate_digits_play_in_the_cursors_small_board() {
    let window = Window::new(between_two("board = 'ultimate'"), 80, 24).type_text("31");
    assert_eq!(window.app.log(), "f4 g1");
    assert!(
        window.shows("7 │ 8 │ 9") && window.shows("b2 sends O to the centre"),
        "{}",
        window.text()
    );
    // A column letter makes a typed move of the digit, and another key does not.
    assert_eq!(window.type_text("b2\nj9n5\n").app.log(), "f4 g1 b2 f6");
}

#[test]
fn a_hint_marks_its_line_lightly_or_tints_it_where_the_background_is_known() {
    let app = |more| between_two(more).keys("1 5 2 t ...");
    let corners =
        |window: &Window| ["┌", "┏"].map(|sign| count(window, |cell| cell.symbol() == sign));
    assert_eq!(corners(&in_256_colours(app(""))), [2, 1]);
    let tinted = in_256_colours(app("theme = 'dark'"));
    assert!(
        corners(&tinted) == [0, 1] && count(&tinted, |cell| cell.bg == Color::Indexed(237)) > 50
    );
}

#[test]
fn with_a_free_choice_only_the_cursor_and_the_destination_have_colour() {
    for height in [24, 18] {
        let window = Window::new(between_two("board = 'ultimate'"), 80, height);
        // The cursor's three characters, and its row's and column's labels.
        assert_eq!(count(&window, |cell| cell.fg == Color::Cyan), 5);
        assert!(window.shows("┌╌╌╌"), "{}", window.text());
    }
}

#[test]
fn no_frame_runs_through_the_column_letters() {
    let mut window = Window::new(between_two("board = 'ultimate'").moves("e5 d4"), 80, 24);
    for height in 12..40 {
        window = window.resize(80, height);
        assert!(window.shows(" a b c ") || window.shows(" a   "), "{}", window.text());
        assert!(!window.shows("━b") && !window.shows("╌e"), "{}", window.text());
    }
}

#[test]
fn move_numbers_put_the_digits_away_and_keep_the_cursors_brackets() {
    let window = Window::new(between_two(""), 40, 12).type_text("#");
    assert!(!window.shows("5") && window.type_text("9").shows("[1]"));
}

#[test]
fn a_winning_line_has_a_colour_of_its_own_or_else_is_reversed() {
    let won = |settings| Window::new(between_two(settings).keys("5 1 3 2 7"), 80, 24);
    let is_stroke = |cell: &ratatui::buffer::Cell| {
        ('▀'..='▟').any(|c| cell.symbol().starts_with(c)) && cell.fg == Color::Reset
    };
    assert!(count(&won(""), is_stroke) > 5);
    for settings in ["glyphs = 'ascii'", "theme = 'mono'"] {
        assert!(count(&won(settings), |cell| cell.modifier.contains(Modifier::REVERSED)) > 3 * 55);
    }
}

#[test]
fn winning_stones_keep_their_colour_without_wood() {
    let app = between_two("board = 'gomoku'\ntheme = 'mono'").moves("h8 h9 i8 i9 j8 j9 k8 k9 l8");
    let window = Window::new(app, 80, 24);
    assert!(!window.buffer[window.find("●━●━●━●━●")].modifier.contains(Modifier::REVERSED));
}

#[test]
fn in_ascii_a_stone_is_named_once_and_its_arrows_have_its_colour() {
    let app = between_two("board = 'gomoku'\nglyphs = 'ascii'").moves("h8 i9");
    let window = Window::new(app.act(Verb::PointAtCell(cell("a1"))), 80, 24);
    assert!(window.shows("| X Player 1"));
    assert_eq!(window.buffer[window.find(">O<")].fg, Color::LightBlue);
}

/// The frames after a key, until nothing moves.
fn frames_after(mut window: Window, key: &str) -> Vec<(Duration, String)> {
    window.app = window.app.keys(key);
    let (start, mut frames) = (window.clock, Vec::new());
    loop {
        window.draw();
        frames.push((window.clock - start, window.text()));
        let Some(next) = window.view.next_frame(window.clock) else { return frames };
        window.clock = next;
    }
}

#[test]
fn a_mark_draws_itself_and_then_a_winning_line_is_struck_through() {
    let ink =
        |frame: &(Duration, String)| frame.1.chars().filter(|c| ('▀'..='▟').contains(c)).count();
    for (before, most) in [("", 200), ("1 4 2 5", 400)] {
        let frames = frames_after(Window::new(two_players().keys(before), 80, 24), "3");
        assert!(frames[0].1.contains("X c1"), "the game waited for the picture");
        assert!(
            frames.iter().map(ink).is_sorted() && ink(&frames[0]) < ink(&frames[frames.len() - 1])
        );
        assert!(frames[frames.len() - 1].0 < Duration::from_millis(most));
    }
}

#[test]
fn nothing_moves_with_animation_off_or_on_undo() {
    assert_eq!(frames_after(Window::new(between_two("animation = false"), 80, 24), "5").len(), 1);
    assert_eq!(frames_after(Window::new(two_players().keys("1 2"), 80, 24), "u").len(), 1);
}
