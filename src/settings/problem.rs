//! What can be wrong with a file, as data that each language puts into words.

use std::io;
use std::path::{Path, PathBuf};

use super::{Command, Field, Key};

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq)]
pub enum FileError {
    NoHome,
    /// `detail` is in the system's own words.
    Io {
        path: PathBuf,
        kind: io::ErrorKind,
        detail: String,
    },
    Invalid(PathBuf, Problem),
}

impl FileError {
    pub fn io(path: &Path, error: &io::Error) -> Self {
        let message = error.to_string();
        let detail = message.split(" (os error").next().unwrap_or_default().to_owned();
        Self::Io { path: path.into(), kind: error.kind(), detail }
    }
}

/// A line that makes a settings file unusable.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub line: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Encoding,
    /// `field` is the setting on the broken line, if it has one.
    Syntax {
        detail: String,
        field: Option<Field>,
    },
    Value {
        field: Field,
        found: String,
    },
    /// With the header that it should have had.
    NotATable(String),
    KeyName {
        command: Command,
        found: String,
    },
    KeyClash {
        key: Key,
        commands: [Command; 2],
    },
}

/// A key that means nothing to this version. It is kept, and warned about.
#[derive(Clone, Debug, PartialEq)]
pub struct UnknownKey {
    pub line: usize,
    pub key: String,
    /// `None` for a setting that stands in a table where it has no effect.
    pub nearest: Option<&'static str>,
}
