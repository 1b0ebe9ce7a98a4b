//! Game files that come from elsewhere, and those that the player saves.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{fields, files, game_path};
use crate::app::Notice;
use crate::exchange::{self, Cause, ImportOptions, MOST_MEGABYTES, ReadError};
use crate::settings::FileError;

const MOST_BYTES: usize = MOST_MEGABYTES << 20;

/// Gives `parse` a game that is written out, or else the text of the file that is named.
pub fn open_game<T>(
    given: &OsStr,
    options: ImportOptions,
    parse: fn(&str, ImportOptions) -> Result<T, ReadError>,
) -> Result<T, Notice> {
    let path = game_path(given, options);
    let refusal = |error| Notice::BadGame(path.clone(), error);
    let opened = match &path {
        None if given.len() > MOST_BYTES => Err(Cause::TooLarge.into()),
        None => parse(&given.to_string_lossy(), options),
        Some(path) => match read(path) {
            Ok(bytes) => parse(&exchange::decode(&bytes), options),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => Err(Cause::TooLarge.into()),
            Err(error) => return Err(Notice::FileFailed(FileError::io(path, &error))),
        },
    };
    opened.map_err(refusal)
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    files::read_at_most(files::open_to_read(path)?, MOST_BYTES as u64)
}

/// Saves in the current folder under a name that is not taken, and returns the whole path.
pub fn save_sgf(text: &str) -> Result<PathBuf, FileError> {
    let now = fields::write_time(SystemTime::now());
    let date = now.split('T').next().unwrap_or_default();
    let folder = std::env::current_dir().unwrap_or_default();
    let mut number = 1;
    loop {
        let path = folder.join(format!("tictactoe-{date}-{number}.sgf"));
        match create(&path, text) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(FileError::io(&path, &error)),
        }
    }
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    let written = files::write(&mut File::create_new(path)?, format!("{text}\n").as_bytes());
    written.inspect_err(|_| _ = std::fs::remove_file(path))
}
