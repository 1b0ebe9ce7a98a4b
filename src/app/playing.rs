//! A game in progress.

use super::{Action, App, Notice, Overlay, Screen};
use crate::ai::Choice;
use crate::game::{Board, Cell, MoveError, keypad_cell, typed_move};
use crate::settings::Command;

impl App {
    pub(super) fn update_playing(&mut self, action: Action) {
        let Screen::Playing(round) = &mut self.screen else { return };
        match action {
            Action::Command(command) => self.playing_command(command),
            Action::PointAtCell(cell) => round.view.point_at(cell),
            Action::Place(cell) => self.place(cell),
            Action::Submit(text) => self.place_typed(&text),
            Action::Dismiss => round.view.coaching.hint = None,
            Action::Type(_) => self.overlay = self.update_overlay(Overlay::prompt(), action),
            _ => {}
        }
    }

    fn playing_command(&mut self, command: Command) {
        let Screen::Playing(round) = &mut self.screen else { return };
        let (cursor, board) = (round.view.cursor, round.position().board());
        match command {
            Command::Up | Command::Down | Command::Left | Command::Right => {
                round.view.move_cursor(command)
            }
            Command::Select => self.place(cursor),
            Command::TypeMove => self.overlay = Some(Overlay::prompt()),
            Command::NewGame if round.is_under_way() => {
                self.overlay = Some(Overlay::ConfirmNewGame)
            }
            Command::NewGame => self.start_game(),
            Command::Hint if round.computer_to_move().is_none() => {
                round.note_help();
                round.view.coaching.ask_for_hint();
            }
            Command::Values => {
                round.note_help();
                round.view.coaching.toggle_values();
            }
            Command::Undo => self.notice = (!round.undo()).then_some(Notice::NothingToUndo),
            Command::Redo => {
                self.notice = (!round.redo()).then_some(Notice::NothingToRedo);
                self.finish_if_over();
            }
            Command::Back => self.leave_screen(),
            _ => {
                if let Some(digit) = command.digit().filter(|_| board == Board::CLASSIC) {
                    self.place(keypad_cell(digit, self.settings.numpad));
                }
            }
        }
    }

    pub(super) fn place_typed(&mut self, text: &str) {
        let Screen::Playing(round) = &self.screen else { return };
        match typed_move(text, round.position().board(), self.settings.numpad) {
            Err(error) => self.notice = Some(Notice::BadMove(error)),
            Ok(_) if round.computer_to_move().is_some() => self.notice = Some(Notice::NotYourTurn),
            Ok(cell) => self.place(cell),
        }
    }

    /// The player's move. Out of turn it is dropped: it would land on a board not yet seen.
    fn place(&mut self, cell: Cell) {
        if let Screen::Playing(round) = &mut self.screen
            && round.computer_to_move().is_none()
        {
            if round.position().play(cell).is_ok() {
                round.view.point_at(cell);
            }
            self.play(cell, None);
        }
    }

    /// Either side's move.
    pub(super) fn play(&mut self, cell: Cell, reply: Option<Choice>) {
        let Screen::Playing(round) = &mut self.screen else { return };
        if let Err(why) = round.play(cell, reply) {
            self.notice = Some(Notice::BadMove(MoveError::Illegal(why)));
            return;
        }
        self.notice.take_if(|notice| *notice == Notice::NotYourTurn);
        if round.game().plies() == 1 {
            self.dealer.note_first_move();
        }
        if reply.is_none() {
            self.shelved = None;
        }
        self.finish_if_over();
    }
}
