//! What can be wrong with a game's text, as data that each language puts into words.

use super::Format;
use crate::game::{Board, Cell, IllegalMove, Mark, PositionError};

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
    Pass,
    OutOfTurn(Mark),
    /// The set-up stones leave this mark to play, and the file names the other.
    OtherSideToPlay(Mark),
    LateSetUp,
    Size(String),
    Unexpected(String),
    NoGame(Format),
    Empty,
    CutOff,
    TooDeep,
    TooLarge,
}

impl Cause {
    /// At a byte of the text.
    pub(super) fn at(self, text: &str, offset: usize) -> ReadError {
        let line_ends = text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count();
        ReadError { line: Some(line_ends + 1), ..self.into() }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, move_number: None, cause }
    }
}

/// What the reader of a game that did open should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// So many moves came after the end.
    LeftOut(usize),
    FirstGame,
    FirstVariation,
    Renju,
    Go,
    UnknownRule,
    /// The moves of a .psq file broke off at this line, though more follow.
    StoppedAt(usize),
}

/// What a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    #[error("set-up stones")]
    SetUp,
    #[error("another game than five in a row")]
    Board,
    #[error("another rule than the normal one")]
    Rule,
}
