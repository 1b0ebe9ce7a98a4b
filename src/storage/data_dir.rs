//! The folder that holds the saved game, the study, the history and the attempts at puzzles.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::SystemTime;

use etcetera::BaseStrategy;

use super::saved_game::{self, Found, SetAside};
use super::study_file::{self, Claimed, StudyFile};
use super::{OnlineFile, attempts, history};
use crate::app::{Attempt, FinishedGame, PuzzleProgress, SavedGame, Statistics, Table};
use crate::settings::FileError;

const SAVED_GAME: &str = "saved-game.json";
const ONLINE_GAME: &str = "online-game.json";
const STUDY: &str = "study.sgf";
const HISTORY: &str = "history.jsonl";
const PUZZLES: &str = "puzzles.jsonl";

#[derive(Clone)]
pub struct DataDir {
    /// `None` when there is no home folder.
    folder: Option<PathBuf>,
}

impl DataDir {
    pub fn locate() -> Self {
        Self {
            folder: etcetera::choose_base_strategy()
                .ok()
                .map(|base| base.data_dir().join("tictactoe")),
        }
    }

    pub fn load_game(&self) -> Result<Found, FileError> {
        self.with_file(SAVED_GAME, saved_game::load)
    }

    pub fn save_game(&self, game: &SavedGame) -> Result<Option<SetAside>, FileError> {
        self.with_file(SAVED_GAME, |path| saved_game::save(path, game))
    }

    pub fn amend_game(
        &self,
        known: Option<&SavedGame>,
        game: &SavedGame,
    ) -> Result<Option<SetAside>, FileError> {
        self.with_file(SAVED_GAME, |path| saved_game::amend(path, known, game))
    }

    /// Puts a game back if another copy of the program has replaced it and then finished its own.
    pub fn save_game_if_none(&self, game: &SavedGame) -> Result<(), FileError> {
        self.with_file(SAVED_GAME, |path| {
            if path.exists() { Ok(()) } else { saved_game::amend(path, None, game).map(drop) }
        })
    }

    pub fn forget_game(&self, id: u64) -> Result<(), FileError> {
        self.with_file(SAVED_GAME, |path| saved_game::forget(path, id))
    }

    pub fn claim_online_game(&self) -> (Option<(OnlineFile, Table)>, Vec<FileError>) {
        self.with_file(ONLINE_GAME, |path| Ok(OnlineFile::claim(path))).unwrap_or_default()
    }

    pub fn claim_empty_online_file(&self) -> Result<OnlineFile, FileError> {
        self.with_file(ONLINE_GAME, OnlineFile::claim_empty)
    }

    pub fn claim_study(&self) -> Result<Claimed, FileError> {
        self.with_file(STUDY, StudyFile::claim)
    }

    pub fn claim_empty_study(&self) -> Result<StudyFile, FileError> {
        self.with_file(STUDY, StudyFile::claim_empty)
    }

    pub fn list_set_aside(&self) -> Vec<String> {
        self.with_file(STUDY, |path| Ok(study_file::list_set_aside(path))).unwrap_or_default()
    }

    pub fn record(&self, game: &FinishedGame) -> Result<(), FileError> {
        self.with_file(HISTORY, |path| history::append(path, game, SystemTime::now()))
    }

    /// Fails as soon as `cancel` is set.
    pub fn statistics(&self, cancel: &AtomicBool) -> Result<Statistics, FileError> {
        self.with_file(HISTORY, |path| history::read(path, SystemTime::now(), cancel))
    }

    pub fn record_attempt(&self, attempt: Attempt) -> Result<(), FileError> {
        self.with_file(PUZZLES, |path| attempts::append(path, attempt, SystemTime::now()))
    }

    pub fn progress(&self) -> Result<PuzzleProgress, FileError> {
        self.with_file(PUZZLES, attempts::read)
    }

    fn with_file<T>(
        &self,
        name: &str,
        work: impl FnOnce(&Path) -> io::Result<T>,
    ) -> Result<T, FileError> {
        let path = self.folder.as_ref().ok_or(FileError::NoHome)?.join(name);
        work(&path).map_err(|error| FileError::io(&path, &error))
    }
}
