//! Carries out the effects and jobs that read or write files, for both front ends.

use std::cell::OnceCell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::UNIX_EPOCH;

use crate::app::{Action, Change, Export, Notice, PuzzleProgress, PuzzleSources, Statistics};
use crate::exchange::{self, ImportOptions};
use crate::settings::{Edit, Settings};
use crate::storage::{self, DataDir, SettingsFile, StudyFile};
use crate::text::Text;

pub struct Disk {
    pub settings_file: SettingsFile,
    pub data_dir: DataDir,
    /// False for piped games, which change no file.
    pub is_writable: bool,
    study_file: OnceCell<StudyFile>,
}

impl Disk {
    pub fn new(settings_file: SettingsFile, is_writable: bool) -> Self {
        Self {
            settings_file,
            data_dir: DataDir::locate(),
            is_writable,
            study_file: OnceCell::new(),
        }
    }

    /// Returns the study, the action that was waiting for it, and any trouble.
    pub(super) fn load_study(&self, waiting: Action) -> Vec<Action> {
        let (study, trouble) = match self.is_writable.then(|| self.data_dir.claim_study()) {
            None => (None, None),
            Some(Err(error)) => (None, Some(Notice::GamesNotSaved(error))),
            Some(Ok(claimed)) => {
                _ = self.study_file.set(claimed.file);
                (claimed.study, claimed.damage)
            }
        };
        [Action::Study(study), waiting].into_iter().chain(trouble.map(Action::Report)).collect()
    }

    /// Returns a report for the player if something went wrong.
    pub(super) fn store(&self, change: &Change, settings: &Settings) -> Option<Action> {
        let written = match change {
            _ if !self.is_writable => return None,
            &Change::SaveSetting(field) => {
                let (value, picked) = (settings.get(field), settings.board);
                return self.save_setting(Edit::Shared { field, value, picked });
            }
            &Change::SaveOption(board, option) => {
                let word = settings.options(board).word(option);
                return self.save_setting(Edit::Own { board, option, word });
            }
            Change::SaveGame(game) => self.data_dir.save_game(game),
            Change::AmendGame { known, game } => self.data_dir.amend_game(known.as_deref(), game),
            Change::SaveStudy(study) => self.study_file.get()?.save(study).map(|()| None),
            Change::ForgetGame(id) => self.data_dir.forget_game(*id).map(|()| None),
            Change::RecordGame(game) => self.data_dir.record(game).map(|()| None),
            Change::RecordAttempt(attempt) => self.data_dir.record_attempt(*attempt).map(|()| None),
        };
        match written {
            Ok(set_aside) => set_aside.map(Notice::from).map(Action::Report),
            Err(error) => Some(Action::Report(Notice::GamesNotSaved(error))),
        }
    }

    fn save_setting(&self, edit: Edit) -> Option<Action> {
        self.settings_file.save(edit).err().map(Notice::SettingNotSaved).map(Action::Report)
    }
}

pub(super) fn read_game(text: &str, settings: &Settings) -> Action {
    let options = ImportOptions::usually(settings.board, settings.usual_rule());
    storage::open_game(text.as_ref(), options, exchange::open)
        .map_or_else(Action::Report, Action::Open)
}

/// The player asks for this file, so even a piped game writes it.
pub(super) fn save_sgf(export: &Export, text: &Text) -> Action {
    let sgf = export.as_sgf(&text.notes(export));
    Action::Report(storage::save_sgf(&sgf).map_or_else(Notice::FileFailed, Notice::Saved))
}

/// Reads the whole history, which is too slow for the drawing thread. Returns nothing once cancelled.
pub(super) fn read_statistics(data_dir: &DataDir, cancel: &AtomicBool) -> Vec<Action> {
    let (games, progress) = (data_dir.statistics(cancel), data_dir.progress());
    if cancel.load(Ordering::Relaxed) {
        return Vec::new();
    }
    // One file that cannot be read does not hide the other.
    let failure = games.as_ref().err().or(progress.as_ref().err()).cloned();
    let puzzles = progress.unwrap_or_default().scores;
    let statistics = Statistics { puzzles, ..games.unwrap_or_default() };
    let mut actions = vec![Action::Statistics(Box::new(statistics))];
    actions.extend(failure.map(Notice::FileFailed).map(Action::Report));
    actions
}

/// This runs unasked, so it keeps quiet about a history that cannot be read. Statistics reports that.
pub(super) fn read_ladder(data_dir: &DataDir, cancel: &AtomicBool) -> Option<Action> {
    data_dir.statistics(cancel).ok().map(|statistics| Action::Ladder(statistics.ladder))
}

/// Without `data_dir`, as in a piped game, puzzles start afresh.
pub(super) fn read_puzzle_sources(data_dir: Option<&DataDir>, cancel: &AtomicBool) -> Vec<Action> {
    const SECONDS_A_DAY: u64 = 24 * 60 * 60;
    let today = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / SECONDS_A_DAY;
    let statistics = data_dir.and_then(|data_dir| data_dir.statistics(cancel).ok());
    let games = statistics.unwrap_or_default().recent.into_iter().map(|(_, game)| game).collect();
    let loaded =
        |progress| Action::PuzzleSources(Box::new(PuzzleSources { progress, games, today }));
    match data_dir.map(DataDir::progress).transpose() {
        Ok(progress) => vec![loaded(progress.unwrap_or_default())],
        Err(error) => {
            vec![loaded(PuzzleProgress::default()), Action::Report(Notice::FileFailed(error))]
        }
    }
}
