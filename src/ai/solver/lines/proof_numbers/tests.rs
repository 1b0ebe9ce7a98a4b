use std::collections::HashMap;

use proptest::prelude::*;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::ai::solver::lines::depth_first::DepthFirst;
use crate::ai::solver::proof::Goal;
use crate::ai::solver::symmetry::SymmetryTable;
use crate::ai::solver::table::BoundsTable;
use crate::ai::{Limit, Rng};
use crate::game::{Board, Mark, Position, Rule, Variant};
use crate::testing::*;

const MEMORY: usize = 1 << 22;

/// Plain minimax on sets of cells, which need not be those of a legal position.
struct Minimax {
    cells: Bits<1>,
    lines: Vec<Bits<1>>,
    known: HashMap<([Bits<1>; 2], Side), bool>,
}

impl Minimax {
    fn new(board: Board) -> Self {
        let lines = board.lines().map(|line| line.cells().map(|cell| board.index(cell)).collect());
        Self { cells: (0..board.area()).collect(), lines: lines.collect(), known: HashMap::new() }
    }

    fn has_line(&self, marks: Bits<1>) -> bool {
        self.lines.iter().any(|&line| (line - marks).is_empty())
    }

    fn attacker_wins(&mut self, marks: [Bits<1>; 2], turn: Side) -> bool {
        if let Some(&known) = self.known.get(&(marks, turn)) {
            return known;
        }
        let free = self.cells - marks[0] - marks[1];
        let wins = if free.is_empty() || marks.iter().any(|&own| self.has_line(own)) {
            self.has_line(marks[Side::Attacker as usize])
        } else {
            let mut results = free.iter().map(|cell| {
                let mut next = marks;
                next[turn as usize].toggle(cell);
                self.attacker_wins(next, !turn)
            });
            if turn == Side::Attacker { results.any(|wins| wins) } else { results.all(|wins| wins) }
        };
        self.known.insert((marks, turn), wins);
        wins
    }
}

/// A random game down to `free` cells, or as far as it can go without a threat. Marks keep near
/// the edge, which leaves many lines live for so few cells.
fn quiet_position(board: Board, free: usize, rng: &mut Rng) -> Position {
    let mut position = Position::new(board, Rule::Normal);
    let through = |cell| board.lines().filter(|line| line.cells().any(|on| on == cell)).count();
    while position.free_cells() > free {
        let mut moves: Vec<_> = position.successors().collect();
        moves.shuffle(rng);
        let is_quiet =
            |(_, next): &&(_, Position)| next.winning_cells(position.to_move()).is_empty();
        match moves.iter().filter(is_quiet).take(3).min_by_key(|(cell, _)| through(*cell)) {
            Some(&(_, next)) => position = next,
            None => break,
        }
    }
    position
}

fn settle<const WORDS: usize>(
    table: &mut StatusTable<WORDS>,
    position: &Position,
    attacker: Mark,
) -> (Node<WORDS>, Status<WORDS>) {
    let mut lines = LiveLines::new(position.variant());
    let root = lines.root(position, Goal::win(attacker));
    let mut search = ProofNumberSearch::new(&mut lines, table);
    (root, search.search(&root, Numbers::UNLIMITED, &mut Budget::new(&Limit::none())).unwrap())
}

fn wins_depth_first(position: &Position, attacker: Mark) -> bool {
    let mut lines = LiveLines::<1>::new(position.variant());
    let root = lines.root(position, Goal::win(attacker).within(position.free_cells() as u16));
    let (symmetry, table) = (SymmetryTable::new(position.variant()), &mut BoundsTable::new(MEMORY));
    let mut search = DepthFirst::new(&mut lines, &symmetry, table);
    search.attacker_wins(root, &mut Budget::new(&Limit::none())).unwrap()
}

fn any_of(boards: &'static [&str]) -> impl Strategy<Value = Board> {
    proptest::sample::select(boards).prop_map(|board| board.parse().unwrap())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_result_stands_when_the_other_side_gets_every_cell_outside_its_zone(
        board in any_of(&["4x3x3", "4x4x3", "4x4x4", "5x4x4", "5x5x4", "6x4x4", "7x3x4", "6x6x5"]),
        seed: u64,
    ) {
        const MOST_FREE: usize = 11;
        let rng = &mut Rng::seed_from_u64(seed);
        let (table, minimax) = (&mut StatusTable::new(Variant::normal(board), MEMORY), &mut Minimax::new(board));
        let start = quiet_position(board, MOST_FREE, rng);
        prop_assume!(start.free_cells() <= MOST_FREE);
        let attacker = *Mark::BOTH.choose(rng).unwrap();
        // The later ones mostly come from the table.
        let positions = std::iter::once(start).chain(start.successors().map(|(_, next)| next));
        for position in positions.filter(|position| position.outcome().is_none()) {
            let (root, status) = settle(table, &position, attacker);
            let wins = status.is_success_of(Side::Attacker);
            prop_assert_eq!(wins, minimax.attacker_wins(root.marks, root.turn), "{}", position);

            let (mut marks, loser) = (root.marks, usize::from(wins));
            marks[loser] |= root.free - status.zone;
            prop_assert!(!minimax.has_line(marks[loser]), "{}", position);
            prop_assert_eq!(wins, minimax.attacker_wins(marks, root.turn), "{}", position);
        }
    }

    #[test]
    fn it_agrees_with_depth_first_search_in_any_width_and_with_any_memory(
        board in any_of(&["5x5x4", "6x5x4", "7x4x4", "9x4x4", "6x6x4", "7x6x5", "7x7x5", "12x3x4"]),
        memory in prop_oneof![Just(0), Just(MEMORY)],
        seed: u64,
    ) {
        let rng = &mut Rng::seed_from_u64(seed);
        let position = quiet_position(board, rng.random_range(18..=28), rng);
        for attacker in Mark::BOTH {
            let (_, narrow) = settle(&mut StatusTable::<1>::new(position.variant(), memory), &position, attacker);
            let (_, wide) = settle(&mut StatusTable::<2>::new(position.variant(), memory), &position, attacker);
            let wins = [narrow.is_success_of(Side::Attacker), wide.is_success_of(Side::Attacker)];
            prop_assert_eq!(wins, [wins_depth_first(&position, attacker); 2], "{}", position);
        }
    }
}
