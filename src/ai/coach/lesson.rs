//! What a mistake overlooked, where that can be seen on the board.

use strum::IntoStaticStr;

use super::hint::{fork_lines, forks};
use super::shapes::{made_at, open_threes, open_twos_at};
use super::tactics::forbidden_block;
use super::{Motif, Shape, tactics};
use crate::game::{Block, Cell, Foul, Kind, Outcome, Position};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub slip: Slip,
    /// The marks and cells that it is about.
    pub cells: Vec<Cell>,
}

/// A cell is where the opponent can now play, unless the slip is about something missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Slip {
    MissedWin(Cell),
    MissedBlock(Cell),
    AllowedFork(Cell),
    MissedFork(Cell),
    /// The opponent makes a threat there, and has a fork once that is blocked.
    AllowedAttack(Cell),
    // Where a line has four marks or more
    LeftThreeOpen,
    /// Both moves block the opponent's open three.
    WrongBlock,
    /// A four or an open three that only forces its block.
    WastedThreat(Shape),
    AllowedShape(Shape, Cell),
    MissedShape(Shape, Cell),
    /// The better move takes the cell where the opponent would make this shape.
    MissedDefence(Shape),
    Fouled(Foul),
    /// Under Renju, White makes a four that Black may not block.
    AllowedTrap(Cell),
    /// The opponent's best answer is the very cell that would have been better.
    LeftKeyPoint(Cell),
    /// The move is far from every other stone, and the better one is not.
    Strayed,
    /// The better move makes so many open twos, and the move that was played fewer.
    MissedTwos(u8),
    /// The opponent's best answer makes several open twos, which the better move would have spoilt.
    AllowedTwos(Cell),
    // Ultimate
    AllowedWin(Cell),
    GaveFreeChoice,
    GaveBoard(Cell),
    MissedBoard(Cell),
    /// The better move sends the opponent to another small board, where this answer is not.
    SentToWrongBoard(Cell),
}

/// A mistake beside the move that was better.
struct Comparison<'a> {
    before: &'a Position,
    played: Cell,
    after_played: &'a Position,
    better: Cell,
    after_better: &'a Position,
    /// The opponent's best answer to the mistake.
    answer: Option<Cell>,
}

impl Slip {
    /// Whether it lies in the move itself, so that the opponent's answer would not explain it.
    pub fn is_of_the_move(self) -> bool {
        matches!(
            self,
            Self::LeftThreeOpen
                | Self::WrongBlock
                | Self::WastedThreat(_)
                | Self::Strayed
                | Self::GaveFreeChoice
        )
    }

    /// Whether it is only good advice, which says less than a proof of what the move gave away.
    pub(super) fn is_a_rule_of_thumb(self) -> bool {
        matches!(
            self,
            Self::LeftKeyPoint(_)
                | Self::Strayed
                | Self::MissedTwos(_)
                | Self::AllowedTwos(_)
                | Self::SentToWrongBoard(_)
        )
    }
}

impl Lesson {
    /// `before` is the position in which the mistake was made. The plainest lesson comes first.
    pub(super) fn of(
        before: &Position,
        played: Cell,
        better: Cell,
        answer: Option<Cell>,
    ) -> Option<Self> {
        let (after_played, after_better) = (&before.play(played).ok()?, &before.play(better).ok()?);
        let moves = Comparison { before, played, after_played, better, after_better, answer };
        match before.variant().kind() {
            Kind::InARow | Kind::Renju if before.board().has_stones() => (moves.of_lines())
                .or_else(|| moves.of_open_threes())
                .or_else(|| moves.of_shapes())
                .or_else(|| moves.of_place())
                .or_else(|| moves.missed_defence())
                .or_else(|| moves.of_open_twos()),
            Kind::InARow | Kind::Renju => moves.of_lines().or_else(|| moves.of_forks()),
            Kind::Ultimate => moves.of_small_boards(),
            Kind::Misere => None,
        }
    }
}

fn lesson(slip: Slip, cells: Vec<Cell>) -> Option<Lesson> {
    Some(Lesson { slip, cells })
}

