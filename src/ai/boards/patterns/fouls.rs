//! Renju's forbidden points, kept up move by move.
//!
//! A forbidden point is listed under [`Threat::None`] for Black, whatever its patterns are. So the
//! board's threats are those that can be carried out.

use super::geometry::OnLine;
use super::{PatternBoard, Square, Squares, Threat};
use crate::game::renju::Stones;
use crate::game::{Bits, Board, Mark};

#[derive(Clone, Copy)]
pub(super) struct Fouls {
    stones: Stones,
    /// Where Black would make six or more. Patterns do not show it, and no later stone undoes it.
    overlines: Squares,
    forbidden: Squares,
}

impl Fouls {
    pub fn none(board: Board) -> Self {
        let stones = Stones { board, black: Bits::EMPTY, white: Bits::EMPTY };
        Self { stones, overlines: Squares::EMPTY, forbidden: Squares::EMPTY }
    }
}

impl PatternBoard {
    /// Whether the rule forbids some of this side's moves.
    #[inline]
    pub fn can_foul(&self, mark: Mark) -> bool {
        mark == Mark::X && !self.fouls.is_empty()
    }

    /// Black's forbidden points, whoever is to move.
    #[inline]
    pub fn forbidden(&self) -> Squares {
        self.fouls.last().map_or(Squares::EMPTY, |fouls| fouls.forbidden)
    }

    /// Whether the mover would lose by playing here.
    #[inline]
    pub fn is_foul(&self, square: Square) -> bool {
        self.can_foul(self.mover) && self.forbidden().contains(square)
    }

    /// The free squares that are no foul for the mover.
    #[inline]
    pub fn allowed(&self) -> Squares {
        if self.can_foul(self.mover) { self.free - self.forbidden() } else { self.free }
    }

    /// Where more stones could change [`Self::is_foul`]: any stones if it is a foul, and otherwise
    /// the opponent's. `None` if there is no such place.
    #[inline]
    pub fn grounds(&self, square: Square) -> Option<Squares> {
        let fouls = self.fouls.last().filter(|_| self.can_foul(self.mover))?;
        let is_in_doubt =
            self.is_foul(square) || self.classes[square][Mark::X].threat() >= Threat::DoubleThree;
        is_in_doubt.then(|| fouls.stones.ruling(self.cell(square)).grounds.into())
    }

    /// [`Self::place_mark`] under Renju. A stone can make or lift a foul from afar, so every point
    /// that looks like one is judged again.
    #[inline(never)]
    pub(super) fn place_stone(&mut self, square: Square, mut fouls: Fouls) {
        self.list_threats_of(fouls.forbidden, 1);
        self.place_mark(square);
        match self.mover {
            Mark::X => {
                fouls.stones.black.toggle(square.index());
                fouls.overlines = fouls.overlines | self.overlines_beside(square);
            }
            Mark::O => fouls.stones.white.toggle(square.index()),
        }
        // This relies on the patterns flagging every point that the foul test could forbid.
        let suspects = [Threat::DoubleThree, Threat::FourThree, Threat::Fork]
            .into_iter()
            .fold(fouls.overlines & self.free, |all, threat| all | self.squares(Mark::X, threat));
        let is_foul = |&suspect: &Square| fouls.stones.foul(self.cell(suspect)).is_some();
        fouls.forbidden = suspects.iter().filter(is_foul).collect();
        self.list_threats_of(fouls.forbidden, -1);
        self.fouls.push(fouls);
    }

    /// Lists these squares under Black's threats by their patterns, or with a `sign` of -1 as none.
    fn list_threats_of(&mut self, squares: Squares, sign: i16) {
        for square in squares.iter() {
            self.count_threat(square, Mark::X, self.classes[square][Mark::X].threat(), sign);
            self.count_threat(square, Mark::X, Threat::None, -sign);
        }
    }

    /// The free ends of the runs through a black stone where one more would make six or more.
    fn overlines_beside(&self, stone: Square) -> Squares {
        let mut overlines = Squares::EMPTY;
        let lines = self.geometry.place(stone).lines;
        for (OnLine { line, bit }, stride) in lines.into_iter().zip(self.geometry.strides) {
            let (marks, bit) = (self.lines[usize::from(line)], u32::from(bit));
            let black = marks[Mark::X] & !marks[Mark::O];
            let below = |at: u32| (black << (u64::BITS - at)).leading_ones();
            let above = |at: u32| (black >> (at + 1)).trailing_ones();
            for end in [bit - below(bit) - 1, bit + above(bit) + 1] {
                if marks[Mark::O] >> end & 1 == 0 && below(end) + above(end) >= 5 {
                    let index = stone.index() + end as usize * stride - bit as usize * stride;
                    overlines = overlines | Squares::only(Square::new(index));
                }
            }
        }
        overlines
    }
}
