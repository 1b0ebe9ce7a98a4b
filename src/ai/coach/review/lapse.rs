//! Each move beside the best one, before it is known whether it will be blamed.

use super::evidence::{Depth, Evidence, Subject};
use super::mistake::STILL_WINNING;
use super::{Mistake, Severity};
use crate::ai::coach::hint::forks;
use crate::ai::coach::tactics::forbidden_block;
use crate::ai::coach::{Approach, Hint, Lesson, Prospect, Slip};
use crate::ai::{Analysis, Candidate, Verdict};
use crate::game::{Cell, Fate, Game, Move, Position};

pub struct Lapse<'a> {
    pub played: Move,
    best: &'a Candidate,
    /// The opponent's best answer to the move that was played.
    answer: Option<&'a Candidate>,
    had: Prospect,
    got: Prospect,
    /// In a hopeless game that costs no odds, but it is the very thing that a beginner needs to hear.
    ignores_a_threat: bool,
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
        let ignores_a_threat = start.board().has_stones()
            && got.fate() == Some(Fate::Loss)
            && loses_sooner(start, played.cell, best.cell);
        Some(Self { played, best, answer, had, got, ignores_a_threat })
    }

    /// The factor by which the move cut its player's odds.
    pub fn cost(&self) -> f32 {
        self.had.fall_to(self.got).max(1.0)
    }

    /// Whether the move tells how well its player plays: it had a choice, and something to lose.
    pub fn is_telling(&self, game: &Game) -> bool {
        const DECIDED: f32 = 0.02;
        let before = game.after(self.played.number - 1);
        let was_forced = before.makes_line(!self.played.mark, self.played.cell);
        !was_forced && self.had.points() > DECIDED && self.got.points() < 1.0 - DECIDED
    }

    pub fn severity(&self) -> Option<Severity> {
        if self.may_win_as_well() {
            return None;
        }
        Severity::of(self.had, self.got).or(self.ignores_a_threat.then_some(Severity::Mistake))
    }

    /// Whether it passes over a long win for what may be another, only not yet proven.
    fn may_win_as_well(&self) -> bool {
        const PLIES_OF_A_SHORT_WIN: u16 = 9;
        let Verdict::Proven(value) = self.best.verdict else { return false };
        value.plies.is_none_or(|plies| plies > PLIES_OF_A_SHORT_WIN)
            && self.got.points() >= STILL_WINNING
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
        self.is_proven() || self.missing_checks(evidence).is_empty()
    }

    pub fn ends_all_hope(&self) -> bool {
        self.got.fate() == Some(Fate::Loss) && self.had.fate() != Some(Fate::Loss)
    }

    fn is_proven(&self) -> bool {
        self.had.fate().is_some() && self.got.fate().is_some()
    }

    pub fn to_mistake(&self, game: &Game) -> Mistake {
        let Self { played: Move { number, mark, cell }, best, answer, had, got, .. } = *self;
        let (before, after) = (game.after(number - 1), game.after(number));
        let mut lessons = self.lessons(before, after).into_iter();
        Mistake {
            number,
            mark,
            played: cell,
            better: Hint::plainest(before, best),
            had,
            got,
            severity: self.severity().unwrap_or(Severity::Inaccuracy),
            refutation: answer.map(|answer| Hint::of(after, answer)),
            gave_up: Severity::of(had, got).is_none() && self.ignores_a_threat,
            lesson: lessons.next(),
            also: lessons.next().map(|lesson| lesson.slip),
        }
    }

    /// In the order in which a teacher would give them. A proof speaks first.
    fn lessons(&self, before: &Position, after: &Position) -> Vec<Lesson> {
        let Self { played, best, answer, had, got, .. } = *self;
        let missed = (had.fate() == Some(Fate::Win))
            .then(|| Lesson::of_a_win(before, &best.line, Slip::Missed));
        let allowed = (answer.filter(|_| got.fate() == Some(Fate::Loss)))
            .map(|answer| Lesson::of_a_win(after, &answer.line, Slip::Allowed));
        let seen = Lesson::on_the_board(before, played.cell, best.cell, answer.map(|it| it.cell));
        let missed_an_attack = missed.iter().flatten().any(
            |lesson| matches!(lesson.slip, Slip::Missed(plan) if plan.approach == Approach::Attack),
        );
        let lessons = match seen.as_ref().map(|lesson| lesson.slip) {
            Some(Slip::Fouled(_)) => [seen, None],
            Some(Slip::MissedBlock(_)) if before.makes_line(played.mark, best.cell) => {
                [missed.flatten(), allowed.flatten()]
            }
            Some(Slip::MissedBlock(_)) => [seen, missed.flatten()],
            // That is plain to see, and an attack that it passed over is not.
            Some(Slip::LeftThreeOpen) if missed_an_attack && allowed.is_some() => {
                [allowed.flatten(), seen]
            }
            _ if missed.is_some() => [missed.flatten(), allowed.flatten()],
            _ => [allowed.flatten(), seen],
        };
        lessons.into_iter().flatten().collect()
    }
}

/// Whether a move leaves the opponent a win in one or two that `other` would have put off. A four
/// of one's own leaves time to block later.
pub fn loses_sooner(before: &Position, cell: Cell, other: Cell) -> bool {
    let (Ok(after), Ok(after_other)) = (before.play(cell), before.play(other)) else {
        return false;
    };
    let is_a_four = !after.winning_cells(before.to_move()).is_empty();
    match (visible_win(&after), visible_win(&after_other)) {
        (None, _) => false,
        (Some(2), _) if is_a_four => false,
        (Some(moves), other) => other.is_none_or(|other| moves < other),
    }
}

/// The moves in which the player to move wins by a line, a fork or a four that may not be blocked.
fn visible_win(position: &Position) -> Option<u8> {
    let me = position.to_move();
    if !position.winning_cells(me).is_empty() {
        return Some(1);
    }
    let is_a_trap = |four| position.play(four).is_ok_and(|it| forbidden_block(&it).is_some());
    let has_trap = position.legal_cells().into_iter().any(is_a_trap);
    (has_trap || !forks(position, me).is_empty()).then_some(2)
}
