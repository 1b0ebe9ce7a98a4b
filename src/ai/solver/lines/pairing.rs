//! A draw without search: disjoint pairs of cells such that every live line holds a whole pair.
//!
//! The defender answers each move with its partner, so the attacker never gets both. Lines that
//! overlap form a run, which one pair can serve. Giving each run two cells of its own is a
//! bipartite matching, and where too many runs want the same cells, one of them is split.

use std::ops::Range;

use super::node::{LiveLines, Node, Side};
use crate::game::Bits;

const PAIR: usize = 2;

/// Lines that are to hold the same pair.
struct Run<const WORDS: usize> {
    /// Within [`Pairing::lines`].
    lines: Range<usize>,
    /// The free cells that all of them have, less any that were released.
    shared: Bits<WORDS>,
    /// How many cells it has yet to get.
    wants: usize,
}

/// The search for a pairing. It may miss one, but what it finds is sound.
pub(super) struct Pairing<const WORDS: usize> {
    /// The free cells of each line.
    lines: Vec<Bits<WORDS>>,
    runs: Vec<Run<WORDS>>,
    paired: Bits<WORDS>,
    /// For each paired cell, its run.
    owners: [[u16; 64]; WORDS],
    /// What the last search for a cell came across. If it failed, these runs have too few cells
    /// among them (Hall's condition).
    contested_cells: Bits<WORDS>,
    contesting_runs: Bits<WORDS>,
}

impl<const WORDS: usize> Pairing<WORDS> {
    /// As many as a set of runs can hold, and twice as many as there could be pairs for.
    const MOST_RUNS: usize = 64 * WORDS;

    pub fn new() -> Self {
        Self {
            lines: Vec::new(),
            runs: Vec::new(),
            paired: Bits::EMPTY,
            owners: [[0; 64]; WORDS],
            contested_cells: Bits::EMPTY,
            contesting_runs: Bits::EMPTY,
        }
    }

    /// The cells of a pairing that stops the attacker.
    pub fn find(&mut self, lines: &LiveLines<WORDS>, node: &Node<WORDS>) -> Option<Bits<WORDS>> {
        self.shortfall(lines, node, Bits::EMPTY, 0).map(|_| self.paired)
    }

    /// How many cells a pairing lacks once the defender has `blocked` some, if it is at most `most`.
    pub fn shortfall(
        &mut self,
        lines: &LiveLines<WORDS>,
        node: &Node<WORDS>,
        blocked: Bits<WORDS>,
        most: usize,
    ) -> Option<usize> {
        let attacks = lines.of(node, Side::Attacker).map(|live| live.line.cells & node.free);
        self.lines.clear();
        self.lines.extend(attacks.filter(|&line| (line & blocked).is_empty()));
        self.form_runs();
        let cells = self.lines.iter().fold(Bits::EMPTY, |all, &line| all | line).count();
        if PAIR * self.runs.len() > cells + most || self.runs.len() > Self::MOST_RUNS {
            return None;
        }

        self.deal();
        let (mut run, mut shortfall) = (0, 0);
        while run < self.runs.len() {
            (self.contested_cells, self.contesting_runs) = (Bits::EMPTY, Bits::EMPTY);
            if self.runs[run].wants == 0 {
                run += 1;
            } else if self.augment(run) {
                self.runs[run].wants -= 1;
            } else if let Some((contesting, at)) = self.best_split() {
                self.split(contesting, at);
                run = run.min(contesting);
            } else {
                shortfall += std::mem::take(&mut self.runs[run].wants);
                if shortfall > most {
                    return None;
                }
            }
        }
        Some(shortfall)
    }

    /// Trades as many of these cells as it can for others, in the pairing that was just found.
    pub fn release(&mut self, cells: Bits<WORDS>) {
        let of_runs = self.runs.iter().fold(Bits::EMPTY, |all, run| all | run.shared);
        let mut spare = (of_runs - self.paired - cells).count();
        self.forbid(cells - self.paired);
        // What one trade cannot reach, the next cannot either.
        let mut dead_ends = (Bits::EMPTY, Bits::EMPTY);
        for cell in (cells & self.paired).iter() {
            if spare == 0 {
                return;
            }
            (self.contested_cells, self.contesting_runs) = dead_ends;
            if !self.contesting_runs.contains(self.owner(cell)) && self.augment(self.owner(cell)) {
                self.paired = self.paired.without(cell);
                self.forbid(Bits::EMPTY.with(cell));
                spare -= 1;
            } else {
                dead_ends = (self.contested_cells, self.contesting_runs);
            }
        }
    }

