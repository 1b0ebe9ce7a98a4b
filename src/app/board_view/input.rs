//! The input that means the same on every board: entering a move, stepping, and asking the coach.

use super::BoardView;
use crate::ai::coach::Effort;
use crate::app::{Action, Context, Notice, Overlay, Prompt, Transition, Verb};
use crate::game::{Cell, MoveError, typed_move};
use crate::settings::{Command, FirstRow, Step};

impl BoardView {
    /// Takes the actions that a screen leaves to its board. However a move is entered, it goes
    /// back to the screen as [`Action::Place`].
    pub(in crate::app) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        let board = self.position().board();
        let keypad = |digit| context.settings.keypad_cell(digit);
        let place = |cell| Transition::Forward(Action::Place(cell));
        match action {
            Action::Do(Verb::Place | Verb::TryMove, _) => return place(self.cursor),
            Action::Do(Verb::PlaceByDigit, key) => {
                let cell = key.digit().and_then(|it| board.within_keypad(self.cursor, keypad(it)));
                return cell.map_or(Transition::Stay, place);
            }
            Action::Do(Verb::TypeMove, _) => {
                return Transition::Open(Overlay::Prompt(Prompt::for_a_move("")));
            }
            Action::Type(text) => {
                return Transition::Open(Overlay::Prompt(Prompt::for_a_move(&text)));
            }
            Action::Submit(text) => match typed_move(&text, board, keypad) {
                Ok(cell) => return place(cell),
                Err(error) => context.refuse_move(error),
            },

            Action::PointAtCell(cell) => self.point_at(cell),
            Action::Do(Verb::MoveCursor | Verb::Scroll, way) => {
                self.coaching.picked = None;
                self.move_cursor(way, context.settings.first_row)
            }
            Action::Do(Verb::PickBestMove, way) => self.pick_another_best(way.step()),
            Action::PickBest(cell) => self.pick(cell),
            Action::Do(Verb::HideLine, _) => self.coaching.picked = None,
            Action::Do(Verb::ThinkOn, _) => self.think(Effort::Endless),
            Action::Think(time) => self.think(Effort::For(time)),
            Action::Do(Verb::StopThinking, _) => self.stop_thinking(),

            Action::ShowMove(number) => self.show(number),
            Action::Do(Verb::StepThrough, way) => self.show(match way.step() {
                Step::Back => self.game.plies().saturating_sub(1),
                Step::Forward => self.game.plies() + 1,
            }),
            Action::Do(Verb::JumpToEnds, Command::First) => self.show(0),
            Action::Do(Verb::JumpToEnds, _) => self.show_end(),
            Action::Do(Verb::LeaveSideLine, _) => self.leave_side_line(),
            Action::Do(Verb::FindMistake, way) => match self.next_mistake(way.step()) {
                Some(number) => self.show(number),
                // The status line says that the review is still under way.
                None if self.review.as_ref().is_some_and(|it| !it.is_complete()) => {}
                None => context.notices.show(Notice::NoMistake(way.step())),
            },

            Action::Do(Verb::Hint, _) => match self.reviewed_hint() {
                Some(hint) => self.point_out(hint),
                None => self.coaching.ask_for_hint(),
            },
            Action::Do(Verb::Values, _) => self.coaching.toggle_values(),
            Action::Dismiss => self.coaching.hint = None,
            _ => {}
        }
        Transition::Stay
    }

    /// Plays a move for either side in a side line, so that the game itself stays as it is.
    pub(in crate::app) fn try_move(&mut self, cell: Cell, context: &mut Context) {
        // The game's own next move is no side line.
        if self.game.moves_ahead().next() == Some(cell) {
            self.game.go_to(self.game.plies() + 1);
        } else if let Err(why) = self.game.play_beside(cell) {
            return context.refuse_move(MoveError::Illegal(why));
        }
        self.follow_position();
        self.cursor = self.position().where_play_goes(cell);
    }

    /// If the cursor is on the move that was better than a mistake, steps back so that it can be
    /// played in the mistake's place.
    pub(in crate::app) fn make_way_for_better_move(&mut self) {
        let cursor = self.cursor;
        if self.shown_mistake().is_some_and(|mistake| mistake.better.cell == cursor) {
            self.show(self.game.plies() - 1);
            self.cursor = cursor;
        }
    }

    pub(in crate::app) fn leave_side_line(&mut self) {
        if let Some(fork) = self.game.fork() {
            self.show(fork);
        }
    }

    pub(in crate::app) fn show_end(&mut self) {
        self.show(self.game.length());
    }

    /// Up and down follow the picture, whichever way up that is.
    fn move_cursor(&mut self, way: Command, first_row: FirstRow) {
        let down = if first_row.is_at_bottom(self.position().board()) { -1 } else { 1 };
        let step = match way {
            Command::Up => (0, -down),
            Command::Down => (0, down),
            Command::Left => (-1, 0),
            _ => (1, 0),
        };
        self.cursor = self.position().board().step(self.cursor, step).unwrap_or(self.cursor);
    }

    fn pick_another_best(&mut self, step: Step) {
        let best = &self.coaching.values.best;
        let at = best.iter().position(|best| Some(best.cell) == self.coaching.picked);
        if let Some(next) = best.get(at.map_or(0, |at| step.around(at, best.len()))) {
            self.pick(next.cell);
        }
    }

    fn pick(&mut self, cell: Cell) {
        self.point_at(cell);
        let coaching = &mut self.coaching;
        (coaching.picked, coaching.hint, coaching.shows_values) = (Some(cell), None, true);
    }

    fn think(&mut self, effort: Effort) {
        (self.coaching.effort, self.coaching.shows_values) = (Some(effort), true);
    }

    /// Its number. From the end of the game, where a review begins, the next one is the first.
    fn next_mistake(&mut self, step: Step) -> Option<usize> {
        self.leave_side_line();
        let mistakes = &self.review.as_ref()?.mistakes;
        let numbers: Vec<_> = mistakes.iter().map(|mistake| mistake.number).collect();
        let wraps = step == Step::Forward && self.game.is_at_end();
        step.next(&numbers, if wraps { 0 } else { self.game.plies() })
    }

    /// Goes to a position in order to look at it.
    fn show(&mut self, plies: usize) {
        let before = self.game.plies();
        self.game.go_to(plies);
        if self.game.plies() != before {
            self.follow_position();
        }
        // The cursor may be hidden, but a board that scrolls still follows it.
        self.cursor = self
            .shown_mistake()
            .map(|mistake| mistake.better.cell)
            .or(self.position().last_move())
            .unwrap_or(self.cursor);
    }
}
