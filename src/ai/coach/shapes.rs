//! The shapes that players of five in a row have names for, with the marks that make them.
//!
//! A four is one mark short of a line and a three is two short, whatever K is. The searches read
//! patterns instead, which is faster but does not tell which marks make them.

use crate::game::{Cell, Mark, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// One more mark would make an open four.
    OpenThree,
    /// Open threes in two directions.
    DoubleThree,
    /// One cell would complete a line.
    Four,
    /// A four, and an open three in another direction.
    FourThree,
    /// An unbroken four that either end would complete.
    OpenFour,
    /// Any other two cells that would each complete a line.
    DoubleFour,
}

impl Shape {
    pub(super) fn is_fork(self) -> bool {
        matches!(self, Self::OpenFour | Self::DoubleFour)
    }

    /// Whether it holds two threats, so that no one block stops it.
    pub(super) fn is_double(self) -> bool {
        !matches!(self, Self::OpenThree | Self::Four)
    }
}

/// K cells in a row that one side could still fill.
struct OpenLine {
    cells: Vec<Cell>,
    gaps: Vec<Cell>,
    /// Under Renju: the point that would make an open four of it is forbidden, so it is no three.
    is_barred: bool,
}

impl OpenLine {
    fn marks(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(|cell| !self.gaps.contains(cell))
    }

    fn direction(&self) -> [u8; 2] {
        let (first, second) = (self.cells[0], self.cells[1]);
        [second.col().wrapping_sub(first.col()), second.row().wrapping_sub(first.row())]
    }

    /// Whether its marks lie in the line one step further too, so that they could grow at either end.
    fn is_open(&self, lines: &[Self]) -> bool {
        let follows = |next: &Self| next.cells.starts_with(&self.cells[1..]);
        lines.iter().any(|next| follows(next) && next.marks().eq(self.marks()))
    }
}

/// What `mark` would make on a free cell, short of a line, and the marks of that shape.
pub(super) fn made_at(position: &Position, mark: Mark, cell: Cell) -> Option<(Shape, Vec<Cell>)> {
    if position.foul_by(mark, cell).is_some() {
        return None;
    }
    let mut lines = nearly_full_lines(position, mark, Some(cell));
    lines.retain(|line| line.cells.contains(&cell));
    if lines.iter().any(|line| line.gaps.is_empty()) {
        return None;
    }
    let fours: Vec<_> = lines.iter().filter(|line| line.gaps.len() == 1).collect();
    let mut threes: Vec<_> = open_threes_among(&lines).collect();
    threes.retain(|three| fours.iter().all(|four| four.direction() != three.direction()));
    let (shape, parts) = match (&fours[..], &threes[..]) {
        ([], []) => return None,
        ([], [first, rest @ ..]) if rest.iter().any(|r| r.direction() != first.direction()) => {
            (Shape::DoubleThree, threes)
        }
        ([], _) => (Shape::OpenThree, threes),
        _ if fours.iter().any(|four| four.is_open(&lines)) => (Shape::OpenFour, fours),
        ([first, rest @ ..], _) if rest.iter().any(|other| other.gaps != first.gaps) => {
            (Shape::DoubleFour, fours)
        }
        (_, []) => (Shape::Four, fours),
        _ => (Shape::FourThree, [fours, threes].concat()),
    };
    Some((shape, parts.into_iter().flat_map(OpenLine::marks).collect()))
}

/// The marks of each open three that `mark` has.
pub(super) fn open_threes(position: &Position, mark: Mark) -> Vec<Vec<Cell>> {
    let lines = nearly_full_lines(position, mark, None);
    open_threes_among(&lines).map(|three| three.marks().collect()).collect()
}

fn open_threes_among(lines: &[OpenLine]) -> impl Iterator<Item = &OpenLine> {
    // Where three make a line this would be a lone mark, which nobody calls a shape.
    let is_three = |line: &OpenLine| line.gaps.len() == 2 && line.cells.len() > 3;
    lines.iter().filter(move |line| is_three(line) && line.is_open(lines) && !line.is_barred)
}

/// The open lines that lack at most two marks, once `mark` also has `placed`.
fn nearly_full_lines(position: &Position, mark: Mark, placed: Option<Cell>) -> Vec<OpenLine> {
    let is_gap = |cell: &Cell| Some(*cell) != placed && position.mark_at(*cell).is_none();
    // A stone that the other side only might have placed is left out of the foul test.
    let after = placed.filter(|_| position.to_move() == mark).and_then(|it| position.play(it).ok());
    let is_forbidden = |gap| after.as_ref().unwrap_or(position).foul_by(mark, gap).is_some();
    (position.open_lines(mark))
        .filter(|line| line.cells().filter(is_gap).nth(2).is_none())
        .map(|line| OpenLine {
            cells: line.cells().collect(),
            gaps: line.cells().filter(is_gap).collect(),
            is_barred: line.cells().filter(is_gap).last().is_some_and(is_forbidden),
        })
        .collect()
}
