//! The game under way. `docs/files.md` describes the format.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::fields::{self, Word};
use super::files::{self, Durability};
use crate::ai::Difficulty;
use crate::app::{Credit, SavedGame};
use crate::game::{Game, Mark, Rule};
use crate::settings::Opponent;

const VERSION: u64 = 1;
const MOST_BYTES: u64 = 1 << 16;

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
    moves: String,
    undone: String,
}

/// What the file held at start-up.
#[derive(Debug, PartialEq)]
pub enum Found {
    Nothing,
    Game(Box<SavedGame>),
    /// It could not be used, and now has this path.
    SetAside {
        path: PathBuf,
        is_newer: bool,
    },
}

pub fn load(path: &Path) -> io::Result<Found> {
    let bytes = match files::read_at_most(path, MOST_BYTES) {
        Ok(bytes) => bytes,
        Err(error) if files::is_absent(&error) => return Ok(Found::Nothing),
        Err(error) if matches!(error.kind(), ErrorKind::FileTooLarge | ErrorKind::IsADirectory) => {
            Vec::new()
        }
        Err(error) => return Err(error),
    };
    if let Some(game) = decode(&bytes) {
        return Ok(Found::Game(Box::new(game)));
    }
    let version = serde_json::from_slice::<serde_json::Value>(&bytes)
        .ok()
        .and_then(|json| json["version"].as_u64());
    let mut names = (1u32..).map(|n| path.with_extension(format!("unreadable-{n}.json")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside)?;
    Ok(Found::SetAside { path: aside, is_newer: version > Some(VERSION) })
}

/// Waiting for the disk would hold up every move, and a save torn by a power cut is only set aside.
pub fn save(path: &Path, game: &SavedGame) -> io::Result<()> {
    let _lock = files::lock(path)?;
    files::replace(
        path,
        format!("{}\n", serde_json::to_string(&encode(game))?).as_bytes(),
        Durability::Cached,
    )
}

/// Removes the file, unless another copy of the program has saved a different game since.
pub fn forget(path: &Path, id: u64) -> io::Result<()> {
    let _lock = files::lock(path)?;
    let saved = files::read_at_most(path, MOST_BYTES).ok().and_then(|bytes| decode(&bytes));
    if saved.is_some_and(|saved| saved.credit.id == id) { fs::remove_file(path) } else { Ok(()) }
}

fn encode(SavedGame { game, undone, seats, credit, seed }: &SavedGame) -> Stored {
    Stored {
        version: VERSION,
        id: fields::write_number(credit.id),
        board: game.position().board().to_string(),
        rule: Word(game.position().rule()),
        opponent: Word(seats.opponent()),
        play_as: seats.human().map(Word),
        difficulty: seats.level().map(Word),
        weakest: credit.weakest.map(Word),
        assisted: credit.assisted,
        counted: credit.counted,
        seed: fields::write_number(*seed),
        moves: fields::write_moves(game.moves()),
        undone: fields::write_moves(undone.iter().rev().copied()),
    }
}

fn decode(bytes: &[u8]) -> Option<SavedGame> {
    let stored = serde_json::from_slice::<Stored>(files::without_mark(bytes))
        .ok()
        .filter(|stored| stored.version == VERSION)?;
    let (moves, mut undone) =
        (fields::read_moves(&stored.moves)?, fields::read_moves(&stored.undone)?);
    let replay = |moves| Game::from_moves(stored.board.parse().ok()?, stored.rule.0, moves).ok();
    replay([&moves[..], &undone].concat())?;
    undone.reverse();
    Some(SavedGame {
        game: replay(moves).filter(|game| game.outcome().is_none())?,
        undone,
        seats: fields::seats(stored.opponent, stored.play_as, stored.difficulty)?,
        credit: Credit {
            id: fields::read_number(&stored.id)?,
            assisted: stored.assisted,
            counted: stored.counted,
            weakest: stored.weakest.map(|word| word.0),
        },
        seed: fields::read_number(&stored.seed)?,
    })
}
