//! Monte Carlo tree search that carries proven wins, draws and losses up the tree.

use std::ops::Range;

use rand::SeedableRng;

use super::merit;
use super::playout::play_out;
use crate::ai::{Budget, Rng};
use crate::game::ultimate::{Slot, Ultimate};
use crate::game::{Cell, Fate};

/// How much a move's few visits count in its favour.
const CURIOSITY: f32 = 0.11;
/// A new move starts as if it had been visited so often, with a result that its merit sets.
const HUNCH_VISITS: f32 = 4.0;
const HUNCH_PER_MERIT: f32 = 0.025;
const MOST_MOVES: usize = 81;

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

/// The best move found that is not among `except`, and whether the search proved the result.
pub(in crate::ai) fn estimate(
    game: &Ultimate,
    except: &[Cell],
    budget: &mut Budget,
) -> Option<(Cell, bool)> {
    let room = (budget.limit().memory() / 3 / size_of::<Node>()).max(1 + MOST_MOVES);
    let mut tree = Tree { nodes: Vec::with_capacity(room), rng: Rng::seed_from_u64(0) };
    tree.nodes.push(Node::default());
    tree.expand(0, game, game.moves().filter(|&slot| !except.contains(&slot.into())));
    while tree.nodes[0].proven.is_none() && tree.nodes[0].children > 1 && budget.spend().is_ok() {
        tree.simulate(0, *game);
    }

    // Among lost moves too, one that does not lose at once comes first.
    let rank = |node: &&Node| {
        let fate = node.proven.unwrap_or(Fate::Draw);
        (
            fate,
            !game.after(node.slot).can_win_now(),
            if node.proven.is_some() && fate == Fate::Draw { 0 } else { node.visits },
        )
    };
    let children = &tree.nodes[tree.nodes[0].children()];
    let best = children.iter().max_by_key(rank)?;
    let sure_draw = children.iter().find(|node| node.proven == Some(Fate::Draw));
    let best = sure_draw.filter(|_| best.proven.is_none() && best.mean < 0.5).unwrap_or(best);
    Some((best.slot.into(), tree.nodes[0].proven.is_some()))
}

fn worth(fate: Fate) -> f32 {
    match fate {
        Fate::Loss => 0.0,
        Fate::Draw => 0.5,
        Fate::Win => 1.0,
    }
}

impl Tree {
    /// One trip down the tree from `at`, whose move led to `game`. Returns what it was worth.
    fn simulate(&mut self, at: usize, mut game: Ultimate) -> f32 {
        let node = self.nodes[at];
        let has_room = self.nodes.capacity() - self.nodes.len() >= MOST_MOVES;
        if node.proven.is_none() && node.children == 0 && node.visits > 0 && has_room {
            self.expand(at, &game, game.moves());
        }
        let result = match self.nodes[at] {
            Node { proven: Some(fate), .. } => worth(fate),
            Node { children: 0, .. } => worth(play_out(game, &mut self.rng).fate_of(!game.mover())),
            parent => {
                let child = self.most_urgent(&parent);
                game.play(self.nodes[child].slot);
                let result = 1.0 - self.simulate(child, game);
                if self.nodes[child].proven.is_some() {
                    self.settle(at);
                }
                result
            }
        };
        let node = &mut self.nodes[at];
        node.visits = node.visits.saturating_add(1);
        node.mean += (result - node.mean) / (node.visits as f32 + HUNCH_VISITS);
        result
    }

    fn expand(&mut self, at: usize, game: &Ultimate, moves: impl Iterator<Item = Slot>) {
        let first = self.nodes.len();
        self.nodes.extend(moves.map(|slot| {
            let next = game.after(slot);
            let ended = next.outcome().map(|outcome| outcome.fate_of(game.mover()));
            let proven = ended.or(next.can_win_now().then_some(Fate::Loss));
            let mean = 0.5 + HUNCH_PER_MERIT * merit(game, slot).clamp(-20, 20) as f32;
            Node { slot, proven, mean: proven.map_or(mean, worth), ..Node::default() }
        }));
        (self.nodes[at].first_child, self.nodes[at].children) =
            (first as u32, (self.nodes.len() - first) as u8);
        self.settle(at);
    }

    /// A move is proven once a reply wins, or all replies are proven.
    fn settle(&mut self, at: usize) {
        let replies = || self.nodes[self.nodes[at].children()].iter().map(|reply| reply.proven);
        self.nodes[at].proven = match replies().flatten().max() {
            Some(Fate::Win) => Some(Fate::Loss),
            _ if replies().any(|proven| proven.is_none()) => None,
            Some(Fate::Draw) => Some(Fate::Draw),
            _ => Some(Fate::Win),
        };
    }

    /// The child with the highest upper confidence bound.
    fn most_urgent(&self, parent: &Node) -> usize {
        let curiosity = CURIOSITY * (parent.visits.saturating_add(2).ilog2() as f32);
        let bound = |node: &Node| match node.proven {
            Some(Fate::Loss) => -1.0,
            Some(fate) => worth(fate),
            None => node.mean + (curiosity / (node.visits as f32 + 1.0)).sqrt(),
        };
        let bounds = parent.children().map(|at| (at, bound(&self.nodes[at])));
        bounds
            .reduce(|best, other| if other.1 > best.1 { other } else { best })
            .map_or(0, |(at, _)| at)
    }
}
