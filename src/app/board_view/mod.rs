//! What every screen with a board has: a game, a cursor on its cells, and the coach's advice.
//!
//! It knows nothing of who plays or of what is saved, so looking at a game cannot touch either.

mod coaching;
mod input;

use std::time::Duration;

use coaching::Ranking;
pub use coaching::{Advice, Coaching};

use super::Job;
use super::job::RANKED_MOVES;
use crate::ai::coach::{self, Effort, Hint, Mistake, Prospect, Review, Tactic, Values};
use crate::ai::{Analysis, Choice, Engine};
use crate::game::{Cell, Game, IllegalMove, Mark, Move, Position};

/// A short think time makes the computer weaker, but should not do that to the coach.
const LEAST_HINT_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// Private, so that advice never outlives the position that it is about.
    game: Game,
    pub cursor: Cell,
    pub coaching: Coaching,
    /// Of the main line, on the screens that ask for one.
    pub review: Option<Review>,
    /// The computer's choice, if it made the last move of the game.
    pub reply: Option<Choice>,
    /// What the last move did. On a large board that takes longer to work out than a frame does.
    last_tactics: Vec<Tactic>,
}

impl BoardView {
    pub(super) fn new(game: Game) -> Self {
        let position = game.position();
        let cursor = position.last_move().unwrap_or(position.board().centre());
        let cursor = position.where_play_goes(cursor);
        let mut view = Self {
            cursor,
            game,
            coaching: Coaching::default(),
            review: None,
            reply: None,
            last_tactics: Vec::new(),
        };
        view.follow_position();
        view
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// What the player is told of the last move: all that the computer's does, but of a person's
    /// only its threats. With `warns` off, threats are never told.
    pub fn told_tactics(&self, warns: bool) -> impl Iterator<Item = &Tactic> {
        let is_told = move |tactic: &&Tactic| {
            if tactic.motif.is_threat() { warns } else { self.reply.is_some() }
        };
        self.last_tactics.iter().filter(is_told)
    }

    /// A mistake is about the position before its move, so the values of this one wait to be asked for.
    pub fn shows_values(&self) -> bool {
        self.coaching.shows_values && self.shown_mistake().is_none()
    }

    /// The values, while they are shown as a ranking. On a small board each cell has its own,
    /// so there that is only while a move is picked.
    pub fn ranked_values(&self) -> Option<&Values> {
        let is_large = !coach::is_mostly_proven(self.position().board());
        let is_ranked = self.shows_values() && is_large || self.coaching.picked().is_some();
        (is_ranked && self.game.outcome().is_none()).then_some(&self.coaching.values)
    }

    /// X's prospect in this position, as the review sees it.
    pub fn reviewed_prospect(&self) -> Option<Prospect> {
        *self.review_here()?.prospects.get(self.game.plies())?
    }

    /// The mistake that was the last move, unless the player has asked for something else.
    pub fn shown_mistake(&self) -> Option<&Mistake> {
        if self.coaching.is_advising() || self.coaching.has_asked_for_values {
            return None;
        }
        self.review_here()?.mistake_at(self.game.plies())
    }

    pub fn has_complete_review(&self) -> bool {
        self.review.as_ref().is_some_and(Review::is_complete)
    }

    /// Whether the review is complete, and has a mistake for this player to learn from.
    pub(super) fn has_a_lesson_for(&self, pupil: Option<Mark>) -> bool {
        let Some(review) = &self.review else { return false };
        review.is_complete()
            && self.game.fork().is_none()
            && review.mistakes_of(pupil).next().is_some()
    }

    /// How many moves stay when play goes on from here: a mistake that is shown is taken back.
    pub(super) fn retry_from(&self) -> usize {
        self.game.plies() - usize::from(self.shown_mistake().is_some())
    }

    /// Goes back in order to play from there, with the cursor on the move that was taken back.
    pub(super) fn rewind_to(&mut self, plies: usize) {
        self.game.go_to(plies);
        self.cursor = self.game.moves_ahead().next().unwrap_or(self.cursor);
        self.prepare_to_play();
    }

    /// Goes forward in order to play from there.
    pub(super) fn advance_to(&mut self, plies: usize) {
        self.game.go_to(plies);
        self.prepare_to_play();
    }

    /// Plays a move of the game itself, in place of any that were ahead.
    pub(super) fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.game.play(cell)?;
        self.prepare_to_play();
        Ok(())
    }

