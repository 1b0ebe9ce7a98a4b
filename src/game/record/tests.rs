use super::*;
use crate::testing::{cell, cells, position};

fn playing(mut game: Game, moves: &str) -> Game {
    cells(moves).into_iter().for_each(|cell| game.play(cell).unwrap());
    game
}

/// A classic game with its cursor after `plies` of the moves.
fn game_at(plies: usize, moves: &str) -> Game {
    let mut game = playing(Game::new(position("")), moves);
    game.go_to(plies);
    game
}

/// The current line, with a bar for the cursor.
fn line(game: &Game) -> String {
    let name = |cell: Cell| cell.to_string();
    let words = game.moves().map(name).chain(["|".into()]).chain(game.moves_ahead().map(name));
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_cursor_moves_without_losing_a_move_and_stops_at_the_end() {
    let mut game = game_at(2, "a1 a2 b1 b2 c1");
    assert_eq!((line(&game).as_str(), game.outcome()), ("a1 a2 | b1 b2 c1", None));
    assert_eq!((game.plies(), game.length()), (2, 5));
    game.go_to(9);
    assert_eq!((game.plies(), game.outcome()), (5, Some(Outcome::Won(Mark::X))));
}

#[test]
fn an_earlier_move_opens_a_side_line_that_closes_at_its_fork() {
    let mut game = playing(game_at(1, "a1 a2 b1"), "c3 c2 b3");
    game.go_to(2);
    assert_eq!(line(&game), "a1 c3 | c2 b3");
    game.go_to(1);
    assert_eq!(game, game_at(1, "a1 a2 b1"));
}

#[test]
fn a_move_within_the_side_line_replaces_its_rest_and_spares_the_main_line() {
    let mut game = playing(game_at(1, "a1 a2 b1"), "c3 c2 b3");
    game.go_to(2);
    game = playing(game, "b2");
    assert_eq!(line(&game), "a1 c3 b2 |");
    game.go_to(0);
    assert_eq!(line(&game), "| a1 a2 b1");
}

#[test]
fn a_promoted_side_line_is_the_game() {
    let mut game = playing(game_at(1, "a1 a2 b1"), "c3");
    game.promote();
    assert_eq!(game, game_at(2, "a1 c3"));
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut game = game_at(1, "a1 a2");
    assert_eq!(game.play(cell("a1")), Err(IllegalMove::Taken(cell("a1"))));
    assert_eq!(game, game_at(1, "a1 a2"));
}

#[test]
fn a_game_can_start_from_any_position_with_either_side_to_move() {
    for start in [position("X../.O./..X"), position("a1 b2 c3")] {
        let mut game = playing(Game::new(start), "b1 b3");
        let first = Move { number: 1, mark: Mark::O, cell: cell("b1") };
        let second = Move { number: 2, mark: Mark::X, cell: cell("b3") };
        assert_eq!(Vec::from_iter(game.line()), [first, second]);

        game.go_to(0);
        assert_eq!(*game.position(), start);
        game = playing(game, "c1");
        assert_eq!(Vec::from_iter(game.line()), [Move { cell: cell("c1"), ..first }]);
        game.go_to(0);
        assert_eq!(line(&game), "| b1 b3");
    }
}
