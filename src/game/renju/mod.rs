//! Renju's fouls: the stones that Black may not play.
//!
//! A *four* is four black stones that one more turns into exactly five. A *straight four* is an
//! unbroken one with two such points. A *three* is three stones that one more turns into a straight
//! four, on a point that makes no five and is no foul itself, so the test is recursive.

mod opening;

use super::board::DIRECTIONS;
use super::{Bits, Board, Cell, WORDS_FOR_ANY_BOARD};

#[cfg(test)]
pub(crate) mod referee;
#[cfg(test)]
mod tests;

/// Why a point is forbidden. A stone that makes exactly five is never a foul.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Foul {
    /// Six or more in a row.
    Overline,
    DoubleFour,
    DoubleThree,
}

/// A set of points by [`Board::index`].
type Cells = Bits<WORDS_FOR_ANY_BOARD>;

/// All that a foul depends on.
#[derive(Clone, Copy)]
pub(crate) struct Stones {
    pub board: Board,
    pub black: Cells,
    pub white: Cells,
}

/// Whether Black may play on a point.
#[derive(Clone, Copy)]
pub(crate) struct Ruling {
    pub is_forbidden: bool,
    /// A forbidden point stays so whatever stones are added outside these cells, and an allowed one
    /// whatever white stones are.
    pub grounds: Cells,
}

impl Stones {
    /// What is wrong with a black stone on this point.
    pub fn foul(&self, point: Cell) -> Option<Foul> {
        self.foul_with_lines(point, &mut |_| {}).map(|(foul, _)| foul)
    }

    /// Whether the point is forbidden, with what that rests on.
    pub fn ruling(&self, point: Cell) -> Ruling {
        let mut asked = Vec::new();
        let is_forbidden = self.foul_with_lines(point, &mut |it| asked.push(it)).is_some();
        // A white stone makes no four and no three. It can make a foul only by lifting the one that
        // kept a three from counting, and then the test has asked about that point too.
        if !is_forbidden && asked.len() == 1 {
            return Ruling { is_forbidden, grounds: Cells::EMPTY };
        }
        let steps = |n: i8| DIRECTIONS.map(|(dx, dy)| (n * dx, n * dy));
        let seen_from = |from: Cell| {
            (-REACH..=REACH).flat_map(steps).filter_map(move |step| self.board.step(from, step))
        };
        let seen = asked.into_iter().flat_map(seen_from);
        Ruling { is_forbidden, grounds: seen.map(|cell| self.board.index(cell)).collect() }
    }

    /// How many more black stones it takes at the least to make this point a foul. `None` if no
    /// number would do.
    pub fn stones_short_of_a_foul(&self, point: Cell) -> Option<u32> {
        /// Two threes take so many beside the stone itself, and no other foul takes fewer.
        const FEWEST: u32 = 4;
        let lines = DIRECTIONS.map(|direction| self.line(point, direction));
        let with_room_for = |length| lines.iter().filter(move |it| it.room() >= length);
        let can_foul = with_room_for(5).count() > 1 || with_room_for(6).count() > 0;
        let stones: u32 = with_room_for(5).map(|line| line.black.count_ones() - 1).sum();
        can_foul.then_some(FEWEST.saturating_sub(stones))
    }

    /// The other black stones that make the point a foul.
    pub fn foul_stones(&self, point: Cell) -> Vec<Cell> {
        let Some((_, lines)) = self.foul_with_lines(point, &mut |_| {}) else { return Vec::new() };
        let stones = |(bits, (dx, dy)): (Points, (i8, i8))| {
            let offsets = (-REACH..=REACH).filter(move |&it| it != 0 && bits & point_at(it) != 0);
            offsets.filter_map(move |it| self.board.step(point, (it * dx, it * dy)))
        };
        lines.into_iter().zip(DIRECTIONS).flat_map(stones).collect()
    }

