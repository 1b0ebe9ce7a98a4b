//! A slow judge of fouls that follows the rules word for word, and shares nothing with the fast one.

use std::collections::BTreeSet;

use crate::game::{Board, Cell, Mark};

const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// Fours or threes, each as its stones.
type Shapes = BTreeSet<BTreeSet<Cell>>;

#[derive(Clone)]
pub struct Referee {
    pub board: Board,
    /// In reading order.
    pub stones: Vec<Option<Mark>>,
}

impl Referee {
    pub fn is_forbidden(&self, point: Cell) -> bool {
        let after = self.with_black(point);
        let runs = DIRECTIONS.map(|direction| after.run(point, direction).len());
        if runs.contains(&5) {
            return false;
        }
        let count = |shapes: fn(&Self, Cell, (i8, i8)) -> Shapes| -> usize {
            DIRECTIONS.iter().map(|&direction| shapes(&after, point, direction).len()).sum()
        };
        runs.iter().any(|&length| length > 5) || count(Self::fours) > 1 || count(Self::threes) > 1
    }

    pub fn at(&self, point: Cell) -> Option<Mark> {
        self.stones[self.board.index(point)]
    }

    fn with_black(&self, point: Cell) -> Self {
        let mut next = self.clone();
        next.stones[self.board.index(point)] = Some(Mark::X);
        next
    }

    fn run(&self, point: Cell, (dx, dy): (i8, i8)) -> BTreeSet<Cell> {
        let is_black = |cell: &Cell| self.at(*cell) == Some(Mark::X);
        let ray = |way: i8| {
            (0..).map_while(move |n: i8| {
                self.board.step(point, (n * way * dx, n * way * dy)).filter(is_black)
            })
        };
        ray(1).chain(ray(-1)).collect()
    }

    /// Each free point that would give `point` a run of this length, with the run's other stones.
    fn completions(
        &self,
        point: Cell,
        (dx, dy): (i8, i8),
        length: usize,
    ) -> Vec<(Cell, BTreeSet<Cell>)> {
        let near = (-4..=4).filter_map(|n| self.board.step(point, (n * dx, n * dy)));
        let completes = |free: Cell| {
            let mut run = self.with_black(free).run(point, (dx, dy));
            (run.len() == length && run.remove(&free)).then_some((free, run))
        };
        near.filter(|&cell| self.at(cell).is_none()).filter_map(completes).collect()
    }

    /// Four stones that one more turns into exactly five.
    fn fours(&self, point: Cell, direction: (i8, i8)) -> Shapes {
        self.completions(point, direction, 5).into_iter().map(|(_, four)| four).collect()
    }

    /// Three stones that one more makes a straight four, on a point that makes no five and is no foul.
    fn threes(&self, point: Cell, direction: (i8, i8)) -> Shapes {
        let counts = |&(free, _): &(Cell, _)| {
            let four = self.with_black(free);
            four.completions(point, direction, 5).len() == 2
                && DIRECTIONS.iter().all(|&other| four.run(free, other).len() != 5)
                && !self.is_forbidden(free)
        };
        self.completions(point, direction, 4).into_iter().filter(counts).map(|(_, it)| it).collect()
    }
}
