//! A finished game: its result, its review, and the ways to play again.

use std::time::Duration;

use super::{AnalysisBoard, Wanted};
use crate::ai::Difficulty;
use crate::app::{
    Action, Context, Control, Effect, Job, Notice, Overlay, Round, Screen, Ticket, Transition, Verb,
};
use crate::exchange::{GameTree, Study};
use crate::game::Outcome;
use crate::settings::{Command, Field, Settings, Step};

/// Long enough that a double tap on the last move cannot skip the result.
const REMATCH_LOCK: Duration = Duration::from_millis(400);

#[derive(Clone, Debug)]
pub struct GameOver {
    pub round: Round,
    pub outcome: Outcome,
    pub arrival: Arrival,
    /// The player has asked to look back. Until then the result stands alone, and nobody is blamed.
    pub is_reviewing: bool,
    /// A level that was set after the end. It holds if the game is taken up again.
    next_level: Option<Difficulty>,
    /// The timer that must ring before a rematch can start.
    lock: Option<Ticket>,
}

/// How the player came to this screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// By finishing the game, which has just been counted.
    FirstResult,
    /// By bringing a counted game to another end, which the score leaves out.
    LaterResult,
    Watched,
    /// From the statistics, where the game has this place among the recent ones.
    FromStatistics(usize),
}

impl GameOver {
    pub fn open(
        mut round: Round,
        outcome: Outcome,
        arrival: Arrival,
        context: &mut Context,
    ) -> Transition {
        let lock = context.effects.new_ticket();
        context.effects.push(Effect::Timer(lock, REMATCH_LOCK));
        round.view.show_end();
        let is_reviewing = matches!(arrival, Arrival::FromStatistics(_));
        let over =
            Self { round, outcome, arrival, is_reviewing, next_level: None, lock: Some(lock) };
        Transition::to(Screen::GameOver(over))
    }

    pub fn is_at_end(&self) -> bool {
        self.round.game().is_at_end() && self.round.game().fork().is_none()
    }

    pub(super) fn controls(&self) -> Vec<Control> {
        use Verb::*;
        let (view, at_end) = (&self.round.view, self.is_at_end());
        let board = view.position().board();
        let is_open = self.is_reviewing && view.game().outcome().is_none();
        let has_mistakes = view.review.as_ref().is_some_and(|review| !review.mistakes.is_empty());
        vec![
            Rematch.hinted(if at_end { 9 } else { 6 }),
            if self.is_reviewing {
                StepThrough.hinted(9)
            } else {
                Review.hinted(7).on(&[Command::Left])
            },
            StepThrough.unhinted().on(&[Command::Redo]).only_if(self.is_reviewing),
            JumpToEnds.unhinted(),
            Scroll.unhinted(),
            FindMistake.hinted(7).shown_if(self.is_reviewing && has_mistakes),
            Learn
                .hinted(7)
                .only_if(self.is_reviewing && view.has_a_lesson_for(self.round.seats.human())),
            ChangeLevel.hinted(6).shown_if(at_end && self.round.seats.level().is_some()),
            Undo.unhinted().only_if(self.arrival != Arrival::Watched),
            if view.shown_mistake().is_some() { Retry } else { PlayOn }.hinted(7).shown_if(!at_end),
            KeepStudying.hinted(8).shown_if(view.game().fork().is_some()),
            Hint.hinted(3).only_if(is_open),
            Values.hinted(5).shown_if(!at_end),
            PlaceByDigit.unhinted().only_if(is_open && board.keypad().is_some()),
            TypeMove.unhinted().only_if(is_open),
            NewGame.unhinted(),
        ]
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Do(Verb::Rematch, _) if self.lock.is_none() => return self.rematch(context),
            Action::Do(Verb::NewGame, _) => return self.new_game(context),
            Action::Do(Verb::Undo, _) => return self.undo(context),
            Action::Do(Verb::PlayOn | Verb::Retry, _) => return self.play_on(context),
            Action::Do(Verb::KeepStudying, _) => return self.study(context),
            Action::Do(Verb::Menu | Verb::Back, _) => return self.leave(),
            Action::Do(Verb::ChangeLevel, way) => self.step_level(way.step(), context),
            Action::Timer(ticket) if self.lock == Some(ticket) => self.lock = None,
            Action::Do(Verb::Review, key) => {
                self.is_reviewing = true;
                return self.round.view.update(Action::Do(Verb::StepThrough, key), context);
            }
            Action::Do(Verb::JumpToEnds | Verb::FindMistake | Verb::Values, _)
            | Action::ShowMove(_) => {
                self.is_reviewing = true;
                return self.round.view.update(action, context);
            }
            Action::Place(cell) if self.is_reviewing => self.round.view.try_move(cell, context),
            _ => return self.round.view.update(action, context),
        }
        Transition::Stay
    }

    pub(super) fn wanted_jobs(&self, settings: &Settings) -> Vec<Job> {
        let view = &self.round.view;
        let review = view.wanted_review(self.round.seats.human());
        view.wanted_job(settings.think_time).into_iter().chain(review).collect()
    }

    pub(super) fn follow_setting(&mut self, changed: Field, settings: &Settings) {
        match changed {
            Field::Difficulty => self.next_level = Some(settings.difficulty),
            _ => self.round.follow_setting(changed, settings),
        }
    }

    fn step_level(&mut self, step: Step, context: &mut Context) {
        let board = if self.round.keeps_board {
            self.round.position().board()
        } else {
            context.settings.board
        };
        let level = context.step_level(step, board);
        if board == self.round.position().board() {
            self.next_level = Some(level);
        }
        context.notices.show(Notice::NextLevel(level));
    }

    fn new_game(&self, context: &mut Context) -> Transition {
        Transition::to(Screen::start(context.new_round(self.round.next_opponent)))
    }

    fn rematch(&self, context: &mut Context) -> Transition {
        if !self.round.keeps_board {
            return self.new_game(context);
        }
        let variant = self.round.position().variant();
        Transition::to(Screen::start(context.new_round_on(variant, self.round.next_opponent)))
    }

    /// Takes back the end of the game, whichever position is shown.
    fn undo(&mut self, context: &mut Context) -> Transition {
        self.round.view.leave_side_line();
        self.round.view.show_end();
        if let Err(notice) = self.round.undo() {
            context.notices.show(notice);
            return Transition::Stay;
        }
        self.resume_play()
    }

    fn play_on(&mut self, context: &mut Context) -> Transition {
        if self.round.game().outcome().is_some() {
            context.notices.show(Notice::StepBackFirst);
            return Transition::Stay;
        }
        self.round.go_back_to(self.round.view.retry_from());
        self.resume_play()
    }

    /// Takes the game to the analysis board, where variations are kept.
    fn study(&self, context: &mut Context) -> Transition {
        let game = self.round.game();
        let study = Study::new(GameTree::of_finished(&game.main_line(), self.outcome));
        AnalysisBoard::show(Wanted::Study(Box::new(study.with_place_of(game)), None), context)
    }

    /// Goes on with the game from the position shown.
    fn resume_play(&self) -> Transition {
        let mut round = self.round.clone();
        if let Some(level) = self.next_level {
            round.set_level(level);
        }
        Transition::to(Screen::start(round))
    }

    /// Goes back to the statistics if the game was opened there, and otherwise to the menu.
    fn leave(&self) -> Transition {
        let overlay = match self.arrival {
            Arrival::FromStatistics(at) => Some(Overlay::statistics(at)),
            _ => None,
        };
        Transition::Switch { screen: Box::new(Screen::menu()), overlay }
    }
}
