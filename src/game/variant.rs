//! Which game is being played: a board, and a rule that fits it.

use super::{Board, Mark, Position, Rule};

/// A board with a rule that can be played on it. Nothing else decides what a line of marks means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Variant {
    board: Board,
    rule: Rule,
}

/// The games that are played and searched in the same way.
///
/// Every search matches on this without a catch-all arm. A new kind of game therefore does not
/// compile until each has said how to play it, and cannot be "proven" by another's shortcuts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The first line wins.
    InARow(Overline),
    /// The first line loses.
    Misere,
    Ultimate,
}

/// What an unbroken run of more than K marks does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overline {
    Counts,
    /// It is no line. An extra mark can then hurt its owner.
    Void,
}

impl Variant {
    /// `None` if the rule cannot be played on the board.
    pub fn new(board: Board, rule: Rule) -> Option<Self> {
        let fits = match rule {
            Rule::Normal => true,
            Rule::Exact | Rule::Misere => board != Board::ULTIMATE,
        };
        fits.then_some(Self { board, rule })
    }

    /// Every board can be played under the normal rule.
    pub fn normal(board: Board) -> Self {
        Self { board, rule: Rule::Normal }
    }

    /// For a rule that was stored without regard to the board: one that does not fit is ignored.
    pub fn or_normal(board: Board, rule: Rule) -> Self {
        Self::new(board, rule).unwrap_or(Self::normal(board))
    }

    pub fn board(self) -> Board {
        self.board
    }

    pub fn rule(self) -> Rule {
        self.rule
    }

    /// The empty board.
    pub fn start(self) -> Position {
        Position::empty(self)
    }

    pub fn kind(self) -> Kind {
        match self.rule {
            Rule::Normal if self.board == Board::ULTIMATE => Kind::Ultimate,
            Rule::Normal => Kind::InARow(Overline::Counts),
            Rule::Exact => Kind::InARow(Overline::Void),
            Rule::Misere => Kind::Misere,
        }
    }

    /// Who wins when `maker` completes a line.
    pub fn winner(self, maker: Mark) -> Mark {
        self.rule.winner(maker)
    }
}
