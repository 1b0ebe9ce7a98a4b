//! What every screen with a board has: a game, a cursor on its cells, and the coach's advice.
//!
//! It knows nothing of who plays or of what is saved, so looking at a game cannot touch either.

mod coaching;
mod input;

use std::time::Duration;

pub use coaching::{Advice, Coaching};

use super::Job;
use super::job::RANKED_MOVES;
use crate::ai::Choice;
use crate::ai::coach::{self, Effort, Hint, Mistake, Prospect, Review, Tactic, Values};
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

    /// The values, while they are shown as a ranking. On a small board each cell has its own,
    /// so there that is only while a move is picked.
    pub fn ranked_values(&self) -> Option<&Values> {
        let is_large = !coach::is_mostly_proven(self.position().board());
        let is_ranked = self.coaching.shows_values && is_large || self.coaching.picked().is_some();
        (is_ranked && self.game.outcome().is_none()).then_some(&self.coaching.values)
    }

    /// X's prospect in this position, as the review sees it.
    pub fn reviewed_prospect(&self) -> Option<Prospect> {
        *self.review_up_to(self.game.plies())?.prospects.get(self.game.plies())?
    }

    /// The mistake that was the last move, unless the player has asked for something else.
    pub fn shown_mistake(&self) -> Option<&Mistake> {
        let (coaching, plies) = (&self.coaching, self.game.plies());
        let has_asked =
            coaching.hint.is_some() || coaching.wants_hint || coaching.picked().is_some();
        self.review_up_to(plies)?.mistake_at(plies).filter(|_| !has_asked)
    }

    /// The move that the coach points out: a hint, or the answer to a mistake.
    pub fn pointed_out(&self) -> Option<&Hint> {
        // On a small board a lesson's own cells, or the moves that followed, say enough.
        let board = self.position().board();
        let is_needed = |it: &&Mistake| {
            !board.is_tiny() && (it.lesson.is_none() || !coach::is_mostly_proven(board))
        };
        self.coaching
            .hint
            .as_ref()
            .or_else(|| self.shown_mistake().filter(is_needed)?.refutation.as_ref())
    }

    /// Whether the review is complete, and has a mistake for this player to learn from.
    pub(super) fn has_a_lesson_for(&self, human: Option<Mark>) -> bool {
        let review =
            self.review.as_ref().filter(|it| it.is_complete() && self.game.fork().is_none());
        review.is_some_and(|review| review.mistakes_of(human).next().is_some())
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
        if self.coaching.wants_hint {
            return Some(Job::Hint { position, time: think_time.max(LEAST_HINT_TIME) });
        }
        // A review that is still filling in would drop what a longer search adds to it.
        let must_wait = self.review_that_ranks().is_some_and(|review| !review.is_complete());
        let usual = self.review_that_ranks().map_or(Effort::USUAL, |_| Effort::Repeatable);
        let effort = self.coaching.effort.unwrap_or(usual);
        (self.coaching.wants_values() && !must_wait).then_some(Job::Values(position, effort))
    }

    /// The review, until it is complete.
    pub(super) fn wanted_review(&self, pupil: Option<Mark>) -> Option<Job> {
        let is_complete = self.review.as_ref().is_some_and(Review::is_complete);
        // Stepping must not make it another job, which would start the review again.
        (!is_complete).then(|| Job::Review { game: self.game.main_line(), pupil })
    }

    pub(super) fn receive(&mut self, advice: Advice) {
        match advice {
            Advice::Hint(hint) => self.point_out(hint),
            Advice::Values(values) => return self.take_values(values),
            Advice::LastValues(values) => {
                self.take_values(values);
                self.stop_thinking();
            }
            Advice::Review(review) => self.review = Some(*review),
        }
        self.follow_review();
    }

    /// Shows another line of the same study. The review stays for as long as the main line does.
    pub(super) fn show_game(&mut self, game: Game) {
        let has_moved = game.position() != self.position();
        let is_outdated =
            self.review.take_if(|_| game.main_line() != self.game.main_line()).is_some();
        self.game = game;
        if has_moved || is_outdated {
            self.follow_position();
            let last = self.position().last_move().unwrap_or(self.cursor);
            let better = self.shown_mistake().map(|mistake| mistake.better.cell);
            self.cursor = better.unwrap_or(self.position().where_play_goes(last));
        }
    }

    fn take_values(&mut self, values: Values) {
        if !values.lag_behind(&self.coaching.values) {
            self.coaching.values = values;
        }
    }

    /// Makes the values so far the last ones, and gives them to the review.
    fn stop_thinking(&mut self) {
        if let Some(review) = self.review_that_ranks().filter(|review| review.is_complete()) {
            self.review = Some(review.clone().with_study(self.game.plies(), &self.coaching.values));
        }
        (self.coaching.has_all_values, self.coaching.effort) = (true, None);
        self.follow_review();
    }

    pub(super) fn point_out(&mut self, hint: Hint) {
        self.point_at(hint.cell);
        self.coaching.hint = Some(hint);
        self.coaching.wants_hint = false;
    }

    /// The review, if the current line is still the main one after so many moves.
    fn review_up_to(&self, plies: usize) -> Option<&Review> {
        self.review.as_ref().filter(|_| self.game.fork().is_none_or(|fork| plies <= fork))
    }

    /// The review, if the ranked moves are its own. On a small board they are proofs, which agree.
    fn review_that_ranks(&self) -> Option<&Review> {
        let is_large = !coach::is_mostly_proven(self.position().board());
        self.review_up_to(self.game.plies()).filter(|_| is_large)
    }

    fn reviewed_hint(&self) -> Option<Hint> {
        self.review_up_to(self.game.plies())?.hint(self.game.plies())
    }

    /// Where there is a review, the values and the hint are read from it, so that all agree.
    fn follow_review(&mut self) {
        let plies = self.game.plies();
        if let Some(review) = self.review_that_ranks()
            && let Some(values) = review.values(plies, RANKED_MOVES)
        {
            (self.coaching.has_all_values, self.coaching.values) =
                (review.has_studied(plies), values);
        }
        if self.coaching.hint.is_some() {
            self.coaching.hint = self.reviewed_hint().or(self.coaching.hint.take());
        }
    }

    fn follow_position(&mut self) {
        self.coaching.forget_position();
        self.follow_review();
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
