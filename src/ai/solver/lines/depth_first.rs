//! Depth-first search, for goals with a bound on their length and wherever an extra mark can hurt.

use std::cmp::Reverse;

use super::node::{LiveLines, Node, Side};
use super::pairing::Pairing;
use super::survey::{self, Outlook, Threats};
use crate::ai::solver::symmetry::SymmetryTable;
use crate::ai::solver::table::BoundsTable;
use crate::ai::{Budget, Spent};
use crate::game::Bits;

/// How much the attacker's lines and the defender's count in the order of moves.
pub(super) const INTEREST: [u32; 2] = [2, 1];

pub(super) type Key<const WORDS: usize> = ([Bits<WORDS>; 2], Side);

pub(super) struct DepthFirst<'a, const WORDS: usize> {
    lines: &'a mut LiveLines<WORDS>,
    symmetry: &'a SymmetryTable<WORDS>,
    table: &'a mut BoundsTable<Key<WORDS>>,
    pairing: Pairing<WORDS>,
    /// The untried moves of every node on the current path, as weight and cell.
    moves: Vec<(u32, u16)>,
}

impl<'a, const WORDS: usize> DepthFirst<'a, WORDS> {
    pub fn new(
        lines: &'a mut LiveLines<WORDS>,
        symmetry: &'a SymmetryTable<WORDS>,
        table: &'a mut BoundsTable<Key<WORDS>>,
    ) -> Self {
        Self { lines, symmetry, table, pairing: Pairing::new(), moves: Vec::new() }
    }

    /// Whether the attacker can complete a line first, within `node.moves` moves of its own.
    pub fn attacker_wins(
        &mut self,
        mut node: Node<WORDS>,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        budget.spend()?;
        if self.lines.of(&node, Side::Attacker).next().is_none() {
            return Ok(false);
        }
        let attacking = node.turn == Side::Attacker;
        let mine = Threats::of(self.lines, &node, node.turn);
        if !mine.completing.is_empty() {
            return Ok(attacking);
        }
        let theirs = Threats::of(self.lines, &node, !node.turn);
        let mut blocks = theirs.completing.iter();
        match (blocks.next(), blocks.next()) {
            (Some(_), Some(_)) => return Ok(!attacking),
            (Some(block), None) => return self.attacker_wins_after(&node, block, budget),
            _ if mine.fork_parries.is_some() => return Ok(attacking),
            _ => {}
        }

        let outlook = Outlook::of(self.lines, &node);
        if !attacking && outlook.defender_stops_every_line() {
            return Ok(false);
        }
        let key = self.key(&mut node, &outlook);
        if let Some(known) = self.table.get(&key, node.moves) {
            return Ok(known);
        }

        let nodes_before = budget.nodes();
        let wins = if attacking && self.pairing.find(self.lines, &node).is_some() {
            false
        } else {
            let mut candidates = self.candidates(&node, &outlook);
            if let Some(parries) = theirs.fork_parries {
                // Anything else lets the fork happen.
                candidates &= parries | mine.threatening;
            }
            self.mover_succeeds(&node, candidates, budget)? == attacking
        };
        self.table.put(key, node.moves, wins, budget.nodes() - nodes_before);
        Ok(wins)
    }

    /// Whether some candidate gives the side to move what it wants.
    fn mover_succeeds(
        &mut self,
        node: &Node<WORDS>,
        candidates: Bits<WORDS>,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let base = self.moves.len();
        survey::weigh(self.lines, node, candidates, INTEREST, &mut self.moves);
        self.moves[base..].sort_unstable_by_key(|&(weight, cell)| (Reverse(weight), cell));

        let mut tried = Bits::EMPTY;
        let mut succeeds = false;
        for at in base..self.moves.len() {
            let cell = usize::from(self.moves[at].1);
            if !self.lines.extra_mark_can_hurt
                && survey::is_dominated(self.lines, node, cell, tried)
            {
                continue;
            }
            succeeds =
                self.attacker_wins_after(node, cell, budget)? == (node.turn == Side::Attacker);
            if succeeds {
                break;
            }
            tried = tried.with(cell);
        }
        self.moves.truncate(base);
        Ok(succeeds)
    }

    fn attacker_wins_after(
        &mut self,
        node: &Node<WORDS>,
        cell: usize,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let next = self.lines.play(node, cell);
        self.attacker_wins(next, budget)
    }

    /// The cells worth trying when nothing is forced.
    fn candidates(&self, node: &Node<WORDS>, outlook: &Outlook<WORDS>) -> Bits<WORDS> {
        if self.lines.extra_mark_can_hurt {
            // Cells that touch no live line are all alike: one of them stands for a pass.
            let relevant = outlook.on_live_lines | self.lines.flanks(node);
            (relevant & node.free) | (node.free - relevant).iter().take(1).collect()
        } else {
            outlook.on_live_lines & node.free
        }
    }

    /// Where marks never hurt, cells off every live line also no longer add to the moves left.
    fn key(&self, node: &mut Node<WORDS>, outlook: &Outlook<WORDS>) -> Key<WORDS> {
        let mut marks = node.marks;
        if !self.lines.extra_mark_can_hurt {
            marks = outlook.marks_with_dead_cells(self.lines, node);
            node.limit_to_cells((node.free & outlook.on_live_lines).count());
        }
        (self.symmetry.canonical(marks), node.turn)
    }
}
