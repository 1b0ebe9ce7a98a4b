//! What a parent would say about a game: how it was won, and what a mistake overlooked.

use super::Mistake;
use super::hint::{fork_lines, forks};
use super::shapes::{Shape, made_at};
use crate::game::{Cell, Game, Kind, Move, Outcome, Position};

/// The move that decided a game, and why it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finale {
    pub decisive: Move,
    pub how: How,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum How {
    /// The winner's move made more threats than one move can answer.
    DoubleThreat(Shape),
    /// The winner's move completed a line that could have been blocked.
    Unblocked,
    /// The winner's move took the third small board in a row.
    ThirdBoard,
    /// The loser's move made a line under the misère rule, with another cell to choose or without.
    MadeLine { had_choice: bool },
}

/// `None` unless the game was won on the board by its last move.
pub(crate) fn finale(game: &Game) -> Option<Finale> {
    let Outcome::Won(_) = game.outcome()? else { return None };
    let moves = Vec::from_iter(game.played());
    let last = *moves.last()?;
    let before = |played: Move| game.after(played.number - 1);
    let how = match game.position().variant().kind() {
        Kind::Misere => How::MadeLine { had_choice: !before(last).safe_cells().is_empty() },
        Kind::Ultimate => How::ThirdBoard,
        Kind::InARow | Kind::Renju => {
            let mut earlier = moves.iter().rev().step_by(2).skip(1).map(|&played| {
                (played, made_at(before(played), played.mark, played.cell).map(|(shape, _)| shape))
            });
            match (earlier.next(), earlier.next()) {
                // An open four is only the fruit of the four-three or double three before it.
                (
                    Some((_, Some(fork))),
                    Some((decisive, Some(shape @ (Shape::FourThree | Shape::DoubleThree)))),
                )
                | (Some((decisive, Some(shape @ fork))), _)
                    if fork.is_fork() =>
                {
                    return Some(Finale { decisive, how: How::DoubleThreat(shape) });
                }
                _ => How::Unblocked,
            }
        }
    };
    Some(Finale { decisive: last, how })
}

/// What a mistake overlooked, where that can be seen on the board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub slip: Slip,
    /// The lines that it is about.
    pub cells: Vec<Cell>,
}

/// Each has the cell that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    MissedWin(Cell),
    MissedBlock(Cell),
    /// The opponent's fork.
    AllowedFork(Cell),
    MissedFork(Cell),
}

impl Lesson {
    /// `before` is the position in which the mistake was made.
    pub(super) fn of(before: &Position, mistake: &Mistake) -> Option<Self> {
        match before.variant().kind() {
            Kind::InARow | Kind::Renju => {}
            Kind::Misere | Kind::Ultimate => return None,
        }
        let (me, after) = (mistake.mark, &before.play(mistake.played).ok()?);
        let lesson = |slip, cells| Some(Self { slip, cells });
        if let Some(&win) = before.winning_cells(me).first() {
            return lesson(Slip::MissedWin(win), before.line_made(me, win));
        }
        if let Some(&block) = after.winning_cells(!me).first() {
            return lesson(Slip::MissedBlock(block), after.line_made(!me, block));
        }
        let answer = mistake.refutation.as_ref().map(|answer| answer.cell);
        match answer.filter(|cell| forks(after, !me).contains(cell)) {
            Some(fork) => lesson(Slip::AllowedFork(fork), fork_lines(after, !me, fork)),
            None if forks(before, me).contains(&mistake.better) => {
                lesson(Slip::MissedFork(mistake.better), fork_lines(before, me, mistake.better))
            }
            None => None,
        }
    }
}
