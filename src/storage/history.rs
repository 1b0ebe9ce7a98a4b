//! Every finished game, one a line, only ever appended to. `docs/commands.md` describes the format.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufReader, ErrorKind};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::fields::{self, Word};
use super::files;
use crate::ai::Difficulty;
use crate::app::{FinishedGame, Seats, Statistics};
use crate::game::{Board, Cell, Game, Mark, Outcome, Position, Rule};
use crate::line_reader::LineReader;
use crate::settings::Opponent;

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    #[serde(borrow)]
    moves: Cow<'a, str>,
    result: Word<Outcome>,
}

/// A line whose fields make sense. Its moves are replayed only if it is to be shown.
struct Entry {
    id: u64,
    time: SystemTime,
    start: Position,
    seats: Seats,
    assisted: bool,
    moves: Vec<Cell>,
    outcome: Outcome,
}

pub fn append(path: &Path, finished: &FinishedGame, time: SystemTime) -> io::Result<()> {
    let position = finished.game.position();
    let (version, start) = fields::write_start(&finished.game);
    let line = serde_json::to_string(&Stored {
        version,
        start,
        id: &fields::write_number(finished.id),
        time: &fields::write_time(time),
        board: &position.board().to_string(),
        rule: Word(position.rule()),
        opponent: Word(finished.seats.opponent()),
        play_as: finished.seats.human().map(Word),
        difficulty: finished.seats.level().map(Word),
        assisted: finished.assisted,
        moves: fields::write_moves(finished.game.moves()).into(),
        result: Word(finished.outcome),
    })?;
    files::append_line(path, &line)
}

/// Fails as soon as `cancel` is set.
pub fn read(path: &Path, now: SystemTime, cancel: &AtomicBool) -> io::Result<Statistics> {
    let mut statistics = Statistics::default();
    let file = match files::open_to_read(path) {
        Err(error) if files::is_absent(&error) => return Ok(statistics),
        opened => opened?,
    };
    let mut lines = LineReader::new(BufReader::with_capacity(1 << 16, file));
    // The newest entries wait here, since those alone are replayed before they count.
    let (mut seen, mut newest) = (FxHashSet::default(), VecDeque::new());
    for number in 1.. {
        if cancel.load(Ordering::Relaxed) {
            return Err(ErrorKind::Interrupted.into());
        }
        let Some(line) = lines.next_line()? else { break };
        match line.as_deref().map(|line| (line.trim(), decode(line))) {
            Ok(("", _)) => {}
            Ok((_, Some(entry))) => newest.extend(seen.insert(entry.id).then_some((number, entry))),
            _ => statistics.skipped_lines.push(number),
        }
        if newest.len() > RECENT_GAMES
            && let Some((_, entry)) = newest.pop_front()
        {
            entry.add_to(&mut statistics);
        }
    }
    for (number, entry) in newest {
        match entry.replay() {
            Some(game) => {
                entry.add_to(&mut statistics);
                statistics
                    .recent
                    .insert(0, (now.duration_since(entry.time).unwrap_or_default(), game));
            }
            None => statistics.skipped_lines.push(number),
        }
    }
    statistics.skipped_lines.sort_unstable();
    Ok(statistics)
}

fn decode(line: &str) -> Option<Entry> {
    let stored: Stored = serde_json::from_slice(files::without_mark(line.as_bytes())).ok()?;
    let board: Board = stored.board.parse().ok()?;
    let moves = fields::read_moves(&stored.moves)?;
    let is_sound = moves.iter().all(|&cell| board.contains(cell));
    is_sound.then_some(Entry {
        id: fields::read_number(stored.id)?,
        time: humantime::parse_rfc3339(stored.time).ok()?,
        start: fields::read_start(stored.version, stored.start.as_deref(), board, stored.rule.0)?,
        seats: fields::seats(stored.opponent, stored.play_as, stored.difficulty)?,
        assisted: stored.assisted,
        moves,
        outcome: stored.result.0,
    })
}

impl Entry {
    fn add_to(&self, statistics: &mut Statistics) {
        statistics.add(self.start.variant(), self.seats, self.assisted, self.outcome);
    }

    fn replay(&self) -> Option<FinishedGame> {
        let Self { id, seats, outcome, assisted, .. } = *self;
        let game = Game::from_moves(self.start, self.moves.iter().copied()).ok()?;
        (game.outcome() == Some(outcome)).then_some(FinishedGame {
            id,
            game,
            seats,
            outcome,
            assisted,
        })
    }
}