    fn forbid(&mut self, cells: Bits<WORDS>) {
        self.runs.iter_mut().for_each(|run| run.shared = run.shared - cells);
    }

    /// The cells that the last search paired.
    pub fn cells(&self) -> Bits<WORDS> {
        self.paired
    }

    fn form_runs(&mut self) {
        self.runs.clear();
        for (at, &line) in self.lines.iter().enumerate() {
            match self.runs.last_mut() {
                Some(run) if up_to_a_pair(run.shared & line) == PAIR => {
                    run.shared &= line;
                    run.lines.end += 1;
                }
                _ => self.runs.push(Run { lines: at..at + 1, shared: line, wants: PAIR }),
            }
        }
    }

    /// Starts a matching with the cells that the fewest runs want. That leaves little to mend, and
    /// tends to leave out the central cells, where the strongest attacks lie.
    fn deal(&mut self) {
        let (mut once, mut twice, mut thrice) = (Bits::EMPTY, Bits::EMPTY, Bits::EMPTY);
        for run in &self.runs {
            thrice |= twice & run.shared;
            twice |= once & run.shared;
            once |= run.shared;
        }
        self.paired = Bits::EMPTY;
        for run in 0..self.runs.len() {
            for _ in 0..PAIR {
                let free = self.unpaired(run);
                let prefer = |all, some: Bits<WORDS>| if some.is_empty() { all } else { some };
                if let Some(cell) = prefer(prefer(free, free - thrice), free - twice).iter().next()
                {
                    self.give(cell, run);
                    self.runs[run].wants -= 1;
                }
            }
        }
    }

    /// Gets `run` one more cell, if need be from a run that can get another.
    fn augment(&mut self, run: usize) -> bool {
        let cell = self.unpaired(run).iter().next().or_else(|| {
            let untried = self.runs[run].shared - self.contested_cells;
            self.contested_cells |= untried;
            self.contesting_runs = self.contesting_runs.with(run);
            // Most paths are one step long, and a dive would miss those.
            let near = untried.iter().find(|&cell| !self.unpaired(self.owner(cell)).is_empty());
            near.into_iter().chain(untried.iter()).find(|&cell| {
                let owner = self.owner(cell);
                !self.contesting_runs.contains(owner) && self.augment(owner)
            })
        });
        cell.inspect(|&cell| self.give(cell, run)).is_some()
    }

    fn unpaired(&self, run: usize) -> Bits<WORDS> {
        self.runs[run].shared - self.paired
    }

    fn give(&mut self, cell: usize, run: usize) {
        self.paired = self.paired.with(cell);
        self.owners.as_flattened_mut()[cell] = run as u16;
    }

    /// A contesting run and the line at which to split it, so that its halves together want fewer
    /// of the contested cells than it does. Best are halves that can have cells which nobody has.
    fn best_split(&self) -> Option<(usize, usize)> {
        if self.runs.len() == Self::MOST_RUNS {
            return None;
        }
        let mut best = None;
        for run in self.contesting_runs.iter() {
            let Range { start, end } = self.runs[run].lines;
            for at in start + 1..end {
                let (first, second) = (self.shared_by(start..at), self.shared_by(at..end));
                let outside = |cells| up_to_a_pair(first - cells) + up_to_a_pair(second - cells);
                let (uncontested, unpaired) = (outside(self.contested_cells), outside(self.paired));
                if uncontested > PAIR {
                    best = best.max(Some((unpaired, uncontested, run, at)));
                }
            }
        }
        best.map(|(.., run, at)| (run, at))
    }

