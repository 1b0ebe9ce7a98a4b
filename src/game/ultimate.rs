//! The rules of ultimate tic-tac-toe, on bitboards that are fast enough to search with.
//!
//! A block is one of the nine small boards. A set of blocks, or of cells within one, is nine bits
//! in reading order.

use super::{ByMark, Cell, Mark, Outcome};

pub(crate) const ALL: u16 = 0o777;
pub(crate) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For each set, the places that make a line with it. A set that holds a line has every place.
static COMPLETING: [u16; 512] = {
    let mut table = [0; 512];
    let mut at = 0;
    while at < 512 * LINES.len() {
        let missing = LINES[at / 512] & !(at as u16 % 512);
        table[at % 512] |= match missing.count_ones() {
            0 => u16::MAX,
            1 => missing,
            _ => 0,
        };
        at += 1;
    }
    table
};

/// For each set, the places on the lines that avoid it.
static ON_LIVE_LINES: [u16; 512] = {
    let mut table = [0; 512];
    let mut at = 0;
    while at < 512 * LINES.len() {
        if LINES[at / 512] & (at as u16 % 512) == 0 {
            table[at % 512] |= LINES[at / 512];
        }
        at += 1;
    }
    table
};

/// The places that can still be part of a line, against an opponent who holds `blocked`.
#[inline]
pub(crate) fn on_live_lines(blocked: u16) -> u16 {
    ON_LIVE_LINES[usize::from(blocked & ALL)]
}

#[inline]
pub(crate) fn completing(set: u16) -> u16 {
    COMPLETING[usize::from(set & ALL)]
}

#[inline]
fn has_line(set: u16) -> bool {
    completing(set) == u16::MAX
}

#[inline]
pub(crate) fn members(mut set: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(first)
    })
}

/// A cell as its block and its place in that block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slot {
    pub block: u8,
    pub place: u8,
}

impl From<Cell> for Slot {
    fn from(cell: Cell) -> Self {
        Self {
            block: cell.row() / 3 * 3 + cell.col() / 3,
            place: cell.row() % 3 * 3 + cell.col() % 3,
        }
    }
}

impl From<Slot> for Cell {
    fn from(Slot { block, place }: Slot) -> Self {
        Self::new(block % 3 * 3 + place % 3, block / 3 * 3 + place / 3)
    }
}

/// One of the nine small boards, named by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block(pub u8);

impl Block {
    pub fn of(cell: Cell) -> Self {
        Self(Slot::from(cell).block)
    }

    pub fn centre(self) -> Cell {
        self.cell(4)
    }

    /// The cell at a place from 0 to 8.
    pub fn cell(self, place: u8) -> Cell {
        Slot { block: self.0, place }.into()
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..9).map(move |place| self.cell(place))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ultimate {
    /// By block. A closed block is wiped, so that positions which differ only there are equal.
    marks: ByMark<[u16; 9]>,
    won: ByMark<u16>,
    /// The open blocks that one more mark would win.
    winnable: ByMark<u16>,
    open: u16,
    playable: u16,
    mover: Mark,
}

impl Ultimate {
    pub const START: Self = Self {
        marks: ByMark([[0; 9]; 2]),
        won: ByMark([0; 2]),
        winnable: ByMark([0; 2]),
        open: ALL,
        playable: ALL,
        mover: Mark::X,
    };

    #[inline]
    pub fn mover(&self) -> Mark {
        self.mover
    }

    /// The blocks that are neither won nor full.
    #[inline]
    pub fn open(&self) -> u16 {
        self.open
    }

    /// The blocks that the mover may play in, if the game is not over.
    #[inline]
    pub fn playable(&self) -> u16 {
        self.playable
    }

    #[inline]
    pub fn won(&self, mark: Mark) -> u16 {
        self.won[mark]
    }

    #[inline]
    pub fn winnable(&self, mark: Mark) -> u16 {
        self.winnable[mark]
    }

