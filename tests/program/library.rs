//! The library as another crate uses it, through the names that its documentation shows.

use std::collections::HashSet;
use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use inarow::ai::{Choice, Difficulty, Limit, Reason, Solution, choose, solve};
use inarow::game::{
    Board, BoardError, Cell, CellError, IllegalMove, Mark, Outcome, Position, PositionError, Rule,
};

#[test]
fn boards_and_cells_are_built_and_read() -> Result<(), Box<dyn Error>> {
    let board = Board::new(5, 4, 3)?;
    assert_eq!(([board.cols(), board.rows(), board.k()], board.cells().count()), ([5, 4, 3], 20));
    assert_eq!(["gomoku".parse::<Board>()?, "ultimate".parse()?], [Board::GOMOKU, Board::ULTIMATE]);
    assert_eq!(Board::new(3, 3, 4), Err(BoardError::Line { longest: 3 }));

    let cell = "c2".parse::<Cell>().map(|cell| (cell.col(), cell.row()));
    assert_eq!(cell, Ok::<_, CellError>((2, 1)));
    Ok(())
}

#[test]
fn a_game_is_played_to_its_end() -> Result<(), Box<dyn Error>> {
    let start = Position::new(Board::CLASSIC, Rule::Misere);
    let cell = start.legal_cells()[0];
    let next = start.play(cell)?;
    assert_eq!((next.board(), next.rule()), (Board::CLASSIC, Rule::Misere));
    assert_eq!((next.mark_at(cell), next.to_move()), (Some(Mark::X), Mark::O));
    assert_eq!(HashSet::from([start, next, next]).len(), 2);
    assert_eq!(next.play(cell), Err(IllegalMove::Taken(cell)));

    let won = Position::parse("XXX/OO./...", None, Rule::Normal)?;
    assert_eq!((won.outcome(), won.winning_line().len()), (Some(Outcome::Won(Mark::X)), 3));
    assert_eq!(Position::parse("XXX/OOO/...", None, Rule::Normal), Err(PositionError::TwoWinners));
    Ok(())
}

#[test]
fn the_computer_and_the_solver_work_on_another_thread() -> Result<(), Box<dyn Error>> {
    let position = Position::parse("XX./OO./...", None, Rule::Normal)?;
    let limit = Limit::none()
        .with_nodes(100_000)
        .with_time(Duration::from_secs(600))
        .with_cancel(Arc::new(AtomicBool::new(false)));
    let think =
        move || (choose(&position, Difficulty::Perfect, 7, &limit), solve(&position, &limit));
    let (choice, Solution { outcome, plies, best, .. }) = std::thread::spawn(think).join().unwrap();

    let Choice { cell, reason, .. } = choice.unwrap();
    assert_eq!((cell, reason), (Cell::new(2, 0), Reason::Win));
    assert_eq!((outcome, plies, best), (Some(Outcome::Won(Mark::X)), Some(1), Some(cell)));
    Ok(())
}
