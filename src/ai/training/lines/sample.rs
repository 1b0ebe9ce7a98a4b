//! What is kept of a position, so that the network can judge it without a board.

use crate::ai::boards::patterns::{Class, PatternBoard, Shapes, Square};
use crate::ai::model::lines::evaluation::threat_rows;
use crate::ai::model::lines::terms;
use crate::game::{ByMark, Cell};

/// The mover's class and the opponent's.
pub type Pair = [u16; 2];

pub struct Sample {
    /// The squares that differ from the empty board: as they are, and as they were.
    pub pool: [Vec<Pair>; 2],
    pub threats: Vec<usize>,
    /// The points that the mover should expect. The search never evaluates a win by fours.
    pub target: Option<f32>,
    pub free: Vec<(Cell, Pair)>,
    /// The plausible moves, as places in `free`, with the one that was played first.
    pub moves: Vec<(u16, [Shapes; 2])>,
    pub recent: [Option<Cell>; 2],
}

impl Sample {
    pub fn new(
        board: &PatternBoard,
        empty: &PatternBoard,
        target: Option<f32>,
        best: Option<Square>,
    ) -> Self {
        let (terms, sides) = (&*terms::BY_CLASS, [board.mover(), !board.mover()]);
        let pair = |classes: ByMark<Class>| sides.map(|mark| classes[mark].index() as u16);
        let weighs = |pair: &Pair| pair.iter().any(|&class| !terms[usize::from(class)].is_empty());
        let has_changed =
            |&at: &Square| !board.free().contains(at) || board.shapes(at) != empty.shapes(at);
        let pool = [board, empty].map(|board| {
            let changed = board.free().iter().filter(has_changed);
            changed.map(|at| pair(board.classes(at))).filter(weighs).collect()
        });
        let plausible = board.plausible_moves();
        let mut free = Vec::with_capacity(board.free().count());
        let mut moves = Vec::with_capacity(plausible.count());
        for square in board.free().iter().filter(|_| best.is_some_and(|at| plausible.contains(at)))
        {
            let (shapes, pair) = (board.shapes(square), pair(board.classes(square)));
            if plausible.contains(square) {
                let place = if best == Some(square) { 0 } else { moves.len() };
                moves.insert(place, (free.len() as u16, sides.map(|mark| shapes[mark])));
            }
            if plausible.contains(square) || weighs(&pair) {
                free.push((board.cell(square), pair));
            }
        }
        let mut threats = Vec::new();
        threat_rows(board, |row| threats.push(row));
        let recent = board.recent_moves().map(|at| Some(board.cell(at?)));
        Self { pool, threats, target, free, moves, recent }
    }
}
