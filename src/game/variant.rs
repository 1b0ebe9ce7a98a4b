//! Which game is being played: a board, and a rule that fits it.

use super::{Board, Mark, Position, Rule, Symmetry};

/// A board with a rule that can be played on it. Nothing else decides what a line of marks means.
///
/// The searches ask it which of their shortcuts are sound. Each answer names every rule, so a new
/// rule does not compile until it has given its own.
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
    /// The first line wins, and every free cell may be played.
    InARow,
    /// As `InARow`, but X loses by playing on a forbidden point.
    Renju,
    /// The first line loses.
    Misere,
    Ultimate,
}

/// What an unbroken run of more than K marks does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overline {
    Counts,
    /// It is no line.
    Void,
}

impl Variant {
    /// `None` if the rule cannot be played on the board.
    pub fn new(board: Board, rule: Rule) -> Option<Self> {
        let fits = match rule {
            Rule::Normal => true,
            Rule::Exact | Rule::Misere => board != Board::ULTIMATE,
            Rule::Renju => board.k() == 5,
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
            Rule::Normal | Rule::Exact => Kind::InARow,
            Rule::Misere => Kind::Misere,
            Rule::Renju => Kind::Renju,
        }
    }

    /// Who wins when `maker` completes a line.
    pub fn winner(self, maker: Mark) -> Mark {
        match self.rule {
            Rule::Normal | Rule::Exact | Rule::Renju => maker,
            Rule::Misere => !maker,
        }
    }

    /// What a run of more than K of this side's marks does. It counts where none would fit.
    pub fn overline(self, mark: Mark) -> Overline {
        let has_room = self.board.k() < self.board.cols().max(self.board.rows());
        match (self.rule, mark) {
            (Rule::Exact, Mark::X | Mark::O) | (Rule::Renju, Mark::X) if has_room => Overline::Void,
            (Rule::Normal | Rule::Exact | Rule::Misere | Rule::Renju, Mark::X | Mark::O) => {
                Overline::Counts
            }
        }
    }

    /// Whether an unbroken run of so many of this side's marks ends the game.
    pub(super) fn is_line(self, mark: Mark, length: usize) -> bool {
        match self.overline(mark) {
            Overline::Counts => length >= usize::from(self.board.k()),
            Overline::Void => length == usize::from(self.board.k()),
        }
    }

    /// Whether a player can be worse off for having one more mark. Strategy stealing, dominated
    /// moves and proof numbers with relevance zones are sound only where that cannot happen.
    pub fn extra_mark_can_hurt(self) -> bool {
        match self.rule {
            // In ultimate a mark can close a small board, which gives the opponent a free choice.
            Rule::Normal => self.board == Board::ULTIMATE,
            Rule::Exact => self.overline(Mark::X) == Overline::Void,
            Rule::Misere => true,
            // A black stone can make a foul, and a white one can lift it by spoiling a three.
            Rule::Renju => true,
        }
    }

    /// Whether either side's move can be the last of a game that this side wins.
    pub fn wins_on_either_turn(self, mark: Mark) -> bool {
        match self.rule {
            Rule::Normal | Rule::Exact | Rule::Misere => false,
            Rule::Renju => mark == Mark::O,
        }
    }

    /// Whether swapping all marks and the turn swaps the result, so that a proof needs no colour.
    pub fn treats_sides_alike(self) -> bool {
        match self.rule {
            Rule::Normal | Rule::Exact | Rule::Misere => true,
            Rule::Renju => false,
        }
    }

    /// The flips and turns that never change the value of a position. The identity comes first.
    pub fn symmetries(self) -> &'static [Symmetry] {
        match self.rule {
            Rule::Normal | Rule::Exact | Rule::Misere | Rule::Renju => Symmetry::of(self.board),
        }
    }
}
