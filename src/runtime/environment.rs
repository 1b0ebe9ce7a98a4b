//! Reads what the terminal says about itself.

use std::env;

use crate::ui::Environment;

pub fn detect() -> Environment {
    Environment { no_color: env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) }
}
