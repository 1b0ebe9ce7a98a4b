//! Games as other people and programs write them: SGF, .psq, move lists and diagrams.

mod listing;
mod problem;
mod psq;
mod replay;
mod sgf;

use std::path::Path;

pub use problem::{Cause, ReadError, Remark, Unfit};
pub use sgf::Notes;

use crate::game::{Board, Game, Rule};
use crate::keyword::keywords;

pub const MOST_MEGABYTES: usize = 16;
pub const DEEPEST_NESTING: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A move list, or when reading a diagram too.
    Moves,
    Sgf,
    Psq,
}

keywords!(Format { Moves => "moves", Sgf => "sgf", Psq => "psq" });

impl Format {
    /// `None` if this is not the name of a game file.
    pub fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "sgf" => Some(Self::Sgf),
            "psq" => Some(Self::Psq),
            "txt" => Some(Self::Moves),
            _ => None,
        }
    }
}

/// What a text is read on: that which is `forced`, else its own, else that which is `usual`.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub forced_board: Option<Board>,
    pub forced_rule: Option<Rule>,
    pub usual_board: Board,
    pub usual_rule: Rule,
}

impl Terms {
    pub fn usually(usual_board: Board, usual_rule: Rule) -> Self {
        Self { forced_board: None, forced_rule: None, usual_board, usual_rule }
    }
}

/// A game that has been read, with the cursor at its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub game: Game,
    pub remarks: Vec<Remark>,
    /// The text placed its marks from the top down, rather than by the names of their cells.
    pub is_picture: bool,
    pub notes: Notes,
}

/// The text itself tells its format. `named` only decides what is said of one that fits none.
pub fn read(text: &str, named: Format, terms: Terms) -> Result<Opened, ReadError> {
    match named {
        _ if text.len() > MOST_MEGABYTES << 20 => Err(Cause::TooLarge.into()),
        _ if psq::has_header(text) => psq::read(text, terms),
        _ if sgf::start(text).is_some() => sgf::read(text, terms),
        Format::Sgf | Format::Psq => Err(Cause::NoGame(named).into()),
        Format::Moves => listing::read(text, terms),
    }
}

/// The moves before the cursor, without a line end after the last line.
pub fn write(game: &Game, format: Format, notes: &Notes) -> Result<String, Unfit> {
    match format {
        Format::Sgf => Ok(sgf::write(game, notes)),
        _ if game.set_up().is_some() => Err(Unfit::SetUp),
        Format::Psq => psq::write(game),
        Format::Moves => Ok(Vec::from_iter(game.moves().map(|cell| cell.to_string())).join(" ")),
    }
}

/// A file that gives only a size is about five in a row, where five fit.
fn board_of_size(cols: &str, rows: &str, k: Option<&str>) -> Option<Board> {
    let number = |text: &str| text.trim().parse::<u8>().ok();
    let (cols, rows) = (number(cols)?, number(rows)?);
    Board::new(cols, rows, k.map_or(Some(cols.max(rows).min(5)), number)?).ok()
}

#[cfg(test)]
mod tests;
