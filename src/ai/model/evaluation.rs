//! The static evaluation: the mover's log-odds of winning, without search.

use super::Model;
use super::weights::Part;
use crate::ai::boards::patterns::{PatternBoard, Shapes, Threat};
use crate::game::{ByMark, Mark};

/// The summed value of each side's shapes on all free squares: when that side is to move, and
/// when it is not. To undo a move, restore a copy.
#[derive(Clone, Copy, Default)]
pub struct Accumulator(ByMark<[i32; 2]>);

impl Accumulator {
    pub fn new(model: &Model, board: &PatternBoard) -> Self {
        let mut this = Self::default();
        board.free().iter().for_each(|square| this.add(model, board.shapes(square), 1));
        this
    }

    /// Follows the move that was just played on the board.
    pub fn update(&mut self, model: &Model, board: &PatternBoard) {
        let mut sums = *self;
        if let Some(played) = board.last_move() {
            sums.add(model, board.shapes(played), -1);
        }
        for [old, new] in board.last_changes() {
            sums.add(model, old, -1);
            sums.add(model, new, 1);
        }
        *self = sums;
    }

    /// In the units of the weights.
    pub fn evaluate(&self, model: &Model, board: &PatternBoard) -> i32 {
        let mut total = self.0[board.mover()][0] + self.0[!board.mover()][1];
        for_each_position_term(board, |at| total += i32::from(model.weights.get(at)));
        total
    }

    /// The place of each weight that the evaluation adds up, as often as it counts.
    #[cfg(any(test, feature = "train"))]
    pub fn terms(board: &PatternBoard) -> Vec<usize> {
        let mut terms = Vec::new();
        for (mark, part) in [board.mover(), !board.mover()].into_iter().zip(Part::SHAPE_VALUE) {
            terms.extend(board.free().iter().flat_map(|at| part.terms(board.shapes(at)[mark])));
        }
        for_each_position_term(board, |at| terms.push(at));
        terms
    }

    #[inline]
    fn add(&mut self, model: &Model, shapes: ByMark<Shapes>, sign: i32) {
        for mark in Mark::BOTH {
            for (total, value) in self.0[mark].iter_mut().zip(model.sums(shapes[mark]).value) {
                *total += sign * i32::from(value);
            }
        }
    }
}

/// The weights that belong to no single square.
fn for_each_position_term(board: &PatternBoard, mut visit: impl FnMut(usize)) {
    visit(Part::TEMPO.at(0));
    for (mark, part) in [board.mover(), !board.mover()].into_iter().zip(Part::THREAT_VALUE) {
        for &threat in &Threat::ALL[1..] {
            let count = board.count(mark, threat);
            if count > 0 {
                visit(part.at(2 * threat as usize + usize::from(count > 1)));
            }
        }
    }
}
