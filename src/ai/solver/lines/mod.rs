//! The prover for rules under which a line wins. It reasons about live lines, not cells.
//!
//! The side that must win is the attacker. The defender's own lines matter too: its threats
//! force the attacker's hand.

mod depth_first;
mod node;
mod pairing;
mod proof_numbers;
mod survey;
mod tiling;

use super::proof::{Goal, Prover};
use super::table::BoundsTable;
use crate::ai::{Budget, Spent};
use crate::game::{Board, Overline, Position};
use depth_first::DepthFirst;
use node::LiveLines;
use proof_numbers::{ProofNumberSearch, StatusTable};

/// Goals with a bound get few nodes, so one part in so many of the memory does for them.
const MEMORY_PARTS: usize = 8;

pub(super) struct LineProver<const WORDS: usize> {
    lines: LiveLines<WORDS>,
    bounds: BoundsTable<depth_first::Key<WORDS>>,
    statuses: StatusTable<WORDS>,
}

impl<const WORDS: usize> LineProver<WORDS> {
    pub fn new(board: Board, overline: Overline, memory: usize) -> Self {
        let lines = LiveLines::new(board, overline);
        let for_bounds = if lines.can_be_too_long() { memory } else { memory / MEMORY_PARTS };
        Self {
            lines,
            bounds: BoundsTable::new(for_bounds),
            statuses: StatusTable::new(board, memory - for_bounds),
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
        let Self { lines, bounds, statuses } = self;
        let root = lines.root(position, goal);
        if tiling::covers(position.board(), lines, &root) {
            Ok(false)
        } else if lines.is_open_ended(goal) {
            ProofNumberSearch::new(lines, statuses).attacker_wins(root, budget)
        } else {
            DepthFirst::new(lines, &statuses.symmetry, bounds).attacker_wins(root, budget)
        }
    }
}
