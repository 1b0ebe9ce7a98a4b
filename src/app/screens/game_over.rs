//! A finished game: its result, its review, and the ways to play again.

use std::time::Duration;

use super::{AnalysisBoard, Learning, Wanted};
use crate::ai::Difficulty;
use crate::app::{
    Advice, Context, Control, Effect, Export, Job, Label, Notice, Overlay, Question, Round, Screen,
    Table, Ticket, Transition, Verb,
};
use crate::exchange::{GameTree, Study};
use crate::game::{Ending, Outcome};
use crate::settings::{Command, Field, Settings, Step};

/// Long enough that a double tap on the last move cannot skip the result.
const REMATCH_LOCK: Duration = Duration::from_millis(400);
/// A flag falls while its player is still typing the move.
const LOCK_AFTER_FLAG: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub struct GameOver {
    pub round: Round,
    pub outcome: Outcome,
    pub ending: Ending,
    pub arrival: Arrival,
    /// The player has asked to look back. Until then the result stands alone, and nobody is blamed.
    pub is_reviewing: bool,
    /// The level, if it had never been beaten at this game.
    pub first_win: Option<Difficulty>,
    lesson: Lesson,
    /// A level that was set after the end. It holds if the game is taken up again.
    next_level: Option<Difficulty>,
    /// The timer that must ring before a rematch can start.
    lock: Option<Ticket>,
}

