//! What the coach has to say about the position on the screen.

use crate::ai::coach::{Effort, Hint, Review, Values};
use crate::ai::{Analysis, Candidate};
use crate::game::Cell;

/// What a search has found. None of it is shown before it has gone into the position's analysis.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// From the search for a hint.
    BestMove(Analysis),
    /// From the same search, after a pass.
    Threat(Option<Hint>),
    /// From the search for the values, which goes on.
    Values(Analysis),
    LastValues(Analysis),
    /// A draft, until it has its turning point.
    Review(Box<Review>),
}

/// How far the search for the values has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Ranking {
    #[default]
    NotBegun,
    Partial,
    Complete,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coaching {
    /// Stays on from move to move, until it is turned off or a new game begins.
    pub shows_values: bool,
    /// In this very position.
    pub(super) has_asked_for_values: bool,
    /// What this position's own searches have found. A review takes it in, if there is one.
    pub(super) found: Option<Analysis>,
    pub(super) ranking: Ranking,
    /// Written only by `BoardView::read_analysis`.
    pub values: Values,
    /// What the player has asked for, in place of the usual search.
    pub effort: Option<Effort>,
    /// The best move whose line is drawn on the board.
    pub(super) picked: Option<Cell>,
    pub hint: Option<Hint>,
    pub wants_hint: bool,
    /// What the opponent would do after a pass.
    pub threat: Option<Hint>,
    pub wants_threat: bool,
}

impl Coaching {
    pub(super) fn ask_for_hint(&mut self) {
        self.put_advice_away();
        self.wants_hint = true;
    }

    pub(super) fn toggle_threat(&mut self) {
        let is_shown = self.wants_threat || self.threat.is_some();
        self.put_advice_away();
        self.wants_threat = !is_shown;
    }

    pub(super) fn put_advice_away(&mut self) {
        (self.hint, self.picked, self.threat) = (None, None, None);
        (self.wants_hint, self.wants_threat) = (false, false);
    }

    /// Whether a hint, a best move's line or the threat is shown, or on its way.
    pub fn is_advising(&self) -> bool {
        let is_shown = self.hint.is_some() || self.threat.is_some() || self.picked().is_some();
        is_shown || self.wants_hint || self.wants_threat
    }

    pub(super) fn show_values(&mut self, is_wanted: bool) {
        self.shows_values = is_wanted;
        self.has_asked_for_values = is_wanted;
    }

    pub(super) fn forget_position(&mut self) {
        *self = Self { shows_values: self.shows_values, ..Self::default() };
    }

    /// A hint's search decides the best move, and what was proven of the others stays.
    pub(super) fn add_best_move(&mut self, mut found: Analysis) {
        if let Some(earlier) = &self.found {
            found.add_proofs_of(earlier);
        }
        self.found = Some(found);
        if self.ranking == Ranking::Partial {
            self.ranking = Ranking::NotBegun;
        }
    }

    pub(super) fn add_values(&mut self, found: Analysis) {
        match &mut self.found {
            Some(earlier) => earlier.absorb(&found),
            None => self.found = Some(found),
        }
        if self.ranking == Ranking::NotBegun {
            self.ranking = Ranking::Partial;
        }
    }

    pub fn wants_values(&self) -> bool {
        self.shows_values && (self.ranking != Ranking::Complete || self.effort.is_some())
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
