//! A k-in-a-row board that knows, move by move, what a mark on each free square would make.
//!
//! Names follow five-in-a-row: a four is one mark short of a line and a three is two short,
//! whatever K is.

mod class;
pub mod forcing;
mod fouls;
mod geometry;
mod pattern;
mod square;

pub use class::{Class, Classes, Threat};
pub use pattern::{Pattern, Patterns};
pub use square::{BySquare, Square, Squares};

use crate::ai::processor::at_full_speed;
use crate::game::{ByMark, Cell, Kind, Mark, Position, WORDS_FOR_ANY_BOARD};
use fouls::Fouls;
use geometry::{Geometry, OnLine};
use pattern::PatternReader;

/// What a square was before a move changed it.
#[derive(Clone, Copy)]
struct Change {
    square: Square,
    patterns: ByMark<Patterns>,
    classes: ByMark<Class>,
}

/// The part of the board that is small enough to be copied for undoing a move.
#[derive(Clone, Copy)]
struct Snapshot {
    key: u128,
    near: Squares,
    /// The last move of the side to move, then the opponent's.
    recent: [Option<Square>; 2],
    /// By threat, how many free squares would make it.
    counts: ByMark<[i16; Threat::COUNT]>,
    /// The lengths of [`PatternBoard::changes`] and [`PatternBoard::toggles`].
    changes: usize,
    toggles: usize,
}

pub struct PatternBoard {
    geometry: Geometry,
    reader: PatternReader,
    class_of: &'static Classes,
    /// By line, a bit for each mark. Bits off the board are set for both sides.
    lines: [ByMark<u64>; 256],
    /// A marked square keeps the patterns that it had when it was last free.
    patterns: BySquare<ByMark<Patterns>>,
    classes: BySquare<ByMark<Class>>,
    /// Those of the empty board.
    first_classes: BySquare<ByMark<Class>>,
    /// By threat, the free squares that would make it.
    threats: ByMark<[Squares; Threat::COUNT]>,
    free: Squares,
    mover: Mark,
    state: Snapshot,
    /// For undoing: each move with the state before it, and every change to `patterns` and to `threats`.
    earlier: Vec<(Square, Mark, Snapshot)>,
    changes: Vec<Change>,
    toggles: Vec<(Square, Mark, Threat)>,
    /// Under Renju, those of the empty board and those after each move. Otherwise empty.
    fouls: Vec<Fouls>,
}

impl PatternBoard {
    pub fn new(position: &Position) -> Self {
        let board = position.board();
        let mut this = Self {
            geometry: Geometry::new(board),
            reader: PatternReader::new(position.variant()),
            class_of: Classes::shared(),
            lines: [ByMark([u64::MAX; 2]); 256],
            patterns: BySquare::from_fn(|_| ByMark::default()),
            classes: BySquare::from_fn(|_| ByMark::default()),
            first_classes: BySquare::from_fn(|_| ByMark::default()),
            threats: ByMark([[Squares::EMPTY; Threat::COUNT]; 2]),
            free: (0..board.area()).map(Square::new).collect(),
            mover: Mark::X,
            state: Snapshot {
                key: 0,
                near: Squares::EMPTY,
                recent: [None; 2],
                counts: ByMark::default(),
                changes: 0,
                toggles: 0,
            },
            earlier: Vec::new(),
            changes: Vec::new(),
            toggles: Vec::new(),
            fouls: match position.variant().kind() {
                Kind::Renju => vec![Fouls::none(board)],
                Kind::InARow | Kind::Misere | Kind::Ultimate => Vec::new(),
            },
        };
        // Every bit starts as off the board, so those of real squares are cleared.
        for square in this.free.iter() {
            this.toggle_mark(square, Mark::X);
            this.toggle_mark(square, Mark::O);
        }
        for square in this.free.iter() {
            this.read_empty_square(square);
        }
        this.toggles.clear();
        this.first_classes = this.classes.clone();
        this.set_position(position);
        this
    }

    /// Takes up another position of the same variant, which is much cheaper than a new board.
    pub fn set_position(&mut self, position: &Position) {
        while !self.earlier.is_empty() {
            self.undo();
        }
        for mark in Mark::BOTH {
            for index in position.bits::<WORDS_FOR_ANY_BOARD>(mark).iter() {
                self.mover = mark;
                self.play(Square::new(index));
            }
        }
        self.mover = position.to_move();
        self.state.recent = [None, position.last_move().map(|cell| self.square(cell))];
    }

    /// The square must be free.
    pub fn play(&mut self, square: Square) {
        self.earlier.push((square, self.mover, self.state));
        match self.fouls.last() {
            Some(&fouls) => self.place_stone(square, fouls),
            None => self.place_mark(square),
        }
        (self.state.changes, self.state.toggles) = (self.changes.len(), self.toggles.len());
        self.mover = !self.mover;
    }

