//! Games as other people and programs write them: SGF, .psq, RenLib, PlayOK text, links, move
//! lists and diagrams.

mod collection;
mod encoding;
mod heading;
mod labels;
mod link;
mod listing;
mod nodes;
mod playok;
mod problem;
mod properties;
mod psq;
mod renlib;
mod replay;
mod sgf;
mod study;
mod tree;
mod turning;

use std::collections::BTreeMap;
use std::num::NonZero;

use strum::{IntoStaticStr, VariantArray};

pub use collection::Collection;
pub use heading::Heading;
pub use labels::Signpost;
pub use link::is_link;
pub use nodes::NodeId;
pub use problem::{Cause, Flaw, ReadError, Remark, Unfit};
pub use sgf::is_ours;
pub use study::{Edit, OwnFile, Study};
pub use tree::GameTree;

use crate::game::{Board, ByMark, Cell, Game, Position, Rule, TimeControl};
use crate::keyword::Keyword;
use crate::printable::printable;
use crate::settings::FirstRow;
use collection::Games;

pub const MOST_MEGABYTES: usize = 16;
/// For SGF that we wrote. A file can grow when it is written back, and the player adds to it.
pub const MOST_OWN_MEGABYTES: usize = 4 * MOST_MEGABYTES;
/// In one game of SGF.
pub const MOST_NODES: usize = 2_000_000;

/// Files in which players get games, and which are not read, each with the bytes that begin it.
const OTHER_KINDS: [(&[u8], &str); 8] = [
    (b"\x04\x22\x4D\x18", "LZ4 (Yixin, Rapfi .db)"),
    (b"PK\x03\x04", "ZIP"),
    (b"Rar!\x1A", "RAR"),
    (b"7z\xBC\xAF", "7z"),
    (b"\x1F\x8B", "gzip"),
    (b"%PDF", "PDF"),
    (b"\x89PNG", "PNG"),
    (b"\xFF\xD8\xFF", "JPEG"),
];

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
    /// The number of the game that is wanted, of a text that may have several.
    pub game: Option<NonZero<usize>>,
}

impl ImportOptions {
    /// Forces nothing.
    pub fn usually(usual_board: Board, usual_rule: Rule) -> Self {
        Self { forced_board: None, forced_rule: None, usual_board, usual_rule, game: None }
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
    /// The main line, up to any pass.
    pub game: Game,
    pub tree: GameTree,
    pub remarks: Vec<Remark>,
    /// False for a game that was pasted or piped, which may exist nowhere else.
    pub is_in_a_file: bool,
    /// It is all that an SGF text held, so writing it back loses nothing.
    pub is_lossless: bool,
    pub own_file: Option<OwnFile>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Opened {
    Game(Box<Imported>),
    Collection(Collection),
}

/// What a file says beside the moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// A name that is not known is empty.
    pub players: ByMark<String>,
    /// As SGF spells it, such as `W+T`. It outranks the board, which cannot show a loss on time.
    pub result: Option<String>,
    pub clock: Option<TimeControl>,
    /// By the number of the move, with 0 for the whole game.
    pub comments: BTreeMap<usize, String>,
}

impl Opened {
    /// Of several games, the first.
    pub fn first(self) -> Result<Imported, ReadError> {
        match self {
            Self::Game(imported) => Ok(*imported),
            Self::Collection(all) => Ok(all.game(0)?.with_remarks([Remark::FirstOf(all.count())])),
        }
    }
}

/// The forms that can be read, which are told apart by their content.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Psq,
    Sgf,
    PlayOk,
    Link,
    Listing,
}

impl Form {
    fn of(text: &str) -> Result<Self, Cause> {
        match text {
            _ if psq::has_header(text) => Ok(Self::Psq),
            _ if sgf::start(text).is_some() => Ok(Self::Sgf),
            _ if playok::has_tags(text) => Ok(Self::PlayOk),
            _ if is_link(text) => Ok(Self::Link),
            _ if text.starts_with("<?xml") => Err(Cause::OtherKind("XML")),
            _ if text.contains('\0') => Err(Cause::NotText),
            _ => Ok(Self::Listing),
        }
    }

