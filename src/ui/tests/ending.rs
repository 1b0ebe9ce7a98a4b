//! The end of a game: the result first, and the review only when it is asked for.

use super::*;
use crate::app::driver::*;
use crate::app::{Change, Effect, Score};
use crate::game::{Mark, Outcome};

fn after(app: Driver) -> Window {
    Window::new(app.wait(), 80, 24)
}

#[test]
fn a_result_comes_without_blame_until_the_player_steps_back() {
    let window = after(two_players().keys("1 2 5 9 7 4 3"));
    assert!(
        window.shows("Player 1 (X) wins") && window.shows("X's a3 made a fork"),
        "{}",
        window.text()
    );
    assert!(!window.shows("loses") && !window.shows("turned on"), "{}", window.text());
    let window = window.press(KeyCode::Left);
    assert!(
        window.shows("loses to a fork") && window.shows("turned on move 2, O's b1"),
        "{}",
        window.text()
    );
}

#[test]
fn one_sentence_says_how_each_kind_of_game_ended() {
    for (settings, moves, sentence) in [
        ("", "a1 a2 b1 b2 c1", "X finished the line at c1."),
        ("", "b2 a1 c1 a3 a2 c2 b1 b3 c3", "The board is full, with no line."),
        ("", "a1 b2 c3 b1 a3 c1 a2", "X got there first"),
        ("", "a1 c2 b1 b3 a2 c3 a3", "X's a2 made a fork"),
        ("rule = 'misere'", "a1 a2 b1 b2 c1", "X's c1 made a line, and that loses."),
        ("board = 'gomoku'", "h8 a1 i8 a3 j8 a5 k8 l8 g8", "Black's k8 made an open four"),
        (
            "board = 'gomoku'",
            "h8 a1 i8 a3 j9 a5 j10 a7 j8 k8 j7 j6 j11",
            "Black's j8 made a double three",
        ),
    ] {
        let window = after(game(&format!("opponent = 'human'\n{settings}")).moves(moves));
        assert!(window.shows(sentence), "{}", window.text());
    }
}

#[test]
fn a_review_of_a_small_board_names_the_slip_and_whose_it_was_and_points_at_its_cells() {
    for (moves, headline, explanation) in [
        ("5 1 2 3", "Move 4: O missed a block.", "The line at b3 had to be blocked."),
        ("1 4 2 5 9", "Move 5: X missed a win at c1.", "The move even loses at once to c2."),
        ("1 5 9 3 7 4 8", "Move 4: O's c1 loses to a fork at a3.", "Try "),
    ] {
        let mut window = after(two_players().keys(moves).play_to_the_end().keys("home"));
        for _ in 0..9 {
            if !window.shows(headline) {
                window = window.type_text("]");
            }
        }
        assert!(window.shows(headline) && window.shows(explanation), "{}", window.text());
        assert!(window.shows("┌"), "{}", window.text());
        let window = window.resize(40, 12);
        assert!(window.shows(headline) && window.shows(explanation), "{}", window.text());
    }
}

#[test]
fn two_players_swap_marks_for_a_rematch_and_the_score_follows_them() {
    let window = after(two_players().keys("1 4 2 5 3 ... enter"));
    assert!(window.shows("Player 2 starts") && window.shows("O Player 1"), "{}", window.text());
    let app = window.app.keys("1 4 2 5 3");
    assert_eq!(app.tally().two_players, Score { won: 1, lost: 1, drawn: 0 });
}

#[test]
fn resigning_asks_first_and_counts_as_a_loss_of_the_moves_that_stand() {
    assert_eq!(game("").keys("!").overlay(), None);
    assert_eq!(game("").keys("1 ... ! esc").outcome(), None);
    let window = after(game("").keys("1 ... 9 ... u ! y"));
    assert!(window.shows("Computer wins") && window.shows("You resigned."), "{}", window.text());
    assert_eq!(window.app.tally().against_computer.lost, 1);
    let recorded = window.app.effects.iter().find_map(|effect| match effect {
        Effect::Store(Change::RecordGame(finished)) => {
            Some((finished.outcome, finished.game.length()))
        }
        _ => None,
    });
    assert_eq!(recorded, Some((Outcome::Won(Mark::O), 2)));
    let is_forgotten = |effect| matches!(effect, &Effect::Store(Change::ForgetGame(_)));
    assert!(window.app.effects.iter().any(is_forgotten));
}

#[test]
fn gomoku_fills_a_large_window_and_stays_put_when_panels_appear() {
    let window = Window::new(game("board = 'gomoku'\nopponent = 'human'").moves("h8 i9"), 120, 36);
    let top = window.find("15 ");
    assert_eq!(window.find("10 ").y - top.y, 10);
    let window = window.type_text("v").change(Driver::wait);
    assert!(window.shows("Best for Black") && window.find("15 ") == top, "{}", window.text());
}
