//! The game with a friend on another computer. `docs/storage.md` describes the format.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{self, Durability};
use crate::app::{OnlineGame, Table};
use crate::settings::FileError;

const VERSION: u64 = 1;
/// Each running copy of the program has its own, so two in one home can play each other.
const MOST_FILES: u32 = 8;
const MOST_BYTES: u64 = 1 << 24;

#[derive(Serialize, Deserialize)]
struct Contents<Game> {
    version: u64,
    #[serde(flatten)]
    game: Game,
}

/// No other copy of the program uses the file for as long as this lasts.
pub struct OnlineFile {
    path: PathBuf,
    _lock: File,
}

impl OnlineFile {
    /// The first game that no other copy has. A file that cannot be read is reported and left alone.
    pub fn claim(first: &Path) -> (Option<(Self, Table)>, Vec<FileError>) {
        let mut errors = Vec::new();
        let mut in_use = None;
        for path in paths(first).filter(|path| path.is_file()) {
            match Self::lock(&path).and_then(|file| file.map(Self::read).transpose()) {
                Ok(None) => in_use = Some(FileError::io(&path, &files::in_use())),
                Ok(claimed) => return (claimed, errors),
                Err(error) => errors.push(FileError::io(&path, &error)),
            }
        }
        errors.extend(in_use);
        (None, errors)
    }

    pub fn claim_empty(first: &Path) -> io::Result<Self> {
        for path in paths(first) {
            if let Some(file) = Self::lock(&path)?
                && !path.is_file()
            {
                return Ok(file);
            }
        }
        Err(files::in_use())
    }

    /// A new file can be read only by its owner.
    pub fn save(&self, game: &OnlineGame) -> Result<(), FileError> {
        self.change(|path| {
            let json = serde_json::to_string(&Contents { version: VERSION, game })? + "\n";
            files::replace(path, json.as_bytes(), Durability::Cached)
        })
    }

    pub fn remove(&self) -> Result<(), FileError> {
        self.change(|path| if path.exists() { fs::remove_file(path) } else { Ok(()) })
    }

    fn change(&self, change: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), FileError> {
        if files::is_null(&self.path) {
            return Ok(());
        }
        change(&self.path).map_err(|error| FileError::io(&self.path, &error))
    }

    fn lock(path: &Path) -> io::Result<Option<Self>> {
        Ok(files::try_lock(path)?.map(|lock| Self { path: path.into(), _lock: lock }))
    }

    fn read(self) -> io::Result<(Self, Table)> {
        let bytes = files::read_at_most(files::open_to_read(&self.path)?, MOST_BYTES)?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let contents = serde_json::from_str::<Contents<OnlineGame>>(&text).ok();
        let table = contents
            .filter(|contents| contents.version == VERSION)
            .and_then(|contents| Table::new(contents.game));
        let unusable =
            || io::Error::new(ErrorKind::InvalidData, "it is damaged, or from a newer version");
        Ok((self, table.ok_or_else(unusable)?))
    }
}

fn paths(first: &Path) -> impl Iterator<Item = PathBuf> {
    let name = first.file_stem().unwrap_or_default().to_string_lossy();
    let others =
        (2..=MOST_FILES).map(move |number| first.with_file_name(format!("{name}-{number}.json")));
    [first.to_owned()].into_iter().chain(others)
}
