//! A game under way, in each of its phases: Swap2, play, and watching the computer play itself.

use std::time::Duration;

use super::Arrival;
use crate::ai::{Choice, Swap2Turn};
use crate::app::{
    Answer, BoardView, Contest, Context, Control, GameOver, Job, Label, Notice, Notices, Presence,
    Question, Round, Screen, Seat, Status, Swap2, Table, Transition, Verb,
};
use crate::game::{Cell, Ending, Keypad, Mark, MoveError, Outcome};
use crate::online::Act;
use crate::settings::{Command, Settings, Step};

#[derive(Clone, Debug)]
pub struct Playing {
    pub round: Round,
    pace: Pace,
}

/// Only a watcher can pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Running,
    Paused,
    /// Paused, but for the one move that the watcher has asked for.
    OneMove,
}

impl Playing {
    pub(super) fn new(round: Round) -> Self {
        Self { round, pace: Pace::Running }
    }

    pub(super) fn status(&self) -> Status<'_> {
        match self.round.swap2_step() {
            Some(step) => Status::Swap2(&self.round, step),
            None if self.round.is_watched() => Status::Watching(&self.round, self.pace),
            None => Status::Playing(&self.round),
        }
    }

    /// A move may be typed while the other side thinks, though it cannot be played until then.
    pub(super) fn takes_moves(&self) -> bool {
        match self.round.swap2_step() {
            Some(step) => self.round.is_turn_here() && !step.is_choice(),
            None => !self.round.is_watched(),
        }
    }

    /// Why a typed move cannot be played now.
    pub(super) fn objection(&self) -> Option<Notice> {
        match self.round.swap2_step() {
            Some(step) if step.is_choice() && self.round.is_turn_here() => Some(Notice::PickASide),
            _ => (!self.round.is_turn_here()).then_some(Notice::NotYourTurn),
        }
    }

    pub(super) fn controls(&self, settings: &Settings, table: Option<&Table>) -> Vec<Control> {
        use Label::*;
        let round = &self.round;
        let mut controls = match self.status() {
            Status::Swap2(_, step) => self.swap2_controls(step),
            Status::Watching(_, pace) => vec![
                if pace == Pace::Running { Pause } else { Resume }.hinted(9),
                StepThrough.hinted(7),
                JumpToEnds.unhinted(),
                Scroll.unhinted(),
                Values.hinted(5),
            ],
            _ => Self::move_controls(&round.view, settings),
        };
        if let Some(table) = table {
            controls.retain(|control| !matches!(control.label, Hint | Values | Undo | Redo));
            let no_help =
                |command| Hint.unhinted().with(command, Verb::refuse(Notice::NoHelpOnline));
            controls.extend([no_help(Command::Hint), no_help(Command::Values)]);
            controls.extend([AskToUndo.hinted(4), OfferDraw.hinted(4)]);
            controls.push(Control { priority: Some(4), ..Self::resign_control() });
            // An answer to an offer must not be crowded out of the hint bar.
            controls
                .iter_mut()
                .for_each(|control| control.priority = control.priority.min(Some(8)));
            return [table.controls(), controls].concat();
        }
        let new_game =
            if round.would_be_missed() { Verb::Ask(Question::AbandonGame) } else { Verb::NewGame };
        controls.push(NewGame.hinted(1).with(Command::NewGame, new_game));
        controls.push(Self::resign_control().only_if(round.may_resign()));
        controls
    }

    /// Those of any game on this board, for Help to show before there is one.
    pub(super) fn usual_controls(view: &BoardView, settings: &Settings) -> Vec<Control> {
        let mut controls = Self::move_controls(view, settings);
        controls.extend([Label::NewGame.unhinted(), Self::resign_control()]);
        controls
    }

    pub(super) fn update(&mut self, verb: Verb, context: &mut Context) -> Transition {
        if self.round.is_online() {
            return self.update_online(verb, context);
        }
        let round = &mut self.round;
        match verb {
            Verb::NewGame => {
                return Transition::to(Screen::start(context.new_round(round.next_opponent)));
            }
            Verb::Back => {
                round.stop_clock();
                context.save_slot.keep(round);
                return Transition::to(Screen::menu());
            }
            Verb::Resign => {
                let winner = round.seats.mark_of(Seat::Second);
                return self.break_off(Outcome::Won(winner), Ending::Resigned, context);
            }
            // A move out of turn would land on a board that the player has not seen yet.
            Verb::Place(_) if self.objection().is_some() => {}
            Verb::Hint if !self.round.is_turn_here() => context.notices.show(Notice::NotYourTurn),
            Verb::Place(cell) => self.play(cell, None, context),
            Verb::TakeSide(side) => self.take_side(side, context),
            Verb::AddStones => self.round.swap2 = Some(Swap2::AddTwo),
            Verb::Undo => self.round.undo().unwrap_or_else(|why| context.notices.show(why)),
            Verb::Redo => self.round.redo().unwrap_or_else(|why| context.notices.show(why)),
            _ if self.round.is_watched() => return self.watch(verb, context),
            Verb::Hint | Verb::Values => {
                self.round.note_help();
                return self.round.view.update(verb, context);
            }
            Verb::ShowMove(_) => {}
            _ => return self.round.view.update(verb, context),
        }
        self.finish_if_over(context)
    }

    /// Shows a game that the table holds, with the cursor where it was.
    pub(in crate::app) fn show(&mut self, mut round: Round, notices: &mut Notices) {
        let cursor = self.round.view.cursor;
        let has_moved = round.position() != self.round.position();
        round.view.point_at(if has_moved {
            round.position().where_play_goes(cursor)
        } else {
            cursor
        });
        if has_moved {
            notices.clear();
        }
        self.round = round;
    }

    /// What changes the game goes to the table.
    fn update_online(&mut self, verb: Verb, context: &mut Context) -> Transition {
        let act = match verb {
            Verb::Back => return Transition::to(Screen::menu()),
            Verb::Place(cell) => {
                let checked = self.round.position().play(cell);
                match (self.objection(), checked) {
                    (Some(why), _) => context.notices.show(why),
                    (None, Err(why)) => context.refuse_move(MoveError::Illegal(why)),
                    (None, Ok(_)) => self.round.view.point_at(cell),
                }
                Act::Place(cell)
            }
            Verb::TakeSide(Mark::X) => Act::TakeBlack,
            Verb::TakeSide(Mark::O) => Act::TakeWhite,
            Verb::AddStones => Act::AddStones,
            // Otherwise each side could end the game in its own way while they are apart.
            Verb::Resign
                if context
                    .table
                    .as_ref()
                    .is_some_and(|table| table.presence != Presence::Linked) =>
            {
                context.notices.show(Notice::FriendIsAway);
                return Transition::Stay;
            }
            Verb::Resign => Act::Resign,
            Verb::MoveCursor(_) | Verb::PointAtCell(_) | Verb::TypeMove | Verb::Type(_) => {
                return self.round.view.update(verb, context);
            }
            _ => return Transition::Stay,
        };
        if let Some(table) = &mut context.table {
            table.act(act);
        }
        Transition::Stay
    }

    pub(super) fn wanted_job(&self, settings: &Settings) -> Option<Job> {
        let round = &self.round;
        let computers_move = match self.pace {
            Pace::Running => round.move_job(settings.think_time, settings.move_delay),
            Pace::OneMove => round.move_job(settings.think_time, Duration::ZERO),
            Pace::Paused => None,
        };
        computers_move.or_else(|| round.view.wanted_job(settings.think_time))
    }

    pub(super) fn receive(&mut self, answer: Answer, context: &mut Context) -> Transition {
        match answer {
            Answer::Move(choice) => self.play(choice.cell, Some(choice), context),
            Answer::Swap2(Swap2Turn::Take(side)) => self.take_side(side, context),
            Answer::Swap2(Swap2Turn::Place(cells)) => {
                cells.into_iter().for_each(|cell| self.play(cell, None, context));
            }
            Answer::Advice(advice) => self.round.view.receive(advice),
            Answer::Try(_) | Answer::Puzzle(_) | Answer::Judgement(_) => {}
        }
        self.finish_if_over(context)
    }

    pub(in crate::app) fn pass_time(
        &mut self,
        time: Duration,
        context: &mut Context,
    ) -> Transition {
        self.round.run_clock(time);
        if self.round.running_clock() != Some(Duration::ZERO) {
            return Transition::Stay;
        }
        self.break_off(self.round.position().outcome_on_time(), Ending::Time, context)
    }

    fn move_controls(view: &BoardView, settings: &Settings) -> Vec<Control> {
        use Label::*;
        let game = view.game();
        let keypad = view.position().board().keypad();
        // A newcomer needs to hear how to move, and from the second move on Undo is worth more than the digits.
        let high_if = |matters_now| if matters_now { 6 } else { 1 };
        let is_opening = game.plies() < game.opening_stones() + 2;
        let digits = PlaceByDigit.hinted(high_if(is_opening && keypad == Some(Keypad::SmallBoard)));
        vec![
            MoveCursor.hinted(6),
            view.at_cursor(Place.hinted(7)),
            view.by_digit(digits, settings),
            TypeMove.hinted(5).shown_if(keypad.is_none()),
            Hint.hinted(6),
            Values.hinted(if view.coaching.shows_values { 6 } else { 5 }),
            Undo.hinted(high_if(!is_opening)),
            Redo.hinted(high_if(!game.is_at_end())),
        ]
    }

    fn resign_control() -> Control {
        Label::Resign.hinted(0).with(Command::Resign, Verb::Ask(Question::Resign))
    }

    fn swap2_controls(&self, step: Swap2) -> Vec<Control> {
        use Label::*;
        let undo = Undo.unhinted().with(Command::Undo, Verb::refuse(Notice::OpeningStays));
        let no_advice = |command| Hint.unhinted().with(command, Verb::refuse(Notice::NoAdviceYet));
        let [hint, values] = [Command::Hint, Command::Values].map(no_advice);
        if self.takes_moves() {
            let place = self.round.view.at_cursor(Place.hinted(7));
            return vec![MoveCursor.hinted(6), place, TypeMove.hinted(5), undo, hint, values];
        }
        let is_turn_here = self.round.is_turn_here();
        vec![
            TakeBlack.hinted(9).only_if(is_turn_here),
            TakeWhite.hinted(9).only_if(is_turn_here),
            AddStones.hinted(9).only_if(is_turn_here && step == Swap2::FirstChoice),
            Control { label: Scroll, ..MoveCursor.unhinted() },
            undo,
            hint,
            values,
        ]
    }

    /// Looking closer pauses the game.
    fn watch(&mut self, verb: Verb, context: &mut Context) -> Transition {
        let view = &mut self.round.view;
        let is_running = self.pace == Pace::Running;
        match verb {
            Verb::ShowMove(_) if self.round.swap2.is_some_and(Swap2::is_under_way) => {}
            Verb::TogglePause if is_running => self.pace = Pace::Paused,
            Verb::TogglePause => {
                self.pace = Pace::Running;
                view.show_end();
            }
            Verb::Step(Step::Forward) if !is_running && view.game().is_at_end() => {
                self.pace = Pace::OneMove
            }
            Verb::Step(_) | Verb::JumpToEnd(_) | Verb::ShowMove(_) | Verb::Values => {
                self.pace = Pace::Paused;
                return view.update(verb, context);
            }
            Verb::MoveCursor(_) | Verb::PointAtCell(_) => return view.update(verb, context),
            _ => {}
        }
        Transition::Stay
    }

    /// Plays for whoever has the turn. `reply` is the computer's choice, if it has one.
    fn play(&mut self, cell: Cell, reply: Option<Choice>, context: &mut Context) {
        let is_turn_here = self.round.is_turn_here();
        let is_opening_stone = self.round.swap2_step().is_some();
        if let Err(why) = self.round.play(cell, reply) {
            return context.refuse_move(MoveError::Illegal(why));
        }
        context.notices.withdraw(&Notice::NotYourTurn);
        if !is_opening_stone {
            context.new_games.note_move(self.round.game());
        }
        // Only the player's own move displaces a kept game, never the computer's opening.
        if is_turn_here {
            context.save_slot.note_move();
            self.round.view.point_at(self.round.position().where_play_goes(cell));
        } else if self.round.is_watched() {
            // A board that scrolls follows the cursor.
            self.round.view.point_at(cell);
        }
        if self.pace == Pace::OneMove {
            self.pace = Pace::Paused;
        }
    }

    fn take_side(&mut self, side: Mark, context: &mut Context) {
        if self.round.is_turn_here() {
            context.save_slot.note_move();
        }
        self.round.take_side(side);
    }

    /// Ends a game that the board has not decided.
    fn break_off(&mut self, outcome: Outcome, ending: Ending, context: &mut Context) -> Transition {
        // Moves that were taken back are no part of the finished game.
        self.round.erase_from(self.round.game().plies());
        self.finish(outcome, ending, context)
    }

    fn finish_if_over(&mut self, context: &mut Context) -> Transition {
        match self.round.game().outcome() {
            Some(outcome) => self.finish(outcome, Ending::Board, context),
            None => Transition::Stay,
        }
    }

    fn finish(&mut self, outcome: Outcome, ending: Ending, context: &mut Context) -> Transition {
        let mut first_win = None;
        let arrival = if self.round.seats.contest() == Contest::Watched {
            Arrival::Watched
        } else if let Some(finished) = self.round.count(outcome, ending) {
            context.new_games.note_finished(&self.round, &context.settings);
            first_win = context.record(finished);
            Arrival::FirstResult
        } else {
            Arrival::LaterResult
        };
        let over = GameOver::new(self.round.clone(), outcome, ending, arrival, context);
        Transition::to(Screen::GameOver(over.after_first_win(first_win)))
    }
}