    /// The blocks in which one more mark would win the game.
    #[inline]
    pub fn decisive(&self, mark: Mark) -> u16 {
        self.winnable(mark) & completing(self.won(mark))
    }

    #[inline]
    pub fn can_win_now(&self) -> bool {
        self.decisive(self.mover) & self.playable != 0
    }

    /// The places that `mark` holds in an open block.
    #[inline]
    pub fn marks(&self, mark: Mark, block: u8) -> u16 {
        self.marks[mark][usize::from(block)]
    }

    #[inline]
    pub fn free(&self, block: u8) -> u16 {
        ALL & !(self.marks(Mark::X, block) | self.marks(Mark::O, block))
    }

    /// The free places where `mark` would win an open block.
    #[inline]
    pub fn taking(&self, mark: Mark, block: u8) -> u16 {
        completing(self.marks(mark, block)) & self.free(block)
    }

    pub fn is_playable(&self, Block(block): Block) -> bool {
        self.playable >> block & 1 == 1
    }

    /// The cells that may still be played, now or later.
    pub fn free_cells(&self) -> usize {
        members(self.open).map(|block| self.free(block).count_ones() as usize).sum()
    }

    /// The legal moves, if the game is not over.
    pub fn moves(&self) -> impl Iterator<Item = Slot> {
        members(self.playable)
            .flat_map(|block| members(self.free(block)).map(move |place| Slot { block, place }))
    }

    /// The move must be legal.
    #[inline]
    pub fn play(&mut self, Slot { block, place }: Slot) {
        let (me, at, bit) = (self.mover, usize::from(block), 1 << block);
        self.marks[me][at] |= 1 << place;
        let takes_it = has_line(self.marks[me][at]);
        if takes_it || self.free(block) == 0 {
            self.won[me] |= if takes_it { bit } else { 0 };
            self.open &= !bit;
            (self.marks[me][at], self.marks[!me][at]) = (0, 0);
        }
        for mark in Mark::BOTH {
            self.winnable[mark] =
                self.winnable(mark) & !bit | u16::from(self.taking(mark, block) != 0) << block;
        }
        let sent = self.open & 1 << place;
        self.playable = if sent == 0 { self.open } else { sent };
        self.mover = !self.mover;
    }

    #[inline]
    pub fn after(mut self, slot: Slot) -> Self {
        self.play(slot);
        self
    }

    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        if has_line(self.won(!self.mover)) {
            Some(Outcome::Won(!self.mover))
        } else {
            (self.open == 0).then_some(Outcome::Draw)
        }
    }

    /// The cells of the blocks that won the game, in reading order.
    pub fn winning_cells(&self) -> Vec<Cell> {
        let lines = LINES.into_iter().filter(|line| self.won(!self.mover) & line == *line);
        let mut cells: Vec<_> = members(lines.fold(0, |all, line| all | line))
            .flat_map(|block| Block(block).cells())
            .collect();
        cells.sort();
        cells
    }

    /// The fewest marks with which `mark` could still win the game.
    pub fn marks_needed(&self, mark: Mark) -> Option<u8> {
        /// More than any real need, yet three of them still fit in a byte.
        const NEVER: u8 = 80;
        let mut needs = [NEVER; 9];
        for block in members(self.won(mark)) {
            needs[usize::from(block)] = 0;
        }
        for block in members(self.open) {
            needs[usize::from(block)] = match on_live_lines(self.marks(!mark, block)) {
                _ if self.winnable(mark) >> block & 1 == 1 => 1,
                0 => NEVER,
                live if live & self.marks(mark, block) != 0 => 2,
                _ => 3,
            };
        }
        let [a, b, c, d, e, f, g, h, i] = needs;
        let lines = [
            a + b + c,
            d + e + f,
            g + h + i,
            a + d + g,
            b + e + h,
            c + f + i,
            a + e + i,
            c + e + g,
        ];
        lines.into_iter().min().filter(|&least| least < NEVER)
    }
}
