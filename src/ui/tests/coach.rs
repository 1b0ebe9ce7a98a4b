//! What the coach says and shows beyond 3x3.

use super::*;
use crate::app::driver::*;

fn gomoku(settings: &str, moves: &str) -> Window {
    let app = game(&format!("board = 'gomoku'\nopponent = 'human'\n{settings}"));
    Window::new(app.moves(moves), 80, 24)
}

#[test]
fn a_threat_is_named_unless_warnings_are_off_and_is_no_help() {
    let warned = gomoku("", "h8 a1 i8 o1 j8");
    assert!(warned.shows("Black's j8 makes an open three."), "{}", warned.text());
    assert!(!warned.app.round().scoring.assisted);
    assert!(!gomoku("warnings = false", "h8 a1 i8 o1 j8").shows("three"));
    assert!(gomoku("language = 'zh'", "h8 a1 i8 o1 j8").shows("活三"));
}

#[test]
fn a_hinted_win_is_drawn_as_numbered_ghosts() {
    let window = gomoku("", "h8 a1 i8 o1 j8 a15").change(|app| app.keys("t ..."));
    assert!(window.shows("makes an open four and wins in 2 moves"), "{}", window.text());
    let row = window.text().lines().find(|row| row.contains("[1")).unwrap().to_owned();
    assert!(row.contains('2') && row.contains('3'), "{row}");
}

#[test]
fn in_narrow_cells_the_ghosts_of_a_long_win_stop_at_nine() {
    let window = gomoku("", "h8 h9 i9 g7 i8 a1").change(|app| app.keys("t ..."));
    let line = &window.app.view().coaching.hint.as_ref().unwrap().winning_line;
    let is_ghost = |cell: &&ratatui::buffer::Cell| {
        cell.modifier.contains(ratatui::style::Modifier::ITALIC) && cell.symbol() != " "
    };
    assert!(line.len() > 9, "{line:?}");
    assert_eq!(window.buffer.content.iter().filter(is_ghost).count(), 9, "{}", window.text());
}

#[test]
fn values_rank_a_few_moves_and_leave_the_grid_whole() {
    let window = gomoku("", "h8 h9 i8 i9 j8").change(|app| app.keys("v ..."));
    assert!(window.shows("Best for White") && window.shows("│ 1 "), "{}", window.text());
    assert!(!window.shows("L") && !window.shows("─·"), "{}", window.text());
    let narrow = window.resize(40, 24);
    assert!(narrow.shows("1 g8") || narrow.shows("1 k8"), "{}", narrow.text());
}

#[test]
fn a_click_on_the_graph_goes_to_that_mistake_and_says_why_it_fails() {
    let window = gomoku("", "h8 g9 a1 f8 a15 f9 o1 f7 o15 f10 o13 f11").change(Driver::wait);
    let window = window.press(KeyCode::Left);
    let (graph, moves) = (window.find("▴"), window.find("Moves"));
    let mut signs = (moves.x..graph.x).map(|x| Position::new(x, graph.y));
    let at = signs.find(|&at| window.buffer[at].symbol() == "?").unwrap();
    let window = window.click(at);
    assert!(window.app.view().shown_mistake().is_some(), "{}", window.text());
    assert!(window.shows("Black strayed far from the fight"), "{}", window.text());
}

#[test]
fn in_a_review_help_begins_with_the_coachs_words() {
    let game = || menu("board = 'gomoku'").act(crate::app::Verb::Open("h8 i9 j7".into()));
    assert!(
        Window::new(game().keys("... ?"), 80, 24).shows("Four-three: a four and an open three")
    );
    assert!(!Window::new(two_players().keys("?"), 80, 24).shows("Fork"));
}
