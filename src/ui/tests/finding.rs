//! The menu's cards, help and the settings list.

use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::ai::Difficulty;
use crate::app::driver::*;
use crate::app::{Notice, Overlay, SettingsPage};
use crate::game::Board;
use crate::settings::{Colours, FileError};

const LOOKS: [&str; 3] = ["", "language = 'zh'", "glyphs = 'ascii'"];

#[test]
fn a_click_picks_a_card_at_every_size() {
    for (width, height) in [(40, 12), (80, 24), (160, 50)] {
        let window = Window::new(menu(""), width, height).click_on("Ultimate");
        assert_eq!(window.app.settings().board, Board::ULTIMATE);
        assert!(window.buffer[window.find("Ultimate")].modifier.contains(Modifier::REVERSED));
        let window = window.click_on("Gomoku").click_on("Play the");
        assert_eq!(window.app.position().unwrap().board(), Board::GOMOKU);
    }
}

#[test]
fn the_mouse_changes_an_option_by_its_arrows() {
    for (width, height) in [(40, 12), (80, 24)] {
        let window = Window::new(menu(""), width, height);
        let back = Position::new(window.find("◂").x, window.find("Level").y);
        let window = window.click(back);
        assert_eq!(window.app.settings().picked().level, Difficulty::Random);
        assert!(window.click_on("Normal").shows("makes a line loses"));
    }
}

#[test]
fn the_mouse_picks_a_board_from_the_list_of_more() {
    let list = || Window::new(menu(""), 40, 12).click_on("More");
    let board = |window: Window| window.click_on("Play the").app.variant().board().to_string();
    assert_eq!(board(list().click_on("6x6, four in a row")), "6x6x4");
    assert_eq!(board(list().click_on("Your own size")), "7x7x4");
}

#[test]
fn rows_never_change_places() {
    for (width, height) in [(40, 12), (80, 24), (120, 36), (200, 60)] {
        let places = |app| {
            let window = Window::new(app, width, height);
            ["Two players", "Continue", "Statistics", "Rule"].map(|row| window.find(row))
        };
        let with_kept_game = game("").play_to_the_end().keys("n 1 ... esc");
        for app in [with_kept_game, menu("").keys("right + tab"), menu("board = '7x6x4'")] {
            assert_eq!(places(app), places(menu("")));
        }
    }
}

#[test]
fn the_fullest_menu_keeps_its_pictures_at_80x24_and_its_items_at_40x12() {
    for settings in LOOKS {
        let app = game(settings).play_to_the_end().keys("n 1 ... esc");
        let app = app.act(crate::app::Event::Report(Notice::SettingNotSaved(FileError::NoHome)));
        assert!(app.kept().is_some() && app.tally().against_computer.games() == 1);
        let window = Window::new(app, 80, 24);
        assert_eq!(window.view.drawn.cut_short, [""; 0], "\n{}", window.text());
        assert!(window.shows("X │ O") || window.shows("X | O"), "\n{}", window.text());
        let window = window.resize(40, 12);
        assert_eq!(window.view.drawn.cut_short, [""; 0], "\n{}", window.text());
    }
}

#[test]
fn every_card_is_drawn_whole_at_every_size() {
    for settings in LOOKS {
        let mut window = Window::new(menu(&format!("{settings}\nboard = '20x20x12'")), 80, 24);
        let cards_and_lists = "right right right right esc tab down down esc left right down down \
                               down down down down down esc down down down down down down";
        for key in cards_and_lists.split(' ') {
            for (width, height) in [(40, 12), (70, 15), (70, 16), (80, 24), (118, 30), (160, 50)] {
                window = window.resize(width, height);
                assert_eq!(window.view.drawn.cut_short, [""; 0], "\n{}", window.text());
                assert!(!settings.contains("ascii") || window.text().is_ascii());
            }
            window = window.change(|app| app.keys(key));
        }
    }
}

#[test]
fn large_menu() {
    assert_snapshot!(Window::new(menu(""), 160, 50).text());
}

#[test]
fn the_gomoku_card_is_wooden_where_the_theme_allows() {
    let has_wood = |theme: &str, colours| {
        let environment = Environment { colours, ..Environment::default() };
        let window = Window::in_environment(menu(&format!("theme = '{theme}'")), environment);
        window.buffer.content.iter().any(|cell| cell.bg == Color::Indexed(179))
    };
    assert!(has_wood("auto", Colours::Indexed) && !has_wood("dark", Colours::Sixteen));
    assert!(!has_wood("mono", Colours::Indexed) && !has_wood("high-contrast", Colours::Indexed));
}

#[test]
fn the_next_games_level_is_said_calmly_beside_the_result() {
    let window = Window::new(game("").play_to_the_end(), 80, 24).type_text("-");
    let at = window.find("Next game's level: Random.");
    assert_eq!(window.buffer[at].fg, Color::Reset);
    assert!(window.shows("Heuristic"));
}

#[test]
fn help_pictures() {
    let games = [
        "board = 'gomoku'",
        "board = '5x5x4'",
        "board = '3x8x6'",
        "board = '4x3'\nrule = 'misere'",
    ];
    let top = |settings| {
        let page = Window::new(menu(settings).keys("?"), 80, 24).text();
        page.split("\n Keys").next().unwrap().to_owned()
    };
    assert_snapshot!(games.map(top).join("\n"));
}

#[test]
fn help_fits_80x24_and_lists_only_keys_that_work_on_the_board() {
    for settings in LOOKS {
        let help =
            |board| Window::new(menu(&format!("{settings}\nboard = '{board}'")).keys("?"), 80, 24);
        let (gomoku, ultimate) = (help("gomoku"), help("ultimate"));
        assert!(gomoku.shows("h8 Enter") && !gomoku.shows("1-9") && ultimate.shows("1-9"));
        assert!(
            settings.contains("ascii") || ultimate.shows("Ctrl-L") && !ultimate.shows("scroll"),
            "{}",
            ultimate.text()
        );
    }
}

#[test]
fn the_mouse_pages_through_every_setting_in_the_smallest_window() {
    let mut window = Window::new(menu("").keys("s"), 40, 12);
    let mut seen = window.text();
    for _ in 0..4 {
        window = window.click_on("▾");
        seen += &window.text();
    }
    let label = |row| crate::text::ENGLISH.setting(row, window.app.settings()).label;
    assert!(SettingsPage::ROWS.into_iter().all(|row| seen.contains(label(row))), "{seen}");
    assert!(
        matches!(window.app.overlay(), Some(Overlay::Settings(page)) if page.selected == SettingsPage::ROWS[0])
    );
}
