//! Where a game was won and lost. Only what is proven is called a mistake.

use std::ops::ControlFlow::Continue;

use crate::ai::perfect::estimate;
use crate::ai::solver::Proof;
use crate::ai::{Budget, Limit, Solver};
use crate::game::{Cell, Fate, Game, Mark, Outcome};

/// A move that made its player's result worse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mistake {
    /// The move's number in the log.
    pub number: usize,
    pub played: Cell,
    pub better: Cell,
    /// What `better` would have got.
    pub had: Fate,
    pub got: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TurningPoint {
    Mistake(Mistake),
    /// The game was lost after this move, but nothing is proven about the position before it.
    LostAfter {
        number: usize,
        played: Cell,
        looks_better: Option<Cell>,
    },
    WonFromTheStart(Mark),
    Flawless,
    NoneFound,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    pub mistakes: Vec<Mistake>,
    pub turning_point: TurningPoint,
}

/// `pupil` is the side whose missed win matters most in a drawn game.
pub(crate) fn review(game: &Game, pupil: Option<Mark>, limit: &Limit) -> Review {
    let (solver, budget) = (&mut Solver::new(game.position(), limit), &mut Budget::new(limit));
    let proofs = budget.share(85, |budget| prove_backwards(game, solver, budget));

    let mut outcomes: Vec<_> =
        proofs.iter().map(|proof| proof.map(|proof| proof.value().outcome)).collect();
    outcomes.push(game.outcome());
    for ply in (0..game.plies()).rev() {
        // A move into a won position shows that the one before was won too.
        if outcomes[ply + 1] == Some(Outcome::Won(Mark::after(ply))) {
            outcomes[ply] = outcomes[ply + 1];
        }
    }

    let mistake = |(ply, played): (usize, Cell)| {
        let [had, got] =
            [outcomes[ply]?, outcomes[ply + 1]?].map(|outcome| outcome.fate_of(Mark::after(ply)));
        let proof = proofs[ply].filter(|_| got < had)?;
        let better = solver.best_moves(game.after(ply), proof, 1, budget).pop()?;
        Some(Mistake { number: ply + 1, played, better, had, got })
    };
    let mistakes: Vec<_> = game.moves().enumerate().filter_map(mistake).collect();
    let mut turning_point = turning_point(game, &outcomes, &mistakes, pupil);
    if let TurningPoint::LostAfter { number, played, looks_better } = &mut turning_point {
        let best = estimate(game.after(*number - 1), &[], budget);
        *looks_better = (best.cell != *played && !best.is_decisive).then_some(best.cell);
    }
    Review { mistakes, turning_point }
}

/// A proof for each position before a move, where one can be had. Late ones are easier, and
/// matter more.
fn prove_backwards(game: &Game, solver: &mut Solver, budget: &mut Budget) -> Vec<Option<Proof>> {
    let mut proofs = vec![None; game.plies()];
    let mut failures = 0;
    for ply in (0..game.plies()).rev() {
        proofs[ply] = budget.share(25, |budget| solver.prove(game.after(ply), budget)).ok();
        failures = if proofs[ply].is_none() { failures + 1 } else { 0 };
        if failures == 2 {
            break;
        }
    }
    let open = (0..game.plies()).rev().filter(|&ply| proofs[ply].is_none()).collect();
    _ = budget.in_rounds(open, |&ply, budget| {
        proofs[ply] = Some(solver.prove(game.after(ply), budget)?);
        Ok(Continue(()))
    });
    proofs
}

fn turning_point(
    game: &Game,
    outcomes: &[Option<Outcome>],
    mistakes: &[Mistake],
    pupil: Option<Mark>,
) -> TurningPoint {
    let Some(Outcome::Won(winner)) = game.outcome() else {
        let is_pupils = |mistake: &&Mistake| Some(Mark::after(mistake.number - 1)) == pupil;
        let missed_wins = || mistakes.iter().rev().filter(|mistake| mistake.had == Fate::Win);
        return match missed_wins().find(is_pupils).or(mistakes.last()) {
            Some(&mistake) => TurningPoint::Mistake(mistake),
            None if outcomes.iter().all(|&outcome| outcome == Some(Outcome::Draw)) => {
                TurningPoint::Flawless
            }
            None => TurningPoint::NoneFound,
        };
    };
    let Some(ply) = outcomes.iter().rposition(|&outcome| outcome != Some(Outcome::Won(winner)))
    else {
        return TurningPoint::WonFromTheStart(winner);
    };
    match (mistakes.iter().find(|mistake| mistake.number == ply + 1), game.moves().nth(ply)) {
        (Some(&mistake), _) => TurningPoint::Mistake(mistake),
        (None, Some(played)) => {
            TurningPoint::LostAfter { number: ply + 1, played, looks_better: None }
        }
        (None, None) => TurningPoint::NoneFound,
    }
}
