//! Swap2, from the first stone until a side is taken. Then the game goes on as any other.

use crate::ai::Swap2Turn;
use crate::app::{
    Action, Answer, Context, Control, Job, Notice, Overlay, Question, Round, Screen, Swap2,
    Transition, Verb,
};
use crate::game::{Cell, Mark, MoveError};
use crate::settings::{Command, Settings};

#[derive(Clone, Debug)]
pub struct Swapping {
    pub round: Round,
}

impl Swapping {
    /// Whether a person is to place a stone.
    pub fn takes_stones(&self) -> bool {
        self.persons_step().is_some_and(|step| !step.is_choice())
    }

    /// Whether a person is to pick a side.
    pub fn takes_a_choice(&self) -> bool {
        self.persons_step().is_some_and(Swap2::is_choice)
    }

    pub fn may_add_stones(&self) -> bool {
        self.persons_step() == Some(Swap2::FirstChoice)
    }

    fn persons_step(&self) -> Option<Swap2> {
        self.round.swap2.filter(|_| self.round.computer_to_move().is_none())
    }

    pub(super) fn controls(&self) -> Vec<Control> {
        use Verb::*;
        let mut controls = if self.takes_stones() {
            vec![MoveCursor.hinted(6), Place.hinted(7), TypeMove.hinted(5)]
        } else {
            vec![
                TakeBlack.hinted(9).only_if(self.takes_a_choice()),
                TakeWhite.hinted(9).only_if(self.takes_a_choice()),
                AddStones.hinted(9).only_if(self.may_add_stones()),
                Scroll.unhinted().on(MoveCursor.unhinted().commands),
            ]
        };
        controls.push(NewGame.hinted(1));
        controls
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Place(cell) if self.takes_stones() => self.place(cell, context),
            Action::Submit(_) if !self.takes_stones() => context.notices.show(Notice::PickASide),
            Action::Do(Verb::TakeBlack, _) => return self.take(Mark::X, context),
            Action::Do(Verb::TakeWhite, _) => return self.take(Mark::O, context),
            Action::Do(Verb::AddStones, _) => self.round.swap2 = Some(Swap2::AddTwo),
            Action::Do(Verb::NewGame, _) if self.round.would_be_missed() => {
                return Transition::Open(Overlay::Confirm(Question::AbandonGame));
            }
            Action::Do(Verb::NewGame, _) | Action::Confirmed(Question::AbandonGame) => {
                return Transition::to(Screen::start(context.new_round(self.round.next_opponent)));
            }
            Action::Do(Verb::Menu, _) => {
                context.save_slot.keep(&self.round);
                return Transition::to(Screen::menu());
            }
            Action::Command(Command::Undo) => context.notices.show(Notice::OpeningStays),
            Action::Place(_) | Action::ShowMove(_) => {}
            _ => return self.round.view.update(action, context),
        }
        Transition::Stay
    }

    pub(super) fn wanted_job(&self, settings: &Settings) -> Option<Job> {
        self.round.move_job(settings.think_time, settings.move_delay)
    }

    pub(super) fn receive(&mut self, answer: Answer, context: &mut Context) -> Transition {
        match answer {
            Answer::Swap2(Swap2Turn::Take(side)) => return self.take(side, context),
            Answer::Swap2(Swap2Turn::Place(cells)) => {
                cells.into_iter().for_each(|cell| self.place(cell, context))
            }
            _ => {}
        }
        Transition::Stay
    }

    fn place(&mut self, cell: Cell, context: &mut Context) {
        let is_persons = self.persons_step().is_some();
        match self.round.place_swap2_stone(cell) {
            Ok(()) if is_persons => context.save_slot.note_move(),
            Ok(()) => {}
            Err(why) => context.refuse_move(MoveError::Illegal(why)),
        }
    }

    fn take(&mut self, side: Mark, context: &mut Context) -> Transition {
        if self.persons_step().is_some() {
            context.save_slot.note_move();
        }
        self.round.take_side(side);
        Transition::to(Screen::start(self.round.clone()))
    }
}
