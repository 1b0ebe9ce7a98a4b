//! Turns games into samples for the network of boards on which a line wins.

mod pass;

use std::collections::BTreeMap;

use super::{Learner, Loss, Transcript};
use crate::ai::boards::patterns::{Class, PatternBoard, Patterns, Square, forcing};
use crate::ai::model::lines::evaluation::threat_rows;
use crate::ai::model::lines::{LAYOUT, terms};
use crate::ai::model::weights::{Layout, Weights};
use crate::ai::{Budget, Limit, Rng};
use crate::game::{ByMark, Cell, Mark, Variant};

#[cfg(test)]
pub use pass::POLICY_WEIGHT;

/// With fewer points than this the game is lost, and the move that was played teaches nothing.
const HOPELESS: f32 = 0.002;

#[derive(Default)]
pub struct LinesLearner {
    /// The side whose turns it learns from, if not both.
    side: Option<Mark>,
    /// For each variant that has come up, a board to play on and an empty one.
    boards: BTreeMap<Variant, [PatternBoard; 2]>,
}

impl LinesLearner {
    pub fn for_turns_of(side: Mark) -> Self {
        Self { side: Some(side), ..Self::default() }
    }
}

impl Learner for LinesLearner {
    const LAYOUT: Layout = LAYOUT;
    type Sample = Sample;

    fn samples(&mut self, game: &Transcript, _: &mut Rng) -> Vec<Sample> {
        let start = game.variant().start();
        let new_boards = || [PatternBoard::new(&start), PatternBoard::new(&start)];
        let [board, empty] = self.boards.entry(game.variant()).or_insert_with(new_boards);
        let mut samples = Vec::new();
        board.set_position(&start);
        for (step, target) in game.steps.iter().zip(game.targets()) {
            let played = board.square(step.cell);
            if self.side.is_none_or(|side| side == board.mover())
                && forcing::ending(board).is_none()
                && board.forced_block().is_none()
                && target.is_some()
            {
                let win = forcing::win_by_fours(board, &mut Budget::new(&Limit::none()));
                let best = Some(played).filter(|_| step.points > Some(HOPELESS));
                samples.push(Sample::new(board, empty, target.filter(|_| win == Ok(None)), best));
            }
            board.play(played);
        }
        samples
    }

    fn learn(&self, weights: &Weights, batch: &[Sample], gradient: &mut Weights) -> Loss {
        pass::learn(weights, batch, gradient)
    }
}

/// The mover's class and the opponent's.
pub type Pair = [u16; 2];

/// What is kept of a position, so that the network can evaluate it without a board.
pub struct Sample {
    /// The squares that differ from the empty board: as they are, and as they were.
    pub pool: [Vec<Pair>; 2],
    pub threats: Vec<usize>,
    /// The points that the mover should expect. The search never evaluates a win by fours.
    pub target: Option<f32>,
    pub free: Vec<(Cell, Pair)>,
    /// The plausible moves, as places in `free`, with the one that was played first.
    pub moves: Vec<(u16, [Patterns; 2])>,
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
            |&at: &Square| !board.free().contains(at) || board.patterns(at) != empty.patterns(at);
        let pool = [board, empty].map(|board| {
            let changed = board.free().iter().filter(has_changed);
            changed.map(|at| pair(board.classes(at))).filter(weighs).collect()
        });
        let plausible = board.plausible_moves();
        let mut free = Vec::with_capacity(board.free().count());
        let mut moves = Vec::with_capacity(plausible.count());
        for square in board.free().iter().filter(|_| best.is_some_and(|at| plausible.contains(at)))
        {
            let (patterns, pair) = (board.patterns(square), pair(board.classes(square)));
            if plausible.contains(square) {
                let place = if best == Some(square) { 0 } else { moves.len() };
                moves.insert(place, (free.len() as u16, sides.map(|mark| patterns[mark])));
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
