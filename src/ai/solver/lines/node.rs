//! A position as the lines that each side can still complete in time.

use std::ops::Not;

use crate::ai::solver::proof::Goal;
use crate::game::{Bits, Board, Cell, Line, Overline, Position, Variant};

/// K cells in a row, as sets of cell indices.
#[derive(Debug)]
pub(super) struct LineBits<const WORDS: usize> {
    pub cells: Bits<WORDS>,
    /// The cells just beyond its ends.
    pub flanks: Bits<WORDS>,
    first: u16,
    step: u8,
    length: u8,
}

impl<const WORDS: usize> LineBits<WORDS> {
    /// Those along one row, column or diagonal come one after another, in order.
    pub fn all(board: Board) -> Vec<Self> {
        let index = |cell: Cell| board.index(cell);
        let mut lines: Vec<_> = board.lines().collect();
        lines.sort_by_key(|line| line.track());
        let new = |line: Line| {
            let indices: Vec<_> = line.cells().map(index).collect();
            Self {
                cells: indices.iter().copied().collect(),
                flanks: line.flanks().map(index).collect(),
                first: indices[0] as u16,
                step: (indices[1] - indices[0]) as u8,
                length: board.k(),
            }
        };
        lines.into_iter().map(new).collect()
    }

    /// Its cells, marked or free. A loop over all K is quicker than one whose length is a surprise.
    #[inline]
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        (0..self.length).map(|n| self.nth(n))
    }

    pub fn end_away_from(&self, flank: usize) -> usize {
        self.nth(if flank < self.first.into() { self.length - 1 } else { 0 })
    }

    #[inline]
    fn nth(&self, n: u8) -> usize {
        usize::from(self.first) + usize::from(n) * usize::from(self.step)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Side {
    Attacker,
    Defender,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node<const WORDS: usize> {
    /// By [`Side`].
    pub marks: [Bits<WORDS>; 2],
    pub free: Bits<WORDS>,
    pub turn: Side,
    /// How many more marks the attacker may place. With no bound, more than it has room for.
    pub moves: u8,
    /// Where in [`LiveLines::stack`] the attacker's lines start, the defender's start, and they end.
    bounds: [usize; 3],
}

impl<const WORDS: usize> Node<WORDS> {
    /// Limits the attacker's moves to those that it gets while so many cells are filled in turn.
    pub fn limit_to_cells(&mut self, cells: usize) {
        let share = (cells + usize::from(self.turn == Side::Attacker)) / 2;
        self.moves = share.min(self.moves.into()) as u8;
    }

    /// The marks that a side gets to place up to the attacker's last one.
    fn moves_of(&self, side: Side) -> u8 {
        let loses_a_turn = side == Side::Defender && self.turn == Side::Attacker;
        self.moves.saturating_sub(loses_a_turn.into())
    }
}

#[derive(Clone, Copy, Debug)]
struct LiveIndex {
    line: u16,
    need: u8,
}

/// A line that a side can still complete.
#[derive(Clone, Copy, Debug)]
pub(super) struct Live<'a, const WORDS: usize> {
    pub line: &'a LineBits<WORDS>,
    /// How many of its cells are free.
    pub need: u8,
}

/// The board's lines, and which of them are live at each node of the path being searched.
pub(super) struct LiveLines<const WORDS: usize> {
    all_cells: Bits<WORDS>,
    all: Vec<LineBits<WORDS>>,
    variant: Variant,
    /// By [`Side`], on the current path.
    can_be_too_long: [bool; 2],
    pub extra_mark_can_hurt: bool,
    stack: Vec<LiveIndex>,
}

impl<const WORDS: usize> LiveLines<WORDS> {
    pub fn new(variant: Variant) -> Self {
        Self {
            all_cells: (0..variant.board().area()).collect(),
            all: LineBits::all(variant.board()),
            variant,
            can_be_too_long: [false; 2],
            extra_mark_can_hurt: variant.extra_mark_can_hurt(),
            stack: Vec::new(),
        }
    }

    pub fn all_cells(&self) -> Bits<WORDS> {
        self.all_cells
    }

    /// Whether lines stay live however long they would take, as relevance zones need them to.
    pub fn is_open_ended(&self, goal: Goal) -> bool {
        goal.plies == Goal::ANY_LENGTH && !self.extra_mark_can_hurt
    }

    /// Starts a new path.
    pub fn root(&mut self, position: &Position, goal: Goal) -> Node<WORDS> {
        let marks = [goal.winner, !goal.winner].map(|mark| position.bits(mark));
        let free = self.all_cells - marks[0] - marks[1];
        let turn = Side::BOTH[usize::from(position.to_move() != goal.winner)];
        let mut node = Node { marks, free, turn, moves: u8::MAX, bounds: [0; 3] };
        if !self.is_open_ended(goal) {
            node.limit_to_cells(free.count().min(goal.plies.into()));
        }

        self.can_be_too_long =
            [goal.winner, !goal.winner].map(|mark| match self.variant.overline(mark) {
                Overline::Counts => false,
                Overline::Void => true,
            });
        self.stack.clear();
        for (side, can_be_too_long) in Side::BOTH.into_iter().zip(self.can_be_too_long) {
            for (at, line) in self.all.iter().enumerate() {
                let mut own_flanks = (marks[side as usize] & line.flanks).iter();
                if (line.cells & marks[!side as usize]).is_empty()
                    && !own_flanks.any(|flank| is_spoiled(line, flank, free, can_be_too_long))
                {
                    let need = (line.cells & free).count() as u8;
                    if need <= node.moves_of(side) {
                        self.stack.push(LiveIndex { line: at as u16, need });
                    }
                }
            }
            node.bounds[side as usize + 1] = self.stack.len();
        }
        node
    }

    /// The node after a move. It replaces every node that came after `node` on the path.
    pub fn play(&mut self, node: &Node<WORDS>, cell: usize) -> Node<WORDS> {
        let mover = node.turn;
        let mut next = Node { free: node.free.without(cell), turn: !mover, ..*node };
        next.marks[mover as usize] = node.marks[mover as usize].with(cell);
        next.moves = node.moves.saturating_sub((mover == Side::Attacker).into());

        let [start, middle, end] = node.bounds;
        if self.stack.len() < end + (end - start) {
            self.stack.resize(end + (end - start), LiveIndex { line: 0, need: 0 });
        }
        let (earlier, out) = self.stack.split_at_mut(end);
        let mut kept = 0;
        next.bounds[0] = end;
        for (side, entries) in Side::BOTH.into_iter().zip([start..middle, middle..end]) {
            let (moves, can_be_too_long) =
                (next.moves_of(side), self.can_be_too_long[side as usize]);
            // Which lines survive is hard to predict, so this writes each and counts the keepers.
            for &LiveIndex { line: at, need } in &earlier[entries] {
                let line = &self.all[usize::from(at)];
                let hit = line.cells.contains(cell);
                let (need, spoiled) = if side == mover {
                    let spoiled = line.flanks.contains(cell)
                        && is_spoiled(line, cell, node.free, can_be_too_long);
                    (need - u8::from(hit), spoiled)
                } else {
                    (need, hit)
                };
                out[kept] = LiveIndex { line: at, need };
                kept += usize::from(!spoiled & (need <= moves));
            }
            next.bounds[side as usize + 1] = end + kept;
        }
        next
    }

    /// The node after a move that touches no line, and leaves no mark.
    pub fn pass(&mut self, node: &Node<WORDS>) -> Node<WORDS> {
        let mut next = Node { turn: !node.turn, ..*node };
        next.moves = node.moves.saturating_sub((node.turn == Side::Attacker).into());
        self.stack.truncate(node.bounds[2]);
        next.bounds[0] = self.stack.len();
        for side in Side::BOTH {
            for at in node.bounds[side as usize]..node.bounds[side as usize + 1] {
                if self.stack[at].need <= next.moves_of(side) {
                    self.stack.push(self.stack[at]);
                }
            }
            next.bounds[side as usize + 1] = self.stack.len();
        }
        next
    }

    /// Gives the defender, out of turn, free cells that lie on none of its lines. `node` must be
    /// the last on the path, and the result takes its place.
    pub fn concede(&mut self, node: &Node<WORDS>, cells: Bits<WORDS>) -> Node<WORDS> {
        let [start, middle, end] = node.bounds;
        let mut kept = start;
        for at in start..middle {
            let entry = self.stack[at];
            self.stack[kept] = entry;
            kept += usize::from((self.all[usize::from(entry.line)].cells & cells).is_empty());
        }
        self.stack.copy_within(middle..end, kept);
        let [attacker, defender] = node.marks;
        let bounds = [start, kept, kept + end - middle];
        Node { marks: [attacker, defender | cells], free: node.free - cells, bounds, ..*node }
    }

    #[inline]
    pub fn of(
        &self,
        node: &Node<WORDS>,
        side: Side,
    ) -> impl ExactSizeIterator<Item = Live<'_, WORDS>> + Clone {
        self.live(node.bounds[side as usize], node.bounds[side as usize + 1])
    }

    #[inline]
    pub fn of_both(&self, node: &Node<WORDS>) -> impl Iterator<Item = Live<'_, WORDS>> {
        self.live(node.bounds[0], node.bounds[2])
    }

    /// Every cell that would make some live line too long.
    pub fn flanks(&self, node: &Node<WORDS>) -> Bits<WORDS> {
        self.of_both(node).fold(Bits::EMPTY, |all, live| all | live.line.flanks)
    }

    #[inline]
    fn live(
        &self,
        start: usize,
        end: usize,
    ) -> impl ExactSizeIterator<Item = Live<'_, WORDS>> + Clone {
        let entries = self.stack[start..end].iter();
        entries.map(|entry| Live { line: &self.all[usize::from(entry.line)], need: entry.need })
    }
}

/// Whether a side's own mark just beyond one end of a line makes that line useless to it. It does
/// where the line would be too long. It also does when the far end is free, since the line shifted
/// one step towards the mark then needs fewer of the same cells.
fn is_spoiled<const WORDS: usize>(
    line: &LineBits<WORDS>,
    flank: usize,
    free: Bits<WORDS>,
    can_be_too_long: bool,
) -> bool {
    can_be_too_long || free.contains(line.end_away_from(flank))
}