/// Where learning from this game's mistakes stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lesson {
    NotAsked,
    Awaited,
    /// The keys that led through it would now start a game, so they ask first.
    JustEnded,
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
    pub(in crate::app) fn new(
        mut round: Round,
        outcome: Outcome,
        ending: Ending,
        arrival: Arrival,
        context: &mut Context,
    ) -> Self {
        let lock = context.effects.new_ticket();
        context.effects.push(Effect::Timer(
            lock,
            if ending == Ending::Time { LOCK_AFTER_FLAG } else { REMATCH_LOCK },
        ));
        round.view.show_end();
        let is_reviewing = matches!(arrival, Arrival::FromStatistics(_));
        Self {
            round,
            outcome,
            ending,
            arrival,
            is_reviewing,
            first_win: None,
            lesson: Lesson::NotAsked,
            next_level: None,
            lock: Some(lock),
        }
    }

    pub(super) fn after_first_win(self, level: Option<Difficulty>) -> Self {
        Self { first_win: level, ..self }
    }

    /// Whether the player has lost, and the review has found a mistake or may yet.
    pub fn invites_a_lesson(&self) -> bool {
        let Some(you) = self.round.seats.you() else { return false };
        let view = &self.round.view;
        self.outcome == Outcome::Won(!you)
            && (!view.has_complete_review() || view.has_a_lesson_for(Some(you)))
    }

    /// Opens the lessons at once if the review is complete, and otherwise when it is.
    pub(in crate::app) fn learn(&mut self, context: &mut Context) -> Transition {
        self.is_reviewing = true;
        if !self.round.view.has_complete_review() {
            self.lesson = Lesson::Awaited;
            return Transition::Stay;
        }
        self.lesson = Lesson::NotAsked;
        let back = Screen::GameOver(Self { lesson: Lesson::JustEnded, ..self.clone() });
        Learning::open(self.export(), &back, context)
    }

    pub(super) fn receive(&mut self, advice: Advice, context: &mut Context) -> Transition {
        self.round.view.receive(advice);
        if self.lesson == Lesson::Awaited { self.learn(context) } else { Transition::Stay }
    }

    pub fn is_at_end(&self) -> bool {
        self.round.game().is_at_end() && self.round.game().fork().is_none()
    }

    pub(super) fn controls(&self, settings: &Settings, table: Option<&Table>) -> Vec<Control> {
        use Label::*;
        let view = &self.round.view;
        let at_end = self.is_at_end();
        let is_open = self.is_reviewing && view.game().outcome().is_none();
        let has_mistakes = view.review.as_ref().is_some_and(|review| !review.mistakes.is_empty());
        let carefully = |control: Control| match self.lesson {
            Lesson::JustEnded => control.doing(Verb::Ask(Question::LeaveReview)),
            Lesson::NotAsked | Lesson::Awaited => control,
        };
        let has_a_lesson = view.has_a_lesson_for(self.round.seats.you());
        let rematch = table
            .map_or(carefully(Rematch.hinted(if at_end { 9 } else { 6 })), Table::rematch_control);
        let own = vec![
            rematch,
            if self.is_reviewing {
                StepThrough.hinted(9)
            } else {
                Review.hinted(7).with(Command::Left, Verb::Step(Step::Back))
            },
            StepThrough
                .unhinted()
                .with(Command::Redo, Verb::Step(Step::Forward))
                .only_if(self.is_reviewing),
            JumpToEnds.unhinted(),
            Scroll.unhinted(),
            FindMistake.hinted(7).shown_if(self.is_reviewing && has_mistakes),
            Learn
                .hinted(7)
                .shown_if(if self.is_reviewing { has_a_lesson } else { self.invites_a_lesson() })
                .only_if(view.game().fork().is_none()),
            ChangeLevel.hinted(6).shown_if(at_end && self.round.seats.level().is_some()),
            Undo.unhinted().only_if(self.arrival != Arrival::Watched),
            if view.shown_mistake().is_some() { Retry } else { PlayOn }
                .hinted(7)
                .shown_if(!at_end && self.why_final().is_none()),
            KeepStudying.hinted(8).shown_if(view.game().fork().is_some()),
            Hint.hinted(3).only_if(is_open),
            Values.hinted(5).shown_if(!at_end),
            view.by_digit(PlaceByDigit.unhinted(), settings).only_if(is_open),
            TypeMove.unhinted().only_if(is_open),
            carefully(NewGame.unhinted()).only_if(table.is_none()),
        ];
        [table.map(Table::controls).unwrap_or_default(), own].concat()
    }

    pub(super) fn update(&mut self, verb: Verb, context: &mut Context) -> Transition {
        if !verb.only_points() {
            self.lesson = Lesson::NotAsked;
        }
        match verb {
            Verb::NewGame if self.lock.is_some() && self.ending == Ending::Time => {}
            Verb::Rematch if self.lock.is_none() => return self.rematch(context),
            Verb::NewGame => return self.new_game(context),
            Verb::Undo | Verb::PlayOn if self.why_final().is_some() => {
                self.why_final().into_iter().for_each(|why| context.notices.show(why));
            }
            Verb::Undo => return self.undo(context),
            Verb::PlayOn => return self.play_on(context),
            Verb::Analyse => return self.study(context),
            Verb::Back => return self.leave(context),
            Verb::ChangeLevel(step) => self.step_level(step, context),
            Verb::FindMistake(_) if self.round.view.review.is_none() => {
                self.is_reviewing = true;
                context.notices.show(Notice::StillReviewing);
            }
            Verb::Step(_)
            | Verb::JumpToEnd(_)
            | Verb::FindMistake(_)
            | Verb::ShowMove(_)
            | Verb::Values => {
                self.is_reviewing = true;
                return self.round.view.update(verb, context);
            }
            Verb::Place(cell) if self.is_reviewing => self.round.view.try_move(cell, context),
            _ => return self.round.view.update(verb, context),
        }
        Transition::Stay
    }

    pub(super) fn hear_timer(&mut self, timer: Ticket) {
        self.lock.take_if(|lock| *lock == timer);
    }

    pub(super) fn export(&self) -> Export {
        let mut export = self.round.view.export().played_in(&self.round);
        if self.round.game().fork().is_none() {
            export.tree = GameTree::of_finished(&export.game, self.outcome, self.ending);
        }
        export
    }

    pub(super) fn wanted_jobs(&self, settings: &Settings) -> Vec<Job> {
        let view = &self.round.view;
        let review = view.wanted_review(self.round.seats.you());
        view.wanted_job(settings.think_time).into_iter().chain(review).collect()
    }

    pub(super) fn follow_setting(&mut self, changed: Field, settings: &Settings) {
        match changed {
            Field::Difficulty => self.next_level = Some(settings.difficulty),
            _ => self.round.follow_setting(changed, settings),
        }
    }

    /// Why the game cannot be taken up again, if it cannot.
    fn why_final(&self) -> Option<Notice> {
        match self.ending {
            _ if self.round.is_online() => Some(Notice::OnlineIsFinal),
            Ending::Time => Some(Notice::TimeIsFinal),
            _ => None,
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
        if let Err(notice) = self.round.go_back_to(self.round.view.retry_from()) {
            context.notices.show(notice);
            return Transition::Stay;
        }
        self.resume_play()
    }

    /// Takes the game to the analysis board, where variations are kept.
    fn study(&self, context: &mut Context) -> Transition {
        let game = self.round.game();
        let study = Study::new(GameTree::of_finished(&game.main_line(), self.outcome, self.ending));
        AnalysisBoard::show(Wanted::Study(Box::new(study.with_place_of(game)), None), context)
    }

    /// Goes on with the game from the position shown.
    fn resume_play(&self) -> Transition {
        let mut round = self.round.clone();
        // The history does not say how much time was left.
        if let Arrival::FromStatistics(_) = self.arrival {
            round.clock = None;
        }
        if let Some(level) = self.next_level {
            round.set_level(level);
        }
        Transition::to(Screen::start(round))
    }

    /// Goes back to the statistics if the game was opened there, and otherwise to the menu.
    fn leave(&self, context: &mut Context) -> Transition {
        context.last_game = Some(Box::new(self.export()));
        let overlay = match self.arrival {
            Arrival::FromStatistics(at) => Some(Overlay::statistics(at)),
            _ => None,
        };
        Transition::Switch { screen: Box::new(Screen::menu()), overlay }
    }
}
