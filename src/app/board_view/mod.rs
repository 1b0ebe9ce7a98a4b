//! What every screen with a board has: a game, a cursor on its cells, and the coach's advice.
//!
//! It knows nothing of who plays or of what is saved, so looking at a game cannot touch either.

mod browsing;

use std::time::Duration;

use super::{Advice, Coaching, Job};
use crate::ai::coach::{self, Hint, Mistake, Prospect, Review, Tactic};
use crate::game::{Cell, Game, IllegalMove, Mark, Move, Position};
use crate::settings::Command;

/// A short think time makes the computer weaker, but should not do that to the coach.
const LEAST_FOR_A_HINT: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// Private, so that advice never outlives the position that it is about.
    game: Game,
    pub cursor: Cell,
    pub coaching: Coaching,
    /// Of the main line, on the screens that ask for one.
    pub review: Option<Review>,
    /// What the last move did. On a large board that takes longer to work out than a frame does.
    pub(super) last_tactics: Vec<Tactic>,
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

    /// What the review found wrong with the move that has this number.
    pub fn mistake_at(&self, number: usize) -> Option<&Mistake> {
        self.review_up_to(number)?.mistake_at(number)
    }

    /// X's, as the review sees this position.
    pub fn reviewed_prospect(&self) -> Option<Prospect> {
        *self.review_up_to(self.game.plies())?.prospects.get(self.game.plies())?
    }

    /// The mistake that was the last move, unless the player has asked for something else.
    pub fn shown_mistake(&self) -> Option<&Mistake> {
        let Coaching { hint, wants_hint, .. } = &self.coaching;
        self.mistake_at(self.game.plies()).filter(|_| hint.is_none() && !wants_hint)
    }

    /// The move that the coach points out: a hint, or the answer to a mistake.
    pub fn pointed_out(&self) -> Option<&Hint> {
        // On the classic board the next moves of the game say it sooner.
        let mistake = self.shown_mistake().filter(|_| !self.position().board().is_tiny());
        self.coaching.hint.as_ref().or_else(|| mistake?.refutation.as_ref())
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

    pub(super) fn move_cursor(&mut self, way: Command) {
        let step = match way {
            Command::Up => (0, -1),
            Command::Down => (0, 1),
            Command::Left => (-1, 0),
            Command::Right => (1, 0),
            _ => return,
        };
        self.cursor = self.position().board().step(self.cursor, step).unwrap_or(self.cursor);
    }

    /// What the coach has been asked about this position and has yet to answer.
    pub(super) fn wanted_job(&self, think_time: Duration) -> Option<Job> {
        let position = *self.position();
        if self.game.outcome().is_some() {
            return None;
        }
        if self.coaching.wants_hint {
            return Some(Job::Hint { position, time: think_time.max(LEAST_FOR_A_HINT) });
        }
        self.coaching.wants_values().then_some(Job::Values(position))
    }

    /// The review, until it is complete.
    pub(super) fn wanted_review(&self, pupil: Option<Mark>) -> Option<Job> {
        let is_complete = self.review.as_ref().is_some_and(|review| review.turning_point.is_some());
        // Stepping must not make it another job, which would start the review again.
        (!is_complete).then(|| Job::Review { game: self.game.main_line(), pupil })
    }

    pub(super) fn receive(&mut self, advice: Advice) {
        match advice {
            Advice::Hint(hint) => self.point_out(hint),
            Advice::Values(values) => self.coaching.values = values,
            Advice::NoMoreValues => self.coaching.has_all_values = true,
            Advice::Review(review) => self.review = Some(review),
        }
    }

    pub(super) fn point_out(&mut self, hint: Hint) {
        self.point_at(hint.cell);
        (self.coaching.hint, self.coaching.wants_hint) = (Some(hint), false);
    }

    /// The review, if the current line is still the main one after so many moves.
    fn review_up_to(&self, plies: usize) -> Option<&Review> {
        self.review.as_ref().filter(|_| self.game.fork().is_none_or(|fork| plies <= fork))
    }

    fn follow_position(&mut self) {
        self.coaching.forget_position();
        let tactics = |last: Move| coach::tactics(self.game.after(last.number - 1), last.cell);
        self.last_tactics = self.game.played().last().map(tactics).unwrap_or_default();
    }

    fn prepare_to_play(&mut self) {
        self.game.promote();
        self.review = None;
        self.follow_position();
        self.cursor = self.position().where_play_goes(self.cursor);
    }
}
