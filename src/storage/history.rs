//! Every finished game, one a line, only ever appended to. `docs/files.md` describes the format.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::SystemTime;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::fields::{self, Word};
use super::files;
use crate::ai::Difficulty;
use crate::app::{FinishedGame, Seats, Statistics};
use crate::game::{Board, Game, Mark, Outcome, Rule};
use crate::line_reader::LineReader;
use crate::settings::Opponent;

const VERSION: u64 = 1;
const RECENT_GAMES: usize = 50;

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    version: u64,
    id: &'a str,
    time: &'a str,
    board: &'a str,
    rule: Word<Rule>,
    opponent: Word<Opponent>,
    play_as: Option<Word<Mark>>,
    difficulty: Option<Word<Difficulty>>,
    assisted: bool,
    #[serde(borrow)]
    moves: Cow<'a, str>,
    result: Word<Outcome>,
}

/// A line whose fields make sense. Its moves are replayed only if it is to be shown.
struct Entry<'a> {
    id: u64,
    time: SystemTime,
    board: Board,
    seats: Seats,
    stored: Stored<'a>,
}

pub fn append(path: &Path, finished: &FinishedGame, time: SystemTime) -> io::Result<()> {
    let position = finished.game.position();
    let line = serde_json::to_string(&Stored {
        version: VERSION,
        id: &fields::write_number(finished.id),
        time: &humantime::format_rfc3339_seconds(time.max(SystemTime::UNIX_EPOCH)).to_string(),
        board: &position.board().to_string(),
        rule: Word(position.rule()),
        opponent: Word(finished.seats.opponent()),
        play_as: finished.seats.human().map(Word),
        difficulty: finished.seats.level().map(Word),
        assisted: finished.assisted,
        moves: fields::write_moves(finished.game.moves()).into(),
        result: Word(finished.outcome),
    })?;
    // An appended line is one write, so without the lock the worst is a blank line.
    let _lock = files::lock(path);
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let repair = if ends_torn(&mut file)? { "\n" } else { "" };
    file.write_all(format!("{repair}{line}\n").as_bytes())?;
    // Every process can see the line already; only a power cut needs this, so play need not wait.
    std::thread::spawn(move || file.sync_data());
    Ok(())
}

pub fn read(path: &Path, now: SystemTime) -> io::Result<Statistics> {
    let mut statistics = Statistics::default();
    let file = match File::open(path) {
        Err(error) if files::is_absent(&error) => return Ok(statistics),
        opened => opened?,
    };
    let mut lines = LineReader::new(BufReader::with_capacity(1 << 16, file));
    let (mut seen, mut recent) = (FxHashSet::default(), VecDeque::new());
    for number in 1.. {
        let Some(line) = lines.next_line()? else { break };
        if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            continue;
        }
        let line = line.unwrap_or_default();
        let Some(Entry { id, board, seats, stored, .. }) = decode(&line) else {
            statistics.skipped_lines.push(number);
            continue;
        };
        if seen.insert(id) {
            statistics.add(board, stored.rule.0, seats, stored.assisted, stored.result.0);
            recent.push_front(line);
            recent.truncate(RECENT_GAMES);
        }
    }
    let replayed =
        |entry: Entry| Some((now.duration_since(entry.time).unwrap_or_default(), replay(entry)?));
    statistics.recent = recent.iter().filter_map(|line| replayed(decode(line)?)).collect();
    Ok(statistics)
}

fn ends_torn(file: &mut File) -> io::Result<bool> {
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    Ok(last != [b'\n'])
}

fn decode(line: &str) -> Option<Entry<'_>> {
    let stored: Stored = serde_json::from_slice(files::without_mark(line.as_bytes())).ok()?;
    let is_move_text = |byte: u8| byte.is_ascii_alphanumeric() || byte == b' ';
    (stored.version == VERSION && stored.moves.bytes().all(is_move_text)).then_some(Entry {
        id: fields::read_number(stored.id)?,
        time: humantime::parse_rfc3339(stored.time).ok()?,
        board: stored.board.parse().ok()?,
        seats: fields::seats(stored.opponent, stored.play_as, stored.difficulty)?,
        stored,
    })
}

fn replay(Entry { id, board, seats, stored, .. }: Entry) -> Option<FinishedGame> {
    let game = Game::from_moves(board, stored.rule.0, fields::read_moves(&stored.moves)?).ok()?;
    let outcome = game.outcome().filter(|&outcome| outcome == stored.result.0)?;
    Some(FinishedGame { id, game, seats, outcome, assisted: stored.assisted })
}
