use insta::assert_snapshot;
use ratatui::style::Color;

use super::languages::{ASCII, ASCII_TOUR};
use super::screens::at_both_sizes;
use super::*;
use crate::app::driver::*;
use crate::keyword::Keyword;
use crate::settings::{Colours, ThemeName};

#[test]
fn ascii_glyphs_draw_nothing_else() {
    for app in ASCII_TOUR.iter().cloned().chain([menu(ASCII).keys("s")]) {
        let screens = at_both_sizes(app);
        assert!(screens.is_ascii(), "{screens}");
    }
}

#[test]
fn ascii_game() {
    assert_snapshot!(at_both_sizes(game("glyphs = 'ascii'").keys("1 ... right")));
}

#[test]
fn a_theme_uses_no_more_colours_than_the_terminal_offers() {
    for theme in ThemeName::words() {
        for colours in [Colours::Sixteen, Colours::Indexed] {
            let app = game(&format!("theme = '{theme}'")).keys("1 ...");
            let window =
                Window::in_environment(app, Environment { colours, ..Environment::default() });
            let is_offered = |colour| match colour {
                Color::Rgb(..) => false,
                Color::Indexed(_) => colours == Colours::Indexed,
                _ => true,
            };
            assert!(
                window.buffer.content.iter().all(|cell| is_offered(cell.fg) && is_offered(cell.bg))
            );
        }
    }
}

#[test]
fn a_theme_shows_as_soon_as_it_is_chosen() {
    let window = Window::new(menu("").keys("s down down"), 80, 24);
    assert_eq!(window.buffer[(0, 0)].bg, Color::Reset);
    assert_eq!(window.press(KeyCode::Right).buffer[(0, 0)].bg, Color::Black);
}

#[test]
fn rebound_keys_work_and_hints_and_help_follow() {
    let window = Window::new(
        game("opponent = 'human'\n[keys]\nundo = ['ctrl-u', 'z']\ncell_1 = 'w'"),
        80,
        24,
    );
    let window = window.type_text("w59zu1");
    assert_eq!(window.app.log(), "a1 b2");
    assert!(window.shows("Ctrl-U undo") && window.type_text("?").shows("Ctrl-U z"));
}
