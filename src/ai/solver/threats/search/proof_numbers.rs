//! Victory by continuous threats, found by proof numbers. It follows the lines that leave the defender
//! least choice, however hopeless the network finds them, and so suits composed problems.
//!
//! A threat is any move after which the attacker would win by fours. The tree only says where to look:
//! a node is won once [`Search`] has confirmed that, from the wins below it.

use std::ops::Range;

use super::{Found, Search, TUNED};
use crate::ai::Spent;
use crate::ai::boards::patterns::{Pattern, Square, Threat};
use crate::ai::model::BIT;
use crate::ai::model::lines::Depth;

const NEVER: f32 = f32::INFINITY;
/// A branch is left once it is this much dearer than the next, so that the search does not flit.
const PATIENCE: f32 = 1.25;

/// About how much work it would take to show that the mover gets its way, and that it does not.
#[derive(Clone, Copy)]
struct Numbers {
    to_succeed: f32,
    to_fail: f32,
}

struct Node {
    square: Square,
    numbers: Numbers,
    /// `None` until the node has been looked at.
    children: Option<Range<u32>>,
}

/// It is kept from call to call, for as long as they are about one position.
pub struct Tree {
    root_key: u128,
    nodes: Vec<Node>,
    most_nodes: usize,
}

impl Numbers {
    const SUCCESS: Self = Self { to_succeed: 0.0, to_fail: NEVER };
    const FAILURE: Self = Self { to_succeed: NEVER, to_fail: 0.0 };
}

impl Tree {
    pub fn new(memory: usize) -> Self {
        // A vector that doubles may take twice what it holds.
        Self { root_key: 0, nodes: Vec::new(), most_nodes: memory / 2 / size_of::<Node>() }
    }

    fn is_full(&self) -> bool {
        self.nodes.len() >= self.most_nodes
    }

    fn children(&self, at: usize) -> Range<usize> {
        self.nodes[at]
            .children
            .as_ref()
            .map_or(0..0, |range| range.start as usize..range.end as usize)
    }

    /// The child that is cheapest to refute, and what the next cheapest costs.
    fn most_promising(&self, at: usize) -> (usize, f32) {
        let cost = |child: usize| self.nodes[child].numbers.to_fail;
        let best = self.children(at).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(at);
        (best, self.children(at).filter(|&child| child != best).map(cost).fold(NEVER, f32::min))
    }

    fn numbers_from_children(&self, at: usize) -> Numbers {
        let children = self.nodes[self.children(at)].iter().map(|child| child.numbers);
        children.fold(Numbers::FAILURE, |all, child| Numbers {
            to_succeed: all.to_succeed.min(child.to_fail),
            to_fail: all.to_fail + child.to_succeed,
        })
    }
}

impl Search<'_, '_> {
    pub fn solve_by_proof_numbers(&mut self, tree: &mut Tree) -> Found {
        if tree.nodes.is_empty() || tree.root_key != self.key() {
            let numbers = Numbers { to_succeed: 1.0, to_fail: 1.0 };
            tree.nodes = vec![Node { square: Square::new(0), numbers, children: None }];
            tree.root_key = self.key();
        }
        self.grow(tree, 0, Numbers { to_succeed: NEVER, to_fail: NEVER })?;
        self.solve(Depth::ZERO, None)
    }

