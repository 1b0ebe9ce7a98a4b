//! Carries out the effects and jobs that read or write files.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::UNIX_EPOCH;

use crate::app::{
    Change, Event, Export, FinishedGame, Listing, Notice, PuzzleProgress, PuzzleSources,
    Statistics, Table, Target,
};
use crate::exchange::ImportOptions;
use crate::settings::{Edit, FileError, Settings};
use crate::storage::{self, DataDir, Named, OnlineFile, SettingsFile, StudyFile};
use crate::text::Text;

#[derive(Clone)]
pub struct Disk {
    pub settings_file: SettingsFile,
    pub data_dir: DataDir,
    /// False for piped games, which change no file.
    pub is_writable: bool,
    study_file: Arc<OnceLock<StudyFile>>,
    online_file: Arc<OnceLock<OnlineFile>>,
}

impl Disk {
    pub fn new(settings_file: SettingsFile, is_writable: bool) -> Self {
        Self {
            settings_file,
            data_dir: DataDir::locate(),
            is_writable,
            study_file: Arc::default(),
            online_file: Arc::default(),
        }
    }

    /// Returns the game with a friend that this copy of the program may resume, and any trouble.
    pub fn load_online_game(&self) -> (Option<Table>, Vec<FileError>) {
        let (claimed, errors) = self.data_dir.claim_online_game();
        let table = claimed.map(|(file, table)| {
            _ = self.online_file.set(file);
            table
        });
        (table, errors)
    }

    /// Returns the study, and any trouble.
    pub(super) fn load_study(&self) -> Vec<Event> {
        let (study, trouble) = match self.is_writable.then(|| self.data_dir.claim_study()) {
            None => (None, None),
            Some(Err(error)) => (None, Some(Notice::FileFailed(error))),
            Some(Ok(claimed)) => {
                _ = self.study_file.set(claimed.file);
                (claimed.study, claimed.damage)
            }
        };
        [Event::Study(study.map(Box::new))].into_iter().chain(trouble.map(Event::Report)).collect()
    }

    pub(super) fn list_files(&self, folder: &str, start: &str, lists_set_aside: bool) -> Event {
        let lists_set_aside = lists_set_aside && self.is_writable;
        let set_aside = if lists_set_aside { self.data_dir.list_set_aside() } else { Vec::new() };
        Event::Files(Listing { set_aside, names: storage::names_in(folder, start) })
    }

    pub(super) fn store(&self, change: &Change, settings: &Settings) -> Event {
        let result = if self.is_writable { self.write(change, settings) } else { Ok(None) };
        Event::Stored(change.shelf(), result)
    }

    fn write(&self, change: &Change, settings: &Settings) -> Result<Option<Notice>, FileError> {
        let data_dir = &self.data_dir;
        match change {
            &Change::SaveSetting(field) => {
                let value = settings.get(field);
                Ok(self.save_setting(Edit::Shared { field, value, picked: settings.board }))
            }
            &Change::SaveOption(board, option) => {
                let value = settings.options(board).value(option);
                Ok(self.save_setting(Edit::Own { board, value }))
            }
            Change::SaveGame(game) => Ok(data_dir.save_game(game)?.map(Notice::from)),
            Change::AmendGame { known, game } => {
                Ok(data_dir.amend_game(known.as_deref(), game)?.map(Notice::from))
            }
            Change::SaveStudy(study) => self.study_file()?.save(study).map(|()| None),
            Change::SetStudyAside { study, is_replaced } => {
                let is_kept = self.study_file()?.set_aside(study)?;
                Ok((is_kept && *is_replaced).then_some(Notice::StudySetAside))
            }
            Change::ForgetGame(id) => data_dir.forget_game(*id).map(|()| None),
            Change::SaveOnlineGame(game) => self.online_file()?.save(game).map(|()| None),
            Change::ForgetOnlineGame => self.online_file()?.remove().map(|()| None),
            Change::RecordGame(game) => data_dir.record(game).map(|()| None),
            Change::RecordAttempt(attempt) => data_dir.record_attempt(*attempt).map(|()| None),
        }
    }

