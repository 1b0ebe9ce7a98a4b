//! One puzzle on the board.

use crate::ai::coach::{Hint, Why};
use crate::ai::puzzles::{Judgement, Puzzle};
use crate::app::{Attempt, BoardView, Finish, Job, Origin};
use crate::game::{Cell, Game, MoveError};
use crate::settings::Settings;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// With the hints given for this move: the idea, and then the cell.
    Thinking {
        hints: u8,
    },
    /// The next four have the player's move on the board.
    Judging,
    Slower,
    /// With the answer that refutes it.
    Wrong(Option<Hint>),
    Unsettled,
    Solved,
    Shown,
}

#[derive(Clone, Debug)]
pub struct Solving {
    pub puzzle: Puzzle,
    pub origin: Origin,
    pub stage: Stage,
    /// A solution from the position in which the player is, or was last, to move.
    pub line: Vec<Cell>,
    /// What it will count as once it is solved.
    pub(super) prospect: Finish,
}

impl Solving {
    pub(super) fn new(puzzle: Puzzle, origin: Origin, prospect: Finish) -> Self {
        let (line, stage) = (puzzle.line.clone(), Stage::Thinking { hints: 0 });
        Self { puzzle, origin, stage, line, prospect }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Shown)
    }

    pub fn has_missed(&self) -> bool {
        matches!(self.stage, Stage::Slower | Stage::Wrong(_) | Stage::Unsettled)
    }

    pub(super) fn attempt(&self, finish: Finish) -> Attempt {
        let (position, moves) = (self.puzzle.game.position(), self.puzzle.moves());
        Attempt { variant: position.variant(), moves, origin: self.origin, finish }
    }

    pub(super) fn try_move(&mut self, cell: Cell, view: &mut BoardView) -> Result<(), MoveError> {
        view.play(cell).map_err(MoveError::Illegal)?;
        view.point_at(cell);
        self.stage = Stage::Judging;
        Ok(())
    }

    pub(super) fn wanted_job(&self, view: &BoardView, settings: &Settings) -> Option<Job> {
        let (after, plies) = (*view.position(), self.line.len().saturating_sub(1) as u16);
        (self.stage == Stage::Judging).then_some(Job::Judge {
            after,
            plies,
            delay: settings.move_delay,
        })
    }

    /// Returns what goes on record, as do the methods below.
    pub(super) fn receive(&mut self, judgement: Judgement, view: &mut BoardView) -> Option<Finish> {
        match judgement {
            Judgement::Right(rest) => {
                rest.first().into_iter().for_each(|&defence| _ = view.play(defence));
                self.line = rest.into_iter().skip(1).collect();
                self.stage =
                    if self.line.is_empty() { Stage::Solved } else { Stage::Thinking { hints: 0 } };
                return self.line.is_empty().then_some(self.prospect);
            }
            Judgement::Slower => self.stage = Stage::Slower,
            Judgement::Unsettled => self.stage = Stage::Unsettled,
            Judgement::Wrong(answer) => {
                answer.iter().cloned().for_each(|answer| view.point_out(answer));
                self.stage = Stage::Wrong(answer);
                return self.fail();
            }
        }
        None
    }

    pub(super) fn retry(&mut self, view: &mut BoardView) {
        if self.has_missed() || self.stage == Stage::Judging {
            view.rewind_to(view.game().plies() - 1);
            self.stage = Stage::Thinking { hints: 0 };
        }
    }

    pub(super) fn hint(&mut self, view: &mut BoardView) -> Option<Finish> {
        self.retry(view);
        let Stage::Thinking { hints } = &mut self.stage else { return None };
        *hints = (*hints + 1).min(2);
        if *hints == 2 {
            view.point_out(Hint::bare(self.line[0]));
        }
        if self.prospect != Finish::Solved {
            return None;
        }
        self.prospect = Finish::Helped;
        Some(Finish::Hinted)
    }

    /// Lays the solution ahead of the position, to be stepped through.
    pub(super) fn show(&mut self, view: &mut BoardView) -> Option<Finish> {
        if self.is_over() {
            return None;
        }
        self.retry(view);
        *view = BoardView::new(self.with_solution(view.game()));
        let why = Why::WinsIn(Some(self.line.len().div_ceil(2) as u16));
        view.point_out(Hint { why, winning_line: self.line.clone(), ..Hint::bare(self.line[0]) });
        self.stage = Stage::Shown;
        self.fail()
    }

    fn with_solution(&self, game: &Game) -> Game {
        let mut whole = game.up_to(game.plies());
        self.line.iter().for_each(|&cell| _ = whole.append(cell));
        whole.go_to(game.plies());
        whole
    }

    /// A puzzle is failed only once.
    fn fail(&mut self) -> Option<Finish> {
        (std::mem::replace(&mut self.prospect, Finish::Retried) != Finish::Retried)
            .then_some(Finish::Failed)
    }
}
