//! The fields that the stored files have in common, and their spelling.

use std::time::SystemTime;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::ai::Difficulty;
use crate::app::Seats;
use crate::game::{Board, Cell, Game, Mark, Position, Rule};
use crate::keyword::Keyword;
use crate::settings::Opponent;

/// A [`Keyword`] as a JSON string.
#[derive(Clone, Copy)]
pub struct Word<T>(pub T);

impl<T: Keyword> Serialize for Word<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.word())
    }
}

impl<'de, T: Keyword> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = <&str>::deserialize(deserializer)?;
        T::from_word(word).map(Self).ok_or_else(|| de::Error::custom("unknown word"))
    }
}

/// One line of a log, even behind the byte-order mark that an editor may have added.
pub fn read_record<'a, T: Deserialize<'a>>(line: &'a str) -> Option<T> {
    serde_json::from_str(line.trim_start_matches('\u{FEFF}')).ok()
}

pub fn read_seats(
    opponent: Word<Opponent>,
    play_as: Option<Word<Mark>>,
    difficulty: Option<Word<Difficulty>>,
) -> Option<Seats> {
    Some(match opponent.0 {
        Opponent::Human => Seats::TwoPlayers,
        Opponent::Computer => Seats::AgainstComputer { human: play_as?.0, level: difficulty?.0 },
    })
}

/// As hexadecimal text, since many JSON readers round large numbers.
pub fn write_number(number: u64) -> String {
    format!("{number:016x}")
}

pub fn read_number(text: &str) -> Option<u64> {
    u64::from_str_radix(text, 16).ok()
}

pub fn read_moves(text: &str) -> Option<Vec<Cell>> {
    text.split_whitespace().map(Cell::from_folded).collect()
}

/// The version of the saved game and of the history that is written. Earlier ones only lack
/// fields: version 1 `start`, and version 2 `resigned`, `opening_stones` and `swap2`.
pub const VERSION: u64 = 3;

/// `None` for a game that began on the empty board.
pub fn write_start(game: &Game) -> Option<String> {
    game.set_up().map(|start| start.to_string())
}

/// `None` for a game that has none.
pub fn write_opening_stones(game: &Game) -> Option<usize> {
    Some(game.opening_stones()).filter(|&stones| stones > 0)
}

/// `None` for a bad diagram, and for a version that this release does not know.
pub fn read_start(version: u64, start: Option<&str>, board: Board, rule: Rule) -> Option<Position> {
    match (version, start) {
        (1..=VERSION, None) => Some(Position::new(board, rule)),
        (1..=VERSION, Some(diagram)) => Position::parse(diagram, Some(board), rule).ok(),
        _ => None,
    }
}

pub fn write_time(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time.max(SystemTime::UNIX_EPOCH)).to_string()
}