    /// Works below a node until one of its numbers reaches its limit.
    fn grow(&mut self, tree: &mut Tree, at: usize, limits: Numbers) -> Result<(), Spent> {
        self.budget.spend()?;
        if tree.nodes[at].children.is_none() {
            if self.solve(Depth::ZERO, None)?.is_some() {
                tree.nodes[at].numbers = self.decided(true);
                return Ok(());
            }
            let children = self.children()?;
            let first = tree.nodes.len() as u32;
            let Some(children) = children else {
                tree.nodes[at].numbers = self.decided(false);
                return Ok(());
            };
            tree.nodes.extend(children);
            tree.nodes[at].children = Some(first..tree.nodes.len() as u32);
        }
        loop {
            let numbers = tree.numbers_from_children(at);
            let (best, runner_up) = tree.most_promising(at);
            let is_attacking = self.board.mover() == self.attacker;
            if 0.0 == if is_attacking { numbers.to_succeed } else { numbers.to_fail } {
                let is_won = self.confirm((best != at).then(|| tree.nodes[best].square))?;
                tree.nodes[at].numbers = self.decided(is_won);
                return Ok(());
            }
            tree.nodes[at].numbers = numbers;
            if numbers.to_succeed >= limits.to_succeed
                || numbers.to_fail >= limits.to_fail
                || tree.is_full()
            {
                return Ok(());
            }
            let limits_below = Numbers {
                to_succeed: (limits.to_fail - numbers.to_fail + 1.0)
                    + tree.nodes[best].numbers.to_succeed,
                to_fail: limits.to_succeed.min(runner_up * PATIENCE + 1.0),
            };
            self.board.play(tree.nodes[best].square);
            let grown = self.grow(tree, best, limits_below);
            self.board.undo();
            grown?;
        }
    }

    fn decided(&self, attacker_wins: bool) -> Numbers {
        let is_attacking = self.board.mover() == self.attacker;
        if attacker_wins == is_attacking { Numbers::SUCCESS } else { Numbers::FAILURE }
    }

    /// `None` where the attack has run out.
    fn children(&mut self) -> Result<Option<Vec<Node>>, Spent> {
        let me = self.board.mover();
        let is_attacking = me == self.attacker;
        let node = |square, to_fail| Node {
            square,
            numbers: Numbers { to_succeed: 1.0, to_fail },
            children: None,
        };
        if self.board.count(me, Threat::Five) > 0 || self.board.free().is_empty() {
            return Ok(None);
        }
        if let Some(block) = self.board.forced_block() {
            return Ok((!self.board.is_foul(block)).then(|| vec![node(block, 1.0)]));
        }
        if !is_attacking {
            if self.board.count(me, Threat::Fork) > 0 {
                return Ok(None);
            }
            self.board.pass();
            let threat = self.solve(Depth::ZERO, None);
            self.board.pass();
            let defences = threat?.map(|threat| threat.zone.defences() & self.board.allowed());
            return Ok(
                defences.map(|defences| defences.iter().map(|square| node(square, 1.0)).collect())
            );
        }
        let mut moves = self.board.plausible_moves();
        if self.board.count(!me, Threat::Fork) == 0 {
            moves = self.board.squares_with(me, Pattern::Three) & self.board.allowed();
        }
        if moves.is_empty() {
            return Ok(None);
        }
        let quiet = self.board.squares(me, Threat::None);
        let frame = self.list_moves(moves);
        let mut children = Vec::new();
        while let Some((square, surprise)) = self.moves.take(frame) {
            let work = if quiet.contains(square) {
                TUNED.work_of_a_quiet_threat
            } else {
                TUNED.work_of_a_threat
            };
            children.push(node(square, work * (1.0 + surprise.0 as f32 / BIT as f32)));
        }
        self.moves.pop(frame);
        Ok(Some(children))
    }

    /// Whether the win that the tree has found stands. `first` is its move, or the defence to try first.
    fn confirm(&mut self, mut first: Option<Square>) -> Result<bool, Spent> {
        let win = match first {
            _ if self.board.forced_block().is_some() => {
                return Ok(self.solve(Depth::ZERO, None)?.is_some());
            }
            Some(square) if self.board.mover() == self.attacker => {
                self.try_move(square, Depth::ZERO, None)?
            }
            _ => self.defend(Depth::ZERO, None, &mut first)?,
        };
        if let Some(win) = win {
            self.tables.wins.entry(self.key(), self.budget.nodes(), win);
        }
        Ok(win.is_some())
    }
}
