//! The levels that search. Casual to Master differ as people do: in how often they stop to work a
//! move out, and in how far they look when they do. Perfect takes the whole limit.

use rand::RngExt;

use super::{Options, Reason, heuristic};
use crate::ai::{Budget, Engine, Limit, Moves, Priority, Request, Rng};
use crate::game::{Fate, Kind, Position};

/// Each side's first five moves, in which the levels give up most for variety.
const OPENING_PLIES: usize = 10;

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
    /// For each of its other moves.
    nodes: u64,
}

impl Grade {
    /// Set so that the steps from Heuristic to Perfect are about equally steep.
    fn effort(self, kind: Kind) -> Effort {
        let (careless, nodes) = match (kind, self) {
            (Kind::InARow | Kind::Renju, Self::Casual) => (0.58, 100),
            (Kind::InARow | Kind::Renju, Self::Club) => (0.18, 220),
            (Kind::InARow | Kind::Renju, Self::Expert) => (0.05, 800),
            (Kind::InARow | Kind::Renju, Self::Master) => (0.0, 7_000),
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

pub(super) fn graded(
    position: &Position,
    grade: Grade,
    limit: &Limit,
    rng: &mut Rng,
) -> Option<Options> {
    const CANDIDATES: usize = 3;
    let Effort { careless, nodes } = grade.effort(position.variant().kind());
    if rng.random_bool(careless) {
        return heuristic::options(position);
    }
    if let Some(urgent) = Options::win_or_block(position) {
        return Some(urgent);
    }
    let limit = &limit.at_most(nodes).without_time();
    let request = Request::new(Moves::ToPlay(CANDIDATES), Priority::Estimate).without_chances();
    let analysis = Engine::default().analyse(position, request, &mut Budget::new(limit), |_| {});
    let slack = if position.plies() < OPENING_PLIES { 0.025 } else { 0.01 };
    Options::nearly_best(position, &analysis, slack)
}

/// How many moves Perfect chooses among. Each costs depth, and with stones the fourth move can
/// already decide the game.
fn candidates_for_variety(position: &Position) -> usize {
    let plies = if position.board().has_stones() { 3 } else { OPENING_PLIES };
    if position.plies() < plies { 4 } else { 1 }
}

/// A proven best move where a proof fits in the limit, and otherwise one of the likeliest.
pub(super) fn perfect(engine: &mut Engine, position: &Position, limit: &Limit) -> Option<Options> {
    if let Some(urgent) = Options::win_or_block(position) {
        return Some(urgent);
    }
    let moves = Moves::ToPlay(candidates_for_variety(position));
    let request = Request::new(moves, Priority::Play).without_chances();
    let analysis = engine.analyse(position, request, &mut Budget::new(limit), |_| {});
    let slack = match position.variant().kind() {
        // It has only the first three moves to vary.
        Kind::InARow | Kind::Renju if position.board().has_stones() => 0.08,
        Kind::InARow | Kind::Renju | Kind::Misere => 0.025,
        // Most games are drawn, so good and poor openings lie close together.
        Kind::Ultimate => 0.01,
    };
    match analysis.fate() {
        Some(Fate::Win) => Options::new(analysis.ties(), Reason::ForcedWin),
        Some(Fate::Draw) => Options::new(analysis.ties(), Reason::Draw),
        Some(Fate::Loss) => Options::new(analysis.ties(), Reason::Stall),
        None => Options::nearly_best(position, &analysis, slack),
    }
}
