//! A finished game.

use std::time::Duration;

use super::{Action, App, Effect, Round, Screen, Ticket};
use crate::game::Outcome;
use crate::settings::Command;

/// Long enough that a double tap on the last move cannot skip the result.
const REMATCH_LOCK: Duration = Duration::from_millis(400);

#[derive(Clone, Debug)]
pub struct GameOver {
    pub round: Round,
    pub outcome: Outcome,
    /// The timer that must ring before a rematch can start.
    lock: Option<Ticket>,
}

impl App {
    pub(super) fn finish(&mut self, mut round: Round, outcome: Outcome) {
        // The cursor is hidden now, but a board that scrolls still follows it.
        round.cursor = round.position().last_move().unwrap_or(round.cursor);
        self.tally.add(round.seats, outcome);
        self.dealer.note_finished(round.seats, &self.settings);
        let lock = self.new_ticket();
        self.effects.push(Effect::Timer(lock, REMATCH_LOCK));
        self.overlay = None;
        self.screen = Screen::GameOver(GameOver { round, outcome, lock: Some(lock) });
    }

    pub(super) fn unlock(&mut self, ticket: Ticket) {
        if let Screen::GameOver(over) = &mut self.screen {
            over.lock.take_if(|lock| *lock == ticket);
        }
    }

    pub(super) fn update_game_over(&mut self, action: Action) {
        let Screen::GameOver(over) = &mut self.screen else { return };
        match action {
            Action::Command(Command::Select) if over.lock.is_none() => self.start_game(),
            Action::Command(Command::NewGame) => self.start_game(),
            Action::Command(Command::Back) => self.leave_screen(),
            Action::Command(way) => over.round.move_cursor(way),
            Action::PointAtCell(cell) => over.round.point_at(cell),
            _ => {}
        }
    }
}
