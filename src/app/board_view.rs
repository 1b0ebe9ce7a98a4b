//! What every screen with a board has: a game, a cursor on its cells, and the coach's advice.
//!
//! It knows nothing of who plays or of what is saved, so looking at a game cannot touch either.

use std::time::Duration;

use super::{Action, Advice, Coaching, Job};
use crate::game::{Cell, Game, IllegalMove, Position};
use crate::settings::Command;

/// A short think time makes the computer weaker, but should not do that to the coach.
const LEAST_FOR_A_HINT: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// Private, so that advice never outlives the position that it is about.
    game: Game,
    pub cursor: Cell,
    pub coaching: Coaching,
}

impl BoardView {
    pub(super) fn new(game: Game) -> Self {
        let position = game.position();
        let cursor = position.last_move().unwrap_or(position.board().centre());
        Self { cursor: position.where_play_goes(cursor), game, coaching: Coaching::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// Handles the input of a screen on which left and right step through the game.
    pub(super) fn browse(&mut self, action: Action) {
        use Command::*;
        let plies = self.game.plies();
        match action {
            Action::ShowMove(number) => self.show(number),
            Action::PointAtCell(cell) => self.point_at(cell),
            Action::Command(Left) => self.show(plies.saturating_sub(1)),
            Action::Command(Right | Redo) => self.show(plies + 1),
            Action::Command(First) => self.show(0),
            Action::Command(Last) => self.show_end(),
            Action::Command(way @ (Up | Down)) => self.move_cursor(way),
            Action::Command(Values) => self.coaching.toggle_values(),
            _ => {}
        }
    }

    pub(super) fn show_end(&mut self) {
        self.show(self.game.length());
    }

    /// Goes to a position in order to look at it.
    fn show(&mut self, plies: usize) {
        let before = self.game.plies();
        self.game.go_to(plies);
        if self.game.plies() != before {
            self.coaching.forget_position();
        }
        // The cursor may be hidden, but a board that scrolls still follows it.
        self.cursor = self.position().last_move().unwrap_or(self.cursor);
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
        self.game.promote();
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
        if self.coaching.wants_hint {
            return Some(Job::Hint { position, time: think_time.max(LEAST_FOR_A_HINT) });
        }
        self.coaching.wants_values().then_some(Job::Values(position))
    }

    pub(super) fn receive(&mut self, advice: Advice) {
        match advice {
            Advice::Hint(hint) => {
                self.point_at(hint.cell);
                (self.coaching.hint, self.coaching.wants_hint) = (Some(hint), false);
            }
            Advice::Values(values) => self.coaching.values = values,
            Advice::NoMoreValues => self.coaching.has_all_values = true,
        }
    }

    fn prepare_to_play(&mut self) {
        self.coaching.forget_position();
        self.cursor = self.position().where_play_goes(self.cursor);
    }
}
