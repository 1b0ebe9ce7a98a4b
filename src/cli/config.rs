//! `tictactoe config`

use std::process::ExitCode;

use super::output;
use super::setting_flags::SettingFlags;
use crate::printable::printable;
use crate::settings;
use crate::text::ENGLISH;

pub fn run(flags: SettingFlags) -> anyhow::Result<ExitCode> {
    let loaded = flags.load()?;
    for key in &loaded.unknown_keys {
        output::complain(&(ENGLISH.problems.unknown_key)(key));
    }
    let place = match loaded.file.path() {
        Some(path) => printable(&path.to_string_lossy()),
        None => "No settings file: there is no home folder.".into(),
    };
    output::say(&format!("# {place}\n{}", settings::render(&loaded.settings).trim_end()))?;
    Ok(ExitCode::SUCCESS)
}
