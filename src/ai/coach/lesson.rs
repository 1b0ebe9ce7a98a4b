//! What a mistake overlooked: a proven win, or else something that can be seen on the board.

use super::shapes::{made_at, open_threes};
use super::{Approach, Motif, Plan, Point, Shape, tactics};
use crate::game::{Block, Cell, Foul, Kind, Position};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub slip: Slip,
    /// The marks and cells that it is about.
    pub cells: Vec<Cell>,
    /// The play of a plan, up to its point.
    pub line: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// The player had this win.
    Missed(Plan),
    /// The opponent now has this win.
    Allowed(Plan),
    MissedBlock(Cell),
    Fouled(Foul),
    // On a board with stones
    LeftThreeOpen,
    /// Both moves block the opponent's open three.
    WrongBlock,
    /// A four or an open three that only forces its block.
    WastedThreat(Shape),
    /// The move is far from every other stone, and the better one is not.
    Strayed,
    // Ultimate
    GaveFreeChoice,
    /// The opponent takes a small board on this cell.
    GaveBoard(Cell),
    MissedBoard(Cell),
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

    /// Its name in JSON.
    pub fn word(self) -> &'static str {
        let of_plan = |plan: Plan| match (plan.approach, plan.point) {
            (_, Some(Point::Foul(_))) => ["missed_trap", "allowed_trap"],
            (_, Some(Point::Fork(_))) => ["missed_fork", "allowed_fork"],
            (Approach::Direct, Some(Point::Line(_))) => ["missed_win", "allowed_win"],
            (Approach::Direct, _) => ["missed_shape", "allowed_shape"],
            (Approach::Fours, _) => ["missed_fours", "allowed_fours"],
            (Approach::Attack, _) => ["missed_attack", "allowed_attack"],
        };
        match self {
            Self::Missed(plan) => of_plan(plan)[0],
            Self::Allowed(plan) => of_plan(plan)[1],
            Self::MissedBlock(_) => "missed_block",
            Self::Fouled(_) => "fouled",
            Self::LeftThreeOpen => "left_three_open",
            Self::WrongBlock => "wrong_block",
            Self::WastedThreat(_) => "wasted_threat",
            Self::Strayed => "strayed",
            Self::GaveFreeChoice => "gave_free_choice",
            Self::GaveBoard(_) => "gave_board",
            Self::MissedBoard(_) => "missed_board",
        }
    }
}

impl Lesson {
    /// `line` is proven to win for the player to move in `position`.
    pub(super) fn of_a_win(
        position: &Position,
        line: &[Cell],
        slip: fn(Plan) -> Slip,
    ) -> Option<Self> {
        let (plan, line, cells) = Plan::of(position, line)?;
        Some(Self { slip: slip(plan), cells, line })
    }

    /// What needs no proof. `before` is the position in which the mistake was made.
    pub(super) fn on_the_board(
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
                .or_else(|| moves.wasted_threat())
                .or_else(|| moves.strayed()),
            Kind::InARow | Kind::Renju => moves.of_lines(),
            Kind::Ultimate => moves.of_small_boards(),
            Kind::Misere => None,
        }
    }
}

fn lesson(slip: Slip, cells: Vec<Cell>) -> Option<Lesson> {
    Some(Lesson { slip, cells, line: Vec::new() })
}

impl Comparison<'_> {
    fn of_lines(&self) -> Option<Lesson> {
        let (you, after) = (!self.before.to_move(), self.after_played);
        if let Some(foul) = after.foul() {
            return lesson(Slip::Fouled(foul), after.foul_stones(self.played));
        }
        let block = *after.winning_cells(you).first()?;
        lesson(Slip::MissedBlock(block), after.line_made(you, block))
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

    fn wasted_threat(&self) -> Option<Lesson> {
        let made = |cell| made_at(self.before, self.before.to_move(), cell);
        let (shape, marks) = made(self.played).filter(|(shape, _)| !shape.is_double())?;
        let answer = tactics(self.after_played, self.answer?);
        let is_blocked = answer.iter().any(|it| matches!(it.motif, Motif::Blocks(_)));
        lesson(Slip::WastedThreat(shape), marks)
            .filter(|_| is_blocked && made(self.better).is_none())
    }

    fn strayed(&self) -> Option<Lesson> {
        const NEAR: u8 = 2;
        let has_neighbour = |cell: Cell| {
            let is_near = |other: &Cell| {
                other.col().abs_diff(cell.col()).max(other.row().abs_diff(cell.row())) <= NEAR
            };
            self.before.board().cells().filter(is_near).any(|it| self.before.mark_at(it).is_some())
        };
        lesson(Slip::Strayed, Vec::new())
            .filter(|_| !has_neighbour(self.played) && has_neighbour(self.better))
    }

    fn of_small_boards(&self) -> Option<Lesson> {
        let (before, after, answer) = (self.before, self.after_played, self.answer?);
        let board_of = |cell| Vec::from_iter(Block::of(cell).cells());
        let does =
            |position, cell, motif| tactics(position, cell).iter().any(|it| it.motif == motif);
        let only_the_first =
            |cell, other, motif| does(before, cell, motif) && !does(before, other, motif);
        if only_the_first(self.played, self.better, Motif::GivesFreeChoice) {
            lesson(Slip::GaveFreeChoice, board_of(answer))
        } else if does(after, answer, Motif::TakesBlock) && self.after_better.play(answer).is_err()
        {
            lesson(Slip::GaveBoard(answer), board_of(answer))
        } else {
            lesson(Slip::MissedBoard(self.better), board_of(self.better))
                .filter(|_| only_the_first(self.better, self.played, Motif::TakesBlock))
        }
    }
}
