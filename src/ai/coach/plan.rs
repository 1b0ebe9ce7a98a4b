//! How a proven win goes, as a teacher would tell it. It is read off the winning line.

use super::hint::fork_lines;
use super::shapes::{Shape, made_at};
use super::tactics::forbidden_block;
use crate::game::{Cell, Kind, Outcome, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    /// The winner's first move.
    pub from: Cell,
    pub approach: Approach,
    /// `None` where the line stops short of one.
    pub point: Option<Point>,
    /// The winner's moves up to the point, and that one.
    pub moves: u8,
}

/// The winner's moves before the point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Approach {
    /// There are none.
    Direct,
    /// Each forces a block.
    Fours,
    Attack,
}

/// What leaves the loser without a defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Point {
    /// This move ends the game.
    Line(Cell),
    /// Two threats, on a board too small for shapes to have names.
    Fork(Cell),
    Shape(Shape, Cell),
    /// Under Renju, the only block is this forbidden point.
    Foul(Cell),
}

/// One of the winner's moves.
struct Attack {
    ply: usize,
    is_a_four: bool,
    /// With the marks that make it.
    point: Option<(Point, Vec<Cell>)>,
}

impl Plan {
    /// `line` wins for the player to move. Also returns the line up to its point, and the marks
    /// that make the point.
    pub(super) fn of(position: &Position, line: &[Cell]) -> Option<(Self, Vec<Cell>, Vec<Cell>)> {
        let from = *line.first().filter(|_| position.variant().kind() != Kind::Misere)?;
        let attacks = attacks(position, line);
        // An open four is only the fruit of a four-three or a double three, and a line of any of them.
        let telling = |attack: &&Attack| match attack.point {
            None => 0,
            Some((Point::Line(_), _)) => 1,
            Some((Point::Shape(Shape::OpenFour, _), _)) => 2,
            Some((Point::Shape(..) | Point::Fork(_), _)) => 3,
            Some((Point::Foul(_), _)) => 4,
        };
        let last = attacks.iter().max_by_key(telling)?;
        let mut lead_up = attacks.iter().take_while(|attack| attack.ply <= last.ply);
        let approach = match last.point {
            Some(_) if last.ply == 0 => Approach::Direct,
            Some(_) if lead_up.all(|attack| attack.is_a_four) => Approach::Fours,
            _ => Approach::Attack,
        };
        let (point, marks) = last.point.clone().unzip();
        Some((
            Self { from, approach, point, moves: (last.ply / 2 + 1) as u8 },
            line[..=last.ply].to_vec(),
            marks.unwrap_or_default(),
        ))
    }
}

fn attacks(start: &Position, line: &[Cell]) -> Vec<Attack> {
    let (winner, mut before, mut attacks) = (start.to_move(), *start, Vec::new());
    for (ply, &cell) in line.iter().enumerate() {
        let Ok(after) = before.play(cell) else { break };
        if before.to_move() == winner {
            let is_a_four = before.ultimate().is_none() && !after.winning_cells(winner).is_empty();
            attacks.push(Attack { ply, is_a_four, point: point(&before, cell, &after) });
        }
        before = after;
    }
    attacks
}

fn point(before: &Position, cell: Cell, after: &Position) -> Option<(Point, Vec<Cell>)> {
    let me = before.to_move();
    if after.outcome() == Some(Outcome::Won(me)) {
        return Some((Point::Line(cell), after.winning_line()));
    }
    if before.ultimate().is_some() {
        return None;
    }
    if let Some(block) = forbidden_block(after) {
        let marks = [after.line_made(me, block), after.foul_stones(block)].concat();
        return Some((Point::Foul(block), marks));
    }
    match made_at(before, me, cell)? {
        (shape, marks) if before.board().has_stones() => {
            shape.is_double().then_some((Point::Shape(shape, cell), marks))
        }
        (shape, _) => shape.is_fork().then(|| (Point::Fork(cell), fork_lines(before, me, cell))),
    }
}
