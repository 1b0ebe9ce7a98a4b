//! What a mark on a free square would make along one direction.

use crate::game::{ByMark, Mark, Overline, Variant};

/// Named after the marks that the row would hold if K were five. An open pattern can grow into a
/// four with two ways to complete it, and a wide one can do so in more than one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

impl Pattern {
    pub const ALL: [Self; 12] = {
        use Pattern::*;
        [
            Dead, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour,
            Five,
        ]
    };
}

/// One side's four patterns at a square, four bits for each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patterns(u16);

impl Patterns {
    /// One more than the largest [`Self::index`].
    pub const INDICES: usize = 1 << 16;

    pub fn all() -> impl Iterator<Item = Self> {
        let is_valid =
            |patterns: &Self| patterns.codes().iter().all(|&code| code < Pattern::ALL.len());
        (0..=u16::MAX).map(Self).filter(is_valid)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn each(self) -> [Pattern; 4] {
        self.codes().map(|code| Pattern::ALL[code])
    }

    /// The best of the four.
    pub fn best(self) -> Pattern {
        Pattern::ALL[self.codes().into_iter().fold(0, usize::max)]
    }

    /// It has no branch, so that the compiler can test many squares at once.
    #[inline(always)]
    pub fn any_at_least(self, least: Pattern) -> bool {
        (0..4).fold(false, |any, direction| any | (self.0 >> (4 * direction) & 0xF >= least as u16))
    }

    /// The same patterns, weakest first.
    pub fn sorted(self) -> Self {
        let mut codes = self.codes();
        codes.sort_unstable();
        (0..4).fold(self, |sorted, direction| sorted.with(direction, codes[direction] as u8))
    }

    /// The place in [`Pattern::ALL`] of this direction's pattern.
    #[inline(always)]
    pub fn code(self, direction: usize) -> usize {
        usize::from(self.0 >> (4 * direction) & 0xF)
    }

    #[inline(always)]
    pub fn codes(self) -> [usize; 4] {
        [self.code(0), self.code(1), self.code(2), self.code(3)]
    }

    #[inline]
    fn with(self, direction: usize, code: u8) -> Self {
        Self(self.0 & !(0xF << (4 * direction)) | u16::from(code) << (4 * direction))
    }
}

/// Reads the patterns of both sides from the squares around a free one, and remembers them.
pub struct PatternReader {
    k: u32,
    overlines: ByMark<Overline>,
    reach: u32,
    /// By window, the inverse of what [`Self::read`] gives, so that zero means "not yet known".
    /// Empty when windows are too long to tabulate.
    known: Vec<u8>,
}

impl PatternReader {
    /// Its table takes 4 MB, and each step more would take sixteen times that.
    const LONGEST_TABULATED_REACH: u32 = 5;

    pub fn new(variant: Variant) -> Self {
        let k = u32::from(variant.board().k());
        let overlines = ByMark::from_fn(|mark| variant.overline(mark));
        let reach_for = |mark| match overlines[mark] {
            Overline::Counts => k - 1,
            Overline::Void => k,
        };
        let reach = reach_for(Mark::X).max(reach_for(Mark::O));
        let entries = if reach <= Self::LONGEST_TABULATED_REACH { 1 << (4 * reach + 2) } else { 0 };
        Self { k, overlines, reach, known: vec![0; entries] }
    }

    /// How many squares to each side matter.
    #[inline]
    pub fn reach(&self) -> u32 {
        self.reach
    }

    /// `patterns`, with those of one direction read afresh.
    ///
    /// Each window holds one side's marks in its lowest `2 * reach + 1` bits, with the free square
    /// in the middle. A place off the board is set in both.
    #[inline(always)]
    pub fn update(
        &mut self,
        patterns: ByMark<Patterns>,
        direction: usize,
        windows: ByMark<u64>,
    ) -> ByMark<Patterns> {
        let both = self.read(windows);
        ByMark([
            patterns[Mark::X].with(direction, both & 0xF),
            patterns[Mark::O].with(direction, both >> 4),
        ])
    }

    /// X's pattern in the low four bits and O's in the high ones.
    #[inline(always)]
    fn read(&mut self, windows: ByMark<u64>) -> u8 {
        let width = 2 * self.reach + 1;
        let ByMark([x, o]) = windows.map(|window| window & ((1 << width) - 1));
        if self.known.is_empty() {
            return self.work_out(x, o);
        }
        let at = (x | o << width) as usize;
        if self.known[at] == 0 {
            self.known[at] = !self.work_out(x, o);
        }
        !self.known[at]
    }

    #[inline(never)]
    fn work_out(&self, x: u64, o: u64) -> u8 {
        self.pattern(Mark::X, x & !o, o) as u8 | (self.pattern(Mark::O, o & !x, x) as u8) << 4
    }

    fn pattern(&self, mark: Mark, own: u64, blocked: u64) -> Pattern {
        let own = own | 1 << self.reach;
        let lines =
            (self.reach + 1 - self.k..=self.reach).map(|start| ((1u64 << self.k) - 1) << start);
        let too_long = |line: u64| match self.overlines[mark] {
            Overline::Counts => false,
            Overline::Void => (line << 1 | line >> 1) & !line & own != 0,
        };
        let gaps =
            lines.filter(|&line| line & blocked == 0 && !too_long(line)).map(|line| line & !own);
        let Some(need) = gaps.clone().map(u64::count_ones).min() else { return Pattern::Dead };

        // Two lines whose gaps differ in one cell lead to a four with two ways to complete it.
        let nearest = gaps.filter(|gap| gap.count_ones() == need);
        let forks = nearest.clone().zip(nearest.skip(1)).filter(|(a, b)| (a ^ b).count_ones() == 2);
        match (need, forks.count()) {
            (0, _) => Pattern::Five,
            (1, 0) => Pattern::Four,
            (1, _) => Pattern::OpenFour,
            (2, 0) => Pattern::Three,
            (2, 1) => Pattern::OpenThree,
            (2, _) => Pattern::WideThree,
            (3, 0) => Pattern::Two,
            (3, 1) => Pattern::OpenTwo,
            (3, _) => Pattern::WideTwo,
            (4, 1..) => Pattern::OpenOne,
            _ => Pattern::One,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Board, Rule};

    #[test]
    fn patterns_are_read_as_players_name_them() {
        for (row, rule, expected) in [
            ("..xx*xx..", Rule::Normal, Pattern::Five),
            ("..xxx*xx...", Rule::Exact, Pattern::Dead),
            ("..xx*x...", Rule::Normal, Pattern::OpenFour),
            ("x.xx*.x..", Rule::Normal, Pattern::OpenFour),
            (".oxx*x...", Rule::Normal, Pattern::Four),
            ("...x*x...", Rule::Normal, Pattern::WideThree),
            ("..x.*x...", Rule::Normal, Pattern::OpenThree),
            ("..ox*x...", Rule::Normal, Pattern::Three),
            ("..ox*x.o.", Rule::Normal, Pattern::Dead),
        ] {
            let bits =
                |mark| (0..).zip(row.chars()).map(|(at, c)| u64::from(c == mark) << at).sum();
            let read = PatternReader::new(Variant::or_normal(Board::GOMOKU, rule))
                .read(ByMark([bits('x'), bits('o')]));
            assert_eq!(Pattern::ALL[usize::from(read & 0xF)], expected, "{row}");
        }
    }
}
