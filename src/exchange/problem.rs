//! What can be wrong with a game's text, as data that each language puts into words.

use super::line_at;
use crate::game::{Board, Cell, IllegalMove, Mark, PositionError, Rule};

#[derive(Clone, Debug, PartialEq)]
pub struct ReadError {
    /// Both are counted from 1, where they are known.
    pub line: Option<usize>,
    pub move_number: Option<usize>,
    pub cause: Cause,
}

/// Each `String` is an excerpt that is safe to show.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Position(PositionError),
    Illegal(IllegalMove),
    OffBoard(String, Board),
    /// A taken cell, in a file that may well be of Go.
    Capture(Cell),
    OutOfTurn(Mark),
    LateSetUp,
    Size(String),
    Unexpected(String),
    /// A word of a move list's heading that is no board or no rule.
    Heading(String),
    /// The rule that was asked for cannot be played on this board.
    Rule(Rule, Board),
    /// The file's own name for a game that is not gomoku.
    OtherGame(String),
    /// The start of a text that is in none of the formats.
    NoGame(String),
    NotText,
    /// A kind of file that is known, and not read.
    OtherKind(&'static str),
    Empty,
    CutOff,
    /// The number that was asked for, and how many games there are.
    NoSuchGame(usize, usize),
    TooManyNodes,
    TooLarge,
}

impl Cause {
    /// On the line that holds the byte at `offset`.
    pub(super) fn at(self, text: &str, offset: usize) -> ReadError {
        self.on_line(line_at(text, offset))
    }

    pub(super) fn on_line(self, line: usize) -> ReadError {
        ReadError::from(self).on_line(line)
    }
}

impl ReadError {
    pub(super) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, move_number: None, cause }
    }
}

/// A warning about a game that did open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// This many moves came after the end.
    LeftOut(usize),
    /// There are so many games.
    FirstOf(usize),
    /// Moves follow the result, with no tags to begin another game.
    AfterTheResult,
    /// So many variations break the rules, and cannot be shown.
    Unplayable(usize),
    Go,
    UnknownRule,
    /// No rule is stated, so the analysis board has taken the menu's.
    MenuRule,
    /// The moves of a .psq file broke off at this line, though more follow.
    StoppedAt(usize),
    /// A .psq file ends within the move on this line.
    CutOff(usize),
    /// The last move of a .psq file, on this line, is how an engine lost.
    IllegalLastMove(usize),
    /// No rule is stated, and the moves show that it is the exact one.
    PastAnOverline,
    /// This line is the first to have this flaw.
    Repaired(usize, Flaw),
    /// After so many moves comes a pass, and then more moves.
    Pass(usize),
    /// The text is not in the encoding that it states, but in the one of this name.
    OverruledEncoding(&'static str),
    GuessedEncoding(&'static str),
    /// Some bytes mean nothing in this encoding.
    BadBytes(&'static str),
    /// This line has a property that is not SGF's own, and seems to hold stones.
    UnreadPoints(usize),
}

/// A breach of SGF's grammar that has only one reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flaw {
    UnescapedBracket,
    MissingSemicolon,
    MissingLastParenthesis,
    StrayParenthesis,
    StrayText,
}

/// What a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("set-up stones")]
    SetUp,
    #[error("a pass")]
    Pass,
    #[error("another game than five in a row")]
    Board,
    #[error("the misere rule")]
    Rule,
}
