//! The steps of Swap2.

use strum::{IntoStaticStr, VariantArray};

use super::{Seat, Seats};
use crate::game::{Game, Mark};

/// How far a game's Swap2 has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Swap2 {
    /// The opener places black, white and black.
    PlaceThree,
    /// The other takes a side, or goes on to add two stones.
    FirstChoice,
    /// The other places white and black.
    AddTwo,
    /// The opener takes a side.
    LastChoice,
    OpenerIsBlack,
    OpenerIsWhite,
}

impl Swap2 {
    /// Whether the sides have yet to be picked.
    pub fn is_under_way(self) -> bool {
        !matches!(self, Self::OpenerIsBlack | Self::OpenerIsWhite)
    }

    /// The seat that has the turn while the sides have yet to be picked.
    pub(super) fn turn(self, opener: Seat) -> Seat {
        if matches!(self, Self::FirstChoice | Self::AddTwo) { !opener } else { opener }
    }

    pub fn is_choice(self) -> bool {
        matches!(self, Self::FirstChoice | Self::LastChoice)
    }

    /// The step that follows the placing of the stone with this number.
    pub(super) fn after_stone(number: usize) -> Self {
        match number {
            ..3 => Self::PlaceThree,
            3 => Self::FirstChoice,
            4 => Self::AddTwo,
            5.. => Self::LastChoice,
        }
    }

    /// Whether play can have brought a saved game to this step.
    pub(crate) fn fits(self, game: &Game, seats: Seats) -> bool {
        if !self.is_under_way() {
            return true;
        }
        let stones = game.position().plies();
        let has_its_stones = match self {
            Self::AddTwo => (3..=4).contains(&stones),
            _ => self == Self::after_stone(stones) && stones <= 5,
        };
        // The computer places all of its stones at once.
        has_its_stones && (self.is_choice() || seats.is_here(self.turn(seats.seat_of(Mark::X))))
    }
}
