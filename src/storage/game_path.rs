//! Tells the name of a game file from a game that is written out.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::exchange::ImportOptions;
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
    let unquoted = unquoted(text);
    let readings = [PathBuf::from(given), local_path(text), local_path(&unquoted)];
    let existing = readings.into_iter().find(|path| path.symlink_metadata().is_ok());
    existing.or_else(|| looks_like_a_path(&unquoted).then(|| local_path(&unquoted)))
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
fn local_path(text: &str) -> PathBuf {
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
    // One letter that is no mark may be a slip in a diagram.
    let is_word = |part: &str| {
        part.chars().all(char::is_alphabetic)
            && fold(part).chars().filter(|c| !"xo".contains(*c)).count() > 1
    };
    let has_extension = Path::new(text).extension().and_then(OsStr::to_str).is_some_and(is_word);
    let has_folder = ["/", "./", "../"].iter().any(|start| text.starts_with(start))
        || text.contains(['/', '\\']) && text.split(|c: char| !c.is_alphabetic()).any(is_word);
    let is_game = text.contains(['\n', '\r']) || text.contains("(;") || text.starts_with('#');
    (has_extension || has_folder) && !is_game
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
        for path in ["x.pos", "game.sgfs", "games/round1", "./a1", "棋谱/一", "my game.SGF"] {
            assert_eq!(path_of(path), Some(path.into()));
        }
        for game in ["XOZ/.../...", "x..oo", "1.h8 2.i9", "1. h8 2. pass", "(;C[a/bc];B[hh])", "h8"]
        {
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
