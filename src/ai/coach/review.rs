//! Where a game was won and lost. Only what is proven is called a mistake.

use std::ops::ControlFlow::Continue;

use crate::ai::{Analysis, Budget, Chance, Engine, Limit, Moves, Priority, Request, Verdict};
use crate::game::{Cell, Fate, Game, Mark, Outcome};

/// The rest is for finding better moves.
const SHARE_FOR_PROOFS: u8 = 85;
/// What one position may take of what is left, on the first way back through the game.
const SHARE_FOR_A_POSITION: u8 = 25;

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

/// Judges the moves before the cursor. `pupil` is the side whose missed win matters most in a
/// drawn game.
pub(crate) fn review(game: &Game, pupil: Option<Mark>, limit: &Limit) -> Review {
    let (engine, budget) = (&mut Engine::default(), &mut Budget::new(limit));
    let mut outcomes =
        budget.share(SHARE_FOR_PROOFS, |budget| prove_backwards(game, engine, budget));
    outcomes.push(game.outcome());
    for ply in (0..game.plies()).rev() {
        // A move into a won position shows that the one before was won too.
        if outcomes[ply + 1] == Some(Outcome::Won(game.after(ply).to_move())) {
            outcomes[ply] = outcomes[ply + 1];
        }
    }

    let mut analyse = |ply: usize, priority| -> Analysis {
        engine.analyse(game.after(ply), Request::new(Moves::Best, priority), budget, |_| {})
    };
    let mistake = |(ply, played): (usize, Cell)| {
        let [had, got] = [outcomes[ply]?, outcomes[ply + 1]?]
            .map(|outcome| outcome.fate_of(game.after(ply).to_move()));
        let analysis = (got < had).then(|| analyse(ply, Priority::Proof))?;
        let better = analysis.best().filter(|_| analysis.value.is_some())?.cell;
        Some(Mistake { number: ply + 1, played, better, had, got })
    };
    let mistakes: Vec<_> = game.moves().enumerate().filter_map(mistake).collect();
    let mut turning_point = turning_point(game, &outcomes, &mistakes, pupil);
    if let TurningPoint::LostAfter { number, played, looks_better } = &mut turning_point {
        let analysis = analyse(*number - 1, Priority::Play);
        let has_hope = |verdict| match verdict {
            Verdict::Proven(_) => analysis.fate() != Some(Fate::Loss),
            Verdict::Estimated(chance) => chance > Chance::estimated(0.0),
        };
        let best = analysis.best().filter(|best| best.cell != *played && has_hope(best.verdict));
        *looks_better = best.map(|best| best.cell);
    }
    Review { mistakes, turning_point }
}

/// The proven outcome of each position before a move. Late ones are easier, and matter more.
fn prove_backwards(game: &Game, engine: &mut Engine, budget: &mut Budget) -> Vec<Option<Outcome>> {
    let mut prove = |ply, budget: &mut Budget| Ok(engine.prove(game.after(ply), budget)?.outcome);
    let mut outcomes = vec![None; game.plies()];
    for ply in (0..game.plies()).rev() {
        outcomes[ply] = budget.share(SHARE_FOR_A_POSITION, |budget| prove(ply, budget)).ok();
        if outcomes[ply..].starts_with(&[None, None]) {
            break;
        }
    }
    let open = (0..game.plies()).rev().filter(|&ply| outcomes[ply].is_none()).collect();
    _ = budget.in_rounds(open, |&ply, budget| {
        outcomes[ply] = Some(prove(ply, budget)?);
        Ok(Continue(()))
    });
    outcomes
}

fn turning_point(
    game: &Game,
    outcomes: &[Option<Outcome>],
    mistakes: &[Mistake],
    pupil: Option<Mark>,
) -> TurningPoint {
    let Some(Outcome::Won(winner)) = game.outcome() else {
        let is_pupils =
            |mistake: &&Mistake| Some(game.after(mistake.number - 1).to_move()) == pupil;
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
