//! A finished game, and stepping through it.

use std::time::Duration;

use super::{Action, App, Effect, Notice, Round, Screen, Ticket};
use crate::ai::Difficulty;
use crate::ai::coach::{Mistake, Review};
use crate::game::Outcome;
use crate::settings::{Command, Settings};

/// Long enough that a double tap on the last move cannot skip the result.
const REMATCH_LOCK: Duration = Duration::from_millis(400);

#[derive(Clone, Debug)]
pub struct GameOver {
    pub round: Round,
    pub outcome: Outcome,
    /// `None` while it is being worked out.
    pub review: Option<Review>,
    /// For a game that was opened from the statistics, its place among the recent ones.
    pub recent: Option<usize>,
    /// A level that was set after the end. It holds if the game is taken up again.
    pub(super) next_level: Option<Difficulty>,
    /// The timer that must ring before a rematch can start.
    lock: Option<Ticket>,
}

impl GameOver {
    /// What the review found wrong with the move that has this number.
    pub fn mistake_at(&self, number: usize) -> Option<&Mistake> {
        self.review.as_ref()?.mistakes.iter().find(|mistake| mistake.number == number)
    }

    pub fn is_at_end(&self) -> bool {
        self.round.game().is_at_end()
    }

    fn taken_up(&self) -> Screen {
        let mut round = self.round.clone();
        if let Some(level) = self.next_level {
            round.set_level(level);
        }
        Screen::Playing(round)
    }
}

impl App {
    /// Moves on to GameOver if the game being played has ended.
    pub(super) fn finish_if_over(&mut self) {
        let Screen::Playing(round) = &mut self.screen else { return };
        let Some(outcome) = round.game().outcome() else { return };
        if let Some(finished) = round.count(outcome) {
            self.tally.add(round.seats, outcome);
            self.dealer.note_finished(round.seats, &self.settings);
            self.effects.push(Effect::RecordGame(Box::new(finished)));
        }
        let round = round.clone();
        self.show_result(round, outcome, None);
    }

    pub(super) fn show_result(&mut self, round: Round, outcome: Outcome, recent: Option<usize>) {
        let lock = self.new_ticket();
        self.effects.push(Effect::Timer(lock, REMATCH_LOCK));
        let mut over =
            GameOver { round, outcome, review: None, recent, next_level: None, lock: Some(lock) };
        over.round.view.show_end();
        self.overlay = None;
        self.screen = Screen::GameOver(over);
    }

    fn start_rematch(&mut self) {
        let Some(round) = self.round().filter(|round| round.keeps_board) else {
            return self.start_game();
        };
        let (board, rule) = self.board_and_rule();
        let settings = Settings { board, rule, ..self.settings.clone() };
        let opponent = round.next_opponent;
        self.screen = Screen::Playing(self.dealer.deal(&settings, opponent));
    }

    pub(super) fn unlock(&mut self, ticket: Ticket) {
        if let Screen::GameOver(over) = &mut self.screen {
            over.lock.take_if(|lock| *lock == ticket);
        }
    }

    pub(super) fn update_game_over(&mut self, action: Action) {
        let Screen::GameOver(over) = &mut self.screen else { return };
        let command = match action {
            Action::Command(command) => command,
            action => return over.round.view.browse(action),
        };
        match command {
            Command::Select if over.lock.is_none() => self.start_rematch(),
            Command::NewGame => self.start_game(),
            Command::Undo => {
                over.round.view.show_end();
                over.round.undo();
                self.screen = over.taken_up();
            }
            Command::PlayOn if over.is_at_end() => self.notice = Some(Notice::StepBackFirst),
            Command::PlayOn => {
                over.round.go_back_to(over.round.game().plies());
                self.screen = over.taken_up();
            }
            Command::Back => {
                let recent = over.recent;
                self.leave_screen();
                if let Some(selected) = recent {
                    self.open_statistics(selected);
                }
            }
            _ => over.round.view.browse(action),
        }
    }
}
