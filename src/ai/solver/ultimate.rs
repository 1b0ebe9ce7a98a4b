//! The prover for ultimate tic-tac-toe.

use std::cmp::Reverse;

use super::proof::{Goal, Prover};
use super::table::BoundsTable;
use crate::ai::boards::ordering::{Foresight, ultimate_weight};
use crate::ai::{Budget, Spent};
use crate::game::ultimate::{Slot, Ultimate};
use crate::game::{Mark, Position};

pub(super) struct UltimateProver {
    table: BoundsTable<(Ultimate, Mark)>,
    /// The untried moves of every node on the current path, with their weight.
    moves: Vec<(i32, Slot)>,
}

impl Prover for UltimateProver {
    fn reaches(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let plies = goal.plies.min(position.free_cells() as u16);
        self.moves.clear();
        let game = position.ultimate().expect("this prover is made only for the ultimate board");
        self.wins(game, goal.winner, position.own_moves(goal.winner, plies) as u8, budget)
    }
}

impl UltimateProver {
    pub fn new(memory: usize) -> Self {
        Self { table: BoundsTable::new(memory), moves: Vec::new() }
    }

    /// Whether `attacker` can win within `moves` moves of its own. Nobody has won yet.
    fn wins(
        &mut self,
        game: &Ultimate,
        attacker: Mark,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        budget.spend()?;
        let attacking = game.mover() == attacker;
        if game.can_win_now() {
            return Ok(attacking && moves > 0);
        }
        if game.marks_needed(attacker).is_none_or(|needed| needed > moves) {
            return Ok(false);
        }
        let key = (*game, attacker);
        if let Some(known) = self.table.get(&key, moves) {
            return Ok(known);
        }

        let (base, nodes_before) = (self.moves.len(), budget.nodes());
        self.moves.extend(
            game.moves().map(|slot| (ultimate_weight(game, slot, Foresight::OneReply), slot)),
        );
        self.moves[base..].sort_by_key(|&(weight, _)| Reverse(weight));
        let mut wins = !attacking;
        for at in base..self.moves.len() {
            wins = self.wins(
                &game.after(self.moves[at].1),
                attacker,
                moves - u8::from(attacking),
                budget,
            )?;
            if wins == attacking {
                break;
            }
        }
        self.moves.truncate(base);
        self.table.put(key, moves, wins, budget.nodes() - nodes_before);
        Ok(wins)
    }
}
