//! Monte Carlo tree search for ultimate. It carries proven wins, draws and losses up the tree.

mod playout;

use std::cmp::Reverse;
use std::ops::Range;

use rand::SeedableRng;

use super::{Estimate, Report};
use crate::ai::boards::ordering::{Foresight, ultimate_weight};
use crate::ai::{Budget, Chance, Rng};
use crate::game::Fate;
use crate::game::ultimate::{Slot, Ultimate};
use playout::play_out;

/// The square of UCB1's constant, for a logarithm in bits.
const EXPLORATION: f32 = 0.11;
/// A new move starts as if it had been visited so often, with a result that its weight sets.
const PRIOR_VISITS: f32 = 4.0;
const PRIOR_PER_WEIGHT: f32 = 0.025;
const MOST_MOVES: usize = 81;
/// It reports whenever the simulations have doubled, from this many on.
const FIRST_REPORT: u32 = 1 << 10;

/// A move, judged for the player who makes it.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The mean of its results, from 0 for a loss to 1 for a win.
    mean: f32,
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
}

struct Tree {
    /// The root comes first. It never grows beyond its first capacity.
    nodes: Vec<Node>,
    rng: Rng,
}

pub fn search(game: &Ultimate, count: usize, budget: &mut Budget, report: Report) {
    let room = (budget.limit().search_memory() / size_of::<Node>()).max(1 + MOST_MOVES);
    let mut tree = Tree { nodes: Vec::with_capacity(room), rng: Rng::seed_from_u64(0) };
    tree.nodes.push(Node::default());
    tree.expand(0, game);
    while tree.nodes[0].proven.is_none() && tree.nodes[0].children > 1 && budget.spend().is_ok() {
        tree.simulate(0, *game);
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
            let chance = Chance::estimated(first.proven.map_or(first.mean, worth));
            Estimate { line, chance, is_decisive: root.proven.is_some() }
        };
        self.ranked_children(root, game).into_iter().take(count).map(estimate).collect()
    }

    /// The most visited come first, since their means are the surest.
    fn ranked_children(&self, parent: &Node, game: &Ultimate) -> Vec<&Node> {
        let mut children: Vec<&Node> = self.nodes[parent.children()].iter().collect();
        children.sort_by_key(|node| {
            let visits = if node.proven == Some(Fate::Draw) { 0 } else { node.visits };
            // Among lost moves too, one that does not lose at once comes first.
            let lasts = !game.after(node.slot).can_win_now();
            Reverse((node.proven.unwrap_or(Fate::Draw), lasts, visits))
        });
        if children
            .first()
            .is_some_and(|best| best.proven.is_none() && best.mean < worth(Fate::Draw))
        {
            children.sort_by_key(|node| node.proven != Some(Fate::Draw));
        }
        children
    }

    /// One trip down the tree from `at`, whose move led to `game`. Returns what it was worth.
    fn simulate(&mut self, at: usize, mut game: Ultimate) -> f32 {
        let node = self.nodes[at];
        let has_room = self.nodes.capacity() - self.nodes.len() >= MOST_MOVES;
        if node.proven.is_none() && node.children == 0 && node.visits > 0 && has_room {
            self.expand(at, &game);
        }
        let result = match self.nodes[at] {
            Node { proven: Some(fate), .. } => worth(fate),
            Node { children: 0, .. } => worth(play_out(game, &mut self.rng).fate_of(!game.mover())),
            parent => {
                let child = self.select(&parent);
                game.play(self.nodes[child].slot);
                let result = 1.0 - self.simulate(child, game);
                if self.nodes[child].proven.is_some() {
                    self.back_up_proof(at);
                }
                result
            }
        };
        let node = &mut self.nodes[at];
        node.visits = node.visits.saturating_add(1);
        node.mean += (result - node.mean) / (node.visits as f32 + PRIOR_VISITS);
        result
    }

    fn expand(&mut self, at: usize, game: &Ultimate) {
        let first = self.nodes.len();
        self.nodes.extend(game.moves().map(|slot| {
            let next = game.after(slot);
            let ended = next.outcome().map(|outcome| outcome.fate_of(game.mover()));
            let proven = ended.or(next.can_win_now().then_some(Fate::Loss));
            let mean = (0.5
                + PRIOR_PER_WEIGHT * ultimate_weight(game, slot, Foresight::OneReply) as f32)
                .clamp(0.0, 1.0);
            Node { slot, proven, mean: proven.map_or(mean, worth), ..Node::default() }
        }));
        (self.nodes[at].first_child, self.nodes[at].children) =
            (first as u32, (self.nodes.len() - first) as u8);
        self.back_up_proof(at);
    }

    /// A move is proven once a reply wins, or all replies are proven.
    fn back_up_proof(&mut self, at: usize) {
        let replies = || self.nodes[self.nodes[at].children()].iter().map(|reply| reply.proven);
        self.nodes[at].proven = match replies().flatten().max() {
            Some(Fate::Win) => Some(Fate::Loss),
            _ if replies().any(|proven| proven.is_none()) => None,
            Some(Fate::Draw) => Some(Fate::Draw),
            _ => Some(Fate::Win),
        };
    }

    /// The child with the highest upper confidence bound.
    fn select(&self, parent: &Node) -> usize {
        let exploration = EXPLORATION * (parent.visits.saturating_add(2).ilog2() as f32);
        let bound = |node: &Node| match node.proven {
            Some(Fate::Loss) => -1.0,
            Some(fate) => worth(fate),
            None => node.mean + (exploration / (node.visits as f32 + 1.0)).sqrt(),
        };
        let bounds = parent.children().map(|at| (at, bound(&self.nodes[at])));
        bounds
            .reduce(|best, other| if other.1 > best.1 { other } else { best })
            .map_or(0, |(at, _)| at)
    }
}
