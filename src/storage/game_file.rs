//! Game files that come from elsewhere, and those that the player saves.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::encoding::Encoding;
use super::{fields, files};
use crate::app::Notice;
use crate::exchange::{self, Cause, Format, MOST_MEGABYTES, Opened, Terms};
use crate::settings::FileError;

pub fn open_game(path: &Path, format: Format, terms: Terms) -> Result<Opened, Notice> {
    let refusal = |error| Notice::BadGame(Some(path.to_owned()), error);
    let read = files::open_to_read(path)
        .and_then(|file| files::read_at_most(file, (MOST_MEGABYTES as u64) << 20));
    let bytes = read.map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => refusal(Cause::TooLarge.into()),
        _ => Notice::FileFailed(FileError::io(path, &error)),
    })?;
    let text = Encoding::decode_leniently(&bytes).ok_or_else(|| refusal(Cause::CutOff.into()))?;
    exchange::read(&text, format, terms).map_err(refusal)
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
