//! One side's four shapes at a square, whatever their directions.

use std::sync::LazyLock;

use super::{Shapes, Threat};

/// Its number among all classes, with its threat in the bits above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Class(u16);

impl Class {
    /// A power of two above the number of classes, so that indexing needs no bounds check.
    pub const SLOTS: usize = 2_048;

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::SLOTS
    }

    #[inline(always)]
    pub fn threat(self) -> Threat {
        Threat::ALL[usize::from(self.0) / Self::SLOTS % Threat::COUNT]
    }
}

/// The class of all shapes, which a search asks some fifty times a move.
pub struct Classes {
    by_shapes: Vec<Class>,
    /// By class, its shapes from the weakest up.
    pub members: Vec<Shapes>,
}

impl Classes {
    pub fn shared() -> &'static Self {
        static CLASSES: LazyLock<Classes> = LazyLock::new(|| {
            let members: Vec<_> = Shapes::all().filter(|&each| each == each.sorted()).collect();
            let mut by_shapes = vec![Class::default(); Shapes::INDICES];
            for (index, &shapes) in members.iter().enumerate() {
                let threat = Threat::of(shapes) as usize;
                by_shapes[shapes.index()] = Class((threat * Class::SLOTS + index) as u16);
            }
            Shapes::all()
                .for_each(|each| by_shapes[each.index()] = by_shapes[each.sorted().index()]);
            Classes { by_shapes, members }
        });
        &CLASSES
    }

    #[inline(always)]
    pub fn of(&self, shapes: Shapes) -> Class {
        self.by_shapes[..Shapes::INDICES][shapes.index()]
    }
}
