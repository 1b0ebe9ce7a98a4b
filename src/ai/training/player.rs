//! The search as a player, with weights and parameters other than the built-in ones if need be.

use super::transcript::Step;
use crate::ai::model::weights::WeightsError;
use crate::ai::model::{lines, ultimate};
use crate::ai::search::{Estimator, Wanted};
use crate::ai::{Budget, Chance, Limit};
use crate::game::{ByMark, Kind, Position, Variant};

/// Plays on one board, and keeps its table from move to move.
pub struct Player {
    pub variant: Variant,
    limit: Limit,
    estimator: Estimator,
}

impl Player {
    pub fn new(variant: Variant, limit: Limit) -> Self {
        Self { variant, limit, estimator: Estimator::default() }
    }

    /// Takes the texts of the weights files for X's turns and for O's. In ultimate X's serve both.
    pub fn with_weights(mut self, [x, o]: [&str; 2]) -> Result<Self, WeightsError> {
        // Like the built-in networks, these last as long as the program.
        let leaked = |text| lines::Network::parse(text).map(|it| &*Box::leak(Box::new(it)));
        if self.variant.kind() == Kind::Ultimate {
            self.estimator.ultimate = Some(Box::leak(Box::new(ultimate::Network::parse(x)?)));
        } else {
            self.estimator.lines = Some(ByMark([leaked(x)?, leaked(o)?]));
        }
        Ok(self)
    }

    #[cfg(feature = "train")]
    pub fn parameters(&mut self) -> &mut super::Parameters {
        &mut self.estimator.parameters
    }

    /// `None` when the game is over.
    pub fn think(&mut self, position: &Position) -> Option<Step> {
        let (budget, mut best) = (&mut Budget::new(&self.limit), None);
        if position.outcome().is_none() {
            let wanted = Wanted { count: 1, chances: false };
            self.estimator.search(position, wanted, budget, &mut |mut found| best = found.pop());
        }
        best.map(|best| Step { cell: best.line[0], points: best.chance.map(Chance::points) })
    }
}
