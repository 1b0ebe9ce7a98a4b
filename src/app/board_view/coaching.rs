//! What the coach has to say about the position on the screen.

use crate::ai::coach::{Hint, Review, Values};

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Hint(Hint),
    /// All that is known so far.
    Values(Values),
    LastValues(Values),
    /// A draft, until it has its turning point.
    Review(Box<Review>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coaching {
    /// Stays on from move to move, until it is turned off or a new game begins.
    pub shows_values: bool,
    pub values: Values,
    pub(super) has_all_values: bool,
    pub hint: Option<Hint>,
    pub wants_hint: bool,
}

impl Coaching {
    pub(super) fn ask_for_hint(&mut self) {
        self.hint = None;
        self.wants_hint = true;
    }

    pub(super) fn toggle_values(&mut self) {
        self.shows_values = !self.shows_values;
    }

    pub(super) fn forget_position(&mut self) {
        *self = Self { shows_values: self.shows_values, ..Self::default() };
    }

    pub fn wants_values(&self) -> bool {
        self.shows_values && !self.has_all_values
    }
}
