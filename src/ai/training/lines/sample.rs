//! What is kept of a position, so that the network can learn from it without a board.

use crate::ai::boards::patterns::{Class, PatternBoard, Patterns, Square};
use crate::ai::model::lines::evaluation::threat_rows;
use crate::ai::model::lines::terms;
use crate::game::{ByMark, Cell};

/// A square's rows: for the mover's class, and for the opponent's.
pub type Rows = [u16; 2];

pub struct Sample {
    /// The squares that show anything.
    pub squares: Vec<(Cell, Rows)>,
    /// Those of the empty board, with how many there are of each.
    pub first_squares: Vec<(Rows, f32)>,
    /// The moves that the evaluation or the policy reads.
    pub moves: Vec<Move>,
    pub threats: Vec<usize>,
    pub recent: [Option<Cell>; 2],
    /// The points that the mover should expect. The search never evaluates a win by fours.
    pub target: Option<f32>,
    /// The place in `moves` of the one that the policy should find.
    pub best: Option<usize>,
}

pub struct Move {
    pub cell: Cell,
    pub rows: Rows,
    /// The mover's, and the opponent's.
    pub patterns: [Patterns; 2],
    pub is_sharp: bool,
    pub is_plausible: bool,
}

impl Sample {
    pub fn new(board: &PatternBoard, target: Option<f32>, best: Option<Square>) -> Self {
        let (me, terms) = (board.mover(), &*terms::OF_CLASSES);
        let rows = |classes: ByMark<Class>| {
            terms::class_rows([classes[me], classes[!me]]).map(|row| row as u16)
        };
        let shows = |rows: &Rows| rows.iter().any(|&row| !terms[usize::from(row)].is_empty());
        let squares = board.all_squares().map(|at| (board.cell(at), rows(board.classes(at))));
        let mut first_squares: Vec<(Rows, f32)> = Vec::new();
        for rows in board.all_squares().map(|at| rows(board.first_classes()[at])).filter(shows) {
            match first_squares.iter_mut().find(|(known, _)| *known == rows) {
                Some((_, count)) => *count += 1.0,
                None => first_squares.push((rows, 1.0)),
            }
        }

        let (sharp, plausible) = (board.sharp_moves(), board.plausible_moves());
        let best = best.filter(|&best| plausible.contains(best));
        let read = if best.is_some() { sharp | plausible } else { sharp };
        let as_move = |square| Move {
            cell: board.cell(square),
            rows: rows(board.classes(square)),
            patterns: [me, !me].map(|mark| board.patterns(square)[mark]),
            is_sharp: sharp.contains(square),
            is_plausible: plausible.contains(square),
        };
        let mut threats = Vec::new();
        threat_rows(board, |row| threats.push(row));
        Self {
            squares: squares.filter(|(_, rows)| shows(rows)).collect(),
            first_squares,
            moves: read.iter().map(as_move).collect(),
            threats,
            recent: board.recent_moves().map(|at| Some(board.cell(at?))),
            target,
            best: read.iter().position(|square| Some(square) == best),
        }
    }
}
