//! Names, clocks, the result, and the way into a game.

use insta::assert_snapshot;

use super::*;
use crate::ai::Difficulty;
use crate::app::driver::*;
use crate::app::{self, Dailies, Ladder, MenuItem, MenuRow, Notice, Overlay, Screen, Verb};
use crate::settings::GameOption;

const TIMED: &str = "opponent = 'human'\nclock = '1+0'\nname = 'Ann'";

fn first_win() -> Driver {
    let app = menu("").act(app::Event::Ladder(Ladder::default()));
    let games = (0..50).scan(app.keys("enter"), |app, _| {
        let finished = app.clone().keys("1 ... 8 ... 7 ... 4 ... 9 ...").play_to_the_end();
        *app = finished.clone().keys("enter");
        Some(finished)
    });
    games.into_iter().find(|app| app.tally().against_computer.won == 1).unwrap()
}

#[test]
fn a_timed_game_between_named_players() {
    let app = game(TIMED).keys("5 1").after(52.5).keys("9").after(1.0);
    let screens =
        [(80, 24), (40, 12)].map(|(width, height)| Window::new(app.clone(), width, height).text());
    assert_snapshot!(screens.join("\n\n"));
}

#[test]
fn the_last_ten_seconds_stand_out_without_colour() {
    let is_reversed = |seconds, face| {
        let app = game(&format!("{TIMED}\ntheme = 'mono'")).keys("5 1").after(seconds);
        let window = Window::new(app, 40, 12);
        window.buffer[window.find(face)].modifier.contains(ratatui::style::Modifier::REVERSED)
    };
    assert_eq!([is_reversed(49.0, "0:11"), is_reversed(50.0, "0:10")], [false, true]);
}

#[test]
fn a_long_name_leaves_room_for_how_the_game_ended() {
    let settings = format!("{TIMED}\nboard = 'gomoku'\nsecond_name = '{}'", "长".repeat(32));
    let window = Window::new(game(&settings).moves("h8 a1").after(60.0), 40, 12);
    assert!(window.shows("(White) wins") && window.shows("on time"), "{}", window.text());
}

#[test]
fn a_click_on_a_player_in_the_score_asks_for_that_name() {
    let window = Window::new(two_players(), 80, 24).click_on("Player 2").type_text("Émile\n5");
    assert!(window.shows("Émile (O) to move."), "{}", window.text());
    assert!(window.type_text("14273").shows("Émile (O) wins"));
}

#[test]
fn a_first_win_says_so_once_and_a_click_takes_the_next_level() {
    let window = Window::new(first_win(), 80, 24);
    assert!(window.shows("First win over Heuristic! Press + for Perfect."), "{}", window.text());
    assert_eq!(window.click_on("+ Perfect").app.settings().picked().level, Difficulty::Perfect);
}

#[test]
fn a_lost_game_offers_its_lesson_even_before_the_review_is_done() {
    let lost = game("difficulty = 'perfect'").keys("2 ... 8 ... ! y");
    let window = Window::new(lost, 80, 24).click_on("m learn");
    assert!(window.shows("Reviewing"), "{}", window.text());
    assert_eq!(window.app.clone().keys("[").notice(), Some(&Notice::StillReviewing));
    assert!(matches!(window.app.wait().screen(), Screen::Learning(_)));
}

#[test]
fn one_key_too_many_after_the_last_lesson_keeps_the_review() {
    let done = two_players().keys("1 2 5 9 7 4 3 ... left m t");
    let done = (0..9).fold(done, |app, _| match app.screen() {
        Screen::Learning(_) => app.keys("n"),
        _ => app,
    });
    for key in ["n", "enter"] {
        assert!(matches!(done.clone().keys(key).overlay(), Some(Overlay::Confirm(_))), "{key}");
    }
    assert_eq!(done.keys("n y").log(), "");
}

#[test]
fn only_a_move_between_two_marks_finds_a_gap() {
    let shows = |keys, words| Window::new(two_players().keys(keys), 80, 24).shows(words);
    assert!(shows("1 4 3 8 2", "X found the gap at b1"));
    assert!(shows("1 4 2 8 3", "X finished the line at c1"));
}

#[test]
fn the_winning_stroke_covers_no_part_of_a_mark() {
    let mark = |window: &Window| {
        let rows = window.text();
        let cell = rows
            .lines()
            .skip(8)
            .take(5)
            .map(|row| format!("{row:40}").chars().skip(17).take(9).collect::<String>());
        cell.collect::<Vec<_>>().concat().replace(['▸', '◂'], " ")
    };
    let before = Window::new(two_players().keys("5 2 1 3"), 80, 24);
    let won = Window::new(two_players().keys("5 2 1 3 9"), 80, 24);
    let keeps =
        mark(&before).chars().zip(mark(&won).chars()).all(|(was, is)| was == ' ' || was == is);
    assert!(keeps, "{}", won.text());
}

#[test]
fn picking_a_game_keeps_the_row_and_tab_goes_to_an_option_that_matters() {
    let app = menu("").keys("down right");
    assert_eq!(app.clone().keys("tab").menu_row(), Some(MenuRow::Option(GameOption::Rule)));
    assert_eq!(app.clone().keys("tab esc").menu_row(), Some(MenuRow::Item(MenuItem::PlayOther)));
    assert_eq!(app.keys("right right enter enter").round().seats.level(), None);
}

#[test]
fn the_log_holds_the_rules_until_a_game_of_that_kind_is_finished() {
    assert!(Window::new(game("board = 'ultimate'"), 80, 24).shows("Your cell sends"));
    assert!(Window::new(two_players(), 80, 24).shows("Take turns."));
    assert!(!Window::new(two_players().keys("1 4 2 5 3 n"), 80, 24).shows("Take turns."));
}

#[test]
fn the_menu_tells_of_todays_puzzle_and_solving_it_counts_the_days() {
    let dailies = |solved_today| app::Event::Dailies(Dailies { solved_today, days_running: 0 });
    assert!(Window::new(menu("").act(dailies(vec![])), 80, 24).shows("today's: unsolved"));
    let mut app = puzzles("", Vec::new());
    while let Screen::Puzzles(app::Puzzles { solving: Some(solving), .. }) = app.screen()
        && !solving.is_over()
    {
        let cell = solving.line[0];
        app = app.act(Verb::Place(cell)).wait();
    }
    let window = Window::new(app, 80, 24);
    assert!(window.shows("Tomorrow brings another"), "{}", window.text());
    assert!(window.type_text("\x1b").shows("today's: solved"));
}

#[test]
fn the_legend_names_only_signs_that_are_on_the_board() {
    let app = two_players().keys("5 2 v ...");
    assert!(Window::new(app.clone(), 80, 24).shows("For X: where each move leads"));
    let small = Window::new(app, 40, 12);
    assert!(small.shows("For X: W win, D draw") && !small.shows("loss"), "{}", small.text());
}