    fn place_mark(&mut self, square: Square) {
        let place = self.geometry.place(square);
        let lines = place.lines;
        self.state.key ^= place.zobrist[self.mover];
        self.state.near = self.state.near | place.neighbourhood;
        self.state.recent = [self.state.recent[1], Some(square)];
        self.free.toggle(square);
        self.toggle_mark(square, self.mover);
        self.count_square(square, -1);
        let (patterns, classes) =
            (self.patterns[square], std::mem::take(&mut self.classes[square]));
        self.changes.push(Change { square, patterns, classes });
        self.classes[square][self.mover] = Class::MARKED;
        at_full_speed(
            #[inline(always)]
            || {
                for (direction, on_line) in lines.into_iter().enumerate() {
                    self.reread_line(square, direction, on_line);
                }
            },
        );
    }

    /// Takes back the last [`Self::play`].
    pub fn undo(&mut self) {
        let Some((square, mover, state)) = self.earlier.pop() else { return };
        for Change { square, patterns, classes } in self.changes.drain(state.changes..) {
            (self.patterns[square], self.classes[square]) = (patterns, classes);
        }
        for (square, mark, threat) in self.toggles.drain(state.toggles..) {
            self.threats[mark][threat as usize].toggle(square);
        }
        self.mover = mover;
        self.toggle_mark(square, mover);
        self.free.toggle(square);
        self.state = state;
        self.fouls.pop();
    }

    /// Hands the turn over. A second pass takes it back.
    pub fn pass(&mut self) {
        self.mover = !self.mover;
    }

    pub fn square(&self, cell: Cell) -> Square {
        Square::of(cell, self.geometry.board)
    }

    #[inline]
    pub fn cell(&self, square: Square) -> Cell {
        self.geometry.cells[square]
    }

    #[inline]
    pub fn mover(&self) -> Mark {
        self.mover
    }

    #[inline]
    pub fn free(&self) -> Squares {
        self.free
    }

    /// The Zobrist hash of the marks, so wide that a proof may rely on it.
    pub fn key(&self) -> u128 {
        self.state.key
    }

    /// Enough for an estimate. It also tells who is to move.
    #[inline]
    pub fn short_key(&self) -> u64 {
        self.state.key as u64 ^ (self.mover as u64) << 63
    }

    /// The last move of the side to move, then the opponent's, as far as they are known.
    pub fn recent_moves(&self) -> [Option<Square>; 2] {
        self.state.recent
    }

    #[inline]
    pub fn patterns(&self, square: Square) -> ByMark<Patterns> {
        self.patterns[square]
    }

    #[inline]
    pub fn classes(&self, square: Square) -> ByMark<Class> {
        self.classes[square]
    }

    /// How many marks there are, including those of the position that was set.
    #[inline]
    pub fn plies(&self) -> usize {
        self.earlier.len()
    }

    pub fn all_squares(&self) -> impl Iterator<Item = Square> + use<> {
        (0..self.geometry.board.area()).map(Square::new)
    }

    pub fn first_classes(&self) -> &BySquare<ByMark<Class>> {
        &self.first_classes
    }

    /// The squares whose classes are no longer these.
    #[inline(always)]
    pub fn changed_since(&self, earlier: &BySquare<ByMark<Class>>) -> Squares {
        let joined = |ByMark([x, o]): ByMark<Class>| x.joined_with(o);
        Squares::from_fn(self.geometry.board.area(), |square| {
            joined(self.classes[square]) != joined(earlier[square])
        })
    }

    /// The free squares where `mark` would make this threat.
    #[inline]
    pub fn squares(&self, mark: Mark, threat: Threat) -> Squares {
        self.threats[mark][threat as usize]
    }

    #[inline]
    pub fn count(&self, mark: Mark, threat: Threat) -> i16 {
        self.state.counts[mark][threat as usize]
    }

    /// The free squares where `mark` would make at least `least`.
    #[inline]
    pub fn squares_from(&self, mark: Mark, least: Threat) -> Squares {
        self.threats[mark][least as usize..].iter().fold(Squares::EMPTY, |all, &more| all | more)
    }

    /// The free squares where `mark` would have at least this pattern in some direction.
    pub fn squares_with(&self, mark: Mark, least: Pattern) -> Squares {
        let has_it = |square| self.patterns[square][mark].any_at_least(least);
        self.free & at_full_speed(|| Squares::from_fn(self.geometry.board.area(), has_it))
    }

    #[inline]
    pub fn can_make(&self, mark: Mark, least: Threat) -> bool {
        self.state.counts[mark][least as usize..].iter().any(|&count| count > 0)
    }

    /// The squares that can share a line with this one.
    #[inline]
    pub fn star(&self, square: Square) -> Squares {
        self.geometry.place(square).star
    }

    /// Where the opponent would complete a line.
    #[inline]
    pub fn forced_block(&self) -> Option<Square> {
        let you = !self.mover;
        if self.count(you, Threat::Five) > 0 {
            self.squares(you, Threat::Five).first()
        } else {
            None
        }
    }

