//! A game in which the computer plays both sides. It is never saved or counted.

use std::time::Duration;

use super::Arrival;
use crate::app::{
    Action, Answer, Context, Control, GameOver, Job, Round, Screen, Transition, Verb,
};
use crate::settings::{Command, Settings};

#[derive(Clone, Debug)]
pub struct Watching {
    pub round: Round,
    pub pace: Pace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Running,
    Paused,
    /// Paused, but for the one move that the watcher has asked for.
    OneMove,
}

impl Watching {
    pub(super) fn controls(&self) -> Vec<Control> {
        use Verb::*;
        vec![
            if self.pace == Pace::Running { Pause } else { Resume }.hinted(9),
            StepThrough.hinted(7),
            JumpToEnds.unhinted(),
            Scroll.unhinted(),
            Values.hinted(5),
            NewGame.hinted(1),
        ]
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        let view = &mut self.round.view;
        match action {
            Action::Do(Verb::Menu, _) => return Transition::to(Screen::menu()),
            Action::Do(Verb::NewGame, _) => {
                return Transition::to(Screen::start(context.new_round(self.round.next_opponent)));
            }
            Action::Do(Verb::Pause, _) => self.pace = Pace::Paused,
            Action::Do(Verb::Resume, _) => {
                self.pace = Pace::Running;
                view.show_end();
            }
            Action::Do(Verb::StepThrough, Command::Right)
                if self.pace != Pace::Running && view.game().is_at_end() =>
            {
                self.pace = Pace::OneMove
            }
            Action::Do(Verb::Scroll, _) | Action::PointAtCell(_) => {
                return view.update(action, context);
            }
            // Looking closer pauses the game.
            Action::Do(..) | Action::ShowMove(_) => {
                self.pace = Pace::Paused;
                return view.update(action, context);
            }
            _ => {}
        }
        Transition::Stay
    }

    pub(super) fn wanted_job(&self, settings: &Settings) -> Option<Job> {
        match self.pace {
            Pace::Running => self.round.move_job(settings.think_time, settings.move_delay),
            Pace::OneMove => self.round.move_job(settings.think_time, Duration::ZERO),
            Pace::Paused => self.round.view.wanted_job(settings.think_time),
        }
    }

    pub(super) fn receive(&mut self, answer: Answer, context: &mut Context) -> Transition {
        match answer {
            Answer::Move(choice) if self.round.play(choice.cell, Some(choice)).is_ok() => {
                context.new_games.note_move(self.round.game());
                // A board that scrolls follows the cursor.
                self.round.view.point_at(choice.cell);
                if self.pace == Pace::OneMove {
                    self.pace = Pace::Paused;
                }
            }
            Answer::Advice(advice) => self.round.view.receive(advice),
            _ => {}
        }
        match self.round.game().outcome() {
            Some(outcome) => GameOver::open(self.round.clone(), outcome, Arrival::Watched, context),
            None => Transition::Stay,
        }
    }
}