    pub(super) fn point_at(&mut self, cell: Cell) {
        if self.position().board().contains(cell) {
            self.cursor = cell;
        }
    }

    /// What the coach has been asked about this position and has yet to answer.
    pub(super) fn wanted_job(&self, think_time: Duration) -> Option<Job> {
        let position = *self.position();
        if self.game.outcome().is_some() {
            return None;
        }
        if self.coaching.wants_threat {
            return Some(Job::Threat {
                passed: position.play_or_pass(None).ok()?,
                time: LEAST_HINT_TIME,
            });
        }
        if self.needs_search_for_hint() {
            return Some(Job::Hint { position, time: think_time.max(LEAST_HINT_TIME) });
        }
        if !self.coaching.wants_values() {
            return None;
        }
        let usual = match self.review_here() {
            // Proofs are the same however they are found. Estimates in a review have to repeat.
            Some(_) if coach::is_mostly_proven(position.board()) => Effort::USUAL,
            Some(review) if review.is_complete() => Effort::Repeatable,
            Some(_) => return None,
            None => Effort::USUAL,
        };
        Some(Job::Values(position, self.coaching.effort.unwrap_or(usual)))
    }

    /// The review, until it is complete.
    pub(super) fn wanted_review(&self, pupil: Option<Mark>) -> Option<Job> {
        // Stepping must not make it another job, which would start the review again.
        (!self.has_complete_review()).then(|| Job::Review { game: self.game.main_line(), pupil })
    }

    pub(super) fn receive(&mut self, advice: Advice) {
        match advice {
            Advice::BestMove(found) => {
                self.coaching.add_best_move(found);
                self.read_analysis();
                if let Some(hint) = self.best_as_hint() {
                    self.point_out(hint);
                }
            }
            Advice::Threat(threat) => {
                self.coaching.threat = threat;
                self.coaching.wants_threat = false;
            }
            Advice::Values(found) => {
                self.coaching.add_values(found);
                self.read_analysis();
            }
            Advice::LastValues(found) => {
                self.coaching.add_values(found);
                self.stop_thinking();
            }
            Advice::Review(draft) => self.take_review(*draft),
        }
    }

    /// Shows another line of the same study. The review stays for as long as the main line does.
    pub(super) fn show_game(&mut self, game: Game) {
        let has_moved = game.position() != self.position();
        let is_outdated = self.review.is_some() && game.main_line() != self.game.main_line();
        if is_outdated {
            self.review = None;
        }
        self.game = game;
        if has_moved || is_outdated {
            self.follow_position();
            let last = self.position().last_move().unwrap_or(self.cursor);
            let better = self.shown_mistake().map(|mistake| mistake.better.cell);
            self.cursor = better.unwrap_or(self.position().where_play_goes(last));
        }
    }

    pub(super) fn point_out(&mut self, hint: Hint) {
        self.point_at(hint.cell);
        self.coaching.hint = Some(hint);
        self.coaching.wants_hint = false;
    }

    /// Points out the best move at once if it is known, and otherwise when it has been found.
    fn ask_for_hint(&mut self) {
        self.coaching.ask_for_hint();
        self.follow_best_move();
    }

    /// Makes the values so far the last ones.
    fn stop_thinking(&mut self) {
        self.coaching.ranking = Ranking::Complete;
        self.coaching.effort = None;
        self.read_analysis();
    }

