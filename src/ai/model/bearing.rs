//! How a square lies to an earlier move. Good moves tend to stay close to the action.

use crate::game::Cell;

/// Wide enough that the difference of two spots tells their rows and columns apart.
const STRIDE: usize = 64;

/// A cell's place on an imaginary wide board.
#[derive(Clone, Copy)]
pub struct Spot(u16);

impl Spot {
    /// Far from every cell.
    pub const NOWHERE: Self = Self(STRIDE as u16 / 2);

    pub fn of(cell: Cell) -> Self {
        Self(u16::from(cell.row()) * STRIDE as u16 + u16::from(cell.col()))
    }
}

/// The way from one spot to another, below [`Offset::COUNT`].
#[derive(Clone, Copy)]
pub struct Offset(pub usize);

impl Offset {
    pub const COUNT: usize = STRIDE * STRIDE;

    pub fn between(from: Spot, to: Spot) -> Self {
        Self(usize::from(to.0.wrapping_sub(from.0)) % Self::COUNT)
    }
}

/// 1 to 4 for so many steps along a line, 5 to 7 for near misses, and 0 for far away.
#[derive(Clone, Copy)]
pub struct Bearing(pub usize);

impl Bearing {
    pub const COUNT: usize = 8;

    pub fn of(Offset(offset): Offset) -> Self {
        let centred = (offset + Offset::COUNT / 2 + STRIDE / 2) % Offset::COUNT;
        let [down, across] = [centred / STRIDE, centred % STRIDE].map(|at| at.abs_diff(STRIDE / 2));
        Self(match (down.min(across), down.max(across)) {
            (_, 5..) => 0,
            (least, most) if least == 0 || least == most => most,
            (_, most) => most + 3,
        })
    }
}
