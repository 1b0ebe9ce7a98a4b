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

pub fn seats(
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

pub fn write_moves(moves: impl Iterator<Item = Cell>) -> String {
    moves.map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn read_moves(text: &str) -> Option<Vec<Cell>> {
    text.split_whitespace().map(Cell::from_folded).collect()
}

/// Version 2 adds `start`, and is written only for a game that needs it, so that a release which
/// knows only version 1 still opens all others.
pub const NEWEST_VERSION: u64 = 2;

/// The version for a game, and its `start`.
pub fn write_start(game: &Game) -> (u64, Option<String>) {
    game.set_up().map_or((1, None), |start| (NEWEST_VERSION, Some(start.to_string())))
}

/// `None` also for a version that this release does not know.
pub fn read_start(version: u64, start: Option<&str>, board: Board, rule: Rule) -> Option<Position> {
    match (version, start) {
        (1, _) => Some(Position::new(board, rule)),
        (NEWEST_VERSION, Some(diagram)) => Position::parse(diagram, Some(board), rule).ok(),
        _ => None,
    }
}

pub fn write_time(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time.max(SystemTime::UNIX_EPOCH)).to_string()
}
