//! Whether a move does what a puzzle asks, and if not, why.

use super::{LENGTHS, fours, limit_of, must_block};
use crate::ai::boards::ordering;
use crate::ai::coach::Hint;
use crate::ai::schedule::puzzles as schedule;
use crate::ai::{Budget, Engine, Limit, Moves, Priority, Request, Spent};
use crate::game::{Cell, Fate, Outcome, Position};

const ANSWER: Request = Request::new(Moves::Best, Priority::Proof).with_whole_line();

/// What a move has to do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Aim {
    /// Leave a win within so many plies. The stored solution has no say in that.
    WinWithin(u16),
    /// Be a four, and leave a win by fours in so many more moves.
    FoursWithin(u8),
    /// Be one of these, since every other move was proven to lose when the puzzle was made.
    Hold(Vec<Cell>),
}

impl Aim {
    /// Whether the move that led to `after` finishes the puzzle. That takes no search.
    pub fn is_met(&self, after: &Position) -> bool {
        match self {
            Self::Hold(defences) => after.last_move().is_some_and(|it| defences.contains(&it)),
            _ => after.outcome() == Some(Outcome::Won(!after.to_move())),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Judgement {
    /// With the rest of a win, from the most stubborn defence on.
    Right(Vec<Cell>),
    /// It is proven to win, but not within the count.
    Slower,
    /// It is proven to miss its aim. Unless the game is over, this answer shows why.
    Wrong(Option<Hint>),
    Unsettled,
    /// A win by fours was asked for, and the move is no four.
    NoFour,
}

/// `after` is the position that the move led to.
pub(crate) fn judge(after: &Position, aim: &Aim, limit: &Limit) -> Judgement {
    match aim {
        _ if aim.is_met(after) => Judgement::Right(Vec::new()),
        Aim::WinWithin(plies) => {
            let limit = limit_of(schedule::NODES_TO_JUDGE, limit);
            try_to_judge(after, *plies, &mut Budget::new(&limit)).unwrap_or(Judgement::Unsettled)
        }
        Aim::FoursWithin(moves) => {
            let limit = limit_of(schedule::NODES_TO_JUDGE, limit);
            judge_four(after, *moves, &mut Budget::new(&limit)).unwrap_or(Judgement::Unsettled)
        }
        Aim::Hold(_) => Judgement::Wrong(winning_answer(after, limit)),
    }
}

fn judge_four(after: &Position, moves: u8, budget: &mut Budget) -> Result<Judgement, Spent> {
    let engine = &mut Engine::default();
    Ok(if after.outcome().is_some() {
        Judgement::Wrong(None)
    } else if !must_block(after) {
        Judgement::NoFour
    } else if let Some(rest) = fours::after_a_four(after, moves, engine, budget)? {
        Judgement::Right(rest)
    } else if fours::after_a_four(after, 2 * LENGTHS.end(), engine, budget)?.is_some() {
        Judgement::Slower
    } else {
        let five = after.winning_cells(after.to_move()).pop();
        Judgement::Wrong(Some(Hint::bare(five.unwrap_or_else(|| fours::defence(after)))))
    })
}

fn winning_answer(after: &Position, limit: &Limit) -> Option<Hint> {
    let limit = limit_of(schedule::NODES_FOR_AN_ANSWER, limit);
    let analysis = Engine::default().analyse(after, ANSWER, &mut Budget::new(&limit), |_| {});
    let best = analysis.best()?;
    (best.verdict.fate(after.to_move()) == Some(Fate::Win)).then(|| Hint::of(after, best))
}

fn try_to_judge(after: &Position, plies: u16, budget: &mut Budget) -> Result<Judgement, Spent> {
    let (player, engine) = (!after.to_move(), &mut Engine::default());
    if let Some(line) = engine.fastest_line(after, player, plies, budget)? {
        return Ok(Judgement::Right(line));
    }
    let analyse = |budget: &mut Budget| Ok(engine.analyse(after, ANSWER, budget, |_| {}));
    let Some(analysis) = budget.slice(schedule::NODES_FOR_AN_ANSWER, analyse)? else {
        return Err(Spent);
    };
    if analysis.value.is_some_and(|value| value.outcome == Outcome::Won(player)) {
        return Ok(Judgement::Slower);
    }
    // The engine's choice may be a mere estimate, so each answer is put to the proof.
    let best = analysis.best();
    for cell in best.map(|best| best.cell).into_iter().chain(ordering::ranked(after)) {
        let Ok(next) = after.play(cell) else { continue };
        if engine.fastest_win(&next, player, plies.saturating_sub(1), budget)?.is_none() {
            let answer = best.filter(|best| best.cell == cell);
            return Ok(Judgement::Wrong(Some(
                answer.map_or(Hint::bare(cell), |it| Hint::of(after, it)),
            )));
        }
    }
    Ok(Judgement::Wrong(None))
}
