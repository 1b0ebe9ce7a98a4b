//! The computer's turns in Swap2.

use rand::{RngExt, SeedableRng};

use super::{assess, book, is_even_after, scatter};
use crate::ai::{Difficulty, Limit, Rng};
use crate::game::{Cell, Mark, Position};

/// With a lead this small, a level sees no reason to prefer either side.
const EVEN: f32 = 0.05;
/// How many pairs of stones it tries before it takes a side after all.
const PAIRS_TRIED: usize = 20;
/// How far such a stone may lie from the last one.
const REACH: u8 = 3;

/// What a player does with a turn of Swap2.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Swap2Turn {
    /// Plays these moves, and leaves the choice of sides to the opponent.
    Place(Vec<Cell>),
    /// Plays the game as this side. White moves next.
    Take(Mark),
}

/// The computer's turn in Swap2: three stones on the empty board, a side or two more stones after
/// three, and a side after five. It is `None` for any other position, and for an empty board that
/// has no [`balanced_opening`](super::balanced_opening).
///
/// It repeats as [`choose`](crate::ai::choose) does.
pub fn swap2_turn(
    position: &Position,
    difficulty: Difficulty,
    seed: u64,
    limit: &Limit,
) -> Option<Swap2Turn> {
    let rng = &mut Rng::seed_from_u64(seed);
    let may_add = match position.plies() {
        0 => return book::pick(position.variant(), 3..=3, rng).map(Swap2Turn::Place),
        // To give the choice away can only cost, so the strongest level keeps it.
        3 => (Difficulty::Club..Difficulty::Perfect).contains(&difficulty),
        5 => false,
        _ => return None,
    };
    let Eye { nodes, error } = Eye::of(difficulty);
    let limit = &nodes.map_or(limit.clone(), |nodes| limit.at_most(nodes).without_time());
    let whites_lead = assess(position, limit)?.lead + rng.random_range(-error..=error);
    if may_add
        && whites_lead.abs() <= EVEN
        && let Some(pair) = even_pair(position, limit, rng)
    {
        return Some(Swap2Turn::Place(pair));
    }
    Some(Swap2Turn::Take(if whites_lead >= 0.0 { Mark::O } else { Mark::X }))
}

/// How well a level judges an opening.
struct Eye {
    /// `None` for the whole limit.
    nodes: Option<u64>,
    /// The most points by which it then misjudges what it saw.
    error: f32,
}

impl Eye {
    fn of(difficulty: Difficulty) -> Self {
        let (nodes, error) = match difficulty {
            // With no search it sees no lead, so chance alone decides.
            Difficulty::Random => (Some(0), 0.5),
            Difficulty::Beginner => (Some(200), 0.8),
            Difficulty::Heuristic => (Some(200), 0.5),
            Difficulty::Casual => (Some(200), 0.3),
            Difficulty::Club => (Some(500), 0.15),
            Difficulty::Expert => (Some(2_000), 0.05),
            Difficulty::Master => (Some(8_000), 0.0),
            Difficulty::Perfect => (None, 0.0),
        };
        Self { nodes, error }
    }
}

/// A white and a black stone that keep the position even.
fn even_pair(position: &Position, limit: &Limit, rng: &mut Rng) -> Option<Vec<Cell>> {
    let last = position.last_move().unwrap_or(position.board().centre());
    let near = [last.col(), last.row()].map(|at| at.saturating_sub(REACH)..at + REACH + 1);
    let mut pairs = (0..PAIRS_TRIED).map(|_| scatter(position, 2, near.clone(), rng));
    pairs.find(|pair| pair.len() == 2 && is_even_after(*position, pair, EVEN, limit))
}
