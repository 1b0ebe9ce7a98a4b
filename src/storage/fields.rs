//! The fields that the saved game and the history have in common, and their spelling.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::ai::Difficulty;
use crate::app::Seats;
use crate::game::{Cell, Mark};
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
        Opponent::Human => Seats::TWO_PLAYERS,
        Opponent::Computer => Seats::against_computer(play_as?.0, difficulty?.0),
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
