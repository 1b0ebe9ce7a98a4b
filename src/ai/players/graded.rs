//! The levels between Heuristic and Perfect. They differ as people do: in how often they stop to
//! work a move out, and in how far they look when they do.

use rand::RngExt;

use super::options::OPENING_PLIES;
use super::{Options, heuristic};
use crate::ai::{Budget, Engine, Limit, Moves, Priority, Request, Rng};
use crate::game::{Kind, Position};

/// How many of the best moves it chooses among, if they are nearly equal.
const CANDIDATES: usize = 3;
/// The points that it gives up for variety: in the opening, and after it.
const SLACK: [f32; 2] = [0.03, 0.01];

#[derive(Clone, Copy)]
pub(super) enum Grade {
    Casual,
    Club,
    Expert,
    Master,
}

struct Effort {
    /// The share of its moves that it plays by the rules of thumb alone.
    careless: f64,
    /// For each of the others.
    nodes: u64,
}

impl Grade {
    /// Set so that each level takes about three quarters of the points from the one below.
    fn effort(self, variant: Kind) -> Effort {
        let (careless, nodes) = match (variant, self) {
            (Kind::InARow, Self::Casual) => (0.68, 100),
            (Kind::InARow, Self::Club) => (0.3, 200),
            (Kind::InARow, Self::Expert) => (0.05, 600),
            (Kind::InARow, Self::Master) => (0.0, 4_000),
            (Kind::Misere, Self::Casual) => (0.6, 100),
            (Kind::Misere, Self::Club) => (0.2, 500),
            (Kind::Misere, Self::Expert) => (0.0, 3_000),
            (Kind::Misere, Self::Master) => (0.0, 20_000),
            (Kind::Ultimate, Self::Casual) => (0.65, 100),
            (Kind::Ultimate, Self::Club) => (0.35, 100),
            (Kind::Ultimate, Self::Expert) => (0.1, 200),
            (Kind::Ultimate, Self::Master) => (0.0, 600),
        };
        Effort { careless, nodes }
    }
}

pub(super) fn options(
    position: &Position,
    grade: Grade,
    limit: &Limit,
    rng: &mut Rng,
) -> Option<Options> {
    let Effort { careless, nodes } = grade.effort(position.variant().kind());
    if rng.random_bool(careless) {
        return heuristic::options(position);
    }
    Options::win_or_block(position).or_else(|| {
        let limit = &limit.by_nodes_alone(nodes);
        let request = Request::new(Moves::Few(CANDIDATES), Priority::Estimate).only_to_play();
        let analysis =
            Engine::default().analyse(position, request, &mut Budget::new(limit), |_| {});
        let slack = SLACK[usize::from(position.plies() >= OPENING_PLIES)];
        Options::nearly_best(position, &analysis, slack)
    })
}
