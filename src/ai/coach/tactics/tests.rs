//! Each word against its plain definition, worked out from the marks alone.

use std::collections::BTreeSet;

use itertools::iproduct;

use super::*;
use crate::ai::{Choice, Difficulty, Limit, choose};
use crate::game::{BlockState, DIRECTIONS, Mark, Outcome, Rule};
use crate::keyword::Keyword;
use crate::testing::*;

/// One side's marks and the free cells, which can be changed out of turn.
#[derive(Clone)]
struct Side {
    board: Board,
    is_exact: bool,
    own: BTreeSet<Cell>,
    free: BTreeSet<Cell>,
}

impl Side {
    fn of(position: &Position, mark: Mark) -> Self {
        let board = position.board();
        let holding = |what| board.cells().filter(|&cell| position.mark_at(cell) == what).collect();
        let is_exact = position.rule() == Rule::Exact;
        Self { board, is_exact, own: holding(Some(mark)), free: holding(None) }
    }

    fn with(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        next.own.extend(next.free.take(&cell));
        next
    }

    /// The unbroken run of own marks through a cell, and the cells just beyond its ends.
    fn run(&self, cell: Cell, (across, down): (i8, i8)) -> (u8, [Option<Cell>; 2]) {
        let mut length = 1;
        let ends = [(across, down), (-across, -down)].map(|step| {
            let mut at = self.board.step(cell, step);
            while let Some(own) = at.filter(|at| self.own.contains(at)) {
                (at, length) = (self.board.step(own, step), length + 1);
            }
            at
        });
        (length, ends)
    }

    fn completes(&self, cell: Cell, way: (i8, i8)) -> bool {
        let (length, k) = (self.run(cell, way).0, self.board.k());
        self.free.contains(&cell) && (length == k || length > k && !self.is_exact)
    }

    fn winning_cells(&self) -> usize {
        self.free
            .iter()
            .filter(|&&cell| DIRECTIONS.iter().any(|&way| self.completes(cell, way)))
            .count()
    }

    fn is_open_four(&self, cell: Cell, way: (i8, i8)) -> bool {
        let (length, ends) = self.run(cell, way);
        length + 1 == self.board.k()
            && ends.iter().all(|end| end.is_some_and(|end| self.completes(end, way)))
    }

    /// The directions in which one more mark would make an open four through the cell.
    fn open_threes(&self, cell: Cell) -> usize {
        let is_open = |&&way: &&(i8, i8)| {
            let near = (-8..=8).filter_map(|far| self.board.step(cell, (way.0 * far, way.1 * far)));
            near.filter(|at| self.free.contains(at)).any(|at| self.with(at).is_open_four(cell, way))
        };
        DIRECTIONS.iter().filter(is_open).count()
    }

    fn would_make(&self, shape: Shape, cell: Cell) -> bool {
        let after = self.with(cell);
        let (before, now) = (self.winning_cells(), after.winning_cells());
        // A four may share its cell with an older one, or under the exact rule spoil one.
        let has_new = |count: usize| {
            if before == 0 { now == count || count > 1 && now > 1 } else { now >= count }
        };
        match shape {
            Shape::OpenThree => after.open_threes(cell) >= 1,
            Shape::DoubleThree => after.open_threes(cell) >= 2,
            Shape::Four => has_new(1),
            Shape::FourThree => has_new(1) && after.open_threes(cell) >= 1,
            Shape::OpenFour => DIRECTIONS.iter().any(|&way| after.is_open_four(cell, way)),
            Shape::DoubleFour => has_new(2),
        }
    }
}

/// The cells where `mark` would take a small board, with whether that would win the game.
fn takings(position: &Position, mark: Mark) -> Vec<(Block, bool)> {
    let is_line = |has: &dyn Fn(u8) -> bool| {
        Board::CLASSIC.lines().any(|line| line.cells().all(|at| has(at.row() * 3 + at.col())))
    };
    let blocks = position.blocks();
    let is_open = |&&(_, state): &&(Block, BlockState)| {
        matches!(state, BlockState::Idle | BlockState::Playable)
    };
    let can_take = |block: Block| {
        let free = block.cells().filter(|&cell| position.mark_at(cell).is_none());
        free.into_iter().any(|cell| {
            is_line(&|at| block.cell(at) == cell || position.mark_at(block.cell(at)) == Some(mark))
        })
    };
    let wins = |block: Block| {
        is_line(&|at| at == block.0 || blocks[usize::from(at)].1 == BlockState::Won(mark))
    };
    blocks
        .iter()
        .filter(is_open)
        .filter(|(block, _)| can_take(*block))
        .map(|&(block, _)| (block, wins(block)))
        .collect()
}

