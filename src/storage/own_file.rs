//! Saving a study under a name that the player has chosen.

use std::io::ErrorKind;
use std::path::{Path, PathBuf, is_separator};

use sha2::{Digest, Sha256};

use super::files::{self, Durability};
use super::{game_file, game_path};
use crate::app::{Notice, Obstacle, Target};
use crate::exchange::{self, ImportOptions, Opened, OwnFile};
use crate::game::{Board, Rule};
use crate::settings::FileError;

/// A file with these contents, by a path that is the same from every folder.
pub(super) fn own_file(path: &Path, contents: &[u8]) -> OwnFile {
    let path = path.canonicalize().unwrap_or(path.into());
    OwnFile { path, digest: Sha256::digest(contents).into() }
}

pub fn save_as(target: &Target, text: &str) -> Result<OwnFile, Notice> {
    let path = path_of(target);
    let failed = |error| Notice::FileFailed(FileError::io(&path, &error));
    let contents = format!("{text}\n");
    let written = match game_file::read(&path, game_file::Named::InProgram) {
        Err(error) if error.kind() == ErrorKind::NotFound => game_file::create(&path, text),
        Err(error) => Err(error),
        Ok(old) => match obstacle(target, &path, &old) {
            Some(obstacle) => return Err(Notice::InTheWay(path, obstacle)),
            None => files::replace(&path, contents.as_bytes(), Durability::Synced),
        },
    };
    written.map(|()| own_file(&path, contents.as_bytes())).map_err(failed)
}

fn path_of(Target { name, own, .. }: &Target) -> PathBuf {
    let mut path = game_path::local_path(name);
    let is_own = own.as_ref().is_some_and(|own| own.path == path);
    let is_a_folder = name.ends_with(is_separator);
    if !is_own && !is_a_folder && !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("sgf"))
    {
        path.as_mut_os_string().push(".sgf");
    }
    path
}

fn obstacle(target: &Target, path: &Path, contents: &[u8]) -> Option<Obstacle> {
    let found = own_file(path, contents);
    if let Some(own) = target.own.as_ref().filter(|own| own.path == found.path) {
        return (own.digest != found.digest).then_some(Obstacle::HasChanged);
    }
    let options = ImportOptions::usually(Board::GOMOKU, Rule::Normal);
    match exchange::open_bytes(contents, true, options) {
        Ok(Opened::Collection(_)) => Some(Obstacle::HoldsMore),
        Ok(Opened::Game(game)) if !game.is_lossless => Some(Obstacle::HoldsMore),
        _ => (!target.may_replace).then_some(Obstacle::Exists),
    }
}
