//! What self-play has taught: a static evaluation of a position, and a policy that says how likely
//! each move is to be best. Both are sums of [`Weights`].

mod bearing;
mod depth;
mod evaluation;
mod move_stack;
mod policy;
mod weights;

use std::sync::OnceLock;

pub use depth::Depth;
pub use evaluation::Accumulator;
pub use move_stack::{Frame, MoveStack};
pub use policy::{Logit, Policy};
pub use weights::{BIT, Weights};

use crate::ai::boards::patterns::{Shapes, Threat};
use bearing::{Bearing, Offset};
use weights::Part;

/// The summed weights of one side's shapes at one free square: when that side is to move, and
/// when it is not.
#[derive(Clone, Copy, Default)]
struct ShapeSums {
    value: [i16; 2],
    policy: [i16; 2],
    threat: Threat,
}

/// Weights, with the sums that a search would otherwise redo at every node.
pub struct Model {
    weights: Weights,
    by_shapes: Vec<ShapeSums>,
    /// From the mover's last move, then from the opponent's.
    by_offset: [[i16; Offset::COUNT]; 2],
}

impl Model {
    pub fn built_in() -> &'static Self {
        static MODEL: OnceLock<Model> = OnceLock::new();
        MODEL.get_or_init(|| Self::new(Weights::built_in()))
    }

    pub fn new(weights: Weights) -> Self {
        let mut by_shapes = vec![ShapeSums::default(); Shapes::INDICES];
        for shapes in Shapes::all() {
            let sum = |part: Part| part.terms(shapes).map(|at| weights.get(at)).iter().sum();
            by_shapes[shapes.index()] = ShapeSums {
                value: Part::SHAPE_VALUE.map(sum),
                policy: Part::SHAPE_POLICY.map(sum),
                threat: Threat::of(shapes),
            };
        }
        let by_offset = Part::BEARING_POLICY
            .map(|part| std::array::from_fn(|at| weights.get(part.at(Bearing::of(Offset(at)).0))));
        Self { weights, by_shapes, by_offset }
    }

    #[inline]
    fn sums(&self, shapes: Shapes) -> &ShapeSums {
        &self.by_shapes[..Shapes::INDICES][shapes.index()]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::ai::boards::patterns::PatternBoard;
    use crate::game::{Overline, Position, Rule};
    use crate::testing::*;

    proptest! {
        #![proptest_config(seeded(40))]

        /// The trainer fits the plain sums, and the search must play by the same numbers.
        #[test]
        fn the_fast_sums_equal_the_plain_ones(
            board in any_board(20),
            picks in prop::collection::vec(0..400usize, 0..150),
        ) {
            let (model, start) = (Model::built_in(), Position::new(board, Rule::Normal));
            let mut board = PatternBoard::new(&start, Overline::Counts);
            let mut accumulator = Accumulator::new(model, &board);
            for cell in unfinished_positions(start, &picks).iter().filter_map(Position::last_move) {
                board.play(board.square(cell));
                accumulator.update(model, &board);
            }
            let sum = |terms: Vec<usize>| terms.iter().map(|&at| i32::from(model.weights.get(at))).sum();
            prop_assert_eq!(accumulator.evaluate(model, &board), sum(Accumulator::terms(&board)));
            let policy = Policy::new(model, &board);
            for square in board.free().iter() {
                prop_assert_eq!(policy.logit(square), Logit(sum(policy.terms(square))));
            }
        }
    }
}
