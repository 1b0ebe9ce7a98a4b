//! The game under way. `docs/storage.md` describes the format.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::fields::{self, Word};
use super::files::{self, Durability};
use crate::ai::Difficulty;
use crate::app::{Notice, SavedGame, Scoring, Swap2};
use crate::game::{Game, Mark, Rule};
use crate::settings::Opponent;

const MOST_BYTES: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    id: String,
    board: String,
    rule: Word<Rule>,
    opponent: Word<Opponent>,
    play_as: Option<Word<Mark>>,
    difficulty: Option<Word<Difficulty>>,
    weakest: Option<Word<Difficulty>>,
    assisted: bool,
    counted: bool,
    seed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    moves: String,
    undone: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening_stones: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    swap2: Option<Word<Swap2>>,
}

/// What the file held at start-up.
#[derive(Debug, PartialEq)]
pub enum Found {
    Nothing,
    Game(Box<SavedGame>),
    SetAside(SetAside),
}

/// A file that could not be used, and now has this path.
#[derive(Debug, PartialEq)]
pub struct SetAside {
    pub path: PathBuf,
    pub is_newer: bool,
}

impl From<SetAside> for Notice {
    fn from(SetAside { path, is_newer }: SetAside) -> Self {
        Self::SaveSetAside { path, is_newer }
    }
}

enum Contents {
    Nothing,
    Game(Box<SavedGame>),
    Unusable { is_newer: bool },
}

pub fn load(path: &Path) -> io::Result<Found> {
    Ok(match read(path)? {
        Contents::Nothing => Found::Nothing,
        Contents::Game(game) => Found::Game(game),
        Contents::Unusable { .. } => {
            let _lock = files::lock(path)?;
            set_aside_if_unusable(path)?.map_or(Found::Nothing, Found::SetAside)
        }
    })
}

pub fn save(path: &Path, game: &SavedGame) -> io::Result<Option<SetAside>> {
    save_unless(path, game, |_| false)
}

/// Saves over `known` or over nothing, but leaves whatever another copy of the program has saved.
pub fn amend(
    path: &Path,
    known: Option<&SavedGame>,
    game: &SavedGame,
) -> io::Result<Option<SetAside>> {
    // Compared as stored, since a game in memory holds more than the file does.
    let stored = |game: &SavedGame| serde_json::to_string(&encode(game)).ok();
    save_unless(path, game, |found| stored(found) != known.and_then(stored))
}

/// Saves, unless the file holds a game that must stay.
fn save_unless(
    path: &Path,
    game: &SavedGame,
    must_stay: impl Fn(&SavedGame) -> bool,
) -> io::Result<Option<SetAside>> {
    if files::is_null(path) {
        return Ok(None);
    }
    let _lock = files::lock(path)?;
    let set_aside = match read(path)? {
        Contents::Game(found) if must_stay(&found) => return Ok(None),
        Contents::Game(_) | Contents::Nothing => None,
        Contents::Unusable { .. } => set_aside_if_unusable(path)?,
    };
    let json = serde_json::to_string(&encode(game))? + "\n";
    // Waiting for the disk would hold up every move, and a save torn by a power cut is set aside.
    files::replace(path, json.as_bytes(), Durability::Cached)?;
    Ok(set_aside)
}

/// Removes the file, unless another copy of the program has saved a different game since.
pub fn forget(path: &Path, id: u64) -> io::Result<()> {
    let _lock = files::lock(path)?;
    match read(path) {
        Ok(Contents::Game(saved)) if saved.scoring.id == id => fs::remove_file(path),
        _ => Ok(()),
    }
}

/// The caller holds the lock, so that no other copy saves between the reading and the renaming.
fn set_aside_if_unusable(path: &Path) -> io::Result<Option<SetAside>> {
    let Contents::Unusable { is_newer } = read(path)? else { return Ok(None) };
    let mut names = (1u32..).map(|n| path.with_extension(format!("unreadable-{n}.json")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside)?;
    Ok(Some(SetAside { path: aside, is_newer }))
}

fn read(path: &Path) -> io::Result<Contents> {
    const DAMAGED: Contents = Contents::Unusable { is_newer: false };
    let is_no_save = |kind| {
        matches!(kind, ErrorKind::FileTooLarge | ErrorKind::IsADirectory | files::NOT_A_FILE)
    };
    let bytes = files::open_to_read(path).and_then(|file| files::read_at_most(file, MOST_BYTES));
    let bytes = match bytes {
        Ok(_) if files::is_null(path) => return Ok(Contents::Nothing),
        Ok(bytes) => bytes,
        Err(error) if files::is_absent(&error) => return Ok(Contents::Nothing),
        Err(error) if is_no_save(error.kind()) => return Ok(DAMAGED),
        Err(error) => return Err(error),
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if let Some(game) = decode(&text) {
        return Ok(Contents::Game(Box::new(game)));
    }
    let json = serde_json::from_str::<serde_json::Value>(&text).unwrap_or_default();
    Ok(Contents::Unusable { is_newer: json["version"].as_u64() > Some(fields::VERSION) })
}

fn encode(SavedGame { game, seats, scoring, seed, swap2 }: &SavedGame) -> Stored {
    Stored {
        version: fields::VERSION,
        start: fields::write_start(game),
        id: fields::write_number(scoring.id),
        board: game.position().board().to_string(),
        rule: Word(game.position().rule()),
        opponent: Word(seats.opponent()),
        play_as: seats.human().map(Word),
        difficulty: seats.level().map(Word),
        weakest: scoring.weakest.map(Word),
        assisted: scoring.assisted,
        counted: scoring.counted,
        seed: fields::write_number(*seed),
        moves: game.moves().join(" "),
        undone: game.moves_ahead().join(" "),
        opening_stones: fields::write_opening_stones(game),
        swap2: swap2.map(Word),
    }
}

fn decode(text: &str) -> Option<SavedGame> {
    let stored = serde_json::from_str::<Stored>(text).ok()?;
    let board = stored.board.parse().ok()?;
    let start = fields::read_start(stored.version, stored.start.as_deref(), board, stored.rule.0)?;
    let (moves, undone) = (fields::read_moves(&stored.moves)?, fields::read_moves(&stored.undone)?);
    let line = [&moves[..], &undone].concat();
    let mut game =
        Game::from_moves(start, line).ok()?.with_opening(stored.opening_stones.unwrap_or(0));
    game.go_to(moves.len());
    let seats = fields::read_seats(stored.opponent, stored.play_as, stored.difficulty)?;
    let swap2 = stored.swap2.map(|word| word.0);
    if game.outcome().is_some() || swap2.is_some_and(|step| !step.fits(&game, seats)) {
        return None;
    }
    Some(SavedGame {
        game,
        seats,
        swap2,
        scoring: Scoring {
            id: fields::read_number(&stored.id)?,
            assisted: stored.assisted,
            counted: stored.counted,
            weakest: stored.weakest.map(|word| word.0),
        },
        seed: fields::read_number(&stored.seed)?,
    })
}
