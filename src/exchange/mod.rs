//! Games as other people and programs write them: SGF, .psq, PlayOK text, move lists and diagrams.

mod heading;
mod listing;
mod playok;
mod problem;
mod psq;
mod replay;
mod sgf;

use std::borrow::Cow;
use std::collections::BTreeMap;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;
use strum::{IntoStaticStr, VariantArray};

pub use heading::Heading;
pub use problem::{Cause, ReadError, Remark, Unfit};

use crate::game::{Board, ByMark, Cell, Game, Outcome, Position, Rule};
use crate::keyword::Keyword;
use crate::printable::printable;
use crate::settings::FirstRow;

pub const MOST_MEGABYTES: usize = 16;
pub const DEEPEST_NESTING: usize = 1_000;

/// The formats that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    Moves,
    Sgf,
    Psq,
}

/// The board and rule to read a game on: those that are forced, else its own, else the usual ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ImportOptions {
    pub forced_board: Option<Board>,
    pub forced_rule: Option<Rule>,
    pub usual_board: Board,
    pub usual_rule: Rule,
}

impl ImportOptions {
    /// Forces nothing.
    pub fn usually(usual_board: Board, usual_rule: Rule) -> Self {
        Self { forced_board: None, forced_rule: None, usual_board, usual_rule }
    }

    /// A position ignores a rule that does not fit its board, but one that was asked for must hold.
    pub fn check_rule(self, position: &Position) -> Result<(), Cause> {
        match self.forced_rule {
            Some(rule) if rule != position.rule() => Err(Cause::Rule(rule, position.board())),
            _ => Ok(()),
        }
    }

    /// A move list's heading decides whatever is not forced already.
    pub fn with_heading(self, heading: Heading) -> Self {
        Self {
            forced_board: self.forced_board.or(heading.board),
            forced_rule: self.forced_rule.or(heading.rule),
            ..self
        }
    }
}

/// A game that has been read, with the cursor at its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub game: Game,
    pub remarks: Vec<Remark>,
    pub notes: Notes,
}

/// What a file says beside the moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// A name that is not known is empty.
    pub players: ByMark<String>,
    /// As SGF spells it, such as `W+T`. It outranks the board, which cannot show a loss on time.
    pub result: Option<String>,
    /// By the number of the move, with 0 for the whole game.
    pub comments: BTreeMap<usize, String>,
}

impl Notes {
    /// For a game that was played here. If its moves reach no outcome, the loser resigned.
    pub fn of_result(game: &Game, outcome: Outcome) -> Self {
        let is_resigned = game.main_line().outcome().is_none();
        Self { result: is_resigned.then(|| sgf::result(outcome) + "R"), ..Self::default() }
    }
}

/// The text of a game file, in the encoding of its byte-order mark, else of SGF's `CA`, else guessed.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    };
    let encoding = match (str::from_utf8(bytes), sgf::stated_encoding(bytes)) {
        // GBK can pass for UTF-8 by chance, but hardly with a character of three bytes. Those show
        // that an editor has converted the file, and left its `CA` in place.
        (Ok(text), Some(stated)) if text.chars().all(|c| c.len_utf8() < 3) => stated,
        (Ok(_), _) => UTF_8,
        (Err(_), Some(stated)) if stated != UTF_8 => stated,
        (Err(_), _) => guess(),
    };
    encoding.decode(bytes).0
}

/// Reads a game in any of the formats, which it tells apart by their content.
pub fn read(text: &str, options: ImportOptions) -> Result<Imported, ReadError> {
    let text = text.trim_start_matches('\u{FEFF}');
    let imported = if psq::has_header(text) {
        psq::read(text, options)
    } else if sgf::start(text).is_some() {
        sgf::read(text, options)
    } else if playok::has_tags(text) {
        playok::read(text, options)
    } else if text.contains('\0') {
        Err(Cause::NotText.into())
    } else {
        listing::read(text, options)
    }?;
    options.check_rule(imported.game.position())?;
    Ok(imported)
}

/// Writes the moves before the game's cursor. The text has no final line end.
pub fn write(game: &Game, format: Format, notes: &Notes) -> Result<String, Unfit> {
    match format {
        Format::Sgf => Ok(sgf::write(game, notes)),
        _ if game.set_up().is_some() => Err(Unfit::SetUp),
        Format::Psq => psq::write(game, notes),
        Format::Moves => Ok(listing::write(game)),
    }
}

/// Without `k` the game is five in a row, or as many as fit on the board.
fn board_of_size(cols: &str, rows: &str, k: Option<&str>) -> Option<Board> {
    let number = |text: &str| text.trim().parse::<u8>().ok();
    let (cols, rows) = (number(cols)?, number(rows)?);
    Board::new(cols, rows, k.map_or(Some(cols.max(rows).min(5)), number)?).ok()
}

/// SGF and .psq count rows from the top of the usual picture, where gomoku has its last row. This
/// leads from a file's point to its cell, and back. The cell must be on the board.
fn as_pictured(cell: Cell, board: Board) -> Cell {
    Cell::new(cell.col(), FirstRow::Auto.counted_from_top(cell.row(), board))
}

/// A rule by its word, in any letter case, and with or without the accent of misère.
fn rule_named(word: &str) -> Option<Rule> {
    Rule::from_word(&word.replace(['è', 'È'], "e").replace('\u{300}', ""))
}

/// The lines that are not blank, trimmed and with their numbers, whichever way they end.
fn numbered_lines(text: &str) -> impl Iterator<Item = (&str, usize)> + Clone {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines.map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty())
}

/// The number of the line that holds this byte.
fn line_at(text: &str, offset: usize) -> usize {
    1 + text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count()
}

/// A name or a result from a file: on one line, of modest length, and safe to show.
fn short_text(chars: impl Iterator<Item = char>) -> String {
    const LONGEST: usize = 100;
    let spaced = chars.map(|c| if c.is_whitespace() { ' ' } else { c });
    printable(spaced.take(LONGEST).collect::<String>().trim())
}

#[cfg(test)]
mod tests;
