//! The input that means the same on every board: entering a move, stepping, and asking the coach.

use super::BoardView;
use crate::ai::coach::{Effort, Review};
use crate::app::{Arrow, Context, Control, Export, Notice, Overlay, Prompt, Transition, Verb};
use crate::game::{Cell, MoveError};
use crate::settings::{Command, FirstRow, Settings, Step};

impl BoardView {
    /// Gives a control the key that places a mark at the cursor.
    pub(in crate::app) fn at_cursor(&self, control: Control) -> Control {
        control.with(Command::Select, Verb::Place(self.cursor))
    }

    /// Gives a control the digits, on a board that has cells for them.
    pub(in crate::app) fn by_digit(&self, control: Control, settings: &Settings) -> Control {
        let board = self.position().board();
        let key = |(digit, command)| {
            let cell = board.within_keypad(self.cursor, settings.keypad_cell(digit))?;
            Some((command, Verb::Place(cell)))
        };
        Control { keys: (1..).zip(Command::CELLS).filter_map(key).collect(), ..control }
    }

    /// The whole of the current line, with the review if that is of this line.
    pub(in crate::app) fn export(&self) -> Export {
        let review = if self.game.fork().is_none() { self.review.clone() } else { None };
        Export { review, ..Export::of(self.game.up_to(self.game.length())) }
    }

    /// Takes the verbs that a screen leaves to its board.
    pub(in crate::app) fn update(&mut self, verb: Verb, context: &mut Context) -> Transition {
        if let Some(stops) = self.stops_for(&verb, context) {
            stops.into_iter().for_each(|plies| self.show(plies));
            return Transition::Stay;
        }
        match verb {
            Verb::TypeMove => return Transition::Open(Overlay::Prompt(Prompt::for_a_move(""))),
            Verb::Type(text) => {
                return Transition::Open(Overlay::Prompt(Prompt::for_a_move(&text)));
            }
            Verb::PointAtCell(cell) => self.point_at(cell),
            Verb::MoveCursor(arrow) => {
                self.coaching.picked = None;
                self.move_cursor(arrow, context.settings.first_row)
            }
            Verb::StepAmongBest(step) => self.pick_another_best(step),
            Verb::PickBest(Some(cell)) => self.pick(cell),
            Verb::PickBest(None) => self.coaching.picked = None,
            Verb::Think(Some(effort)) => self.think(effort),
            Verb::Think(None) => self.stop_thinking(),
            Verb::Hint => self.ask_for_hint(),
            Verb::Values => self.coaching.show_values(!self.shows_values()),
            Verb::Threat => self.coaching.toggle_threat(),
            Verb::HideHint => self.coaching.put_advice_away(),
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
    /// to the fork leaves a side line. `None` for any other verb.
    pub(in crate::app) fn stops_for(
        &self,
        verb: &Verb,
        context: &mut Context,
    ) -> Option<Vec<usize>> {
        let plies = self.game.plies();
        Some(match *verb {
            Verb::ShowMove(number) => vec![number],
            Verb::Step(Step::Back) => vec![plies.saturating_sub(1)],
            Verb::Step(Step::Forward) => vec![plies + 1],
            Verb::JumpToEnd(Step::Back) => vec![0],
            Verb::JumpToEnd(Step::Forward) => vec![self.game.length()],
            Verb::LeaveSideLine => Vec::from_iter(self.game.fork()),
            Verb::FindMistake(step) => {
                let mistake = self.next_mistake(step);
                if mistake.is_none() {
                    let is_known = self.review.as_ref().is_none_or(Review::is_complete);
                    context.notices.show(if is_known {
                        Notice::NoMistake(step)
                    } else {
                        Notice::StillReviewing
                    });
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
    fn move_cursor(&mut self, arrow: Arrow, first_row: FirstRow) {
        let down = if first_row.is_at_bottom(self.position().board()) { -1 } else { 1 };
        let step = match arrow {
            Arrow::Up => (0, -down),
            Arrow::Down => (0, down),
            Arrow::Left => (-1, 0),
            Arrow::Right => (1, 0),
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
        coaching.put_advice_away();
        coaching.picked = Some(cell);
        coaching.shows_values = true;
    }

    fn think(&mut self, effort: Effort) {
        self.coaching.effort = Some(effort);
        self.coaching.show_values(true);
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
