//! A game as JSON, and the spelling of fields. `docs/storage.md` describes the formats.

use std::borrow::Cow;
use std::ops::Not;
use std::time::SystemTime;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::ai::Difficulty;
use crate::app::{Contest, Player, Seat, Seats, Swap2};
use crate::game::{Board, Cell, Ending, Game, Mark, Outcome, Position, Rule, TimeControl};
use crate::keyword::Keyword;
use crate::settings::{Name, Opponent};

/// The version of the saved game and of the history that is written. Earlier ones only lack fields.
pub const VERSION: u64 = 4;

/// The saved game and a line of the history share their header, and each fills in some of the rest.
#[derive(Serialize, Deserialize)]
pub struct Record<'a> {
    version: u64,
    #[serde(borrow)]
    id: Cow<'a, str>,
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub time: Option<&'a str>,
    #[serde(borrow)]
    board: Cow<'a, str>,
    rule: Word<Rule>,
    opponent: Word<Opponent>,
    #[serde(default, skip_serializing_if = "Not::not")]
    online: bool,
    play_as: Option<Word<Mark>>,
    difficulty: Option<Word<Difficulty>>,
    /// Between two people, the mark of the one who has `name`.
    #[serde(skip_serializing_if = "Option::is_none")]
    player_1: Option<Word<Mark>>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    second_name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<String>,
    /// By X and by O.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub used_ms: Option<[u32; 2]>,
    /// The saved game has it even where it is `null`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weakest: Option<Option<Word<Difficulty>>>,
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counted: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    #[serde(borrow)]
    moves: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undone: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening_stones: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swap2: Option<Word<Swap2>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Word<Outcome>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Word<Ending>>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub resigned: bool,
}

/// What every record says. Its moves have not been replayed yet, which takes far longer than reading.
pub struct Header {
    pub id: u64,
    pub seats: Seats,
    pub clock: Option<TimeControl>,
    pub assisted: bool,
    pub start: Position,
    pub moves: Vec<Cell>,
    opening_stones: usize,
}

impl Record<'_> {
    /// With the header alone.
    pub fn new(
        id: u64,
        game: &Game,
        seats: Seats,
        clock: Option<TimeControl>,
        assisted: bool,
    ) -> Self {
        Self {
            version: VERSION,
            id: write_number(id).into(),
            board: game.position().board().to_string().into(),
            rule: Word(game.position().rule()),
            opponent: Word(seats.opponent()),
            online: seats.contest() == Contest::Online,
            play_as: seats.you().map(Word),
            difficulty: seats.level().map(Word),
            player_1: seats.you().is_none().then_some(Word(seats.mark_of(Seat::First))),
            name: seats.name(Seat::First).to_string(),
            second_name: seats.name(Seat::Second).to_string(),
            clock: clock.map(|control| control.to_string()),
            used_ms: None,
            assisted,
            start: game.set_up().map(Position::to_string),
            moves: game.moves().join(" ").into(),
            opening_stones: Some(game.opening_stones()).filter(|&stones| stones > 0),
            time: None,
            weakest: None,
            counted: None,
            seed: None,
            undone: None,
            swap2: None,
            result: None,
            ending: None,
            resigned: false,
        }
    }

    /// `None` if a field makes no sense, or this release does not know the version.
    pub fn header(&self) -> Option<Header> {
        let board: Board = self.board.parse().ok()?;
        let moves = read_moves(&self.moves)?;
        if !(1..=VERSION).contains(&self.version) || !moves.iter().all(|&cell| board.contains(cell))
        {
            return None;
        }
        let start = match &self.start {
            Some(diagram) => Position::parse(diagram, Some(board), self.rule.0).ok()?,
            None => Position::new(board, self.rule.0),
        };
        let clock = match &self.clock {
            Some(control) => Some(TimeControl::parse(control)?),
            None => None,
        };
        let opening_stones = self.opening_stones.unwrap_or(0);
        Some(Header {
            id: read_number(&self.id)?,
            seats: self.seats()?,
            clock,
            assisted: self.assisted,
            start,
            moves,
            opening_stones,
        })
    }

    fn seats(&self) -> Option<Seats> {
        // Before version 4, Player 1 is whoever began.
        let opener_is_white = matches!(self.swap2, Some(Word(Swap2::OpenerIsWhite)));
        let opener = Word(if opener_is_white { Mark::O } else { Mark::X });
        let (other, mark) = match self.opponent.0 {
            Opponent::Human if self.online => (Player::Friend, self.play_as?),
            Opponent::Human => (Player::Person, self.player_1.unwrap_or(opener)),
            Opponent::Computer => (Player::Computer(self.difficulty?.0), self.play_as?),
        };
        let seats = Seats::person_against(other, mark.0)
            .with_name(Seat::First, Name::new(&self.name))
            .with_name(Seat::Second, Name::new(&self.second_name));
        Some(seats)
    }
}

impl Header {
    /// The game, with these moves beyond its cursor.
    pub fn replay(&self, undone: &[Cell]) -> Option<Game> {
        let line = self.moves.iter().chain(undone).copied();
        let mut game = Game::from_moves(self.start, line).ok()?.with_opening(self.opening_stones);
        game.go_to(self.moves.len());
        Some(game)
    }
}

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

pub fn write_time(time: SystemTime) -> String {
    humantime::format_rfc3339_seconds(time.max(SystemTime::UNIX_EPOCH)).to_string()
}
