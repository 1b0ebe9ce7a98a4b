//! Stepping through a game, and trying moves beside it.

use super::BoardView;
use crate::app::{Action, Context, Notice, Notices, Overlay, Prompt, Transition};
use crate::game::{Cell, MoveError, typed_move};
use crate::settings::{Command, Settings, Step};

impl BoardView {
    /// The cell that an action would play, if it is one that plays.
    pub(in crate::app) fn cell_for(
        &self,
        action: &Action,
        settings: &Settings,
    ) -> Option<Result<Cell, MoveError>> {
        let (board, keypad) = (self.position().board(), |digit| settings.keypad_cell(digit));
        match action {
            Action::Place(cell) => Some(Ok(*cell)),
            Action::Submit(text) => Some(typed_move(text, board, keypad)),
            Action::Command(Command::Select) => Some(Ok(self.cursor)),
            Action::Command(command) => {
                board.within_keypad(self.cursor, keypad(command.digit()?)).map(Ok)
            }
            _ => None,
        }
    }

    /// [`Self::browse`], and a move for either side goes into a side line.
    pub(in crate::app) fn explore(&mut self, action: Action, context: &mut Context) -> Transition {
        match (self.cell_for(&action, &context.settings), action) {
            (Some(cell), _) => {
                if let Err(error) = cell.and_then(|cell| self.try_move(cell)) {
                    context.notices.show(Notice::BadMove(error, context.settings.first_row));
                }
            }
            (_, Action::Type(text)) => {
                return Transition::Open(Overlay::Prompt(Prompt::new(&text)));
            }
            (_, Action::Command(Command::TypeMove)) => {
                return Transition::Open(Overlay::Prompt(Prompt::default()));
            }
            (_, Action::Command(Command::Back)) => self.leave_side_line(),
            (_, action) => self.browse(action, &mut context.notices),
        }
        Transition::Stay
    }

    /// The move at the cursor. If that is the better move than a mistake, it takes the mistake's place.
    pub(in crate::app) fn try_at_cursor(&mut self) -> Action {
        let cell = self.cursor;
        if self.shown_mistake().is_some_and(|mistake| mistake.better == cell) {
            self.show(self.game.plies() - 1);
        }
        Action::Place(cell)
    }

    pub(in crate::app) fn try_move(&mut self, cell: Cell) -> Result<(), MoveError> {
        // The game's own next move is no side line.
        if self.game.moves_ahead().next() == Some(cell) {
            self.game.go_to(self.game.plies() + 1);
        } else {
            self.game.play_beside(cell).map_err(MoveError::Illegal)?;
        }
        self.follow_position();
        self.cursor = self.position().where_play_goes(cell);
        Ok(())
    }

    pub(in crate::app) fn adopt_moves_past_the_end(&mut self) {
        if self.game.fork() == Some(self.game.main_line().length()) {
            self.prepare_to_play();
        }
    }

    pub(in crate::app) fn leave_side_line(&mut self) {
        self.game.fork().into_iter().for_each(|fork| self.show(fork));
    }

    pub(in crate::app) fn point_at_another_best(&mut self, step: Step) {
        let best = &self.coaching.values.best;
        let at = best.iter().position(|best| best.cell == self.cursor);
        let next = best.get(at.map_or(0, |at| step.around(at, best.len())));
        self.cursor = next.map_or(self.cursor, |best| best.cell);
    }

    /// Handles the input of a screen on which left and right step through the game.
    pub(in crate::app) fn browse(&mut self, action: Action, notices: &mut Notices) {
        use Command::*;
        let plies = self.game.plies();
        match action {
            Action::ShowMove(number) => self.show(number),
            Action::Dismiss => self.coaching.hint = None,
            Action::PointAtCell(cell) => self.point_at(cell),
            Action::Command(Left) => self.show(plies.saturating_sub(1)),
            Action::Command(Right | Redo) => self.show(plies + 1),
            Action::Command(First) => self.show(0),
            Action::Command(Last) => self.show_end(),
            Action::Command(way @ (Up | Down)) => self.move_cursor(way),
            Action::Command(Values) => self.coaching.toggle_values(),
            Action::Command(Hint) if self.game.outcome().is_none() => self.coaching.ask_for_hint(),
            Action::Command(PreviousMistake) => self.show_mistake(Step::Back, notices),
            Action::Command(NextMistake) => self.show_mistake(Step::Forward, notices),
            _ => {}
        }
    }

    /// From the end of the game, where a review begins, the next mistake is the first.
    fn show_mistake(&mut self, step: Step, notices: &mut Notices) {
        let mistakes = self.review.iter().flat_map(|review| &review.mistakes);
        let numbers: Vec<_> = mistakes.map(|mistake| mistake.number).collect();
        self.leave_side_line();
        let wraps = step == Step::Forward && self.game.is_at_end();
        match step.next(&numbers, if wraps { 0 } else { self.game.plies() }) {
            Some(number) => self.show(number),
            None => notices.show(Notice::NoMistake(step)),
        }
    }

    pub(in crate::app) fn show_end(&mut self) {
        self.show(self.game.length());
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
            .map(|mistake| mistake.better)
            .or(self.position().last_move())
            .unwrap_or(self.cursor);
    }
}
