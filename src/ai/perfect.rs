//! The player that searches: a proof where one fits in the limit, and an estimate otherwise.

use super::solver::Proof;
use super::{Budget, Limit, Options, Reason, Solver, engine, misere, traps, ultimate, weights};
use crate::game::{Board, Cell, Fate, Outcome, Position, Rule};

/// An unproven best move.
pub(super) struct Estimate {
    pub cell: Cell,
    /// The search saw the game to its end, so a proof may be near.
    pub is_decisive: bool,
}

pub(super) fn options(position: &Position, limit: &Limit) -> Option<Options> {
    Options::win(position)
        .or_else(|| Options::block(position))
        .or_else(|| searched(position, &mut Budget::new(limit)))
}

/// The best legal move that is not among `except`. There must be one.
pub(super) fn estimate(position: &Position, except: &[Cell], budget: &mut Budget) -> Estimate {
    let found = match (position.ultimate(), position.rule()) {
        (Some(game), _) => ultimate::estimate(game, except, budget),
        (_, Rule::Misere) => misere::estimate(position, except, budget),
        _ => engine::estimate(position, except, budget),
    };
    let (cell, is_decisive) =
        found.filter(|(cell, _)| !except.contains(cell)).unwrap_or_else(|| {
            let mut ranked = weights::ranked(position);
            ranked.sort_by_key(|cell| except.contains(cell));
            (ranked[0], false)
        });
    Estimate { cell, is_decisive }
}

fn searched(position: &Position, budget: &mut Budget) -> Option<Options> {
    let solver = &mut Solver::new(position, budget.limit());
    let only_move = only_move(position);
    let proof = solver.short_win(position, budget).ok().flatten().or_else(|| {
        let percent = if only_move.is_some() { 1 } else { share_for_proof(position) };
        budget.share(percent, |budget| solver.prove(position, budget)).ok()
    });
    if let Some(options) = proof.and_then(|proof| proven(position, proof, solver, budget)) {
        return Some(options);
    }
    if let Some(cell) = only_move {
        return Options::new(vec![cell], Reason::Estimate);
    }

    let Estimate { cell, is_decisive } = estimate(position, &[], budget);
    let late_proof =
        is_decisive.then(|| budget.share(85, |budget| solver.prove(position, budget)).ok());
    late_proof
        .flatten()
        .and_then(|proof| proven(position, proof, solver, budget))
        .or_else(|| Options::new(position.twins(cell), Reason::Estimate))
}

/// The one legal cell, or under the misère rule the one that does not lose at once.
fn only_move(position: &Position) -> Option<Cell> {
    let safe = Options::safe(position)?;
    (safe.cells.len() == 1).then(|| safe.cells[0])
}

/// The percentage of the limit that goes to the solver: the fewer free cells, the likelier a proof.
fn share_for_proof(position: &Position) -> u8 {
    // Ultimate's prover has no shortcuts, so it reaches fewer cells.
    match (position.board(), position.free_cells()) {
        (Board::ULTIMATE, ..=20) => 90,
        (Board::ULTIMATE, 21..=32) => 30,
        (Board::ULTIMATE, _) => 1,
        (_, ..=30) => 90,
        (_, 31..=64) => 50,
        (_, 65..=100) => 15,
        _ => 3,
    }
}

/// `None` if the budget ran out before any move was shown to keep the result.
fn proven(
    position: &Position,
    proof: Proof,
    solver: &mut Solver,
    budget: &mut Budget,
) -> Option<Options> {
    let (value, me) = (proof.value(), position.to_move());
    let is_cheap = Solver::is_small(position) || value.plies.is_some_and(|plies| plies <= 5);
    let most = if is_cheap { usize::MAX } else { 1 };
    match value.outcome.fate_of(me) {
        Fate::Win => {
            Options::new(solver.best_moves(position, proof, most, budget), Reason::ForcedWin)
        }
        Fate::Loss if value.plies.is_some() => {
            Options::new(solver.best_moves(position, proof, most, budget), Reason::Stall)
        }
        // Where the solver cannot tell the slowest loss, the estimate puts up the better fight.
        Fate::Loss => Options::new(vec![estimate(position, &[], budget).cell], Reason::Stall),
        Fate::Draw => drawn(position, proof, solver, budget),
    }
}

fn drawn(
    position: &Position,
    proof: Proof,
    solver: &mut Solver,
    budget: &mut Budget,
) -> Option<Options> {
    debug_assert_eq!(proof.value().outcome, Outcome::Draw);
    let first = solver.best_moves(position, proof, 1, budget);
    let mut drawing =
        budget.share(50, |budget| solver.best_moves(position, proof, usize::MAX, budget));
    if drawing.is_empty() {
        drawing = first;
    }
    let exact_odds = (position.board() == Board::CLASSIC)
        .then(|| traps::likeliest_to_win(position, &drawing, solver, budget).ok());
    exact_odds
        .flatten()
        .flatten()
        .or_else(|| traps::most_losing_replies(position, &drawing, solver, budget))
}
