//! Each move beside the best one, before it is known whether it will be blamed.

use super::evidence::{Depth, Evidence, Subject};
use super::{Mistake, Severity};
use crate::ai::coach::hint::forks;
use crate::ai::coach::shapes::open_threes;
use crate::ai::coach::tactics::forbidden_block;
use crate::ai::coach::{Hint, Lesson, Prospect, Slip};
use crate::ai::{Analysis, Candidate};
use crate::game::{Cell, Fate, Game, Move, Position};

pub struct Lapse<'a> {
    pub played: Move,
    best: &'a Candidate,
    /// The opponent's best answer to the move that was played.
    answer: Option<&'a Candidate>,
    had: Prospect,
    got: Prospect,
    /// It loses at once to a threat that could be stopped. In a hopeless game that costs no odds,
    /// but it is the very thing that a beginner needs to hear.
    gives_up: bool,
}

impl<'a> Lapse<'a> {
    /// `None` for a move of which too little is known. A first move answers nothing, so only a
    /// proof can fault it.
    pub fn of(played: Move, game: &Game, analyses: &'a [Option<Analysis>]) -> Option<Self> {
        let [Some(before), Some(after), ..] = &analyses[played.number - 1..] else { return None };
        let (best, got) = (before.best()?, !Prospect::of_position(after)?);
        let had = Prospect::of(best.verdict, played.mark)?;
        let is_first = game.after(played.number - 1).plies() == 0;
        if is_first && got.fate().is_none() {
            return None;
        }
        let answer =
            after.best().filter(|answer| answer.verdict.fate(!played.mark) == (!got).fate());
        let had = if best.cell == played.cell { got } else { had };
        let start = game.after(played.number - 1);
        let gives_up = start.board().has_stones()
            && got.fate() == Some(Fate::Loss)
            && leaves_a_threat(start, played.cell)
            && parries(start, best.cell);
        Some(Self { played, best, answer, had, got, gives_up })
    }

    /// The factor by which the move cut its player's odds.
    pub fn cost(&self) -> f32 {
        self.had.fall_to(self.got).max(1.0)
    }

    pub fn severity(&self) -> Option<Severity> {
        Severity::of(self.had, self.got).or(self.gives_up.then_some(Severity::Mistake))
    }

    /// The deeper searches that it still needs. The better move comes last, since the others may
    /// name another.
    pub fn missing_checks(&self, evidence: &Evidence) -> Vec<Subject> {
        let plies = self.played.number - 1;
        let mut missing = [plies, plies + 1].map(Subject::in_the_game).to_vec();
        missing.retain(|&subject| !evidence.has(subject, Depth::Check));
        let better = Subject { plies, instead: Some(self.best.cell) };
        if missing.is_empty() && self.had.fate().is_none() && !evidence.has(better, Depth::Check) {
            missing.push(better);
        }
        missing
    }

    /// Whether it is sure enough to be held against the player.
    pub fn is_established(&self, evidence: &Evidence) -> bool {
        let is_proven = self.had.fate().is_some() && self.got.fate().is_some();
        is_proven || self.missing_checks(evidence).is_empty()
    }

    pub fn to_mistake(&self, game: &Game) -> Mistake {
        let Self { played: Move { number, mark, cell }, best, answer, had, got, .. } = *self;
        let (before, after) = (game.after(number - 1), game.after(number));
        let lesson = Lesson::of(before, cell, best.cell, answer.map(|answer| answer.cell));
        // Nearly every move in ultimate picks a board, so a proof says more.
        let is_telling =
            |it: &Lesson| got.fate().is_none() || !matches!(it.slip, Slip::SentToWrongBoard(_));
        Mistake {
            number,
            mark,
            played: cell,
            better: Hint::plainest(before, best),
            had,
            got,
            severity: self.severity().unwrap_or(Severity::Inaccuracy),
            refutation: answer.map(|answer| Hint::of(after, answer)),
            gave_up: Severity::of(had, got).is_none() && self.gives_up,
            lesson: lesson.filter(is_telling),
        }
    }
}

/// Whether the opponent needs more than two moves to win after this one.
pub fn parries(before: &Position, cell: Cell) -> bool {
    before.play(cell).is_ok_and(|after| {
        let opponent = after.to_move();
        let is_a_trap = |four| after.play(four).is_ok_and(|it| forbidden_block(&it).is_some());
        after.winning_cells(opponent).is_empty()
            && forks(&after, opponent).is_empty()
            && !after.legal_cells().into_iter().any(is_a_trap)
    })
}

/// Whether the opponent keeps a four or an open three. A four of one's own only puts the answer off.
fn leaves_a_threat(before: &Position, cell: Cell) -> bool {
    before.play(cell).is_ok_and(|after| {
        let (me, you) = (before.to_move(), after.to_move());
        after.winning_cells(me).is_empty()
            && !(after.winning_cells(you).is_empty() && open_threes(&after, you).is_empty())
    })
}
