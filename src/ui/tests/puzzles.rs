use super::*;
use crate::app::driver::*;
use crate::app::{
    Attempt, Change, Effect, Finish, MenuItem, PuzzleProgress, PuzzleSources, Screen, Statistics,
    Verb,
};

fn attempts(app: &Driver) -> Vec<Attempt> {
    let attempt = |effect: &Effect| match effect {
        Effect::Store(Change::RecordAttempt(attempt)) => Some(*attempt),
        _ => None,
    };
    app.effects.iter().filter_map(attempt).collect()
}

/// From the menu, with every attempt so far on record.
fn visit(window: Window) -> Window {
    let mut sources = Box::<PuzzleSources>::default();
    attempts(&window.app).into_iter().for_each(|attempt| sources.progress.add(attempt));
    window.change(|app| {
        app.act(Verb::Choose(MenuItem::Puzzles))
            .act(crate::app::Event::PuzzleSources(sources))
            .wait()
    })
}

fn solve(mut window: Window) -> Window {
    while let Screen::Puzzles(puzzles) = window.app.screen()
        && let Some(&cell) = puzzles.solving.as_ref().unwrap().line.first()
    {
        window = window.type_text(&format!(":{cell}\n")).change(Driver::wait);
    }
    window
}

#[test]
fn help_with_a_puzzle_still_counts_on_the_next_visit() {
    for (help, finish) in [("tt", Finish::Helped), ("v", Finish::Retried)] {
        let window = visit(Window::new(menu(""), 80, 24)).type_text(help).type_text("\x1b");
        let window = solve(visit(window));
        assert!(window.shows("Solved!") && window.shows("Streak 0"));
        assert_eq!(attempts(&window.app).last().unwrap().finish, finish);
    }
}

#[test]
fn a_digit_does_not_take_back_a_puzzles_hint() {
    let window = visit(Window::new(menu("board = '4x4x3'"), 80, 24)).type_text("t1\x1b");
    assert!(solve(window).shows("Streak 0"));
}

#[test]
fn each_game_has_its_own_streak() {
    let window = solve(visit(Window::new(menu(""), 80, 24)));
    assert!(window.shows("Streak 1, best 1"));
    let window = visit(window.type_text("\x1bl"));
    assert!(window.shows("Streak 0, best 0"));
    assert!(visit(window.type_text("v\x1bh")).shows("Streak 1, best 1"));
}

#[test]
fn the_log_keeps_the_move_on_the_board_in_view() {
    let mut window = visit(Window::new(menu("board = 'gomoku'"), 80, 24));
    let last = window.app.view().game().played().last().unwrap();
    let entry = format!("{}. {}", last.number, last.cell);
    for key in ["v", "p"] {
        window = window.type_text(key).change(Driver::wait);
        assert!(window.shows(&entry), "no {entry} in\n{}", window.text());
    }
    assert!(window.resize(80, 16).shows(&entry));
}

#[test]
fn a_click_sets_a_defence_whose_theme_is_named_only_once_it_is_solved() {
    let window = visit(Window::new(menu(""), 80, 24)).click_on("defend").change(Driver::wait);
    assert!(window.shows("to play and stop a win in 2.") && !window.shows("fork"));
    let window = solve(window);
    assert!(window.shows("holds.") && window.shows("Theme of the threat: fork."));
}

#[test]
fn statistics_counts_puzzles_before_any_game_is_played() {
    let window = solve(visit(Window::new(menu(""), 80, 24)).type_text("t"));
    let mut progress = PuzzleProgress::default();
    for attempt in attempts(&window.app) {
        progress.add(attempt);
    }
    let statistics = Box::new(Statistics { puzzles: progress.scores, ..Statistics::default() });
    let page = window.type_text("\x1b").change(|app| {
        app.act(Verb::Choose(MenuItem::Statistics)).act(crate::app::Event::Statistics(statistics))
    });
    let words = page.text().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains("Solved Unaided Failed Win in 3 1 0 0"), "{words}");
    assert!(!page.shows("Recent games") && !page.shows("Win rate"));
}
