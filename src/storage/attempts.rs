//! Every attempt at a puzzle, one a line, only ever appended to. `docs/puzzles.md` has the format.

use std::io;
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::fields::{self, Word};
use super::files;
use crate::app::{Attempt, Finish, Origin, PuzzleProgress};
use crate::game::{Rule, Variant};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    time: String,
    board: String,
    rule: Word<Rule>,
    moves: u8,
    day: Option<u64>,
    game: Option<String>,
    result: Word<Finish>,
}

pub fn append(path: &Path, attempt: Attempt, time: SystemTime) -> io::Result<()> {
    let (day, game) = match attempt.origin {
        Origin::Made => (None, None),
        Origin::Daily(day) => (Some(day), None),
        Origin::Game(id) => (None, Some(fields::write_number(id))),
    };
    let line = serde_json::to_string(&Stored {
        version: VERSION,
        time: fields::write_time(time),
        board: attempt.variant.board().to_string(),
        rule: Word(attempt.variant.rule()),
        moves: attempt.moves,
        day,
        game,
        result: Word(attempt.finish),
    })?;
    files::append_line(path, &line)
}

/// A line that is damaged or of a newer version is passed over, and stays in the file.
pub fn read(path: &Path) -> io::Result<PuzzleProgress> {
    let mut progress = PuzzleProgress::default();
    let Some(mut lines) = files::read_lines(path)? else { return Ok(progress) };
    while let Some(line) = lines.next_line()? {
        if let Some(attempt) = line.ok().and_then(|line| decode(&line)) {
            progress.add(attempt);
        }
    }
    Ok(progress)
}

fn decode(line: &str) -> Option<Attempt> {
    let stored: Stored = fields::read_record(line)?;
    let origin = match (stored.day, stored.game) {
        (Some(day), _) => Origin::Daily(day),
        (_, Some(id)) => Origin::Game(fields::read_number(&id)?),
        _ => Origin::Made,
    };
    let variant = Variant::or_normal(stored.board.parse().ok()?, stored.rule.0);
    (stored.version == VERSION).then_some(Attempt {
        variant,
        moves: stored.moves,
        origin,
        finish: stored.result.0,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Board;

    #[test]
    fn version_1_opens_whole_and_a_torn_line_costs_only_itself() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("puzzles.jsonl");
        let sample = include_str!("../../tests/data/formats/puzzles-v1.jsonl");
        assert!(sample.lines().all(|line| decode(line).is_some()));
        std::fs::write(&path, format!("{sample}{{\"version\":1,\"ti")).unwrap();
        let solved = Attempt {
            variant: Variant::normal(Board::GOMOKU),
            moves: 2,
            origin: Origin::Made,
            finish: Finish::Solved,
        };
        append(&path, solved, SystemTime::now()).unwrap();
        let progress = read(&path).unwrap();
        assert_eq!(progress.streak(Variant::normal(Board::GOMOKU)).current, 3);
        assert_eq!(progress.length(Variant::normal(Board::GOMOKU)), 3);
    }
}
