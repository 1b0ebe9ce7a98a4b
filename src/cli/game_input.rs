//! A GAME or POSITION as the commands take it: written out, in a file, or the last one played.

use std::ffi::{OsStr, OsString};
use std::sync::atomic::AtomicBool;

use anyhow::{Context, anyhow};

use super::output;
use crate::app::{FinishedGame, Notice};
use crate::exchange::{ImportOptions, Imported};
use crate::printable::printable;
use crate::storage::{self, DataDir};
use crate::text::ENGLISH;

/// A move list may come as several arguments.
pub fn joined(words: &[OsString]) -> OsString {
    words.join(OsStr::new(" "))
}

/// Remarks go to standard error, and a refusal is its bare cause.
pub fn read_for_script(argument: &OsStr, options: ImportOptions) -> Result<Imported, String> {
    let opened = storage::open_game(argument, options).map_err(|notice| match notice {
        Notice::BadGame(path, error) => {
            let file = path.map_or(String::new(), |path| format!("{}: ", path.display()));
            printable(&file) + &(ENGLISH.exchange.problem)(&error)
        }
        other => ENGLISH.notice(&other),
    })?;
    opened.remarks.iter().for_each(|&remark| output::complain(&(ENGLISH.exchange.remark)(remark)));
    Ok(opened)
}

pub fn last_finished() -> anyhow::Result<FinishedGame> {
    let text = output::text();
    let statistics = DataDir::locate().statistics(&AtomicBool::new(false));
    let recent = statistics.map_err(|error| anyhow!((text.problems.file)(&error)))?.recent;
    Ok(recent.into_iter().next().context(text.review.no_finished_game)?.1)
}
