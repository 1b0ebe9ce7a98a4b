use std::sync::LazyLock;

use insta::assert_snapshot;

use super::screens::at_both_sizes;
use super::*;
use crate::app::driver::*;
use crate::app::{SettingsPage, Verb};
use crate::settings::Step;

const CHINESE: &str = "language = 'zh'";
pub const ASCII: &str = "glyphs = 'ascii'";

// A tour runs the engine for seconds, so the tests share them.
static CHINESE_TOUR: LazyLock<Vec<Driver>> = LazyLock::new(|| tour(CHINESE));
pub static ASCII_TOUR: LazyLock<Vec<Driver>> = LazyLock::new(|| tour(ASCII));

/// Every screen and every kind of status line.
fn tour(settings: &str) -> Vec<Driver> {
    let with = |more: &str| menu(&format!("{settings}\n{more}"));
    let classic = [
        "",
        "?",
        "enter",
        "enter 1",
        "enter 1 ... 1",
        "enter 1 ... :",
        "enter 1 ... n",
        "enter 1 ... esc",
        "enter 1 ... 9 ... t ...",
        "enter v ...",
        "enter u",
    ];
    let two_players =
        ["1 2 5 9 7 4 3 ...", "1 2 5 9 7 4 3 ... home right right", "1 2 3 5 4 6 8 7 9 ... p"];
    let mut all: Vec<_> = classic.map(|keys| with("").keys(keys)).into();
    all.extend(two_players.map(|keys| with("").keys("down enter").keys(keys)));
    for more in [
        "board = 'gomoku'\nrule = 'exact'",
        "board = '4x3'\nrule = 'misere'",
        "board = '20x20x12'",
        "board = 'ultimate'",
    ] {
        all.extend(
            ["", "?", "enter enter ... t ...", "enter enter ... v ..."]
                .map(|keys| with(more).keys(keys)),
        );
    }
    all.push(with("board = '4x3'\ndifficulty = 'perfect'").keys("enter").play_to_the_end());
    all.push(with("board = 'ultimate'").keys("down enter").moves("f4 a1"));
    all.push(
        with("board = 'gomoku'").keys("down enter").moves("h8 h9 i8 i9 j8 a1 k8 a2 l8").wait(),
    );
    all.extend([
        with("").keys("enter").submit("nonsense"),
        with("dificulty = 1"),
        statistics_page(settings),
        puzzles(settings, Vec::new()).keys("t"),
        puzzles(settings, Vec::new()).keys("v"),
        puzzles(settings, Vec::new()).keys("tab ..."),
        puzzles(settings, Vec::new()).keys("tab ... t"),
        with("").act(Verb::Open("(;RU[4];B[hh];W[ig];B[hg])".into())).wait(),
        with("").act(Verb::Open("h8 i9 j10".into())).keys("... left").moves("a1").wait(),
        with("").act(Verb::Open("a1 b2".into())).keys("x"),
        with("").act(Verb::Open("(;;B[hh];W[hh])".into())),
    ]);
    all
}

#[test]
fn every_screen_shows_its_text_whole_at_80x24() {
    for (settings, apps) in
        [("", tour("")), (CHINESE, CHINESE_TOUR.clone()), (ASCII, ASCII_TOUR.clone())]
    {
        for app in apps {
            let window = Window::new(app, 80, 24);
            assert_eq!(window.view.drawn.cut_short, [""; 0], "\n{}", window.text());
        }
        for row in SettingsPage::ROWS {
            let mut window = Window::new(menu(settings).keys("s"), 80, 24);
            for _ in 0..7 {
                window = window.change(|app| app.act(Verb::Adjust(row, Step::Forward)));
                assert_eq!(window.view.drawn.cut_short, [""; 0], "\n{}", window.text());
            }
        }
    }
}

#[test]
fn chinese_has_full_width_punctuation_and_one_word_for_a_draw() {
    let is_han = |c: char| ('一'..='鿿').contains(&c);
    let mut faults = Vec::new();
    for app in CHINESE_TOUR.clone() {
        for line in Window::new(app, 80, 24).text().lines() {
            let mut pairs = line.chars().zip(line.chars().skip(1));
            let is_narrow = pairs.any(|(one, next)| is_han(one) && ",.:;?!()".contains(next));
            if is_narrow || ["平局", " 平 ", "平手", "和局"].iter().any(|word| line.contains(word))
            {
                faults.push(line.to_owned());
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn borders_stay_true_beside_wide_characters_at_every_size() {
    for app in CHINESE_TOUR.clone() {
        let mut window = Window::new(app, 80, 24);
        for (width, height) in [(40, 12), (41, 13), (57, 15), (80, 24), (133, 41)] {
            window = window.resize(width, height);
            let symbol = |x: u16, y: u16| window.buffer[(x, y)].symbol();
            for corner in
                window.buffer.area.positions().filter(|at| ["╭", "╮"].contains(&symbol(at.x, at.y)))
            {
                let foot = (corner.y + 1..height)
                    .find(|&y| symbol(corner.x, y) != "│" || symbol(corner.x - 1, y).width() > 1);
                assert!(
                    ["╰", "╯"].contains(&symbol(corner.x, foot.unwrap())),
                    "\n{}",
                    window.text()
                );
            }
        }
    }
}

#[test]
fn the_mouse_finds_chinese_labels_and_the_language_switches_at_once() {
    for (width, height) in [(60, 26), (80, 24), (131, 40)] {
        let window = Window::new(menu(CHINESE), width, height).click_on("双人对战").type_text("15");
        let window = window.click_on("悔棋").type_text("s").click_on("简体中文");
        assert_eq!(window.app.log(), "a1");
        assert!(window.shows("Difficulty"));
    }
}

#[test]
fn chinese_screens() {
    let screens = ["", "enter 1 ... 9 ... t ...", "down enter 1 2 5 9 7 4 3 ...", "s", "?"]
        .map(|keys| menu(CHINESE).keys(keys));
    let all: Vec<_> =
        screens.into_iter().chain([statistics_page(CHINESE)]).map(at_both_sizes).collect();
    assert_snapshot!(all.join("\n\n"));
}