    fn take_review(&mut self, draft: Review) {
        self.review = Some(draft);
        // Only on a small board are the values searched beside a review that is filling in.
        let goes_on = coach::is_mostly_proven(self.position().board())
            && self.coaching.ranking != Ranking::NotBegun
            && self.coaching.found.is_some();
        if self.review_here().is_some() && !goes_on {
            self.coaching.found = None;
            self.coaching.ranking = Ranking::NotBegun;
        }
        self.read_analysis();
    }

    /// The review, unless the position shown is in a side line.
    fn review_here(&self) -> Option<&Review> {
        if self.is_in_main_line() { self.review.as_ref() } else { None }
    }

    fn is_in_main_line(&self) -> bool {
        self.game.fork().is_none_or(|fork| self.game.plies() <= fork)
    }

    fn reviewed_analysis(&self) -> Option<&Analysis> {
        self.review_here()?.analysis(self.game.plies())
    }

    /// The one analysis of the position shown, from which all advice is read.
    fn analysis(&self) -> Option<&Analysis> {
        self.reviewed_analysis().or(self.coaching.found.as_ref())
    }

    /// Hands what has been found to the review, and reads the values and the hint afresh. Every
    /// change to what is known ends here, so no frame shows one of them ahead of another.
    fn read_analysis(&mut self) {
        let plies = self.game.plies();
        if self.is_in_main_line()
            && let Some(review) = &mut self.review
        {
            if let Some(found) = &self.coaching.found {
                review.absorb(plies, found, self.coaching.ranking == Ranking::Complete);
            }
            if review.has_studied(plies) {
                self.coaching.ranking = Ranking::Complete;
            }
        }
        if let Some(analysis) = self.analysis() {
            self.coaching.values = Values::new(self.position(), analysis, RANKED_MOVES);
        }
        self.follow_best_move();
    }

    /// Keeps a hint on the best move, and the cursor too unless the player has moved it away.
    fn follow_best_move(&mut self) {
        let is_due = self.coaching.wants_hint && self.knows_best_move();
        let shown = self.coaching.hint.as_ref().map(|hint| hint.cell);
        if !is_due && shown.is_none() {
            return;
        }
        let Some(hint) = self.best_as_hint() else { return };
        if is_due || shown == Some(self.cursor) {
            self.point_out(hint);
        } else {
            self.coaching.hint = Some(hint);
        }
    }

    fn best_as_hint(&self) -> Option<Hint> {
        Some(Hint::plainest(self.position(), self.analysis()?.best()?))
    }

    /// Whether the review or the values answer a hint, so that it needs no search of its own.
    fn knows_best_move(&self) -> bool {
        if self.coaching.values.best.is_empty() {
            return false;
        }
        if self.reviewed_analysis().is_some() {
            return true;
        }
        // There a hint's search takes no time, and of equal moves it finds the best trap.
        if Engine::solves_at_once(self.position().board()) {
            return false;
        }
        match self.coaching.ranking {
            Ranking::NotBegun => false,
            Ranking::Partial => self.coaching.shows_values,
            Ranking::Complete => true,
        }
    }

    fn needs_search_for_hint(&self) -> bool {
        let coaching = &self.coaching;
        if coaching.wants_hint {
            return !coaching.wants_values() || Engine::solves_at_once(self.position().board());
        }
        // Values that were turned off early must not leave the hint with a shallow search.
        coaching.hint.is_some()
            && coaching.ranking == Ranking::Partial
            && !coaching.shows_values
            && self.reviewed_analysis().is_none()
    }

    fn follow_position(&mut self) {
        self.coaching.forget_position();
        self.read_analysis();
        let tactics = |last: Move| coach::tactics(self.game.after(last.number - 1), last.cell);
        self.last_tactics = self.game.last_played().map(tactics).unwrap_or_default();
    }

    fn prepare_to_play(&mut self) {
        self.game.promote();
        self.review = None;
        self.reply = None;
        self.follow_position();
        self.cursor = self.position().where_play_goes(self.cursor);
    }
}
