//! Learning from mistakes: at each one of a reviewed game, the player looks for a better move.

use crate::ai::coach::{Grade, Hint, Mistake, Try};
use crate::app::{
    Answer, BoardView, Context, Control, Export, Job, Label, Notice, Screen, Seats, Transition,
    Verb,
};
use crate::game::{Cell, Game, MoveError};
use crate::settings::{Command, Settings};

#[derive(Clone, Debug)]
pub struct Learning {
    /// The game up to the mistake. A try is played on it only once it is good enough.
    pub view: BoardView,
    pub mistakes: Vec<Mistake>,
    /// Which of them is on the board.
    pub at: usize,
    pub progress: Progress,
    pub seats: Option<Seats>,
    pub game: Game,
    pub(super) back: Box<Screen>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    Asked,
    Judging(Cell),
    Judged(Cell, Try),
    /// The player has asked for the better move.
    Shown,
}

impl Learning {
    /// Against the computer, only the player's own mistakes are asked about.
    pub(in crate::app) fn open(export: Export, back: &Screen, context: &mut Context) -> Transition {
        let seats = export.seats;
        let you = seats.and_then(Seats::you);
        let mistakes = export.review.map(|review| review.mistakes_of(you).cloned().collect());
        let mistakes: Vec<Mistake> = mistakes.unwrap_or_default();
        let Some(first) = mistakes.first() else {
            context.notices.show(Notice::NothingToLearn);
            return Transition::Stay;
        };
        let game = export.game;
        let back = Box::new(back.clone());
        let view = view_before(&game, first);
        let progress = Progress::Asked;
        Transition::to(Screen::Learning(Self {
            view,
            mistakes,
            at: 0,
            progress,
            seats,
            game,
            back,
        }))
    }

    pub fn mistake(&self) -> &Mistake {
        &self.mistakes[self.at]
    }

    /// Whether a good move has been found or shown.
    pub fn is_answered(&self) -> bool {
        matches!(
            self.progress,
            Progress::Shown | Progress::Judged(_, Try { grade: Grade::AsGood, .. })
        )
    }

    pub(super) fn controls(&self, settings: &Settings) -> Vec<Control> {
        use Label::*;
        let go_on = if self.at + 1 < self.mistakes.len() { NextMistake } else { FinishLearning };
        if self.is_answered() {
            return vec![go_on.hinted(9).on(&[Command::Select]), go_on.unhinted()];
        }
        vec![
            MoveCursor.hinted(5),
            self.view.at_cursor(Place.hinted(7)),
            self.view.by_digit(PlaceByDigit.unhinted(), settings),
            TypeMove.unhinted(),
            ShowBetterMove.hinted(9),
            go_on.hinted(6),
        ]
    }

    pub(super) fn update(&mut self, verb: Verb, context: &mut Context) -> Transition {
        match verb {
            Verb::Back => {
                return Transition::to(*self.back.clone());
            }
            Verb::Next => {
                self.at += 1;
                self.view = view_before(&self.game, self.mistake());
                self.progress = Progress::Asked;
            }
            Verb::ShowSolution => {
                self.progress = Progress::Shown;
                self.play(self.mistake().better.clone());
            }
            Verb::Place(cell) if !self.is_answered() => match self.view.position().play(cell) {
                Ok(_) => {
                    self.progress = Progress::Judging(cell);
                    self.view.point_at(cell);
                    self.view.coaching.hint = None;
                }
                Err(why) => context.refuse_move(MoveError::Illegal(why)),
            },
            Verb::Place(_) | Verb::ShowMove(_) => {}
            _ => return self.view.update(verb, context),
        }
        Transition::Stay
    }

    pub(super) fn wanted_job(&self) -> Option<Job> {
        let Progress::Judging(cell) = self.progress else { return None };
        Some(Job::Try {
            before: *self.view.position(),
            mistake: Box::new(self.mistake().clone()),
            cell,
        })
    }

    pub(super) fn receive(&mut self, answer: Answer) {
        let (Answer::Try(verdict), &Progress::Judging(cell)) = (answer, &self.progress) else {
            return;
        };
        match (verdict.grade, verdict.reason.clone()) {
            (Grade::AsGood, reason) => self.play(reason.unwrap_or(Hint::bare(cell))),
            // The try and its answer are drawn as ghosts, so the position stays for another try.
            (Grade::Better | Grade::NoBetter, Some(answer)) => {
                let winning_line = vec![cell, answer.cell];
                self.view.coaching.hint = Some(Hint { cell, winning_line, ..answer });
            }
            (Grade::Better | Grade::NoBetter, None) => {}
        }
        self.progress = Progress::Judged(cell, *verdict);
    }

    fn play(&mut self, good: Hint) {
        if self.view.play(good.cell).is_ok() {
            self.view.point_out(Hint { winning_line: Vec::new(), ..good });
        }
    }
}

fn view_before(game: &Game, mistake: &Mistake) -> BoardView {
    BoardView::new(game.up_to(mistake.number - 1))
}
