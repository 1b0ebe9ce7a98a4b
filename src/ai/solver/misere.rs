//! The prover for the misère rule. An extra mark can hurt, so it takes almost no shortcuts.

use super::prover::{Goal, Prover};
use super::symmetry::Symmetry;
use super::table::{Reach, Table};
use crate::ai::misere::{Race, Track};
use crate::ai::{Budget, Spent};
use crate::game::{Bits, Board, Position};

pub(super) struct MisereProver<const WORDS: usize> {
    track: Track<WORDS>,
    symmetry: Symmetry<WORDS>,
    table: Table<([Bits<WORDS>; 2], bool)>,
}

impl<const WORDS: usize> Prover for MisereProver<WORDS> {
    fn reaches(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let race = self.track.start(position);
        let attacking = position.to_move() == goal.winner;
        let plies = goal.plies.min(race.free.count() as u16);
        self.attacker_wins(&race, attacking, position.own_moves(!goal.winner, plies) as u8, budget)
    }
}

impl<const WORDS: usize> MisereProver<WORDS> {
    pub fn new(board: Board, memory: usize) -> Self {
        Self { track: Track::new(board), symmetry: Symmetry::new(board), table: Table::new(memory) }
    }

    /// Whether the defender can be made to complete a line within its next `moves` moves.
    fn attacker_wins(
        &mut self,
        race: &Race<WORDS>,
        attacking: bool,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        budget.spend()?;
        if moves == 0 {
            return Ok(false);
        }
        if race.safe[0].is_empty() {
            return Ok(!attacking);
        }
        let defender = usize::from(attacking);
        let can_take_last_safe_cells = race.safe[defender].count() <= usize::from(attacking);
        let is_in_reach = |&line: &Bits<WORDS>| {
            (line & race.marks[1 - defender]).is_empty()
                && (line & race.free).count() <= moves.into()
        };
        if moves == 1 && !can_take_last_safe_cells || !self.track.lines.iter().any(is_in_reach) {
            return Ok(false);
        }

        let key = (self.symmetry.canonical(race.marks), attacking);
        let reach = Reach { moves, by_threats: false };
        if let Some(known) = self.table.get(&key, reach) {
            return Ok(known);
        }
        let nodes_before = budget.nodes();
        let mut wins = !attacking;
        for cell in self.track.moves(race) {
            let next = self.track.play(race, cell);
            wins = self.attacker_wins(&next, !attacking, moves - u8::from(!attacking), budget)?;
            if wins == attacking {
                break;
            }
        }
        self.table.put(key, reach, wins, budget.nodes() - nodes_before);
        Ok(wins)
    }
}