fn is_true(motif: Motif, cells: &[Cell], before: &Position, cell: Cell) -> bool {
    let (me, after, here) = (before.to_move(), before.play(cell).unwrap(), Block::of(cell));
    let ([old, new], state) =
        ([before, &after].map(|at| Side::of(at, !me)), || BlockState::at(cell, &after.blocks()));
    let can_take = |at: &Position, block| takings(at, !me).iter().any(|&(other, _)| other == block);
    match motif {
        Motif::Makes(shape) => Side::of(before, me).would_make(shape, cell),
        Motif::Prevents(shape) => old.would_make(shape, cell),
        Motif::Unblockable(block) => {
            after.winning_cells(me) == [block] && after.forbidden_cells().contains(&block)
        }
        Motif::Blocks(Shape::Four) => old.winning_cells() > 0 && new.winning_cells() == 0,
        Motif::Blocks(_) | Motif::BlocksOneThree => {
            let has_another = new.own.iter().any(|&mark| new.open_threes(mark) > 0);
            cells.iter().any(|&mark| new.open_threes(mark) < old.open_threes(mark))
                && (has_another || motif != Motif::BlocksOneThree)
        }
        Motif::TakesBlock => state() == Some(BlockState::Won(me)),
        Motif::SavesBlock => can_take(before, here) && !can_take(&after, here),
        Motif::ThreatensGame => takings(&after, me).iter().any(|&(_, wins)| wins),
        Motif::SendsToHarmlessBlock => after.successors().all(|(cell, next)| {
            BlockState::at(cell, &next.blocks()) != Some(BlockState::Won(!me))
                && next.outcome() != Some(Outcome::Won(!me))
        }),
        Motif::GivesFreeChoice => after.destination() == Some(Destination::AnyOpenBlock),
    }
}

#[test]
fn every_word_is_true_of_its_move_and_each_comes_up() {
    let boards = ["7x7x4", "9x9x5", "11x11x5", "10x10x6", "5x4x3", "ultimate"];
    let levels = [Difficulty::Random, Difficulty::Beginner, Difficulty::Heuristic];
    let mut seen = BTreeSet::new();
    for (game, (board, &rule, _)) in (0..).zip(iproduct!(boards, Rule::ALL, 0..8)) {
        let mut position = position_on(board, rule, "");
        for (seed, level) in (game * 50..game * 50 + 50).zip(levels.into_iter().cycle()) {
            let Some(Choice { cell, .. }) = choose(&position, level, seed, &Limit::none()) else {
                break;
            };
            for Tactic { motif, cells } in tactics(&position, cell) {
                assert!(is_true(motif, &cells, &position, cell), "{motif:?} {cell} in {position}");
                seen.insert(format!("{motif:?}"));
            }
            position = position.play(cell).unwrap();
        }
    }
    // Six shapes can be made, two blocked and four prevented, and six words need no shape.
    assert_eq!(seen.len(), 18, "{seen:?}");
}

#[test]
fn the_usual_shapes_get_their_names() {
    for (moves, last, motif) in [
        ("h8 a1 i8 o1", "j8", Motif::Makes(Shape::OpenThree)),
        ("h8 a1 i8 o1", "k8", Motif::Makes(Shape::OpenThree)),
        ("h8 g8 i8 o1 j8 a1", "k8", Motif::Makes(Shape::Four)),
        ("h8 a1 i8 o1 j8 a15", "k8", Motif::Makes(Shape::OpenFour)),
        ("h8 a1 i8 o1 j9 a15 j10 o15", "j8", Motif::Makes(Shape::DoubleThree)),
        ("g8 f8 h8 a1 i8 o1 j9 a15 j10 o15", "j8", Motif::Makes(Shape::FourThree)),
        ("h8 a1 i8 o1 j8", "k8", Motif::Blocks(Shape::OpenThree)),
        ("h8 a1 i8 o1 j9 a15 j10 o15 j8", "k8", Motif::BlocksOneThree),
        ("h8 g8 i8 o1 j8 a1 k8", "l8", Motif::Blocks(Shape::Four)),
    ] {
        let found = tactics(&position_on("gomoku", Rule::Normal, moves), cell(last));
        assert_eq!(Vec::from_iter(found.iter().map(|it| it.motif)), [motif], "{moves} {last}");
    }
}
