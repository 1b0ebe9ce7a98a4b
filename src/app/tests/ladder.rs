use Difficulty::*;
use Fate::*;

use crate::ai::Difficulty;
use crate::app::Ladder;
use crate::game::{Board, Fate, Variant};
use crate::settings::Step;

/// Each game is its level, its result, and whether it was assisted.
fn after(board: Board, games: &[(Difficulty, Fate, bool)]) -> Ladder {
    let mut ladder = Ladder::default();
    for &(level, fate, assisted) in games {
        ladder.add(Variant::normal(board), Some(level), fate, assisted);
    }
    ladder
}

#[test]
fn two_wins_running_lead_up_and_three_losses_down() {
    let (win, loss) = ((Club, Win, false), (Club, Loss, true));
    for (games, advice) in [
        (vec![win], None),
        (vec![loss, win, win], Some((Step::Forward, Expert))),
        (vec![win, (Club, Draw, false), win], None),
        (vec![win, (Club, Win, true)], None),
        (vec![(Casual, Win, false), win], None),
        (vec![loss, loss], None),
        (vec![loss, loss, loss], Some((Step::Back, Casual))),
    ] {
        let ladder = after(Board::GOMOKU, &games);
        assert_eq!(ladder.advice(Variant::normal(Board::GOMOKU), Club), advice, "{games:?}");
    }
}

#[test]
fn advice_keeps_to_the_levels_of_the_board() {
    let advice = |board, level| {
        after(board, &[(level, Win, false); 2]).advice(Variant::normal(board), level)
    };
    assert_eq!(advice(Board::CLASSIC, Heuristic), Some((Step::Forward, Perfect)));
    assert_eq!(advice(Board::GOMOKU, Perfect), None);
}

#[test]
fn a_history_that_arrives_late_adds_its_wins_and_counts_no_game_twice() {
    let mut ladder = after(Board::GOMOKU, &[(Club, Win, false)]);
    ladder.merge(after(
        Board::GOMOKU,
        &[(Random, Win, false), (Master, Win, true), (Club, Win, false)],
    ));
    assert_eq!(ladder.beaten(Variant::normal(Board::GOMOKU)), [Random, Club]);
    assert_eq!(ladder.advice(Variant::normal(Board::GOMOKU), Club), None);
}