    fn games(self, text: &str) -> Games {
        match self {
            Self::Psq | Self::Link => Games::divided(text, Vec::new()),
            Self::Sgf => sgf::games(text),
            Self::PlayOk => Games::divided(text, playok::later_games(text)),
            Self::Listing => Games::divided(text, listing::later_games(text)),
        }
    }

    fn read(self, text: &str, options: ImportOptions) -> Result<Imported, ReadError> {
        let imported = match self {
            Self::Psq => psq::read(text, options),
            Self::Sgf => sgf::read(text, options),
            Self::PlayOk => playok::read(text, options),
            Self::Link => link::read(text, options),
            Self::Listing => listing::read(text, options),
        }?;
        options.check_rule(imported.game.position())?;
        Ok(imported)
    }
}

/// Reads the only game of a text, or the one that is asked for.
pub fn open(text: &str, options: ImportOptions) -> Result<Opened, ReadError> {
    open_text(text, Vec::new(), false, options)
}

/// The same for bytes, which come from a file or else from a pipe.
pub fn open_bytes(
    bytes: &[u8],
    is_in_a_file: bool,
    options: ImportOptions,
) -> Result<Opened, ReadError> {
    if let Some((_, kind)) = OTHER_KINDS.into_iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Cause::OtherKind(kind).into());
    }
    if renlib::is_library(bytes) {
        let (text, remarks) = renlib::to_sgf(bytes)?;
        let read = sgf::read(&text, options).map_err(|error| ReadError { line: None, ..error })?;
        options.check_rule(read.game.position())?;
        return Ok(Opened::Game(Box::new(Imported { is_in_a_file, ..read.with_remarks(remarks) })));
    }
    let (text, remarks) = encoding::decode(bytes);
    open_text(&text, remarks, is_in_a_file, options)
}

fn open_text(
    text: &str,
    remarks: Vec<Remark>,
    is_in_a_file: bool,
    options: ImportOptions,
) -> Result<Opened, ReadError> {
    let text = text.trim_start_matches('\u{FEFF}');
    let form = Form::of(text)?;
    let all = Collection { games: form.games(text).into(), form, options, remarks, is_in_a_file };
    let number = match options.game.map(NonZero::get) {
        Some(number) if number > all.count() => Err(Cause::NoSuchGame(number, all.count()))?,
        Some(number) => number,
        None if all.count() == 1 => 1,
        None => return Ok(Opened::Collection(all)),
    };
    let game = all.game(number - 1)?;
    let is_clean = game.remarks.iter().all(|remark| matches!(remark, Remark::Pass(_)));
    let is_lossless = form == Form::Sgf && all.count() == 1 && is_clean;
    Ok(Opened::Game(Box::new(Imported { is_lossless, ..game })))
}

/// Whether this line is the first of several that make one game.
pub fn begins_a_file(line: &str) -> bool {
    match Form::of(line.trim_start_matches('\u{FEFF}')) {
        Ok(Form::Psq | Form::PlayOk) => true,
        Ok(Form::Sgf) => !sgf::is_whole(line),
        Ok(Form::Link | Form::Listing) | Err(_) => false,
    }
}

/// Writes a game, or as SGF the tree that it is a line of. The text has no final line end.
pub fn write(game: &Game, tree: &GameTree, format: Format, notes: &Notes) -> Result<String, Unfit> {
    match format {
        Format::Sgf => Ok(sgf::write(&tree.clone().with_notes(notes).with_result(), None)),
        _ if game.set_up().is_some() => Err(Unfit::SetUp),
        _ if game.has_a_pass() => Err(Unfit::Pass),
        Format::Psq => psq::write(game, notes),
        Format::Moves => Ok(listing::write(game)),
    }
}

/// Without `k` the game is five in a row, or as many as fit on the board.
fn board_of_size(cols: &str, rows: &str, k: Option<&str>) -> Option<Board> {
    let number = |text: &str| text.trim().parse::<u8>().ok();
    let cols = number(cols)?;
    let rows = number(rows)?;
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

/// Where a part of `text` begins in it.
fn offset_of(part: &str, text: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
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
