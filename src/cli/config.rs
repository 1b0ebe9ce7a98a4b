//! `tictactoe config`

use std::process::ExitCode;

use super::output;
use super::setting_flags::SettingFlags;
use crate::game::Variant;
use crate::printable::printable;
use crate::settings::Settings;
use crate::text::Text;
use crate::{runtime, settings};

pub fn run(flags: SettingFlags) -> anyhow::Result<ExitCode> {
    let environment = runtime::environment();
    let loaded = flags.load(environment)?;
    let text = Text::of(loaded.settings.language, environment);
    let place = match loaded.file.path() {
        Some(path) => printable(&path.to_string_lossy()),
        None => "No settings file: there is no home folder.".into(),
    };
    for key in &loaded.unknown_keys {
        output::complain(&(text.problems.unknown_key)(&place, key));
    }
    let Settings { board, rule, .. } = loaded.settings;
    let in_force = Settings { rule: Variant::or_normal(board, rule).rule(), ..loaded.settings };
    output::say(&format!("# {place}\n{}", settings::render(&in_force).trim_end()))?;
    Ok(ExitCode::SUCCESS)
}
