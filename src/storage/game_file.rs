//! Game files that come from elsewhere, and those that the player saves.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::own_file::own_file;
use super::{files, game_path, record};
use crate::app::Notice;
use crate::exchange::{
    self, Cause, ImportOptions, MOST_MEGABYTES, MOST_OWN_MEGABYTES, Opened, OwnFile,
};
use crate::settings::FileError;

const MOST_BYTES: usize = MOST_MEGABYTES << 20;

/// Where a game was named.
#[derive(Clone, Copy, PartialEq)]
pub enum Named {
    /// There it may be a pipe, as in `<(command)`.
    OnCommandLine,
    /// There a pipe could hold up the screen for ever.
    InProgram,
}

/// Reads a game that is written out, or else the file that is named.
pub fn open_game(given: &OsStr, named: Named, options: ImportOptions) -> Result<Opened, Notice> {
    let path = game_path(given, options);
    let opened = match &path {
        None if given.len() > MOST_BYTES => Err(Cause::TooLarge.into()),
        None => exchange::open(&given.to_string_lossy(), options),
        Some(path) => match read(path, named) {
            Ok(bytes) => exchange::open_bytes(&bytes, path.is_file(), options).map(|mut opened| {
                if let Opened::Game(game) = &mut opened
                    && game.is_lossless
                    && game.is_in_a_file
                {
                    game.own_file = Some(own_file(path, &bytes));
                }
                opened
            }),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => Err(Cause::TooLarge.into()),
            Err(error) => return Err(Notice::FileFailed(FileError::io(path, &error))),
        },
    };
    opened.map_err(|error| Notice::BadGame(path, error))
}

pub(super) fn read(path: &Path, named: Named) -> io::Result<Vec<u8>> {
    let mut file = match named {
        Named::OnCommandLine => File::open(path)?,
        Named::InProgram => files::open_to_read(path)?,
    };
    let mut header = Vec::new();
    (&mut file).take(64).read_to_end(&mut header)?;
    let most = if exchange::is_ours(&header) { MOST_OWN_MEGABYTES << 20 } else { MOST_BYTES };
    files::read_at_most(header.as_slice().chain(file), most as u64)
}

/// Saves in the current folder.
pub fn save_sgf(text: &str) -> Result<OwnFile, FileError> {
    let path =
        save_under_new_name(&std::env::current_dir().unwrap_or_default(), "tictactoe", text)?;
    Ok(own_file(&path, format!("{text}\n").as_bytes()))
}

/// As `NAME-DATE-N.sgf`, with the first number that is not taken.
pub fn save_under_new_name(folder: &Path, name: &str, text: &str) -> Result<PathBuf, FileError> {
    let now = record::write_time(SystemTime::now());
    let date = now.split('T').next().unwrap_or_default();
    let mut number = 1;
    loop {
        let path = folder.join(format!("{name}-{date}-{number}.sgf"));
        match create(&path, text) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(FileError::io(&path, &error)),
        }
    }
}

pub(super) fn create(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let written =
        files::write(&mut file, format!("{text}\n").as_bytes()).and_then(|()| file.sync_all());
    written.inspect_err(|_| _ = std::fs::remove_file(path))
}
