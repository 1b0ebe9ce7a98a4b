//! A game in progress.

use std::time::Duration;

use crate::ai::Choice;
use crate::app::{
    Action, Answer, Context, GameOver, Job, Notice, Overlay, Pace, Prompt, Round, Screen,
    Transition,
};
use crate::game::{Cell, MoveError};
use crate::settings::{Command, Field, Settings};

#[derive(Clone, Debug)]
pub struct Playing {
    pub round: Round,
}

impl Playing {
    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        if self.round.seats.is_watched() {
            return self.watch(action, context);
        }
        if let Some(cell) = self.round.view.cell_for(&action, &context.settings) {
            match cell {
                Err(error) => {
                    context.notices.show(Notice::BadMove(error, context.settings.first_row))
                }
                Ok(cell) if self.round.computer_to_move().is_none() => self.place(cell, context),
                Ok(_) if matches!(action, Action::Submit(_)) => {
                    context.notices.show(Notice::NotYourTurn)
                }
                // Out of turn it would land on a board not yet seen.
                Ok(_) => {}
            }
            return self.finish_if_over(context);
        }
        match action {
            Action::Command(command) => return self.command(command, context),
            Action::Type(text) => return Transition::Open(Overlay::Prompt(Prompt::new(&text))),
            Action::PointAtCell(cell) => self.round.view.point_at(cell),
            Action::Dismiss => self.round.view.coaching.hint = None,
            Action::Abandon => self.start_anew(context),
            _ => {}
        }
        self.finish_if_over(context)
    }

    pub(super) fn wanted_job(&self, settings: &Settings) -> Option<Job> {
        let pace = self.round.pace;
        let Some(level) = self.round.computer_to_move().filter(|_| pace != Pace::Paused) else {
            return self.round.view.wanted_job(settings.think_time);
        };
        Some(Job::Move {
            position: *self.round.position(),
            level,
            seed: self.round.seed_for_move(),
            time: settings.think_time,
            delay: if pace == Pace::Running { settings.move_delay } else { Duration::ZERO },
        })
    }

    pub(super) fn receive(&mut self, answer: Answer, context: &mut Context) -> Transition {
        match answer {
            Answer::Move(choice) => self.play(choice.cell, Some(choice), context),
            Answer::Advice(advice) => self.round.view.receive(advice),
            Answer::Puzzle(_) | Answer::Judgement(_) => {}
        }
        self.finish_if_over(context)
    }

    pub(super) fn follow_setting(&mut self, changed: Field, context: &mut Context) {
        self.round.follow_setting(changed, &context.settings);
        if changed.waits_for_next_game() && !self.round.is_under_way() {
            self.start_anew(context);
        }
    }

    fn command(&mut self, command: Command, context: &mut Context) -> Transition {
        use Command::*;
        let round = &mut self.round;
        match command {
            Up | Down | Left | Right => round.view.move_cursor(command),
            TypeMove => return Transition::Open(Overlay::Prompt(Prompt::default())),
            NewGame if round.is_under_way() => return Transition::Open(Overlay::ConfirmNewGame),
            NewGame => self.start_anew(context),
            Hint if round.computer_to_move().is_none() => {
                round.note_help();
                round.view.coaching.ask_for_hint();
            }
            Values => {
                round.note_help();
                round.view.coaching.toggle_values();
            }
            Undo => round.undo().unwrap_or_else(|notice| context.notices.show(notice)),
            Redo => round.redo().unwrap_or_else(|notice| context.notices.show(notice)),
            Back => {
                context.save_slot.shelve(round);
                return Transition::to(Screen::menu());
            }
            _ => {}
        }
        self.finish_if_over(context)
    }

    /// The input while the computer plays both sides. Looking closer pauses the game.
    fn watch(&mut self, action: Action, context: &mut Context) -> Transition {
        use Command::*;
        let round = &mut self.round;
        match action {
            Action::Command(Back) => return Transition::to(Screen::menu()),
            Action::Command(NewGame) => self.start_anew(context),
            Action::Command(Select) => {
                round.pace = if round.pace == Pace::Running { Pace::Paused } else { Pace::Running };
                round.view.show_end();
            }
            Action::Command(Right) if round.pace != Pace::Running && round.game().is_at_end() => {
                round.pace = Pace::OneMove
            }
            Action::Command(Left | Right | First | Last | Values) | Action::ShowMove(_) => {
                round.pace = Pace::Paused;
                round.view.browse(action, &mut context.notices);
            }
            action @ (Action::Command(Up | Down) | Action::PointAtCell(_)) => {
                round.view.browse(action, &mut context.notices)
            }
            _ => {}
        }
        Transition::Stay
    }

    fn start_anew(&mut self, context: &mut Context) {
        self.round = context.deal(self.round.next_opponent);
    }

    /// The player's move.
    fn place(&mut self, cell: Cell, context: &mut Context) {
        if self.round.position().play(cell).is_ok() {
            self.round.view.point_at(cell);
        }
        self.play(cell, None, context);
    }

    /// Either side's move.
    fn play(&mut self, cell: Cell, reply: Option<Choice>, context: &mut Context) {
        if let Err(why) = self.round.play(cell, reply) {
            let notice = Notice::BadMove(MoveError::Illegal(why), context.settings.first_row);
            return context.notices.show(notice);
        }
        if self.round.seats.is_watched() {
            self.round.view.point_at(cell);
        }
        if self.round.pace == Pace::OneMove {
            self.round.pace = Pace::Paused;
        }
        context.notices.withdraw(&Notice::NotYourTurn);
        if self.round.game().plies() == 1 {
            context.new_games.note_first_move();
        }
        // Only the player's own move displaces a kept game, never the computer's opening.
        if reply.is_none() {
            context.save_slot.note_move();
        }
    }

    fn finish_if_over(&mut self, context: &mut Context) -> Transition {
        let Some(outcome) = self.round.game().outcome() else { return Transition::Stay };
        let finished = self.round.count(outcome);
        let mut over = GameOver::new(self.round.clone(), outcome, None, &mut context.effects);
        if let Some(finished) = finished {
            over.is_news = true;
            context.new_games.note_finished(self.round.seats, &context.settings);
            context.record(finished);
        }
        Transition::to(Screen::GameOver(over))
    }
}