impl Comparison<'_> {
    fn of_lines(&self) -> Option<Lesson> {
        let (me, before, after) = (self.before.to_move(), self.before, self.after_played);
        if let Some(foul) = after.foul() {
            return lesson(Slip::Fouled(foul), after.foul_stones(self.played));
        }
        if before.winning_cells(me).contains(&self.better) {
            return lesson(Slip::MissedWin(self.better), before.line_made(me, self.better));
        }
        let block = *after.winning_cells(!me).first()?;
        lesson(Slip::MissedBlock(block), after.line_made(!me, block))
    }

    fn of_forks(&self) -> Option<Lesson> {
        let (me, before, after) = (self.before.to_move(), self.before, self.after_played);
        match self.answer.filter(|cell| forks(after, !me).contains(cell)) {
            Some(fork) => lesson(Slip::AllowedFork(fork), fork_lines(after, !me, fork)),
            None if forks(before, me).contains(&self.better) => {
                lesson(Slip::MissedFork(self.better), fork_lines(before, me, self.better))
            }
            None => self.attack_before_a_fork(),
        }
    }

    fn attack_before_a_fork(&self) -> Option<Lesson> {
        let (you, answer) = (self.after_played.to_move(), self.answer?);
        let threatened = self.after_played.play(answer).ok()?;
        let block = *threatened.winning_cells(you).first()?;
        let blocked = threatened.play(block).ok()?;
        let must_block = blocked.winning_cells(!you);
        let has_time = |fork: &Cell| must_block.iter().all(|cell| cell == fork);
        let has_fork =
            threatened.winning_cells(!you).is_empty() && forks(&blocked, you).iter().any(has_time);
        lesson(Slip::AllowedAttack(answer), threatened.line_made(you, block)).filter(|_| has_fork)
    }

    fn of_open_threes(&self) -> Option<Lesson> {
        let (me, you) = (self.before.to_move(), self.after_played.to_move());
        let (threes, left) = (open_threes(self.before, you), open_threes(self.after_played, you));
        let has_time = self.after_played.winning_cells(me).is_empty();
        let better_blocks = open_threes(self.after_better, you).is_empty();
        match (threes.is_empty(), left.is_empty()) {
            (_, false) if has_time => lesson(Slip::LeftThreeOpen, left.concat()),
            (false, true) if better_blocks => lesson(Slip::WrongBlock, threes.concat()),
            _ => None,
        }
    }

    /// A shape that wins comes before one that only threatens.
    fn of_shapes(&self) -> Option<Lesson> {
        let wins = |lesson: &Lesson| match lesson.slip {
            Slip::AllowedShape(shape, _) | Slip::MissedShape(shape, _) => shape.is_double(),
            _ => true,
        };
        let (missed, allowed) = (self.missed_shape(), self.allowed_shape());
        (missed.clone().filter(wins))
            .or_else(|| allowed.clone().filter(wins))
            .or_else(|| self.wasted_threat())
            .or(allowed)
            .or(missed)
    }

    fn missed_shape(&self) -> Option<Lesson> {
        let made = |cell| made_at(self.before, self.before.to_move(), cell);
        let (shape, marks) = made(self.better)?;
        let is_missed =
            made(self.played).is_none_or(|(other, _)| !other.is_double() && shape.is_double());
        lesson(Slip::MissedShape(shape, self.better), marks).filter(|_| is_missed)
    }

    /// It counts only if the better move would have spoilt the shape, or left no time for it.
    fn allowed_shape(&self) -> Option<Lesson> {
        let (me, you, answer) = (self.before.to_move(), self.after_played.to_move(), self.answer?);
        let (shape, marks) = made_at(self.after_played, you, answer)?;
        let is_spoilt = answer == self.better
            || made_at(self.after_better, you, answer).is_none_or(|(other, _)| other != shape);
        let is_too_late = made_at(self.before, me, self.better).is_some();
        let slip = match forbidden_block(&self.after_played.play(answer).ok()?) {
            Some(_) => Slip::AllowedTrap(answer),
            None => Slip::AllowedShape(shape, answer),
        };
        lesson(slip, marks).filter(|_| is_spoilt || is_too_late)
    }

    fn wasted_threat(&self) -> Option<Lesson> {
        let made = |cell| made_at(self.before, self.before.to_move(), cell);
        let (shape, marks) = made(self.played).filter(|(shape, _)| !shape.is_double())?;
        let answer = tactics(self.after_played, self.answer?);
        let is_blocked = answer.iter().any(|it| matches!(it.motif, Motif::Blocks(_)));
        lesson(Slip::WastedThreat(shape), marks)
            .filter(|_| is_blocked && made(self.better).is_none())
    }

    fn missed_defence(&self) -> Option<Lesson> {
        let stopped = |cell| made_at(self.before, self.after_played.to_move(), cell);
        let (shape, marks) = stopped(self.better)?;
        lesson(Slip::MissedDefence(shape), marks).filter(|_| stopped(self.played).is_none())
    }

    fn of_open_twos(&self) -> Option<Lesson> {
        let (me, you) = (self.before.to_move(), self.after_played.to_move());
        let allowed = self.answer.and_then(|answer| {
            let twos = open_twos_at(self.after_played, you, answer);
            let is_spoilt = answer == self.better
                || open_twos_at(self.after_better, you, answer).len() < twos.len();
            lesson(Slip::AllowedTwos(answer), twos.concat()).filter(|_| twos.len() > 1 && is_spoilt)
        });
        let [missed, made] =
            [self.better, self.played].map(|cell| open_twos_at(self.before, me, cell));
        let is_quiet = made_at(self.before, me, self.played).is_none();
        let is_missed = is_quiet && missed.len() > made.len();
        allowed
            .or(lesson(Slip::MissedTwos(missed.len() as u8), missed.concat()).filter(|_| is_missed))
    }

    fn of_place(&self) -> Option<Lesson> {
        const NEAR: u8 = 2;
        let has_neighbour = |cell: Cell| {
            let is_near = |other: &Cell| {
                other.col().abs_diff(cell.col()).max(other.row().abs_diff(cell.row())) <= NEAR
            };
            self.before.board().cells().filter(is_near).any(|it| self.before.mark_at(it).is_some())
        };
        if !has_neighbour(self.played) && has_neighbour(self.better) {
            return lesson(Slip::Strayed, Vec::new());
        }
        let point = self.answer.filter(|&answer| answer == self.better)?;
        lesson(Slip::LeftKeyPoint(point), vec![point])
    }

    fn of_small_boards(&self) -> Option<Lesson> {
        let (me, before, after) = (self.before.to_move(), self.before, self.after_played);
        let board_of = |cell| Vec::from_iter(Block::of(cell).cells());
        let does =
            |position, cell, motif| tactics(position, cell).iter().any(|it| it.motif == motif);
        let only_the_first =
            |cell, other, motif| does(before, cell, motif) && !does(before, other, motif);
        if self.after_better.outcome() == Some(Outcome::Won(me)) {
            return lesson(Slip::MissedWin(self.better), board_of(self.better));
        }
        let answer = self.answer?;
        if after.play(answer).ok()?.outcome() == Some(Outcome::Won(!me)) {
            lesson(Slip::AllowedWin(answer), board_of(answer))
        } else if only_the_first(self.played, self.better, Motif::GivesFreeChoice) {
            lesson(Slip::GaveFreeChoice, board_of(answer))
        } else if does(after, answer, Motif::TakesBlock) && self.after_better.play(answer).is_err()
        {
            lesson(Slip::GaveBoard(answer), board_of(answer))
        } else if only_the_first(self.better, self.played, Motif::TakesBlock) {
            lesson(Slip::MissedBoard(self.better), board_of(self.better))
        } else if answer == self.better {
            lesson(Slip::LeftKeyPoint(answer), vec![answer])
        } else {
            let is_kept_out = !self
                .after_better
                .legal_cells()
                .iter()
                .any(|&it| Block::of(it) == Block::of(answer));
            lesson(Slip::SentToWrongBoard(answer), board_of(answer)).filter(|_| is_kept_out)
        }
    }
}
