//! A game in progress.

use super::Arrival;
use crate::ai::Choice;
use crate::app::{
    Action, Answer, BoardView, Context, Control, GameOver, Job, Notice, Overlay, Question, Round,
    Screen, Transition, Verb,
};
use crate::game::{Cell, Keypad, MoveError, Outcome};
use crate::settings::Settings;

#[derive(Clone, Debug)]
pub struct Playing {
    pub round: Round,
}

impl Playing {
    pub(super) fn controls(view: &BoardView, can_resign: bool) -> Vec<Control> {
        use Verb::*;
        let (game, keypad) = (view.game(), view.position().board().keypad());
        // A narrow hint bar drops the lowest numbers first. A newcomer needs to hear how to move,
        // and from the second move on Undo is worth more.
        let high_if = |matters_now| if matters_now { 6 } else { 1 };
        let is_opening = game.plies() < game.opening_stones() + 2;
        vec![
            MoveCursor.hinted(high_if(is_opening)),
            Place.hinted(7),
            PlaceByDigit
                .hinted(high_if(is_opening && keypad == Some(Keypad::SmallBoard)))
                .only_if(keypad.is_some()),
            TypeMove.hinted(5).shown_if(keypad.is_none()),
            Hint.hinted(6),
            Values.hinted(if view.coaching.shows_values { 6 } else { 5 }),
            Undo.hinted(high_if(!is_opening)),
            Redo.hinted(high_if(!game.is_at_end())),
            NewGame.hinted(1),
            Resign.hinted(0).only_if(can_resign),
        ]
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        let round = &mut self.round;
        let is_waiting = round.computer_to_move().is_some();
        match action {
            Action::Submit(_) if is_waiting => context.notices.show(Notice::NotYourTurn),
            // A move out of turn would land on a board that the player has not seen yet.
            Action::Place(_) | Action::Do(Verb::Hint, _) if is_waiting => {}
            Action::Place(cell) => self.play(cell, None, context),
            Action::Do(Verb::Undo, _) => round.undo().unwrap_or_else(|it| context.notices.show(it)),
            Action::Do(Verb::Redo, _) => round.redo().unwrap_or_else(|it| context.notices.show(it)),
            Action::Do(Verb::NewGame, _) if round.is_under_way() => {
                return Transition::Open(Overlay::Confirm(Question::AbandonGame));
            }
            Action::Do(Verb::NewGame, _) | Action::Confirmed(Question::AbandonGame) => {
                return Transition::to(Screen::start(context.new_round(round.next_opponent)));
            }
            Action::Do(Verb::Resign, _) => {
                return Transition::Open(Overlay::Confirm(Question::Resign));
            }
            Action::Confirmed(Question::Resign) => return self.resign(context),
            Action::Do(Verb::Menu, _) => {
                context.save_slot.keep(round);
                return Transition::to(Screen::menu());
            }
            Action::Do(Verb::Hint | Verb::Values, _) => {
                round.note_help();
                return round.view.update(action, context);
            }
            _ => return round.view.update(action, context),
        }
        self.finish_if_over(context)
    }

    pub(super) fn wanted_job(&self, settings: &Settings) -> Option<Job> {
        let computers_move = self.round.move_job(settings.think_time, settings.move_delay);
        computers_move.or_else(|| self.round.view.wanted_job(settings.think_time))
    }

    pub(super) fn receive(&mut self, answer: Answer, context: &mut Context) -> Transition {
        match answer {
            Answer::Move(choice) => self.play(choice.cell, Some(choice), context),
            Answer::Advice(advice) => self.round.view.receive(advice),
            Answer::Swap2(_) | Answer::Try(_) | Answer::Puzzle(_) | Answer::Judgement(_) => {}
        }
        self.finish_if_over(context)
    }

    /// `reply` is the computer's choice, if the move is its own.
    fn play(&mut self, cell: Cell, reply: Option<Choice>, context: &mut Context) {
        if let Err(why) = self.round.play(cell, reply) {
            return context.refuse_move(MoveError::Illegal(why));
        }
        context.notices.withdraw(&Notice::NotYourTurn);
        context.new_games.note_move(self.round.game());
        // Only the player's own move displaces a kept game, never the computer's opening.
        if reply.is_none() {
            context.save_slot.note_move();
            self.round.view.point_at(self.round.position().where_play_goes(cell));
        }
    }

    fn finish_if_over(&mut self, context: &mut Context) -> Transition {
        self.round
            .game()
            .outcome()
            .map_or(Transition::Stay, |outcome| self.finish(outcome, context))
    }

    /// Between two people one simply stops, and before a first move there is nothing to lose.
    pub(super) fn can_resign(&self) -> bool {
        let human = self.round.seats.human();
        self.round.game().played_after_opening().any(|played| Some(played.mark) == human)
    }

    fn resign(&mut self, context: &mut Context) -> Transition {
        let Some(human) = self.round.seats.human() else { return Transition::Stay };
        // Moves that were taken back are no part of the finished game.
        self.round.view = BoardView::new(self.round.game().up_to(self.round.game().plies()));
        self.finish(Outcome::Won(!human), context)
    }

    fn finish(&mut self, outcome: Outcome, context: &mut Context) -> Transition {
        let arrival = match self.round.count(outcome) {
            Some(finished) => {
                context.new_games.note_finished(&self.round, &context.settings);
                context.record(finished, self.round.tallied_side());
                Arrival::FirstResult
            }
            None => Arrival::LaterResult,
        };
        GameOver::open(self.round.clone(), outcome, arrival, context)
    }
}
