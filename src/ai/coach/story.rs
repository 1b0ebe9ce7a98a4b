//! How a game was won, as a parent would tell it.

use super::shapes::{Shape, made_at};
use super::tactics::forbidden_block;
use crate::game::{Cell, DIRECTIONS, Foul, Game, Kind, Mark, Move, Outcome};

/// The move that decided a game, and why it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finale {
    pub decisive: Move,
    pub how: How,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum How {
    /// The winner's move left more threats than one move can answer, in this shape if it has a name.
    DoubleThreat(Option<Shape>),
    /// The winner's move completed a line, though the loser could have done so first.
    Race,
    /// The winner's move completed a line that could have been blocked.
    Unblocked,
    /// The same, with a move between marks that were there.
    Gap,
    /// Under Renju, White's move made a four whose block, on this cell, was forbidden.
    ForbiddenBlock(Cell),
    /// The loser's move was this foul.
    Fouled(Foul),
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
    // Whether Black then fouls or lets White make five, the game was lost to the four.
    let four = moves.iter().rev().find(|it| it.mark == Mark::O && it.number < last.number);
    if let Some((&decisive, block)) =
        four.and_then(|it| Some((it, forbidden_block(game.after(it.number))?)))
    {
        return Some(Finale { decisive, how: How::ForbiddenBlock(block) });
    }
    if let Some(foul) = game.position().foul() {
        return Some(Finale { decisive: last, how: How::Fouled(foul) });
    }
    let how = match game.position().variant().kind() {
        Kind::Misere => How::MadeLine { had_choice: !before(last).safe_cells().is_empty() },
        Kind::Ultimate => How::ThirdBoard,
        Kind::InARow | Kind::Renju => return Some(of_a_line(game, &moves, last)),
    };
    Some(Finale { decisive: last, how })
}

/// Looks for the move after which the loser could no longer stop the line that `last` completed.
fn of_a_line(game: &Game, moves: &[Move], last: Move) -> Finale {
    let before = |played: Move| game.after(played.number - 1);
    let shape = |played: Move| made_at(before(played), played.mark, played.cell).map(|it| it.0);
    let loser_could_win =
        |played: Move| !game.after(played.number).winning_cells(!played.mark).is_empty();
    let mut winners_moves = moves.iter().copied().rev().step_by(2).skip(1);
    let Some(threat) = winners_moves.next() else {
        return unblocked(game, last);
    };
    if loser_could_win(threat) {
        return Finale { decisive: last, how: How::Race };
    }
    if game.after(threat.number).winning_cells(threat.mark).len() < 2 {
        return unblocked(game, last);
    }
    // An open four is only the fruit of a four-three or a double three before it.
    if let Some(earlier) = winners_moves.next().filter(|&it| !loser_could_win(it))
        && let Some(double @ (Shape::FourThree | Shape::DoubleThree)) = shape(earlier)
    {
        return Finale { decisive: earlier, how: How::DoubleThreat(Some(double)) };
    }
    Finale { decisive: threat, how: How::DoubleThreat(shape(threat).filter(|it| it.is_fork())) }
}

fn unblocked(game: &Game, last: Move) -> Finale {
    let position = game.position();
    let line = position.winning_line();
    let is_in_line =
        |step| position.board().step(last.cell, step).is_some_and(|cell| line.contains(&cell));
    let is_gap = DIRECTIONS
        .into_iter()
        .any(|(across, down)| is_in_line((across, down)) && is_in_line((-across, -down)));
    Finale { decisive: last, how: if is_gap { How::Gap } else { How::Unblocked } }
}
