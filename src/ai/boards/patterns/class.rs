//! What a mark on a free square would make in all four directions together.

use std::sync::LazyLock;

use super::{Pattern, Patterns};

/// How dangerous a move is, from the least up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    OpenThree,
    DoubleThree,
    /// A four that builds nothing else.
    Four,
    /// A four that also prepares another threat.
    BuildingFour,
    FourThree,
    /// Two fours at once, which cannot both be blocked.
    Fork,
    Five,
}

impl Threat {
    pub const COUNT: usize = 8;
    pub const ALL: [Self; Self::COUNT] = {
        use Threat::*;
        [None, OpenThree, DoubleThree, Four, BuildingFour, FourThree, Fork, Five]
    };

    pub fn of(patterns: Patterns) -> Self {
        use Pattern::*;
        let mut patterns = patterns.each();
        patterns.sort_unstable();
        match (patterns[3], patterns[2]) {
            (Five, _) => Self::Five,
            (OpenFour, _) | (Four, Four) => Self::Fork,
            (Four, OpenThree | WideThree) => Self::FourThree,
            (Four, OpenTwo | WideTwo | Three) => Self::BuildingFour,
            (Four, _) => Self::Four,
            (OpenThree | WideThree, OpenThree | WideThree) => Self::DoubleThree,
            (OpenThree | WideThree, _) => Self::OpenThree,
            _ => Self::None,
        }
    }
}

/// One side's four patterns at a square, whatever their directions. It holds its number among all
/// classes, and its [`Threat`] in the bits above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Class(u16);

impl Class {
    /// A power of two above the number of classes, so that indexing needs no bounds check.
    pub const SLOTS: usize = 2_048;
    /// That of a side's own mark. To the other side the square is dead, which is the default.
    pub const MARKED: Self = Self(Self::SLOTS as u16 - 1);

    /// Both in one number, since eight of those can be compared at once.
    #[inline(always)]
    pub fn joined_with(self, other: Self) -> u32 {
        u32::from(self.0) | u32::from(other.0) << u16::BITS
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::SLOTS
    }

    #[inline(always)]
    pub fn threat(self) -> Threat {
        Threat::ALL[usize::from(self.0) / Self::SLOTS % Threat::COUNT]
    }
}

/// A table from patterns to their class, since a search looks up some fifty for each move.
pub struct Classes {
    by_patterns: Vec<Class>,
    /// By class, its patterns from the weakest up.
    pub members: Vec<Patterns>,
}

impl Classes {
    pub fn shared() -> &'static Self {
        static CLASSES: LazyLock<Classes> = LazyLock::new(|| {
            let members: Vec<_> = Patterns::all().filter(|&each| each == each.sorted()).collect();
            let mut by_patterns = vec![Class::default(); Patterns::INDICES];
            for (index, &patterns) in members.iter().enumerate() {
                let threat = Threat::of(patterns) as usize;
                by_patterns[patterns.index()] = Class((threat * Class::SLOTS + index) as u16);
            }
            for each in Patterns::all() {
                by_patterns[each.index()] = by_patterns[each.sorted().index()];
            }
            Classes { by_patterns, members }
        });
        &CLASSES
    }

    #[inline(always)]
    pub fn of(&self, patterns: Patterns) -> Class {
        self.by_patterns[..Patterns::INDICES][patterns.index()]
    }
}
