//! The prover for the misère rule. An extra mark can hurt, so it takes almost no shortcuts.

use super::proof::{Goal, Prover};
use super::symmetry::SymmetryTable;
use super::table::BoundsTable;
use crate::ai::boards::misere::{MisereBoard, MisereLines};
use crate::ai::{Budget, Spent};
use crate::game::{Bits, Position, Variant};

pub(super) struct MisereProver<const WORDS: usize> {
    lines: MisereLines<WORDS>,
    symmetry: SymmetryTable<WORDS>,
    table: BoundsTable<([Bits<WORDS>; 2], bool)>,
}

impl<const WORDS: usize> Prover for MisereProver<WORDS> {
    fn reaches(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let node = self.lines.start(position);
        let attacking = position.to_move() == goal.winner;
        let plies = goal.plies.min(node.free.count() as u16);
        self.attacker_wins(&node, attacking, position.own_moves(!goal.winner, plies) as u8, budget)
    }
}

impl<const WORDS: usize> MisereProver<WORDS> {
    pub fn new(variant: Variant, memory: usize) -> Self {
        Self {
            lines: MisereLines::new(variant.board()),
            symmetry: SymmetryTable::new(variant),
            table: BoundsTable::new(memory),
        }
    }

    /// Whether the defender can be made to complete a line within its next `moves` moves.
    fn attacker_wins(
        &mut self,
        node: &MisereBoard<WORDS>,
        attacking: bool,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        budget.spend()?;
        if moves == 0 {
            return Ok(false);
        }
        if node.safe[0].is_empty() {
            return Ok(!attacking);
        }
        let defender = usize::from(attacking);
        let can_take_last_safe_cells = node.safe[defender].count() <= usize::from(attacking);
        let is_in_reach = |&line: &Bits<WORDS>| {
            (line & node.marks[1 - defender]).is_empty()
                && (line & node.free).count() <= moves.into()
        };
        if moves == 1 && !can_take_last_safe_cells || !self.lines.all.iter().any(is_in_reach) {
            return Ok(false);
        }

        let key = (self.symmetry.canonical(node.marks), attacking);
        if let Some(known) = self.table.get(&key, moves) {
            return Ok(known);
        }
        let nodes_before = budget.nodes();
        let mut wins = !attacking;
        for cell in self.lines.moves(node) {
            let next = self.lines.play(node, cell);
            wins = self.attacker_wins(&next, !attacking, moves - u8::from(!attacking), budget)?;
            if wins == attacking {
                break;
            }
        }
        self.table.put(key, moves, wins, budget.nodes() - nodes_before);
        Ok(wins)
    }
}
