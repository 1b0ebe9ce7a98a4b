//! The input that means the same on every board: entering a move, stepping, and asking the coach.

use super::BoardView;
use crate::ai::coach::{Effort, Review};
use crate::app::{Action, Context, Notice, Overlay, Prompt, Transition, Verb};
use crate::game::{Cell, MoveError, typed_move};
use crate::settings::{Command, FirstRow, Step};

impl BoardView {
    /// Takes the actions that a screen leaves to its board. However a move is entered, it goes
    /// back to the screen as [`Action::Place`].
    pub(in crate::app) fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        if let Some(stops) = self.stops_for(&action, context) {
            stops.into_iter().for_each(|plies| self.show(plies));
            return Transition::Stay;
        }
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

    /// Where a step through the game leads, as numbers of moves to go to one after another. Going
    /// to the fork leaves a side line. `None` for any other action.
    pub(in crate::app) fn stops_for(
        &self,
        action: &Action,
        context: &mut Context,
    ) -> Option<Vec<usize>> {
        let plies = self.game.plies();
        Some(match *action {
            Action::ShowMove(number) => vec![number],
            Action::Do(Verb::StepThrough, way) => match way.step() {
                Step::Back => vec![plies.saturating_sub(1)],
                Step::Forward => vec![plies + 1],
            },
            Action::Do(Verb::JumpToEnds, Command::First) => vec![0],
            Action::Do(Verb::JumpToEnds, _) => vec![self.game.length()],
            Action::Do(Verb::LeaveSideLine, _) => Vec::from_iter(self.game.fork()),
            Action::Do(Verb::FindMistake, way) => {
                let mistake = self.next_mistake(way.step());
                // Until then the status line says that the review is still under way.
                if mistake.is_none() && self.review.as_ref().is_none_or(Review::is_complete) {
                    context.notices.show(Notice::NoMistake(way.step()));
                }
                self.game.fork().into_iter().chain(mistake).collect()
            }
            _ => return None,
        })
    }

    /// Whether the cursor is on the move that was better than the mistake which is shown.
    pub(in crate::app) fn is_on_better_move(&self) -> bool {
        self.shown_mistake().is_some_and(|mistake| mistake.better.cell == self.cursor)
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
    fn next_mistake(&self, step: Step) -> Option<usize> {
        let mistakes = &self.review.as_ref()?.mistakes;
        let numbers: Vec<_> = mistakes.iter().map(|mistake| mistake.number).collect();
        let from = self.game.fork().unwrap_or(self.game.plies());
        let wraps = step == Step::Forward && from == self.game.main_line().length();
        step.next(&numbers, if wraps { 0 } else { from })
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
