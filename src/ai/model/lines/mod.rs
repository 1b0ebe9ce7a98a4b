//! The network for boards on which a line wins. It reads the patterns of the free squares, so it
//! serves every size and every K. Under Renju each colour has weights of its own, for its turns.

pub mod evaluation;
mod evaluator;
pub mod features;
mod move_stack;
pub mod policy;
pub mod terms;

use std::sync::LazyLock;

pub use evaluator::Evaluator;
pub use move_stack::{Depth, Frame, MoveStack};
pub use policy::Logit;

use super::weights::{Layout, Weights, WeightsError};
use crate::ai::boards::patterns::PatternBoard;
use crate::game::{ByMark, Mark};
use features::FeatureLayers;

pub const BUILT_IN: &str = include_str!("../../../../assets/weights/lines.json");
const BUILT_IN_FOR_RENJU: ByMark<&str> = ByMark([
    include_str!("../../../../assets/weights/renju-black.json"),
    include_str!("../../../../assets/weights/renju-white.json"),
]);
pub const LAYOUT: Layout = {
    use {evaluation::*, features::*, policy::*};
    &[SHOWN.0, OWN.0, ALONG.0, POOLED.0, THREATS.0, SECOND.0, VALUE.0, WORTH.0, RECENT.0]
};

pub struct Network {
    layers: FeatureLayers,
    /// The later layers use them as they are.
    weights: Weights,
}

/// By the side to move.
pub type Networks = ByMark<&'static Network>;

impl Network {
    /// Those for the rule of this board.
    pub fn built_in(board: &PatternBoard) -> Networks {
        fn read(text: &str) -> Network {
            Network::parse(text).expect("a test has read these weights")
        }
        static FOR_BOTH: LazyLock<Network> = LazyLock::new(|| read(BUILT_IN));
        static FOR_RENJU: LazyLock<ByMark<Network>> =
            LazyLock::new(|| BUILT_IN_FOR_RENJU.map(read));
        ByMark::from_fn(|mark| if board.can_foul(Mark::X) { &FOR_RENJU[mark] } else { &*FOR_BOTH })
    }

    pub fn parse(text: &str) -> Result<Self, WeightsError> {
        let weights = Weights::parse(text, LAYOUT)?;
        Ok(Self { layers: FeatureLayers::new(&weights), weights })
    }
}