    /// With the stones that take part, in each direction. `asked` hears of each point whose lines
    /// are read.
    fn foul_with_lines(
        &self,
        point: Cell,
        asked: &mut impl FnMut(Cell),
    ) -> Option<(Foul, [Points; 4])> {
        asked(point);
        let lines = DIRECTIONS.map(|direction| self.line(point, direction));
        let runs = lines.map(|line| run(line.black));
        if runs.iter().any(|run| run.count_ones() == 5) {
            return None;
        }
        if runs.iter().any(|run| run.count_ones() > 5) {
            return Some((Foul::Overline, runs.map(|it| if it.count_ones() > 5 { it } else { 0 })));
        }
        let fours = lines.map(Line::fours);
        if fours.iter().map(|&(count, _)| count).sum::<u32>() > 1 {
            return Some((Foul::DoubleFour, fours.map(|(_, stones)| stones)));
        }
        // Most points are settled here, before any recursion.
        if lines.iter().filter(|line| line.straight_fours().next().is_some()).count() < 2 {
            return None;
        }
        let with_stone = Self { black: self.black.with(self.board.index(point)), ..*self };
        let threes: [Points; 4] = std::array::from_fn(|at| {
            let (dx, dy) = DIRECTIONS[at];
            let mut may_play = |offset: i8| {
                let next = self.board.step(point, (offset * dx, offset * dy));
                next.is_some_and(|next| {
                    with_stone.foul_with_lines(next, asked).is_none()
                        && !with_stone.makes_five(next)
                })
            };
            let four = lines[at].straight_fours().find(|&(offset, _)| may_play(offset));
            four.map_or(0, |(offset, four)| four & !point_at(offset))
        });
        (threes.iter().filter(|&&three| three != 0).count() > 1)
            .then_some((Foul::DoubleThree, threes))
    }

    fn makes_five(&self, point: Cell) -> bool {
        DIRECTIONS.into_iter().any(|it| run(self.line(point, it).black).count_ones() == 5)
    }

    /// The line through `point`, as it would be with a black stone there.
    fn line(&self, point: Cell, (dx, dy): (i8, i8)) -> Line {
        let mut line = Line { black: point_at(0), free: 0 };
        for way in [-1, 1] {
            for offset in (1..=REACH).map(|distance| way * distance) {
                let Some(cell) = self.board.step(point, (offset * dx, offset * dy)) else { break };
                match self.board.index(cell) {
                    at if self.black.contains(at) => line.black |= point_at(offset),
                    at if self.white.contains(at) => break,
                    _ => line.free |= point_at(offset),
                }
            }
        }
        line
    }
}

/// A five reaches four points from a stone in it, and one point more shows that it is no six.
const REACH: i8 = 5;

/// Points on one line, a bit each, with the point that is being tested in the middle.
type Points = u16;

fn point_at(offset: i8) -> Points {
    1 << (REACH + offset)
}

/// The unbroken run of these stones through the middle.
fn run(stones: Points) -> Points {
    let after = (stones >> REACH).trailing_ones();
    let before = (stones << (Points::BITS - REACH as u32)).leading_ones();
    ((1 << (before + after)) - 1) << (REACH as u32 - before)
}

#[derive(Clone, Copy)]
struct Line {
    black: Points,
    free: Points,
}

impl Line {
    /// How many points in a row are not White's.
    fn room(self) -> u32 {
        (self.black | self.free).count_ones()
    }

    /// Each free point that would make a run of this length through the middle, with that run.
    fn extensions(self, length: u32) -> impl Iterator<Item = (i8, Points)> {
        let run = run(self.black);
        let first = run.trailing_zeros() as i8 - REACH;
        let ends = [first - 1, first + run.count_ones() as i8];
        let free_ends =
            ends.into_iter().filter(move |&it| it.abs() <= REACH && self.free & point_at(it) != 0);
        let runs = free_ends.map(move |end| (end, self::run(self.black | point_at(end))));
        runs.filter(move |(_, longer)| longer.count_ones() == length)
    }

    /// How many fours run through the middle, and their stones.
    fn fours(self) -> (u32, Points) {
        let fives = self.extensions(5);
        let (points, stones) =
            fives.fold((0, 0), |(count, all), (_, five)| (count + 1, all | five));
        // Both points of a straight four complete the same four stones.
        let is_unbroken = run(self.black).count_ones() == 4;
        (if is_unbroken { points.min(1) } else { points }, stones & self.black)
    }

    /// Each point that would make a straight four through the middle, with that four.
    fn straight_fours(self) -> impl Iterator<Item = (i8, Points)> {
        self.extensions(4).filter(move |&(offset, _)| {
            Self { black: self.black | point_at(offset), ..self }.extensions(5).count() == 2
        })
    }
}