    /// A file that is read-only on purpose is no failure to try again, so this is only a notice.
    fn save_setting(&self, edit: Edit) -> Option<Notice> {
        self.settings_file.save(edit).err().map(Notice::SettingNotSaved)
    }

    fn online_file(&self) -> Result<&OnlineFile, FileError> {
        match self.online_file.get() {
            Some(file) => Ok(file),
            None => self
                .data_dir
                .claim_empty_online_file()
                .map(|file| self.online_file.get_or_init(|| file)),
        }
    }

    fn study_file(&self) -> Result<&StudyFile, FileError> {
        match self.study_file.get() {
            Some(file) => Ok(file),
            None => {
                self.data_dir.claim_empty_study().map(|file| self.study_file.get_or_init(|| file))
            }
        }
    }
}

pub(super) fn read_game(text: &str, settings: &Settings) -> Event {
    let options = ImportOptions::usually(settings.board, settings.usual_rule());
    storage::open_game(text.as_ref(), Named::InProgram, options)
        .map_or_else(Event::Report, Event::Opened)
}

/// The player asks for this file, so even a piped game writes it.
pub(super) fn save_sgf(export: &Export, target: Option<&Target>, text: &Text) -> Event {
    let sgf = export.as_sgf(&text.notes(export));
    let saved = match target {
        Some(target) => storage::save_as(target, &sgf),
        None => storage::save_sgf(&sgf).map_err(Notice::FileFailed),
    };
    saved.map_or_else(Event::Report, Event::Saved)
}

/// Reads the whole history, which is too slow for the drawing thread. Returns nothing once cancelled.
pub(super) fn read_statistics(data_dir: &DataDir, cancel: &AtomicBool) -> Vec<Event> {
    let games = data_dir.statistics(cancel);
    let progress = data_dir.progress();
    if cancel.load(Ordering::Relaxed) {
        return Vec::new();
    }
    // One file that cannot be read does not hide the other.
    let failure = games.as_ref().err().or(progress.as_ref().err()).cloned();
    let puzzles = progress.unwrap_or_default().scores;
    let statistics = Statistics { puzzles, ..games.unwrap_or_default() };
    let mut events = vec![Event::Statistics(Box::new(statistics))];
    events.extend(failure.map(Notice::FileFailed).map(Event::Report));
    events
}

/// What the menu tells of earlier runs. This runs unasked, so it keeps quiet about a file that cannot
/// be read. Statistics reports that.
pub(super) fn read_past(data_dir: &DataDir) -> impl Iterator<Item = Event> {
    let dailies = data_dir.progress().map(|progress| Event::Dailies(progress.dailies(today())));
    let ladder = std::iter::once_with(|| data_dir.statistics(&AtomicBool::new(false)));
    dailies.into_iter().chain(ladder.flatten().map(|statistics| Event::Ladder(statistics.ladder)))
}

pub(super) fn read_puzzle_sources(data_dir: &DataDir, cancel: &AtomicBool) -> Vec<Event> {
    let recent = data_dir.statistics(cancel).unwrap_or_default().recent;
    let games = recent.into_iter().map(|(_, game)| game).collect();
    match data_dir.progress() {
        Ok(progress) => vec![puzzle_sources(progress, games)],
        Err(error) => vec![
            puzzle_sources(PuzzleProgress::default(), games),
            Event::Report(Notice::FileFailed(error)),
        ],
    }
}

/// In a piped game, puzzles start afresh.
pub(super) fn no_puzzle_sources() -> Event {
    puzzle_sources(PuzzleProgress::default(), Vec::new())
}

fn puzzle_sources(progress: PuzzleProgress, games: Vec<FinishedGame>) -> Event {
    Event::PuzzleSources(Box::new(PuzzleSources { progress, games, today: today() }))
}

/// The days since 1970, in UTC.
fn today() -> u64 {
    const SECONDS_A_DAY: u64 = 24 * 60 * 60;
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / SECONDS_A_DAY
}
