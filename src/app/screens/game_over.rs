//! A finished game: its result, its review, and the ways to play again.

use std::time::Duration;

use crate::ai::Difficulty;
use crate::app::{
    Action, Context, Effect, Effects, Job, Notice, Overlay, Round, Screen, Ticket, Transition,
};
use crate::game::Outcome;
use crate::settings::{Command, Field, Settings, Step};

/// Long enough that a double tap on the last move cannot skip the result.
const REMATCH_LOCK: Duration = Duration::from_millis(400);

#[derive(Clone, Debug)]
pub struct GameOver {
    pub round: Round,
    pub outcome: Outcome,
    /// Whether the result has just gone into the record.
    pub is_news: bool,
    /// For a game that was opened from the statistics, its place among the recent ones.
    recent: Option<usize>,
    /// A level that was set after the end. It holds if the game is taken up again.
    next_level: Option<Difficulty>,
    /// The timer that must ring before a rematch can start.
    lock: Option<Ticket>,
}

impl GameOver {
    pub fn new(
        mut round: Round,
        outcome: Outcome,
        recent: Option<usize>,
        effects: &mut Effects,
    ) -> Self {
        let lock = effects.new_ticket();
        effects.push(Effect::Timer(lock, REMATCH_LOCK));
        round.view.show_end();
        Self { round, outcome, is_news: false, recent, next_level: None, lock: Some(lock) }
    }

    /// Whether the player has brought a game to another end, which the score leaves out.
    pub fn was_already_counted(&self) -> bool {
        !self.is_news && self.recent.is_none() && !self.round.seats.is_watched()
    }

    pub fn is_at_end(&self) -> bool {
        self.round.game().is_at_end() && self.round.game().fork().is_none()
    }

    pub(super) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        use Command::*;
        match action {
            Action::Command(Select) if self.lock.is_none() => return self.rematch(context),
            Action::Command(NewGame) => return self.new_game(context),
            Action::Command(Undo) => return self.undo(context),
            Action::Command(PlayOn) => return self.play_on(context),
            Action::Command(Select) => {}
            Action::Command(Back) if self.round.game().fork().is_none() => return self.leave(),
            Action::Command(LevelUp) => self.step_level(Step::Forward, context),
            Action::Command(LevelDown) => self.step_level(Step::Back, context),
            Action::Timer(ticket) => _ = self.lock.take_if(|lock| *lock == ticket),
            action if self.is_at_end() => self.round.view.browse(action, &mut context.notices),
            action => return self.round.view.explore(action, context),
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
        context.step_level(step, board);
        self.follow_setting(Field::Difficulty, &context.settings);
        context.notices.show(Notice::NextLevel(context.settings.difficulty));
    }

    fn new_game(&self, context: &mut Context) -> Transition {
        Transition::to(Screen::playing(context.deal(self.round.next_opponent)))
    }

    fn rematch(&self, context: &mut Context) -> Transition {
        if !self.round.keeps_board {
            return self.new_game(context);
        }
        let position = self.round.position();
        let round = context.deal_on(position.variant(), self.round.next_opponent);
        Transition::to(Screen::playing(round))
    }

    /// Takes back the end of the game, whichever position is shown.
    fn undo(&mut self, context: &mut Context) -> Transition {
        self.round.view.leave_side_line();
        self.round.view.show_end();
        if let Err(notice) = self.round.undo() {
            context.notices.show(notice);
            return Transition::Stay;
        }
        self.take_up()
    }

    fn play_on(&mut self, context: &mut Context) -> Transition {
        if self.round.game().outcome().is_some() {
            context.notices.show(Notice::StepBackFirst);
            return Transition::Stay;
        }
        self.round.go_back_to(self.round.view.retry_from());
        self.take_up()
    }

    fn take_up(&self) -> Transition {
        let mut round = self.round.clone();
        if let Some(level) = self.next_level {
            round.set_level(level);
        }
        Transition::to(Screen::playing(round))
    }

    /// Goes back to the statistics if the game was opened there, and otherwise to the menu.
    fn leave(&self) -> Transition {
        let overlay = self.recent.map(Overlay::statistics);
        Transition::Switch { screen: Box::new(Screen::menu()), overlay }
    }
}
