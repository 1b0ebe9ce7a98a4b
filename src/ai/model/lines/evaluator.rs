//! Runs the network on the positions of one board, and keeps what one call can lend the next.

use super::evaluation::{self, HIDDEN, Hidden, Pools};
use super::features::{Features, Grid};
use super::policy::{Logit, Policy};
use super::{Network, Networks};
use crate::ai::boards::patterns::{BySquare, PatternBoard, Square, Squares};
use crate::ai::model::vector::Row;
use crate::ai::processor::at_full_speed;
use crate::game::ByMark;

pub struct Evaluator {
    networks: Networks,
    grids: ByMark<Grid>,
    /// The key of the last position, which `hidden` and `features` belong to.
    last: Option<u64>,
    hidden: Hidden,
    /// Those of the sharp moves.
    features: Box<BySquare<Features>>,
    logits: Vec<(Square, Logit)>,
}

impl Evaluator {
    pub fn new(networks: Networks, board: &PatternBoard) -> Self {
        Self {
            networks,
            grids: ByMark::from_fn(|mover| Grid::new(&networks[mover].layers, board, mover)),
            last: None,
            hidden: [0.0; HIDDEN],
            features: Box::new(BySquare::from_fn(|_| Row::ZERO)),
            logits: Vec::new(),
        }
    }

    /// The mover's log-odds of winning.
    pub fn evaluate(&mut self, board: &PatternBoard) -> i32 {
        at_full_speed(
            #[inline(always)]
            || self.log_odds(board),
        )
    }

    /// How likely each of these moves is to be best.
    pub fn policy(&mut self, board: &PatternBoard, moves: Squares) -> &[(Square, Logit)] {
        at_full_speed(
            #[inline(always)]
            || self.find_logits(board, moves),
        );
        &self.logits
    }

    #[inline(always)]
    fn log_odds(&mut self, board: &PatternBoard) -> i32 {
        self.look_at(board);
        evaluation::log_odds(&self.networks[board.mover()].weights, &self.hidden)
    }

    #[inline(always)]
    fn find_logits(&mut self, board: &PatternBoard, moves: Squares) {
        self.look_at(board);
        let Network { layers, weights } = self.networks[board.mover()];
        for quiet in (moves - board.sharp_moves()).iter() {
            self.features[quiet] = layers.of_move(board, &self.grids[board.mover()], quiet);
        }
        let policy = Policy::new(weights, board, &self.hidden);
        self.logits.clear();
        for square in moves.iter() {
            self.logits.push((square, policy.logit(board.cell(square), &self.features[square])));
        }
    }

    #[inline(always)]
    fn look_at(&mut self, board: &PatternBoard) {
        if self.last.replace(board.short_key()) == Some(board.short_key()) {
            return;
        }
        let Network { layers, weights } = self.networks[board.mover()];
        let grid = &mut self.grids[board.mover()];
        grid.update(layers, board);
        let mut pools = Pools { shown: grid.total, sum: Row::ZERO, most: Row::ZERO };
        for square in board.sharp_moves().iter() {
            let features = layers.of_move(board, grid, square);
            pools.sum = pools.sum.saturating_add(features);
            pools.most = pools.most.at_least(features);
            self.features[square] = features;
        }
        self.hidden = evaluation::hidden(weights, board, &pools);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::{Position, Rule};
    use crate::testing::*;

    proptest! {
        #![proptest_config(seeded(20))]

        #[test]
        fn portable_code_from_scratch_agrees_with_vector_code_move_by_move(
            board in any_board(20),
            rule in prop::sample::select(&[Rule::Normal, Rule::Exact, Rule::Renju]),
            picks in prop::collection::vec(0..400usize, 30),
        ) {
            let start = Position::new(board, rule);
            let mut board = PatternBoard::new(&start);
            let mut running = Evaluator::new(Network::built_in(&board), &board);
            for position in unfinished_positions(start, &picks) {
                board.set_position(&position);
                let mut fresh = Evaluator::new(Network::built_in(&board), &board);
                prop_assert_eq!(fresh.log_odds(&board), running.evaluate(&board));
                fresh.find_logits(&board, board.free());
                prop_assert_eq!(fresh.logits, running.policy(&board, board.free()));
            }
        }
    }
}
