//! Carries out the effects that write to disk, for every front end.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::app::{Action, Effect, Notice, Statistics};
use crate::settings::Settings;
use crate::storage::{Memory, SettingsFile};

pub struct Disk {
    pub settings_file: SettingsFile,
    pub memory: Memory,
    /// False for piped games, which change no file.
    pub is_writable: bool,
}

impl Disk {
    /// Returns a report if there is anything to tell. Other effects than those that write are left alone.
    pub(super) fn write(&self, effect: &Effect, settings: &Settings) -> Option<Action> {
        let written = match effect {
            _ if !self.is_writable => Ok(()),
            Effect::SaveSetting(field) => {
                let saved = self.settings_file.save(*field, settings.get(*field));
                return saved.err().map(Notice::SettingNotSaved).map(Action::Report);
            }
            Effect::SaveGame(game) => match self.memory.save_game(game) {
                Ok(Some(set_aside)) => return Some(Action::Report(set_aside.into())),
                saved => saved.map(drop),
            },
            Effect::ForgetGame(id) => self.memory.forget_game(*id),
            Effect::RecordGame(game) => self.memory.record(game),
            _ => Ok(()),
        };
        written.err().map(Notice::GamesNotSaved).map(Action::Report)
    }
}

/// Reads the whole history, which is too slow for the drawing thread. Once cancelled, it has
/// nothing to tell.
pub(super) fn read_statistics(memory: &Memory, cancel: &AtomicBool) -> Vec<Action> {
    let loaded = |statistics: Statistics| Action::Statistics(Box::new(statistics));
    match memory.statistics(cancel) {
        _ if cancel.load(Ordering::Relaxed) => Vec::new(),
        Ok(statistics) => vec![loaded(statistics)],
        Err(error) => {
            vec![loaded(Statistics::default()), Action::Report(Notice::HistoryNotRead(error))]
        }
    }
}

/// Nobody has asked for it, so a history that cannot be read is left for Statistics to report.
pub(super) fn read_ladder(memory: &Memory, cancel: &AtomicBool) -> Option<Action> {
    memory.statistics(cancel).ok().map(|statistics| Action::Ladder(statistics.ladder))
}
