//! The prover for rules under which a line wins. It reasons about live lines, not cells.
//!
//! The side that must win is the attacker. The defender's own lines matter too: its threats
//! force the attacker's hand.

mod depth_first;
mod node;
mod pairing;
mod proof_numbers;
mod renju;
mod survey;
mod tiling;

pub(super) use renju::RenjuProver;
pub(super) use tiling::Tiling;

use super::proof::{Goal, Prover};
use super::table::BoundsTable;
use crate::ai::{Budget, Spent};
use crate::game::{Position, Variant};
use depth_first::DepthFirst;
use node::LiveLines;
use proof_numbers::{ProofNumberSearch, StatusTable};

/// Goals with a bound get few nodes, so one part in so many of the memory does for them.
const MEMORY_PARTS: usize = 8;

pub(super) struct LineProver<const WORDS: usize> {
    lines: LiveLines<WORDS>,
    bounds: BoundsTable<depth_first::Key<WORDS>>,
    statuses: StatusTable<WORDS>,
    tiling: Option<Tiling>,
}

impl<const WORDS: usize> LineProver<WORDS> {
    pub fn new(variant: Variant, memory: usize) -> Self {
        assert!(variant.treats_sides_alike(), "its tables know attacker and defender, not colours");
        let lines = LiveLines::new(variant);
        // Where an extra mark can hurt, every goal is searched depth-first.
        let for_bounds = if variant.extra_mark_can_hurt() { memory } else { memory / MEMORY_PARTS };
        Self {
            lines,
            bounds: BoundsTable::new(for_bounds),
            statuses: StatusTable::new(variant, memory - for_bounds),
            tiling: Tiling::new(variant.board()),
        }
    }
}

impl<const WORDS: usize> Prover for LineProver<WORDS> {
    fn reaches(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let Self { lines, bounds, statuses, tiling } = self;
        let root = lines.root(position, goal);
        if let Some(tiling) = tiling {
            budget.check_now()?;
            if tiling.stops(lines, &root) {
                return Ok(false);
            }
        }
        if lines.is_open_ended(goal) {
            ProofNumberSearch::new(lines, statuses).attacker_wins(root, budget)
        } else {
            DepthFirst::new(lines, &statuses.symmetry, bounds).attacker_wins(root, budget)
        }
    }
}
