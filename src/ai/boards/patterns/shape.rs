//! What a mark on a free square would make along one direction.

use crate::game::{ByMark, Mark, Overline};

/// "Open" means that the last step towards the line could be a fork within this direction;
/// "wide" that it could be so in more than one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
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

impl Shape {
    pub const ALL: [Self; 12] = {
        use Shape::*;
        [
            Dead, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour,
            Five,
        ]
    };
}

/// One side's four shapes at a square, four bits for each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shapes(u16);

impl Shapes {
    /// One more than the largest [`Self::index`].
    pub const INDICES: usize = 1 << 16;

    pub fn all() -> impl Iterator<Item = Self> {
        let is_valid = |shapes: &Self| shapes.codes().iter().all(|&code| code < Shape::ALL.len());
        (0..=u16::MAX).map(Self).filter(is_valid)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn each(self) -> [Shape; 4] {
        self.codes().map(|code| Shape::ALL[code])
    }

    /// The best of the four.
    pub fn best(self) -> Shape {
        Shape::ALL[self.codes().into_iter().fold(0, usize::max)]
    }

    /// The same shapes, weakest first.
    pub fn sorted(self) -> Self {
        let mut codes = self.codes();
        codes.sort_unstable();
        (0..4).fold(self, |sorted, direction| sorted.with(direction, codes[direction] as u8))
    }

    /// By direction, each shape's place in [`Shape::ALL`].
    #[inline(always)]
    pub fn codes(self) -> [usize; 4] {
        [0, 4, 8, 12].map(|shift| usize::from(self.0 >> shift & 0xF))
    }

    fn with(self, direction: usize, code: u8) -> Self {
        Self(self.0 & !(0xF << (4 * direction)) | u16::from(code) << (4 * direction))
    }
}

/// Reads the shapes of both sides from the squares around a free one, and remembers them.
pub struct ShapeReader {
    k: u32,
    overline: Overline,
    reach: u32,
    /// By window, the inverse of what [`Self::read`] gives, so that zero means "not yet known".
    /// Empty when windows are too long to tabulate.
    known: Vec<u8>,
}

impl ShapeReader {
    /// Its table takes 4 MB, and each step more would take sixteen times that.
    const LONGEST_TABULATED_REACH: u32 = 5;

    pub fn new(k: u8, overline: Overline) -> Self {
        let k = u32::from(k);
        let reach = match overline {
            Overline::Counts => k - 1,
            Overline::Void => k,
        };
        let entries = if reach <= Self::LONGEST_TABULATED_REACH { 1 << (4 * reach + 2) } else { 0 };
        Self { k, overline, reach, known: vec![0; entries] }
    }

    /// How many squares to each side matter.
    pub fn reach(&self) -> u32 {
        self.reach
    }

    /// `shapes`, with those of one direction read afresh.
    ///
    /// Each window holds one side's marks in its lowest `2 * reach + 1` bits, with the free square
    /// in the middle. A place off the board is set in both.
    #[inline]
    pub fn update(
        &mut self,
        shapes: ByMark<Shapes>,
        direction: usize,
        windows: ByMark<u64>,
    ) -> ByMark<Shapes> {
        let both = self.read(windows);
        ByMark([
            shapes[Mark::X].with(direction, both & 0xF),
            shapes[Mark::O].with(direction, both >> 4),
        ])
    }

    /// X's shape in the low four bits and O's in the high ones.
    #[inline]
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
        self.shape(x & !o, o) as u8 | (self.shape(o & !x, x) as u8) << 4
    }

    fn shape(&self, own: u64, blocked: u64) -> Shape {
        let own = own | 1 << self.reach;
        let lines =
            (self.reach + 1 - self.k..=self.reach).map(|start| ((1u64 << self.k) - 1) << start);
        let too_long = |line: u64| match self.overline {
            Overline::Counts => false,
            Overline::Void => (line << 1 | line >> 1) & !line & own != 0,
        };
        let gaps =
            lines.filter(|&line| line & blocked == 0 && !too_long(line)).map(|line| line & !own);
        let Some(need) = gaps.clone().map(u64::count_ones).min() else { return Shape::Dead };

        // Two lines that lack the same cells but one end in a fork.
        let nearest = gaps.filter(|gap| gap.count_ones() == need);
        let forks = nearest.clone().zip(nearest.skip(1)).filter(|(a, b)| (a ^ b).count_ones() == 2);
        match (need, forks.count()) {
            (0, _) => Shape::Five,
            (1, 0) => Shape::Four,
            (1, _) => Shape::OpenFour,
            (2, 0) => Shape::Three,
            (2, 1) => Shape::OpenThree,
            (2, _) => Shape::WideThree,
            (3, 0) => Shape::Two,
            (3, 1) => Shape::OpenTwo,
            (3, _) => Shape::WideTwo,
            (4, 1..) => Shape::OpenOne,
            _ => Shape::One,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_are_read_as_players_name_them() {
        for (row, overline, expected) in [
            ("..xx*xx..", Overline::Counts, Shape::Five),
            ("..xxx*xx...", Overline::Void, Shape::Dead),
            ("..xx*x...", Overline::Counts, Shape::OpenFour),
            ("x.xx*.x..", Overline::Counts, Shape::OpenFour),
            (".oxx*x...", Overline::Counts, Shape::Four),
            ("...x*x...", Overline::Counts, Shape::WideThree),
            ("..x.*x...", Overline::Counts, Shape::OpenThree),
            ("..ox*x...", Overline::Counts, Shape::Three),
            ("..ox*x.o.", Overline::Counts, Shape::Dead),
        ] {
            let bits =
                |mark| (0..).zip(row.chars()).map(|(at, c)| u64::from(c == mark) << at).sum();
            let read = ShapeReader::new(5, overline).read(ByMark([bits('x'), bits('o')]));
            assert_eq!(Shape::ALL[usize::from(read & 0xF)], expected, "{row}");
        }
    }
}
