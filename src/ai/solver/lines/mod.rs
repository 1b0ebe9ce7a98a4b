//! The prover for rules under which a line wins. It reasons about live lines, not cells.
//!
//! The side that must win is the attacker. The defender's own lines matter too: its threats
//! force the attacker's hand.

mod depth_first;
mod line;
mod node;
mod pairing;
mod survey;
mod tiling;

use super::bounds::BoundsTable;
use super::prover::{Goal, Prover};
use super::symmetry::Symmetry;
use crate::ai::{Budget, Spent};
use crate::game::{Board, Overline, Position};
use depth_first::DepthFirst;
use node::LiveLines;

pub(super) struct LineProver<const WORDS: usize> {
    lines: LiveLines<WORDS>,
    bounds: BoundsTable<depth_first::Key<WORDS>>,
    symmetry: Symmetry<WORDS>,
}

impl<const WORDS: usize> LineProver<WORDS> {
    pub fn new(board: Board, overline: Overline, memory: usize) -> Self {
        let lines = LiveLines::new(board, overline);
        Self { lines, bounds: BoundsTable::new(memory), symmetry: Symmetry::new(board) }
    }
}

impl<const WORDS: usize> Prover for LineProver<WORDS> {
    fn reaches(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let Self { lines, bounds, symmetry } = self;
        let root = lines.root(position, goal);
        if tiling::covers(position.board(), lines, &root) {
            Ok(false)
        } else {
            DepthFirst::new(lines, symmetry, bounds).attacker_wins(root, budget)
        }
    }
}
