//! Tells the name of a game file from a game that is written out.

use std::ffi::OsStr;
use std::fs::DirEntry;
use std::path::PathBuf;

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use crate::exchange::{ImportOptions, is_link};
use crate::game::{Position, fold};

/// No system takes a longer path.
const LONGEST_PATH: usize = 32_768;

/// The file that is meant, if one is. It need not exist, so that the error can say so.
pub fn game_path(given: &OsStr, options: ImportOptions) -> Option<PathBuf> {
    let text = given.to_string_lossy();
    let text = text.trim();
    // A script that asks about `a1` must get its answer beside a file of that name too.
    let board = options.forced_board.unwrap_or(options.usual_board);
    if text.len() > LONGEST_PATH || Position::parse(text, Some(board), options.usual_rule).is_ok() {
        return None;
    }
    if is_link(text) {
        return None;
    }
    let unquoted = unquoted(text);
    let readings = [PathBuf::from(given), local_path(text), local_path(&unquoted)];
    let existing = readings.into_iter().find(|path| path.symlink_metadata().is_ok());
    let is_missing = || looks_like_a_path(text) || looks_like_a_path(&unquoted);
    existing.or_else(|| is_missing().then(|| local_path(text)))
}

/// The names in a folder that begin with `start`, in order. Those of folders end in a slash.
pub fn names_in(folder: &str, start: &str) -> Vec<String> {
    let folder = if folder.is_empty() { ".".into() } else { local_path(folder) };
    let name = |entry: DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_hidden = name.starts_with('.') && start.is_empty();
        let is_wanted = name.starts_with(start) && !is_hidden && !name.contains(char::is_control);
        is_wanted.then(|| if entry.path().is_dir() { name + "/" } else { name })
    };
    folder.read_dir().into_iter().flatten().flatten().filter_map(name).sorted().collect()
}

/// A terminal quotes or escapes a dropped path as its shell would need it.
fn unquoted(text: &str) -> String {
    // There a backslash parts folders, and escapes nothing.
    if cfg!(windows) {
        return text.trim_matches('"').into();
    }
    match shlex::split(text).as_deref() {
        Some([word]) => word.clone(),
        _ => text.into(),
    }
}

/// Resolves a `file://` address, and `~` for the home folder.
pub(super) fn local_path(text: &str) -> PathBuf {
    if let Some(address) = text.strip_prefix("file://") {
        // What comes before the first slash names this machine. A drive's letter comes after it.
        let start = address.find('/').map_or(0, |at| at + usize::from(cfg!(windows)));
        return percent_decode_str(&address[start..]).decode_utf8_lossy().into_owned().into();
    }
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}

/// Diagrams have dots and slashes too, and move lists have dots. Neither has words.
fn looks_like_a_path(text: &str) -> bool {
    let is_game = text.contains(['\n', '\r']) || text.contains("(;") || text.starts_with('#');
    let has_extension = text.rsplit_once('.').is_some_and(|(_, extension)| {
        let name = text.split('.').next().unwrap_or_default();
        !extension.is_empty()
            && extension.chars().all(char::is_alphanumeric)
            && (has_word(extension) || has_word(name))
    });
    let has_folder = ["/", "./", "../", "~/"].iter().any(|start| text.starts_with(start))
        || text.contains('\\')
        || text.contains('/') && has_word(text);
    !is_game && (has_extension || has_folder)
}

/// Whether a run of letters has two that are not marks. One alone may be a slip in a diagram.
fn has_word(text: &str) -> bool {
    let is_word = |run: &str| run.chars().filter(|c| !"xo".contains(*c)).count() > 1;
    fold(text).split(|c: char| !c.is_alphabetic()).any(is_word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Board, Rule};

    fn path_of(text: &str) -> Option<PathBuf> {
        game_path(text.as_ref(), ImportOptions::usually(Board::CLASSIC, Rule::Normal))
    }

    #[test]
    fn a_missing_file_is_told_from_a_bad_game() {
        let with_extension = ["x.pos", "game.sgfs", "x.sgf1", "game.7z", "my game.SGF"];
        let with_folder = ["games/round1", "./a1", "棋谱/一", "games\\x", "games\\x.sgf"];
        for path in with_extension.into_iter().chain(with_folder) {
            assert_eq!(path_of(path), Some(path.into()));
        }
        assert!(path_of("~/x").is_some_and(|path| path.ends_with("x")));
        let diagrams = ["XOZ/.../...", "XOZ/.../..X", "x..oo"];
        let lists = ["h8", "1.h8 2.i9", "1. h8 2. pass", "1.pass 2.h8", "(;C[a/bc];B[hh])"];
        for game in diagrams.into_iter().chain(lists) {
            assert_eq!(path_of(game), None, "{game}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_dropped_path_is_found_however_the_terminal_spells_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("it's a game");
        std::fs::write(&path, "").unwrap();
        let folder = folder.path().display();
        for spelling in [
            format!("{folder}/it's a game\n"),
            format!("'{folder}/it'\\''s a game' "),
            format!("\"{folder}/it's a game\""),
            format!("{folder}/it\\'s\\ a\\ game "),
            format!("file://{folder}/it's%20a%20game\r\n"),
            format!("file://localhost{folder}/it%27s%20a%20game"),
        ] {
            assert_eq!(path_of(&spelling).as_ref(), Some(&path), "{spelling}");
        }
    }
}
