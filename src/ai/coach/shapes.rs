//! The shapes that players of five in a row have names for, with the marks that make them.
//!
//! A four is one mark short of a line and a three is two short, whatever K is. The searches have
//! their own reader, which is faster but knows no marks and draws its lines a little differently.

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
}

/// K cells in a row that one side could still fill.
struct Window {
    cells: Vec<Cell>,
    gaps: Vec<Cell>,
}

impl Window {
    fn marks(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(|cell| !self.gaps.contains(cell))
    }

    fn direction(&self) -> [u8; 2] {
        let (first, second) = (self.cells[0], self.cells[1]);
        [second.col().wrapping_sub(first.col()), second.row().wrapping_sub(first.row())]
    }

    /// Whether its marks lie in the next window too, so that they could grow at either end.
    fn is_open(&self, windows: &[Self]) -> bool {
        let follows = |next: &Self| next.cells.starts_with(&self.cells[1..]);
        windows.iter().any(|next| follows(next) && next.marks().eq(self.marks()))
    }
}

/// What `mark` would make on a free cell, short of a line, and the marks of that shape.
pub(super) fn made_at(position: &Position, mark: Mark, cell: Cell) -> Option<(Shape, Vec<Cell>)> {
    let mut windows = windows(position, mark, Some(cell));
    windows.retain(|window| window.cells.contains(&cell));
    if windows.iter().any(|window| window.gaps.is_empty()) {
        return None;
    }
    let fours: Vec<_> = windows.iter().filter(|window| window.gaps.len() == 1).collect();
    let mut threes: Vec<_> = open_threes_among(&windows).collect();
    threes.retain(|three| fours.iter().all(|four| four.direction() != three.direction()));
    let (shape, parts) = match (&fours[..], &threes[..]) {
        ([], []) => return None,
        ([], [first, rest @ ..]) if rest.iter().any(|r| r.direction() != first.direction()) => {
            (Shape::DoubleThree, threes)
        }
        ([], _) => (Shape::OpenThree, threes),
        _ if fours.iter().any(|four| four.is_open(&windows)) => (Shape::OpenFour, fours),
        ([first, rest @ ..], _) if rest.iter().any(|other| other.gaps != first.gaps) => {
            (Shape::DoubleFour, fours)
        }
        (_, []) => (Shape::Four, fours),
        _ => (Shape::FourThree, [fours, threes].concat()),
    };
    Some((shape, parts.into_iter().flat_map(Window::marks).collect()))
}

/// The marks of each open three that `mark` has.
pub(super) fn open_threes(position: &Position, mark: Mark) -> Vec<Vec<Cell>> {
    let windows = windows(position, mark, None);
    open_threes_among(&windows).map(|three| three.marks().collect()).collect()
}

fn open_threes_among(windows: &[Window]) -> impl Iterator<Item = &Window> {
    // Where three make a line this would be a lone mark, which nobody calls a shape.
    let is_three = |window: &Window| window.gaps.len() == 2 && window.cells.len() > 3;
    windows.iter().filter(move |window| is_three(window) && window.is_open(windows))
}

/// Those that lack at most two marks, once `mark` also has `placed`.
fn windows(position: &Position, mark: Mark, placed: Option<Cell>) -> Vec<Window> {
    let is_gap = |cell: &Cell| Some(*cell) != placed && position.mark_at(*cell).is_none();
    (position.open_lines(mark))
        .filter(|line| line.cells().filter(is_gap).nth(2).is_none())
        .map(|line| Window {
            cells: line.cells().collect(),
            gaps: line.cells().filter(is_gap).collect(),
        })
        .collect()
}