    fn split(&mut self, run: usize, at: usize) {
        let cells = (self.runs[run].shared & self.paired).iter();
        self.paired = self.paired - cells.filter(|&cell| self.owner(cell) == run).collect();
        let Range { start, end } = self.runs[run].lines;
        let [first, second] = [start..at, at..end].map(|lines| Run {
            shared: self.shared_by(lines.clone()),
            lines,
            wants: PAIR,
        });
        self.runs[run] = first;
        self.runs.push(second);
    }

    fn owner(&self, cell: usize) -> usize {
        self.owners.as_flattened()[cell].into()
    }

    fn shared_by(&self, lines: Range<usize>) -> Bits<WORDS> {
        self.lines[lines].iter().fold(Bits::FULL, |shared, &line| shared & line)
    }
}

fn up_to_a_pair<const WORDS: usize>(cells: Bits<WORDS>) -> usize {
    usize::from(!cells.is_empty()) + usize::from(cells.has_several())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::ai::solver::proof::Goal;
    use crate::game::{Mark, Position, Rule};
    use crate::testing::*;

    /// Whether a pairing stops X. If so, it is checked against the rules alone.
    fn stops_x(position: &Position, unwanted: Bits<2>) -> bool {
        let board = position.board();
        let mut lines = LiveLines::<2>::new(position.variant());
        let root = lines.root(position, Goal::win(Mark::X));
        let mut pairing = Pairing::new();
        let Some(first) = pairing.find(&lines, &root) else { return false };
        pairing.release(unwanted);
        let cells = pairing.cells();
        assert!((cells & (unwanted - first)).is_empty(), "{position}");
        assert!((cells - root.free).is_empty(), "{position}");
        let pair = |run| cells.iter().filter(|&cell| pairing.owner(cell) == run).collect();
        let pairs: Vec<Bits<2>> = (0..pairing.runs.len()).map(pair).collect();
        assert!(pairs.iter().all(|pair| pair.count() == PAIR), "{position}");
        for line in position.open_lines(Mark::X) {
            let line: Bits<2> = line.cells().map(|cell| board.index(cell)).collect();
            assert!(pairs.iter().any(|&pair| (pair - line).is_empty()), "{position}");
        }
        true
    }

    #[test]
    fn it_finds_a_pairing_that_uses_all_cells_but_one() {
        assert!(stops_x(&position_on("5x5x5", Rule::Normal, ""), Bits::EMPTY));
        assert!(!stops_x(&position_on("4x4x4", Rule::Normal, ""), Bits::EMPTY));
    }

    #[test]
    fn the_cell_to_spare_can_be_chosen() {
        let position = position_on("5x5x5", Rule::Normal, "");
        let mut lines = LiveLines::<1>::new(position.variant());
        let root = lines.root(&position, Goal::win(Mark::X));
        for cell in root.free.iter() {
            let mut pairing = Pairing::new();
            pairing.find(&lines, &root);
            pairing.release(Bits::EMPTY.with(cell));
            assert_eq!(pairing.cells(), root.free.without(cell));
        }
    }

    #[test]
    fn a_trade_keeps_clear_of_the_defenders_block() {
        let position = position_on("5x5x5", Rule::Normal, "c3");
        let mut lines = LiveLines::<1>::new(position.variant());
        let root = lines.root(&position, Goal::win(Mark::X));
        let mut paired = 0;
        for block in root.free.iter().map(|cell| Bits::EMPTY.with(cell)) {
            let mut pairing = Pairing::new();
            if pairing.shortfall(&lines, &root, block, 0).is_some() {
                let cells = pairing.cells().count();
                pairing.release(root.free);
                assert_eq!(pairing.cells().count(), cells);
                assert!((pairing.cells() & block).is_empty());
                paired += 1;
            }
        }
        assert!(paired > 0);
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn every_open_line_holds_a_pair(
            board in any_board(11),
            picks in prop::collection::vec(any::<usize>(), 40),
            unwanted in prop::collection::vec(0..121usize, 0..40),
        ) {
            for position in unfinished_positions(Position::new(board, Rule::Normal), &picks) {
                stops_x(&position, unwanted.iter().copied().collect());
            }
        }
    }
}
