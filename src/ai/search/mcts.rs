//! Tree search for ultimate. It is Monte Carlo tree search with a network in place of playouts,
//! and it carries proven wins, draws and losses up the tree.

use std::cmp::Reverse;
use std::ops::Range;

use super::{Estimate, Report, Wanted};
use crate::ai::model::ultimate::Network;
use crate::ai::parameters::Mcts;
use crate::ai::processor::at_full_speed;
use crate::ai::{Budget, Chance};
use crate::game::Fate;
use crate::game::ultimate::{Slot, Ultimate};

const MOST_MOVES: usize = 81;
/// It reports whenever the simulations have doubled, from this many on.
const FIRST_REPORT: u32 = 1 << 10;

/// A move, judged for the player who makes it.
#[derive(Clone, Copy, Default)]
struct Node {
    /// From 0 for a loss to 1 for a win.
    value: f32,
    /// How far `value` may be off. It shrinks with the square root of the visits.
    uncertainty: f32,
    visits: u32,
    first_child: u32,
    children: u8,
    slot: Slot,
    proven: Option<Fate>,
}

impl Node {
    fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }

    fn prove(&mut self, fate: Fate) {
        (self.proven, self.value, self.uncertainty) = (Some(fate), worth(fate), 0.0);
    }
}

struct Tree {
    /// The root comes first. It never grows beyond its first capacity.
    nodes: Vec<Node>,
    network: &'static Network,
    tuned: Mcts,
    /// The plies of the longest line.
    depth: u16,
}

pub fn search(
    network: &'static Network,
    tuned: Mcts,
    game: &Ultimate,
    Wanted { count, chances }: Wanted,
    budget: &mut Budget,
    report: Report,
) {
    let room = (budget.limit().search_memory() / size_of::<Node>()).max(1 + MOST_MOVES);
    let mut tree = Tree { nodes: Vec::with_capacity(room), network, tuned, depth: 1 };
    tree.nodes.push(Node::default());
    tree.expand(0, game);
    let is_worth_deepening = tree.nodes[0].children > 1 || chances;
    while is_worth_deepening && tree.nodes[0].proven.is_none() && budget.spend().is_ok() {
        tree.simulate(0, *game, 0);
        let visits = tree.nodes[0].visits;
        if visits >= FIRST_REPORT && visits.is_power_of_two() {
            report(tree.estimates(game, count));
        }
    }
    report(tree.estimates(game, count));
}

fn worth(fate: Fate) -> f32 {
    Chance::of(fate).points()
}

impl Tree {
    fn estimates(&self, game: &Ultimate, count: usize) -> Vec<Estimate> {
        let root = &self.nodes[0];
        let estimate = |first: &Node| {
            let (mut line, mut game, mut next) = (Vec::new(), *game, Some(first));
            while let Some(node) = next {
                line.push(node.slot.into());
                game.play(node.slot);
                next = self.ranked_children(node, &game).first().copied();
            }
            let chance = Some(Chance::estimated(first.value));
            Estimate { line, chance, is_decisive: root.proven.is_some(), depth: self.depth }
        };
        self.ranked_children(root, game).into_iter().take(count).map(estimate).collect()
    }

    /// Best first, by the lower confidence bound.
    fn ranked_children(&self, parent: &Node, game: &Ultimate) -> Vec<&Node> {
        let mut children: Vec<&Node> = self.nodes[parent.children()].iter().collect();
        let least = |node: &Node| node.value - self.tuned.caution * node.uncertainty;
        children.sort_by(|one, other| least(other).total_cmp(&least(one)));
        // Among lost moves too, one that does not lose at once comes first.
        children.sort_by_key(|node| {
            Reverse((node.proven.unwrap_or(Fate::Draw), !game.after(node.slot).can_win_now()))
        });
        children
    }

    /// One trip down the tree from `at`, whose move led to `game`. Returns what it was worth.
    fn simulate(&mut self, at: usize, mut game: Ultimate, ply: u16) -> f32 {
        let node = self.nodes[at];
        let has_room = self.nodes.capacity() - self.nodes.len() >= MOST_MOVES;
        let result = match node.children {
            _ if node.proven.is_some() => node.value,
            0 if has_room => {
                self.expand(at, &game);
                self.depth = self.depth.max(ply + 1);
                1.0 - self.best_reply(at)
            }
            0 => node.value,
            _ => {
                let child = self.select(&node);
                game.play(self.nodes[child].slot);
                let result = 1.0 - self.simulate(child, game, ply + 1);
                if self.nodes[child].proven.is_some() {
                    self.back_up_proof(at);
                }
                result + self.tuned.minimax_share * (1.0 - self.best_reply(at) - result)
            }
        };
        let node = &mut self.nodes[at];
        node.visits = node.visits.saturating_add(1);
        if node.proven.is_none() {
            let share = 1.0 / (node.visits as f32 + self.tuned.prior_visits);
            node.value += (result - node.value) * share.max(self.tuned.least_share);
            node.uncertainty = share.sqrt();
        }
        result
    }

    fn expand(&mut self, at: usize, game: &Ultimate) {
        let (first, uncertainty) = (self.nodes.len(), self.tuned.first_uncertainty);
        let mut add = |slot, next: &Ultimate, log_odds| {
            let value = Chance::points_for(log_odds);
            let mut node = Node { slot, value, uncertainty, ..Node::default() };
            let ended = next.outcome().map(|outcome| outcome.fate_of(game.mover()));
            if let Some(fate) = ended.or(next.can_win_now().then_some(Fate::Loss)) {
                node.prove(fate);
            }
            self.nodes.push(node);
        };
        at_full_speed(
            #[inline(always)]
            || self.network.evaluate_moves(game, &mut add),
        );
        (self.nodes[at].first_child, self.nodes[at].children) =
            (first as u32, (self.nodes.len() - first) as u8);
        self.back_up_proof(at);
    }

    fn best_reply(&self, at: usize) -> f32 {
        self.nodes[self.nodes[at].children()].iter().map(|reply| reply.value).fold(0.0, f32::max)
    }

    /// A move is proven once a reply wins, or all replies are proven.
    fn back_up_proof(&mut self, at: usize) {
        let replies = || self.nodes[self.nodes[at].children()].iter().map(|reply| reply.proven);
        let fate = match replies().flatten().max() {
            Some(Fate::Win) => Fate::Loss,
            _ if replies().any(|proven| proven.is_none()) => return,
            Some(Fate::Draw) => Fate::Draw,
            _ => Fate::Win,
        };
        self.nodes[at].prove(fate);
    }

    /// The child with the highest upper confidence bound.
    fn select(&self, parent: &Node) -> usize {
        let exploration =
            self.tuned.exploration * (parent.visits.saturating_add(2).ilog2() as f32).sqrt();
        let bound =
            |at: usize| (at, self.nodes[at].value + exploration * self.nodes[at].uncertainty);
        let bounds = parent.children().map(bound);
        bounds
            .reduce(|best, other| if other.1 > best.1 { other } else { best })
            .map_or(0, |(at, _)| at)
    }
}
