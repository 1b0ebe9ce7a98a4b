//! Reads what the terminal says about itself.

use std::env;
use std::io::{self, IsTerminal};

use crate::settings::Environment;

pub fn environment() -> Environment {
    Environment::new(
        |name| Some(env::var_os(name)?.to_string_lossy().into()),
        sys_locale::get_locale,
        crossterm::style::available_color_count,
    )
}

/// Whether a person is at both ends, rather than a pipe or a file.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn has_full_screen() -> bool {
    is_interactive() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}
