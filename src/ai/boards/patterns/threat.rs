//! What a mark on a free square would make in all four directions together.

use super::shape::{Shape, Shapes};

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

    pub fn of(shapes: Shapes) -> Self {
        use Shape::*;
        let mut shapes = shapes.each();
        shapes.sort_unstable();
        match (shapes[3], shapes[2]) {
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
