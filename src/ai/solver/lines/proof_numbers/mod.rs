//! Depth-first proof-number search (Nagai's df-pn), for goals with no bound on their length.
//!
//! It always works where a result looks nearest, so one bad guess cannot cost a whole proof. The
//! attacker succeeds by a win, and the defender by anything else. Everything here assumes that an
//! extra mark never hurts.

mod dominance;
mod numbers;
mod order;
mod status;

pub(super) use status::StatusTable;

use super::node::{LiveLines, Node, Side};
use super::pairing::Pairing;
use super::survey::{Outlook, Threats};
use crate::ai::{Budget, Spent};
use crate::game::Bits;
use dominance::Dominance;
use numbers::{Child, Numbers, Selection};
use order::MoveOrder;
use status::{Denied, Status, zone_of_threats};

pub(super) struct ProofNumberSearch<'a, const WORDS: usize> {
    lines: &'a mut LiveLines<WORDS>,
    table: &'a mut StatusTable<WORDS>,
    pairing: Pairing<WORDS>,
    order: MoveOrder,
    /// The moves of every node on the current path.
    moves: Vec<Child>,
    /// The attacker's moves that were not yet ruled out at its last choice.
    other_attacks: Bits<WORDS>,
}

impl<'a, const WORDS: usize> ProofNumberSearch<'a, WORDS> {
    pub fn new(lines: &'a mut LiveLines<WORDS>, table: &'a mut StatusTable<WORDS>) -> Self {
        Self {
            lines,
            table,
            pairing: Pairing::new(),
            order: MoveOrder::default(),
            moves: Vec::new(),
            other_attacks: Bits::EMPTY,
        }
    }

    pub fn attacker_wins(&mut self, root: Node<WORDS>, budget: &mut Budget) -> Result<bool, Spent> {
        Ok(self.search(&root, Numbers::UNLIMITED, budget)?.is_success_of(Side::Attacker))
    }

    /// Works on a node until one of its numbers reaches its limit, as it does with any result.
    fn search(
        &mut self,
        node: &Node<WORDS>,
        limits: Numbers,
        budget: &mut Budget,
    ) -> Result<Status<WORDS>, Spent> {
        budget.spend()?;
        let (mover, opponent) = (node.turn, !node.turn);
        let by_threats = |lines: &_, side, cells, denied| {
            Status::success(side, zone_of_threats(lines, node, side, cells, denied))
        };
        let mine = Threats::of(self.lines, node, mover);
        if !mine.completing.is_empty() {
            return Ok(by_threats(self.lines, mover, mine.completing, Denied::Line));
        }
        let theirs = Threats::of(self.lines, node, opponent);
        if theirs.completing.has_several() {
            return Ok(by_threats(self.lines, opponent, theirs.completing, Denied::Threat));
        }
        if let Some(block) = theirs.completing.iter().next() {
            let next = self.lines.play(node, block);
            let mut status = self.search(&next, limits, budget)?;
            status.zone = status.zone.with(block);
            if status.is_success_of(opponent) {
                status = by_threats(self.lines, opponent, status.zone, Denied::Threat);
            }
            return Ok(status);
        }
        if mine.fork_parries.is_some() {
            return Ok(by_threats(self.lines, mover, mine.threatening, Denied::Threat));
        }
        self.search_unforced(node, &mine, &theirs, limits, budget)
    }

