//! What the coach has to say about the position on the screen.

use crate::ai::Candidate;
use crate::ai::coach::{Effort, Hint, Review, Values};
use crate::game::Cell;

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
    /// What the player has asked for, in place of the usual search.
    pub effort: Option<Effort>,
    /// The best move whose line is drawn on the board.
    pub(super) picked: Option<Cell>,
    pub hint: Option<Hint>,
    pub wants_hint: bool,
}

impl Coaching {
    pub(super) fn ask_for_hint(&mut self) {
        (self.hint, self.picked) = (None, None);
        self.wants_hint = true;
    }

    pub(super) fn toggle_values(&mut self) {
        self.shows_values = !self.shows_values;
    }

    pub(super) fn forget_position(&mut self) {
        *self = Self { shows_values: self.shows_values, ..Self::default() };
    }

    pub fn wants_values(&self) -> bool {
        self.shows_values && (!self.has_all_values || self.effort.is_some())
    }

    /// The line of the picked move, or else of the best one.
    pub fn line(&self) -> Option<&[Cell]> {
        /// Further on a search has hardly looked, and ghosts of two digits run into one another.
        const SURE_ENOUGH: usize = 9;
        let Candidate { verdict, line, .. } = self.picked().or(self.values.best.first())?;
        Some(if verdict.proven().is_some() { line } else { &line[..line.len().min(SURE_ENOUGH)] })
    }

    pub fn picked(&self) -> Option<&Candidate> {
        self.values.best.iter().find(|best| self.shows_values && Some(best.cell) == self.picked)
    }
}
