//! The prover for rules under which a line wins. It reasons about live lines, not cells.
//!
//! The side that must win is the attacker. The defender's own lines matter too: its threats
//! force the attacker's hand.

mod node;
mod pairing;
mod survey;
mod tiling;

use std::cmp::Reverse;

use super::bounds::BoundsTable;
use super::prover::{Goal, Prover};
use super::symmetry::Symmetry;
use crate::ai::{Budget, Spent};
use crate::game::{Bits, Board, Overline, Position};
use node::{LiveLines, Node, Side};
use survey::{Prospects, Threats};

type Key<const WORDS: usize> = ([Bits<WORDS>; 2], Side);

pub(super) struct LineProver<const WORDS: usize> {
    lines: LiveLines<WORDS>,
    symmetry: Symmetry<WORDS>,
    table: BoundsTable<Key<WORDS>>,
    /// The untried moves of every node on the current path, as weight and cell.
    moves: Vec<(u32, u16)>,
    /// False under the exact rule, where a mark can spoil its owner's line by lengthening it.
    marks_never_hurt: bool,
}

impl<const WORDS: usize> Prover for LineProver<WORDS> {
    fn reaches(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        self.moves.clear();
        let root = self.lines.root(position, goal);
        Ok(!tiling::covers(position.board(), &self.lines, &root)
            && self.attacker_wins(root, budget)?)
    }
}

impl<const WORDS: usize> LineProver<WORDS> {
    pub fn new(board: Board, overline: Overline, memory: usize) -> Self {
        let lines = LiveLines::new(board, overline);
        Self {
            marks_never_hurt: !lines.can_be_too_long(),
            lines,
            symmetry: Symmetry::new(board),
            table: BoundsTable::new(memory),
            moves: Vec::new(),
        }
    }

    /// Whether the attacker can complete a line first, within `node.moves` moves of its own.
    fn attacker_wins(&mut self, mut node: Node<WORDS>, budget: &mut Budget) -> Result<bool, Spent> {
        budget.spend()?;
        if self.lines.of(&node, Side::Attacker).next().is_none() {
            return Ok(false);
        }
        let attacking = node.turn == Side::Attacker;
        let mine = Threats::of(&self.lines, &node, node.turn);
        if !mine.completing.is_empty() {
            return Ok(attacking);
        }
        let theirs = Threats::of(&self.lines, &node, !node.turn);
        let mut blocks = theirs.completing.iter();
        match (blocks.next(), blocks.next()) {
            (Some(_), Some(_)) => return Ok(!attacking),
            (Some(block), None) => return self.attacker_wins_after(&node, block, budget),
            _ if mine.fork_parries.is_some() => return Ok(attacking),
            _ => {}
        }

        let prospects = Prospects::of(&self.lines, &node);
        if !attacking && prospects.defender_stops_every_line() {
            return Ok(false);
        }
        let key = self.key(&mut node, &prospects);
        if let Some(known) = self.table.get(&key, node.moves) {
            return Ok(known);
        }

        let nodes_before = budget.nodes();
        let wins = if attacking && pairing::covers(&self.lines, &node) {
            false
        } else {
            let mut candidates = self.candidates(&node, &prospects);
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
        survey::weigh(&self.lines, node, candidates, &mut self.moves);
        self.moves[base..].sort_unstable_by_key(|&(weight, cell)| (Reverse(weight), cell));

        let mut tried = Bits::EMPTY;
        let mut succeeds = false;
        for at in base..self.moves.len() {
            let cell = usize::from(self.moves[at].1);
            if self.marks_never_hurt && survey::is_dominated(&self.lines, node, cell, tried) {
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
    fn candidates(&self, node: &Node<WORDS>, prospects: &Prospects<WORDS>) -> Bits<WORDS> {
        if self.marks_never_hurt {
            prospects.on_live_lines & node.free
        } else {
            // Cells that touch no live line are all alike: one of them stands for a pass.
            let relevant = prospects.on_live_lines | self.lines.flanks(node);
            (relevant & node.free) | (node.free - relevant).iter().take(1).collect()
        }
    }

    /// Where marks never hurt, cells off every live line are as good as gone. They count as held
    /// by both sides, which merges many positions, and they no longer add to the moves left.
    fn key(&self, node: &mut Node<WORDS>, prospects: &Prospects<WORDS>) -> Key<WORDS> {
        let mut marks = node.marks;
        if self.marks_never_hurt {
            let dead = self.lines.all_cells() - prospects.on_live_lines;
            marks = marks.map(|own| own | dead);
            node.limit_to_cells((node.free - dead).count());
        }
        (self.symmetry.canonical(marks), node.turn)
    }
}