    fn search_unforced(
        &mut self,
        node: &Node<WORDS>,
        mine: &Threats<WORDS>,
        theirs: &Threats<WORDS>,
        limits: Numbers,
        budget: &mut Budget,
    ) -> Result<Status<WORDS>, Spent> {
        let outlook = Outlook::of(self.lines, node);
        let cells = outlook.on_live_lines & node.free;
        if outlook.attacker_potential == 0 {
            return Ok(Status::success(Side::Defender, Bits::EMPTY));
        }
        if node.turn == Side::Defender && outlook.defender_stops_every_line() {
            return Ok(Status::success(Side::Defender, cells));
        }
        let key = self.table.key(outlook.marks_with_dead_cells(self.lines, node), node.turn);
        let known = self.table.get(&key);
        if let Some(known) = known.filter(|known| known.numbers.reach(limits)) {
            return Ok(known);
        }

        let nodes_before = budget.nodes();
        let mut status = match known.or_else(|| self.paired(node)) {
            Some(status) => status,
            None => {
                let dominance = Dominance::of(self.lines, node, cells);
                if !dominance.captured.is_empty() {
                    let status = self.search_without(node, dominance.captured, limits, budget)?;
                    // Only a result is stored: the open moves belong to the reduced node.
                    if status.is_settled() {
                        self.table.put(key, status, budget.nodes() - nodes_before);
                    }
                    return Ok(status);
                }
                self.untried(node, &dominance, mine, theirs)
            }
        };
        let mut progress = Ok(());
        if !status.is_settled() {
            let base = self.moves.len();
            self.order.weigh(self.lines, node, status.open, mine.threatening);
            if known.is_none()
                && let Some(cell) = self.order.look_for_pairing(self.lines, node, &mut self.pairing)
            {
                // Each attack that the pairing can do without is ruled out with this one.
                self.pairing.release(self.other_attacks);
                status = Status::success(Side::Defender, self.pairing.cells().with(cell));
            } else {
                self.moves.extend(self.order.moves(node.turn, outlook.attacker_potential));
                progress = self.try_moves(node, &mut status, base, limits, budget);
                self.moves.truncate(base);
            }
        }
        // Also when the budget is spent, so that the next slice goes on from here.
        self.table.put(key, status, budget.nodes() - nodes_before);
        progress.map(|()| status)
    }

    fn paired(&mut self, node: &Node<WORDS>) -> Option<Status<WORDS>> {
        match node.turn {
            Side::Attacker => {
                Some(Status::success(Side::Defender, self.pairing.find(self.lines, node)?))
            }
            Side::Defender => None,
        }
    }

    /// Searches the node with the `captured` cells given to the defender.
    fn search_without(
        &mut self,
        node: &Node<WORDS>,
        captured: Bits<WORDS>,
        limits: Numbers,
        budget: &mut Budget,
    ) -> Result<Status<WORDS>, Spent> {
        let reduced = self.lines.concede(node, captured);
        let mut status = self.search(&reduced, limits, budget)?;
        status.zone |= captured.only_if(status.is_success_of(Side::Defender));
        Ok(status)
    }

    /// A new node's status, with the moves ruled out that need no search.
    fn untried(
        &self,
        node: &Node<WORDS>,
        dominance: &Dominance<WORDS>,
        mine: &Threats<WORDS>,
        theirs: &Threats<WORDS>,
    ) -> Status<WORDS> {
        let (mut open, mut zone) = (dominance.undominated, dominance.dominant);
        if let Some(parries) = theirs.fork_parries {
            // Anything else lets the fork happen.
            open &= parries | mine.threatening;
            zone |= theirs.threatening;
            zone = zone_of_threats(self.lines, node, !node.turn, zone, Denied::NewThreat);
        }
        Status { numbers: Numbers::UNKNOWN, open, zone }
    }

    /// Works on the most promising of the moves from `base` on, until a number reaches its limit.
    fn try_moves(
        &mut self,
        node: &Node<WORDS>,
        status: &mut Status<WORDS>,
        base: usize,
        limits: Numbers,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        loop {
            let selection = Selection::among(&self.moves[base..], status.open, node.turn);
            status.numbers = selection.numbers;
            if status.numbers.reach(limits) {
                return Ok(());
            }
            if node.turn == Side::Attacker {
                self.other_attacks = status.open;
            }
            let chosen = self.moves[base + selection.best];
            let next = self.lines.play(node, chosen.cell);
            let reply = self.search(&next, selection.limits_for(chosen, limits), budget)?;
            self.moves[base + selection.best].numbers = reply.numbers;
            if reply.is_success_of(node.turn) {
                *status = Status::success(node.turn, reply.zone.with(chosen.cell));
                return Ok(());
            } else if reply.is_settled() {
                status.open &= reply.zone;
                status.zone |= reply.zone;
            }
        }
    }
}

#[cfg(test)]
mod tests;
