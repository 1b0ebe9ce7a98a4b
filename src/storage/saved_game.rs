//! The game under way. `docs/storage.md` describes the format.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;

use super::files::{self, Durability};
use super::record::{self, Header, Record, Word};
use crate::app::{Clock, Contest, Notice, SavedGame, Scoring};
use crate::game::ByMark;

const MOST_BYTES: u64 = 1 << 20;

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
    Ok(Contents::Unusable { is_newer: json["version"].as_u64() > Some(record::VERSION) })
}

fn encode(SavedGame { game, seats, scoring, seed, swap2, clock }: &SavedGame) -> Record<'static> {
    let control = clock.map(|clock| clock.control);
    let mut record = Record::new(scoring.id, game, *seats, control, scoring.assisted);
    record.used_ms = clock.map(|clock| clock.used.0.map(|time| time.as_millis() as u32));
    record.weakest = Some(scoring.weakest.map(Word));
    record.counted = Some(scoring.counted);
    record.seed = Some(record::write_number(*seed));
    record.undone = Some(game.moves_ahead().join(" "));
    record.swap2 = swap2.map(Word);
    record
}

fn decode(text: &str) -> Option<SavedGame> {
    let record: Record = serde_json::from_str(text).ok()?;
    let header @ Header { id, seats, clock, assisted, .. } = record.header()?;
    let game = header.replay(&record::read_moves(&record.undone?)?)?;
    let swap2 = record.swap2.map(|word| word.0);
    let is_for_this_keyboard = seats.contest() != Contest::Online;
    if !is_for_this_keyboard
        || game.outcome().is_some()
        || swap2.is_some_and(|step| !step.fits(&game, seats))
    {
        return None;
    }
    let weakest = record.weakest.flatten().map(|word| word.0);
    let scoring = Scoring { id, assisted, counted: record.counted?, weakest };
    let used = record.used_ms.unwrap_or_default().map(|time| Duration::from_millis(time.into()));
    let clock = clock.map(|control| Clock::new(control, ByMark(used)));
    Some(SavedGame {
        game,
        seats,
        scoring,
        seed: record::read_number(&record.seed?)?,
        swap2,
        clock,
    })
}
