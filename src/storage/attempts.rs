//! Every attempt at a puzzle, one a line, only ever appended to. `docs/storage.md` has the format.

use std::io;
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::files;
use super::record::{self, Word};
use crate::ai::puzzles::PuzzleKind;
use crate::app::{Attempt, Finish, Origin, PuzzleProgress};
use crate::game::{Rule, Variant};

/// Version 1 lacks `kind`, since all its puzzles were wins.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    time: String,
    board: String,
    rule: Word<Rule>,
    kind: Option<Word<PuzzleKind>>,
    moves: u8,
    day: Option<u64>,
    game: Option<String>,
    result: Word<Finish>,
}

pub fn append(path: &Path, attempt: Attempt, time: SystemTime) -> io::Result<()> {
    let (day, game) = match attempt.origin {
        Origin::Made => (None, None),
        Origin::Daily(day) => (Some(day), None),
        Origin::Game(id) => (None, Some(record::write_number(id))),
    };
    let line = serde_json::to_string(&Stored {
        version: VERSION,
        time: record::write_time(time),
        board: attempt.variant.board().to_string(),
        rule: Word(attempt.variant.rule()),
        kind: Some(Word(attempt.kind)),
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
    let stored: Stored = record::read_record(line)?;
    let origin = match (stored.day, stored.game) {
        (Some(day), _) => Origin::Daily(day),
        (_, Some(id)) => Origin::Game(record::read_number(&id)?),
        _ => Origin::Made,
    };
    let variant = Variant::or_normal(stored.board.parse().ok()?, stored.rule.0);
    let kind = match stored.version {
        1 => PuzzleKind::Win,
        VERSION => stored.kind?.0,
        _ => return None,
    };
    Some(Attempt { variant, kind, moves: stored.moves, origin, finish: stored.result.0 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{PuzzleGroup, PuzzleScore};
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
            kind: PuzzleKind::Win,
            moves: 2,
            origin: Origin::Made,
            finish: Finish::Solved,
        };
        append(&path, solved, SystemTime::now()).unwrap();
        let progress = read(&path).unwrap();
        assert_eq!(progress.streak(Variant::normal(Board::GOMOKU)).current, 3);
        assert_eq!(progress.length(Variant::normal(Board::GOMOKU), PuzzleKind::Win), 3);
        let counts = |(group, score): (&PuzzleGroup, &PuzzleScore)| {
            (group.moves, score.solved, score.unaided, score.failed)
        };
        assert!(progress.scores.iter().map(counts).eq([(2, 3, 2, 0), (3, 1, 1, 0), (4, 1, 0, 1)]));
    }

    #[test]
    fn version_2_opens_whole_and_is_what_is_written() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("puzzles.jsonl");
        let sample = include_str!("../../tests/data/formats/puzzles-v2.jsonl");
        let time = humantime::parse_rfc3339("2026-12-29T16:00:00Z").unwrap();
        for line in sample.lines() {
            append(&path, decode(line).unwrap(), time).unwrap();
        }
        assert!(std::fs::read_to_string(&path).unwrap().lines().eq(sample.lines()));
        let progress = read(&path).unwrap();
        let classic = Variant::normal(Board::CLASSIC);
        assert_eq!(progress.length(classic, PuzzleKind::Defend), 3);
        assert_eq!(progress.length(classic, PuzzleKind::Win), 2);
        let newer = sample.replace(r#""version":2"#, r#""version":3"#);
        assert!(newer.lines().all(|line| decode(line).is_none()));
    }
}
