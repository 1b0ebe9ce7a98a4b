//! Every released public item, used as an outside program would. A change that breaks this file
//! breaks someone's program: add to it, and never edit it to fit.

use std::collections::{BTreeSet, HashSet};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use inarow::ai::{Choice, Difficulty, Limit, Reason, Solution, choose, solve};
use inarow::game::{
    Board, BoardError, Cell, CellError, IllegalMove, Mark, Outcome, Position, PositionError, Rule,
};

fn portable<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn value<T: Copy + Eq + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn key<T: Hash>() {}
fn ordered<T: Ord>() {}
fn shown<T: Display>() {}
fn error<T: Error + Eq>() {}

/// Traits and signatures, which only need to compile.
const _: fn() = || {
    _ = [value::<Board>, value::<Cell>, value::<Mark>, value::<Outcome>, value::<Position>];
    _ = [value::<Rule>, value::<IllegalMove>, value::<Choice>, value::<Reason>];
    _ = [value::<Difficulty>, value::<Solution>];
    _ = [key::<Board>, key::<Cell>, key::<Mark>, key::<Outcome>, key::<Position>, key::<Rule>];
    _ = [
        key::<Difficulty>,
        ordered::<Difficulty>,
        ordered::<Board>,
        ordered::<Cell>,
        ordered::<Rule>,
    ];
    _ = [shown::<Board>, shown::<Cell>, shown::<Mark>, shown::<Position>];
    _ = [
        portable::<Limit>,
        portable::<BoardError>,
        portable::<CellError>,
        portable::<PositionError>,
    ];
    _ = [error::<BoardError>, error::<CellError>, error::<IllegalMove>, error::<PositionError>];

    let _: fn(&Position, Difficulty, u64, &Limit) -> Option<Choice> = choose;
    let _: fn(&Position, &Limit) -> Solution = solve;
    let _: fn() -> ExitCode = inarow::run_program;
};

fn parse(text: &str, board: Option<Board>) -> Result<Position, PositionError> {
    Position::parse(text, board, Rule::default())
}

#[test]
fn boards_and_cells() {
    let name = |board| match board {
        Board::CLASSIC => "classic",
        Board::GOMOKU => "gomoku",
        Board::ULTIMATE => "ultimate",
        _ => "other",
    };
    for word in ["classic", "gomoku", "ultimate"] {
        assert_eq!(word.parse().map(name), Ok(word));
    }
    let board = Board::new(5u8, 4u8, 3u8).unwrap();
    assert_eq!([board.cols(), board.rows(), board.k()], [5u8, 4, 3]);
    assert_eq!(board.to_string(), "5x4x3");
    assert_eq!("?".parse::<Board>(), Err(BoardError::Syntax));
    assert_eq!(Board::new(2, 3, 3), Err(BoardError::Side));
    assert_eq!(Board::new(3, 3, 4), Err(BoardError::Line { longest: 3u8 }));

    const C2: Cell = Cell::new(2, 1);
    const PLACE: [u8; 2] = [C2.col(), C2.row()];
    assert_eq!((PLACE, C2.to_string().parse()), ([2, 1], Ok::<_, CellError>(C2)));
    assert!(board.cells().eq(BTreeSet::from_iter(board.cells())));
}

#[test]
fn positions() {
    let start = Position::new(Board::CLASSIC, Rule::Misere);
    let cells: Vec<Cell> = start.legal_cells();
    let next = start.play(cells[0]).unwrap();
    assert_eq!((next.board(), next.rule()), (Board::CLASSIC, Rule::Misere));
    assert_eq!((next.mark_at(cells[0]), next.to_move()), (Some(Mark::X), !Mark::X));
    assert_eq!(HashSet::from([start, next, next]).len(), 2);
    assert_eq!((Mark::O.to_string().as_str(), [Mark::X as u8, Mark::O as u8]), ("O", [0, 1]));
    assert_eq!([Rule::Normal, Rule::Exact, Rule::Misere].map(|rule| rule as u8), [0, 1, 2]);

    let won = parse("XXX/OO./...", None).unwrap();
    let winner = won.outcome().map(|outcome| match outcome {
        Outcome::Won(Mark::X) => "X",
        Outcome::Won(Mark::O) => "O",
        Outcome::Draw => "nobody",
    });
    assert_eq!((winner, won.winning_line()), (Some("X"), cells[..3].to_vec()));
    assert_eq!(won.to_string(), "XXX/OO./...");
}

#[test]
fn errors() {
    use PositionError::{
        Illegal, MarkCounts, NeedsMoveList, NoRows, NotACell, PlayedOn, Ragged, Symbol, TwoWinners,
        WrongSize,
    };
    let cell = |text: &str| text.parse::<Cell>().unwrap();
    let illegal = |number: usize, at, why| Illegal { number, cell: cell(at), why };
    let (classic, ultimate) = (Board::CLASSIC, Some(Board::ULTIMATE));
    for (text, board, expected) in [
        ("X?./.../...", None, Symbol('?')),
        ("X...", None, NoRows(4usize)),
        ("X../../...", None, Ragged { row: 2usize, found: 2usize, expected: 3usize }),
        ("..../..../....", Some(classic), WrongSize { cols: 4usize, rows: 3usize, board: classic }),
        ("../..", None, PositionError::Board(BoardError::Side)),
        ("X../.../...", ultimate, NeedsMoveList),
        ("XX./.../...", None, MarkCounts { x: 2usize, o: 0usize }),
        ("XXX/OOO/...", None, TwoWinners),
        ("XXX/OO./O..", None, PlayedOn(Mark::X)),
        ("a1 22", None, NotACell(String::from("22"))),
        ("a1 a1", None, illegal(2, "a1", IllegalMove::Taken(cell("a1")))),
        ("d4", None, illegal(1, "d4", IllegalMove::OffBoard(classic))),
        ("a1 a2 b1 b2 c1 c2", None, illegal(6, "c2", IllegalMove::GameOver)),
        ("e5 a1", ultimate, illegal(2, "a1", IllegalMove::SentElsewhere(cell("e5")))),
        (
            "e2 d4 b2 f4 h2 e4 d1 a2 b5 e6",
            ultimate,
            illegal(10, "e6", IllegalMove::Closed(cell("e6"))),
        ),
    ] {
        assert_eq!(parse(text, board), Err(expected), "{text}");
    }
}

#[test]
fn the_computer_and_the_solver() {
    use {Difficulty::*, Reason as Why};
    assert!([Random, Heuristic, Perfect].is_sorted());
    let reasons = [Why::Win, Why::Block, Why::Opening, Why::StopFork, Why::Random, Why::ForcedWin];
    let reasons = reasons.into_iter().chain([Why::Draw, Why::Stall, Why::Estimate]);
    assert!(reasons.map(|reason| reason as u8).eq(0..9));

    let limit = Limit::none().with_nodes(100_000u64).with_time(Duration::from_secs(600));
    let limit = limit.with_cancel(Arc::new(AtomicBool::new(false)));
    let position = parse("XX./OO./...", None).unwrap();
    let Choice { cell, reason, .. } = choose(&position, Perfect, 7, &limit).unwrap();
    assert_eq!((cell, reason), (Cell::new(2, 0), Why::Win));
    let Solution { outcome, plies, best, .. } = solve(&position, &Limit::default());
    assert_eq!((outcome, plies, best), (Some(Outcome::Won(Mark::X)), Some(1u16), Some(cell)));
}
