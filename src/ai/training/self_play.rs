//! Games of the search against itself.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::transcript::{Step, Transcript};
use crate::ai::model::weights::WeightsError;
use crate::ai::model::{lines, ultimate};
use crate::ai::search::{Estimator, Wanted};
use crate::ai::{Budget, Chance, Limit, Rng};
use crate::game::{Board, ByMark, Cell, Outcome, Position, Variant};

/// An opening is so many marks at random. On a plain board they lie in a square of this side.
const OPENING_MARKS: RangeInclusive<usize> = 2..=8;
const OPENING_SIDE: u8 = 6;
/// After a short opening, most games of ultimate are drawn.
const ULTIMATE_OPENING_MARKS: RangeInclusive<usize> = 2..=30;
/// An opening that gives the mover other points makes a short game with little to learn from.
const LEVEL_ENOUGH: RangeInclusive<f32> = 0.2..=0.8;
/// On some boards no opening is level.
const MOST_OPENINGS_TRIED: usize = 10;
/// A longer game is nearly always a dull draw.
const LONGEST_GAME: usize = 130;

/// Plays games on one board.
pub struct SelfPlay {
    variant: Variant,
    limit: Limit,
    estimator: Estimator,
}

impl SelfPlay {
    /// `weights` are the texts of the weights files for X's turns and for O's, to use in place of
    /// the built-in ones. In ultimate X's serve both.
    pub fn new(
        variant: Variant,
        nodes_a_move: u64,
        weights: Option<[&str; 2]>,
    ) -> Result<Self, WeightsError> {
        let mut estimator = Estimator::default();
        // Like the built-in networks, these last as long as the program.
        let leaked = |text| lines::Network::parse(text).map(|it| &*Box::leak(Box::new(it)));
        match weights {
            Some([text, _]) if variant.board() == Board::ULTIMATE => {
                estimator.ultimate = Some(Box::leak(Box::new(ultimate::Network::parse(text)?)));
            }
            Some([x, o]) if x == o => estimator.lines = Some(ByMark([leaked(x)?; 2])),
            Some([x, o]) => estimator.lines = Some(ByMark([leaked(x)?, leaked(o)?])),
            None => {}
        }
        Ok(Self { variant, limit: Limit::none().with_nodes(nodes_a_move), estimator })
    }

    pub fn play(&mut self, rng: &mut Rng) -> Transcript {
        let (mut position, mut steps) = self.opening(rng);
        for _ in 1..MOST_OPENINGS_TRIED {
            let points = self.think(&position).and_then(|step| step.points);
            if points.is_some_and(|points| LEVEL_ENOUGH.contains(&points)) {
                break;
            }
            (position, steps) = self.opening(rng);
        }
        while steps.len() < LONGEST_GAME
            && let Some(step) = self.think(&position)
            && let Ok(next) = position.play(step.cell)
        {
            position = next;
            steps.push(step);
        }
        Transcript {
            variant: self.variant,
            steps,
            outcome: position.outcome().unwrap_or(Outcome::Draw),
        }
    }

    fn opening(&self, rng: &mut Rng) -> (Position, Vec<Step>) {
        let (mut position, mut steps) = (self.variant.start(), Vec::new());
        let [cols, rows] = [position.board().cols(), position.board().rows()].map(|side| {
            let first = rng.random_range(0..=side.saturating_sub(OPENING_SIDE));
            first..first + OPENING_SIDE
        });
        let is_ultimate = position.ultimate().is_some();
        let is_in_square = |cell: &Cell| cols.contains(&cell.col()) && rows.contains(&cell.row());
        let marks = if is_ultimate { ULTIMATE_OPENING_MARKS } else { OPENING_MARKS };
        for _ in 0..rng.random_range(marks) {
            let mut cells = position.allowed_cells();
            cells.retain(|cell| is_ultimate || is_in_square(cell));
            if let Some(&cell) = cells.choose(rng)
                && let Ok(next) = position.play(cell)
            {
                position = next;
                steps.push(Step { cell, points: None });
            }
        }
        (position, steps)
    }

    /// `None` when the game is over.
    fn think(&mut self, position: &Position) -> Option<Step> {
        let (budget, mut best) = (&mut Budget::new(&self.limit), None);
        if position.outcome().is_none() {
            let wanted = Wanted { count: 1, chances: false };
            self.estimator.search(position, wanted, budget, &mut |mut found| best = found.pop());
        }
        best.map(|best| Step { cell: best.line[0], points: best.chance.map(Chance::points) })
    }
}
