//! One puzzle on the board.

use crate::ai::coach::{Hint, Why};
use crate::ai::puzzles::{Aim, Judgement, Puzzle, PuzzleKind};
use crate::app::{Attempt, BoardView, Finish, Job, Origin};
use crate::game::{Cell, Game, IllegalMove};
use crate::settings::Settings;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// With the hints given for this move: the idea, and then the cell.
    Thinking {
        hints: u8,
    },
    /// The player's move is on the board, and is being checked.
    Judging,
    /// The move wins, but not in time.
    Slower,
    /// The move fails. With the answer that refutes it.
    Wrong(Option<Hint>),
    /// The check could not tell whether the move wins in time.
    Unsettled,
    /// A win by fours is asked for, and the move is no four.
    NoFour,
    Solved,
    /// The player has looked at the solution.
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
    pub(super) counts_as: Finish,
}

impl Solving {
    pub(super) fn new(puzzle: Puzzle, origin: Origin, counts_as: Finish) -> Self {
        let line = puzzle.line.clone();
        let stage = Stage::Thinking { hints: 0 };
        Self { puzzle, origin, stage, line, counts_as }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Shown)
    }

    pub fn has_missed(&self) -> bool {
        matches!(self.stage, Stage::Slower | Stage::Wrong(_) | Stage::Unsettled | Stage::NoFour)
    }

    pub(super) fn attempt(&self, finish: Finish) -> Attempt {
        let position = self.puzzle.game.position();
        let moves = self.puzzle.moves();
        let variant = position.variant();
        let kind = self.puzzle.kind();
        Attempt { variant, kind, moves, origin: self.origin, finish }
    }

    /// Returns what goes on record, if anything.
    pub(super) fn try_move(
        &mut self,
        cell: Cell,
        view: &mut BoardView,
    ) -> Result<Option<Finish>, IllegalMove> {
        if self.is_over() || self.stage == Stage::Judging {
            return Ok(None);
        }
        self.retry(view);
        view.play(cell)?;
        view.point_at(cell);
        self.stage = Stage::Judging;
        // The last move needs no search, and must count even if the player leaves at once.
        let is_solved = self.aim().is_met(view.position());
        Ok(if is_solved { self.receive(Judgement::Right(Vec::new()), view) } else { None })
    }

    pub(super) fn wanted_job(&self, view: &BoardView, settings: &Settings) -> Option<Job> {
        let (after, delay) = (*view.position(), settings.move_delay);
        (self.stage == Stage::Judging).then(|| Job::Judge { after, aim: self.aim(), delay })
    }

    fn aim(&self) -> Aim {
        match self.puzzle.kind() {
            PuzzleKind::Win if self.puzzle.is_by_fours() => {
                Aim::FoursWithin(self.line.len() as u8 / 2)
            }
            PuzzleKind::Win => Aim::WinWithin(self.line.len() as u16 - 1),
            PuzzleKind::Defend => Aim::Hold(self.puzzle.solutions.clone()),
        }
    }

    /// Returns what goes on record, if anything.
    pub(super) fn receive(&mut self, judgement: Judgement, view: &mut BoardView) -> Option<Finish> {
        match judgement {
            Judgement::Right(rest) => {
                if let Some(&defence) = rest.first() {
                    view.play(defence).expect("the judge answers with a legal move");
                }
                self.line = rest.into_iter().skip(1).collect();
                self.stage =
                    if self.line.is_empty() { Stage::Solved } else { Stage::Thinking { hints: 0 } };
                return self.line.is_empty().then_some(self.counts_as);
            }
            Judgement::Slower => self.stage = Stage::Slower,
            Judgement::NoFour => self.stage = Stage::NoFour,
            Judgement::Unsettled => self.stage = Stage::Unsettled,
            Judgement::Wrong(answer) => {
                if let Some(answer) = &answer {
                    view.point_out(answer.clone());
                }
                self.stage = Stage::Wrong(answer);
                return self.fail();
            }
        }
        None
    }

    /// Takes back the player's move, unless it was right.
    pub(super) fn retry(&mut self, view: &mut BoardView) {
        if self.has_missed() || self.stage == Stage::Judging {
            view.rewind_to(view.game().plies() - 1);
            self.stage = Stage::Thinking { hints: 0 };
        }
    }

    /// Gives the idea, and the second time the cell. Returns what goes on record, if anything.
    pub(super) fn hint(&mut self, view: &mut BoardView) -> Option<Finish> {
        self.retry(view);
        let Stage::Thinking { hints } = &mut self.stage else { return None };
        *hints = (*hints + 1).min(2);
        if *hints == 2 {
            view.point_out(Hint::bare(self.line[0]));
        }
        if self.counts_as != Finish::Solved {
            return None;
        }
        self.counts_as = Finish::Helped;
        Some(Finish::Hinted)
    }

    /// Lays the solution ahead of the position, to be stepped through. That fails the puzzle.
    pub(super) fn show(&mut self, view: &mut BoardView) -> Option<Finish> {
        self.retry(view);
        *view = BoardView::new(self.with_solution(view.game()));
        let mut hint = Hint::bare(self.line[0]);
        if self.puzzle.kind() == PuzzleKind::Win {
            hint.why = Why::WinsIn(Some(self.line.len().div_ceil(2) as u16));
            hint.winning_line = self.line.clone();
        }
        view.point_out(hint);
        self.stage = Stage::Shown;
        self.fail()
    }

    fn with_solution(&self, game: &Game) -> Game {
        let mut whole = game.up_to(game.plies());
        for &cell in &self.line {
            whole.append(cell).expect("a solution is a line of legal moves");
        }
        whole.go_to(game.plies());
        whole
    }

    /// A puzzle is failed only once.
    fn fail(&mut self) -> Option<Finish> {
        (std::mem::replace(&mut self.counts_as, Finish::Retried) != Finish::Retried)
            .then_some(Finish::Failed)
    }
}
