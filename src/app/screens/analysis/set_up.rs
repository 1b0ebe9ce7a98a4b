//! Setting up a position. The study stays as it is until the first change.

use super::AnalysisBoard;
use crate::app::{Context, Control, Label, Notice, Transition, Verb};
use crate::exchange::{Edit, Study};
use crate::game::{
    Cell, IllegalMove, Kind, Mark, MoveError, Position, PositionError, fold, listed_cells,
};
use crate::settings::{Command, Settings};

impl AnalysisBoard {
    pub(super) fn begin_set_up(&mut self, context: &mut Context) {
        if self.view.position().variant().kind() == Kind::Ultimate {
            return context.notices.show(Notice::NoSetUpInUltimate);
        }
        self.brush = Some(Mark::X);
        self.view.review = None;
        self.view.coaching.shows_values = false;
        self.view.coaching.hint = None;
    }

    pub(super) fn set_up_controls(&self, brush: Mark, settings: &Settings) -> Vec<Control> {
        use Label::*;
        vec![
            MoveCursor.unhinted(),
            self.view.at_cursor(ToggleStone.hinted(6)),
            self.view.by_digit(PlaceByDigit.unhinted(), settings),
            TypeMove.unhinted(),
            PlaceBlack.hinted(8).shown_if(brush == Mark::O),
            PlaceWhite.hinted(8).shown_if(brush == Mark::X),
            ChangeTurn.hinted(7),
            ClearBoard.hinted(5),
            FinishSetUp.hinted(9).on(&[Command::Back]),
            FinishSetUp.unhinted(),
        ]
    }

    pub(super) fn update_set_up(
        &mut self,
        brush: Mark,
        verb: Verb,
        context: &mut Context,
    ) -> Transition {
        let position = *self.view.position();
        let board = position.board();
        let turn = position.to_move();
        let changed = match verb {
            Verb::Place(cell) if !board.contains(cell) => {
                context.refuse_move(MoveError::Illegal(IllegalMove::OffBoard(board)));
                return Transition::Stay;
            }
            Verb::Place(cell) => {
                self.view.point_at(cell);
                toggled(&position, brush, cell)
            }
            Verb::EnterList(text) => {
                listed_cells(&fold(&text)).zip(1..).try_fold(position, |before, (cell, number)| {
                    match cell? {
                        cell if board.contains(cell) => toggled(&before, brush, cell),
                        cell => Err(PositionError::Illegal {
                            number,
                            cell,
                            why: IllegalMove::OffBoard(board),
                        }),
                    }
                })
            }
            Verb::ChangeTurn => {
                Position::set_up(board, position.rule(), position.marks(), Some(!turn))
            }
            Verb::ClearBoard => Ok(position.variant().start()),
            _ => return self.change_mode(verb, context),
        };
        match changed {
            Ok(changed) if context.desk.study().has_moves_or_words() => {
                context.desk.replace(Study::starting_at(changed), &mut context.effects);
            }
            Ok(changed) => context.edit_study(|study| {
                *study = Study::starting_at(changed);
                // One stone that is taken off is put back more easily than a file is found.
                if changed.plies() + 1 < position.plies() { Edit::Loss } else { Edit::Harmless }
            }),
            Err(why) => context.notices.show(Notice::BadSetUp(why)),
        }
        Transition::Stay
    }

    fn change_mode(&mut self, verb: Verb, context: &mut Context) -> Transition {
        match verb {
            Verb::TakeSide(side) => self.brush = Some(side),
            Verb::Back => {
                self.brush = None;
                self.view.coaching.shows_values = true;
            }
            Verb::ShowMove(_) => {}
            _ => return self.view.update(verb, context),
        }
        Transition::Stay
    }
}

/// Puts the brush's mark on a cell, or takes it off if it is there.
fn toggled(position: &Position, brush: Mark, cell: Cell) -> Result<Position, PositionError> {
    let added = (position.mark_at(cell) != Some(brush)).then_some((cell, brush));
    let marks = || position.marks().filter(|&(other, _)| other != cell).chain(added);
    let with_turn = |turn| Position::set_up(position.board(), position.rule(), marks(), Some(turn));
    // Whoever has a line must have moved last.
    with_turn(position.to_move()).or_else(|_| with_turn(!position.to_move()))
}
