//! The file that keeps the analysis board from one run to the next, and the studies that are set aside.
//!
//! A running copy of the program holds its file locked until it ends, so another copy takes the
//! next name, and neither can replace the other's work.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::files::{self, Durability};
use super::game_file::save_under_new_name;
use crate::app::Notice;
use crate::exchange::{MOST_OWN_MEGABYTES, Study};
use crate::settings::FileError;

const MOST_FILES: usize = 32;
const MOST_BYTES: u64 = (MOST_OWN_MEGABYTES as u64) << 20;
const SET_ASIDE_FOLDER: &str = "studies";
/// More would push the player's own files out of sight.
const LISTED_SET_ASIDE: usize = 5;

pub struct StudyFile {
    path: PathBuf,
    _lock: File,
}

pub struct Claimed {
    pub file: StudyFile,
    pub study: Option<Study>,
    /// Why a newer file was passed over. It stays as it is.
    pub damage: Option<Notice>,
}

impl StudyFile {
    /// Takes the newest file that no other copy has, or else a new one beside `first`.
    pub(super) fn claim(first: &Path) -> io::Result<Claimed> {
        let age = |path: &PathBuf| {
            Reverse(
                fs::metadata(path)
                    .ok()
                    .filter(|file| file.len() > 0)
                    .and_then(|file| file.modified().ok()),
            )
        };
        let mut damage = None;
        for path in all_names(first).sorted_by_cached_key(age) {
            let Some(_lock) = files::try_lock(&path)? else { continue };
            match read(&path) {
                Ok(study) => return Ok(Claimed { file: Self { path, _lock }, study, damage }),
                Err(notice) => damage = damage.or(Some(notice)),
            }
        }
        Err(files::in_use())
    }

    /// Takes a file that holds no study, for a copy that could claim none when it looked for one.
    pub(super) fn claim_empty(first: &Path) -> io::Result<Self> {
        for path in all_names(first) {
            let Some(_lock) = files::try_lock(&path)? else { continue };
            if let Ok(None) = read(&path) {
                return Ok(Self { path, _lock });
            }
        }
        Err(files::in_use())
    }

    /// Returns whether it did. A link to `/dev/null` opts out of this too.
    pub fn set_aside(&self, study: &Study) -> Result<bool, FileError> {
        if files::is_null(&self.path) {
            return Ok(false);
        }
        let folder = self.path.with_file_name(SET_ASIDE_FOLDER);
        fs::create_dir_all(&folder).map_err(|error| FileError::io(&folder, &error))?;
        let text = Study { is_unsaved: false, ..study.clone() }.to_sgf();
        save_under_new_name(&folder, "study", &text).map(|_| true)
    }

    pub fn save(&self, study: &Study) -> Result<(), FileError> {
        if files::is_null(&self.path) {
            return Ok(());
        }
        // An empty file lets the study of another copy come first next time.
        let text = if study.is_blank() { String::new() } else { study.to_sgf() + "\n" };
        files::replace(&self.path, text.as_bytes(), Durability::Synced)
            .map_err(|error| FileError::io(&self.path, &error))
    }
}

/// The paths of the newest studies that were set aside, and then of their folder if it has more.
pub fn list_set_aside(first: &Path) -> Vec<String> {
    let folder = first.with_file_name(SET_ASIDE_FOLDER);
    let dated = |entry: fs::DirEntry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()));
    let all = folder.read_dir().into_iter().flatten().flatten().filter_map(dated);
    let mut paths = all.sorted().rev().map(|(_, path)| path).collect_vec();
    if paths.len() > LISTED_SET_ASIDE {
        paths.splice(LISTED_SET_ASIDE.., [folder.join("")]);
    }
    paths.iter().map(|path| path.to_string_lossy().into()).collect()
}

fn all_names(first: &Path) -> impl Iterator<Item = PathBuf> {
    let later = (2..=MOST_FILES).map(|n| first.with_file_name(format!("study-{n}.sgf")));
    [first.to_owned()].into_iter().chain(later)
}

fn read(path: &Path) -> Result<Option<Study>, Notice> {
    match files::open_to_read(path).and_then(|file| files::read_at_most(file, MOST_BYTES)) {
        Ok(bytes) if bytes.is_empty() => Ok(None),
        Ok(bytes) => Study::from_sgf(&bytes)
            .map(Some)
            .map_err(|error| Notice::BadGame(Some(path.into()), error)),
        Err(error) if files::is_absent(&error) => Ok(None),
        Err(error) => Err(Notice::FileFailed(FileError::io(path, &error))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    fn claim(folder: &Path) -> Claimed {
        StudyFile::claim(&folder.join("study.sgf")).unwrap()
    }

    #[test]
    fn two_copies_keep_a_study_each() {
        let folder = tempfile::tempdir().unwrap();
        let starts = [position("XX./.../... o"), position("O../.../... x")];
        let copies = starts.map(|start| {
            let copy = claim(folder.path());
            assert!(copy.study.is_none());
            copy.file.save(&Study::starting_at(start)).unwrap();
            copy
        });
        drop(copies);
        let found =
            [claim(folder.path()), claim(folder.path())].map(|copy| copy.study.unwrap().tree.start);
        assert!(starts.iter().all(|start| found.contains(start)));
    }

    #[test]
    fn a_damaged_study_is_reported_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("study.sgf");
        fs::write(&path, "(;B[hh];W[").unwrap();
        let Claimed { file, study, damage } = claim(folder.path());
        file.save(&Study::starting_at(position(""))).unwrap();
        assert!(study.is_none() && matches!(damage, Some(Notice::BadGame(..))));
        assert_eq!(fs::read_to_string(path).unwrap(), "(;B[hh];W[");
    }
}