    /// The moves that do not plainly lose or waste a turn, in a position where nobody has a four.
    pub fn plausible_moves(&self) -> Squares {
        let moves = self.plausible_but_for_fouls();
        if !self.can_foul(self.mover) {
            return moves;
        }
        match moves & self.allowed() {
            none if none.is_empty() => self.allowed(),
            some => some,
        }
    }

    fn plausible_but_for_fouls(&self) -> Squares {
        let (me, you) = (self.mover, !self.mover);
        let forks = self.squares(you, Threat::Fork);
        if forks.is_empty() {
            return self.near_marks();
        }
        // A fork is stopped only on one of the fours that it is made of, or put off by a four.
        let fours = self.squares_from(you, Threat::Four) | self.forbidden();
        let parries = forks.iter().fold(fours, |parries, fork| parries & self.star(fork));
        match parries | self.squares_from(me, Threat::Four) {
            none if none.is_empty() => forks,
            some => some,
        }
    }

    /// The plausible moves, and the centre unless a fork is threatened: all marks may lie far from it.
    pub fn root_moves(&self) -> Squares {
        match self.count(!self.mover, Threat::Fork) {
            0 => self.plausible_moves() | (self.centre() & self.allowed()),
            _ => self.plausible_moves(),
        }
    }

    /// The free squares where either side would make an open three or more.
    #[inline]
    pub fn sharp_moves(&self) -> Squares {
        self.free - (self.squares(Mark::X, Threat::None) & self.squares(Mark::O, Threat::None))
    }

    /// The free squares near a mark; the centre of an empty board; failing those, all free squares.
    fn near_marks(&self) -> Squares {
        match self.state.near & self.free {
            _ if self.state.near.is_empty() => self.centre(),
            near if near.is_empty() => self.free,
            near => near,
        }
    }

    fn centre(&self) -> Squares {
        Squares::only(self.square(self.geometry.board.centre()))
    }

    /// Updates the free squares along one line through a move. Whether a pattern changes is hard to
    /// predict, so every square in reach is read again, without a branch.
    #[inline(always)]
    fn reread_line(&mut self, played: Square, direction: usize, OnLine { line, bit }: OnLine) {
        let (marks, reach) = (self.lines[usize::from(line)], self.reader.reach());
        let stride = self.geometry.strides[direction];
        let origin = played.index().wrapping_sub(usize::from(bit) * stride);
        let in_reach = ((2 << (2 * reach)) - 1) << (u32::from(bit) - reach);
        let mut free = !(marks[Mark::X] | marks[Mark::O]) & in_reach;
        while free != 0 {
            let at = free.trailing_zeros();
            free &= free - 1;
            let square = Square::new(origin.wrapping_add(at as usize * stride));
            let (old_patterns, old) = (self.patterns[square], self.classes[square]);
            let windows = marks.map(|marks| marks >> (at - reach));
            let patterns = self.reader.update(old_patterns, direction, windows);
            let new = patterns.map(|patterns| self.class_of.of(patterns));
            (self.patterns[square], self.classes[square]) = (patterns, new);
            self.changes.push(Change { square, patterns: old_patterns, classes: old });
            // Drops the entry again if nothing changed.
            self.changes.truncate(self.changes.len() - usize::from(patterns == old_patterns));
            for mark in Mark::BOTH {
                let (was, is) = (old[mark].threat(), new[mark].threat());
                if was != is {
                    self.count_threat(square, mark, was, -1);
                    self.count_threat(square, mark, is, 1);
                }
            }
        }
    }

    fn toggle_mark(&mut self, square: Square, mark: Mark) {
        for OnLine { line, bit } in self.geometry.place(square).lines {
            self.lines[usize::from(line)][mark] ^= 1 << bit;
        }
    }

    fn read_empty_square(&mut self, square: Square) {
        for (direction, on_line) in self.geometry.place(square).lines.into_iter().enumerate() {
            let shift = u32::from(on_line.bit) - self.reader.reach();
            let windows = self.lines[usize::from(on_line.line)].map(|marks| marks >> shift);
            self.patterns[square] = self.reader.update(self.patterns[square], direction, windows);
        }
        self.classes[square] = self.patterns[square].map(|patterns| self.class_of.of(patterns));
        self.count_square(square, 1);
    }

    /// Adds a square's threats to the totals, or with a `sign` of -1 takes them out.
    fn count_square(&mut self, square: Square, sign: i16) {
        for mark in Mark::BOTH {
            self.count_threat(square, mark, self.classes[square][mark].threat(), sign);
        }
    }

    #[inline(always)]
    fn count_threat(&mut self, square: Square, mark: Mark, threat: Threat, sign: i16) {
        self.threats[mark][threat as usize].toggle(square);
        self.toggles.push((square, mark, threat));
        self.state.counts[mark][threat as usize] += sign;
    }
}

#[cfg(test)]
mod tests;
