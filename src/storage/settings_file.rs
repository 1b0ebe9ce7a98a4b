//! The settings file.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::files::{self, Durability};
use crate::settings::{self, Edit, Fault, FileError, Language, Problem, Settings, UnknownKey};

const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct SettingsFile {
    /// `None` when there is no home folder.
    path: Option<PathBuf>,
    is_named: bool,
}

impl SettingsFile {
    /// The file that the player named, or else the one in the usual place.
    pub fn locate(named: Option<PathBuf>) -> Self {
        let usual = || Some(etcetera::choose_base_strategy().ok()?.config_dir());
        Self {
            is_named: named.is_some(),
            path: named.or_else(|| Some(usual()?.join("tictactoe").join("config.toml"))),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn load(&self) -> Result<(Settings, Vec<UnknownKey>), FileError> {
        let Some(path) = self.path() else { return Ok(Default::default()) };
        let text = read(path, self.is_named)?;
        settings::parse(&text).map_err(|problem| FileError::Invalid(path.into(), problem))
    }

    /// For messages about a file that may not load.
    pub fn language(&self) -> Option<Language> {
        settings::language_in(&read(self.path()?, false).ok()?)
    }

    /// Changes one key in the file as it is now, which may not be as it was loaded.
    pub fn save(&self, edit: Edit) -> Result<(), FileError> {
        let path = self.path().ok_or(FileError::NoHome)?;
        let failed = |error: io::Error| FileError::io(path, &error);
        let _lock = files::lock(&files::writable(path).map_err(failed)?).map_err(failed)?;
        let text = read(path, false)?;
        let text = settings::edit(&text, edit)
            .map_err(|problem| FileError::Invalid(path.into(), problem))?;
        files::replace(path, text.as_bytes(), Durability::Synced).map_err(failed)
    }
}

/// A file that the player has named must exist, and may be a pipe, as in `--config <(command)`.
fn read(path: &Path, is_named: bool) -> Result<String, FileError> {
    let file = if is_named { File::open(path) } else { files::open_to_read(path) };
    match file.and_then(|file| files::read_at_most(file, MOST_BYTES)) {
        Ok(bytes) => decode(&bytes).map_err(|problem| FileError::Invalid(path.into(), problem)),
        Err(error) if files::is_absent(&error) && !is_named => Ok(Default::default()),
        Err(error) => Err(FileError::io(path, &error)),
    }
}

/// Bytes that are not understood are refused, since the next save would destroy them.
fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    let is_bad = |c| c == '\0' || has_bad_bytes && c == char::REPLACEMENT_CHARACTER;
    match text.split('\n').position(|line| line.contains(is_bad)) {
        Some(at) => Err(Problem { line: at + 1, fault: Fault::Encoding }),
        None => Ok(text.into_owned()),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::game::Board;
    use crate::settings::Field;

    fn turn_mouse_off(path: &Path) -> Result<(), FileError> {
        let edit =
            Edit::Shared { field: Field::Mouse, value: false.into(), picked: Board::CLASSIC };
        SettingsFile::locate(Some(path.into())).save(edit)
    }

    #[test]
    fn saving_creates_the_folder_and_writes_only_the_changed_key() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("a/b/config.toml");
        turn_mouse_off(&path).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), "mouse = false\n");
    }

    #[test]
    fn utf_16_needs_its_mark_and_is_saved_as_utf_8() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        let utf_16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        fs::write(&path, utf_16("\u{FEFF}# 井\r\nmouse = true\r\n")).unwrap();
        turn_mouse_off(&path).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "# 井\r\nmouse = false\r\n");

        let refused_at = |line| Err(Problem { line, fault: Fault::Encoding });
        assert_eq!(decode(&utf_16("mouse = true")), refused_at(1));
        assert_eq!(decode(b"mouse = true\n# caf\xE9\n"), refused_at(2));
    }

    #[test]
    fn a_read_only_or_broken_file_is_left_alone() {
        let file = tempfile::tempdir().unwrap();
        let path = file.path().join("config.toml");
        fs::write(&path, "mouse = \n").unwrap();
        assert!(matches!(turn_mouse_off(&path), Err(FileError::Invalid(..))));
        assert_eq!(fs::read_to_string(&path).unwrap(), "mouse = \n");

        fs::write(&path, "mouse = true\n").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(matches!(turn_mouse_off(&path), Err(FileError::Io { .. })));
        assert_eq!(fs::read_to_string(&path).unwrap(), "mouse = true\n");
    }
}
