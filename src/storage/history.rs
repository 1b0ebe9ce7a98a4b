//! Every finished game, one a line, only ever appended to. `docs/storage.md` describes the format.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::ops::Not;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::fields::{self, Word};
use super::files;
use crate::ai::Difficulty;
use crate::app::{FinishedGame, Seats, Statistics};
use crate::game::{Board, Cell, Game, Mark, Outcome, Position, Rule};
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
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    #[serde(borrow)]
    moves: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening_stones: Option<usize>,
    result: Word<Outcome>,
    /// Since version 3.
    #[serde(default, skip_serializing_if = "Not::not")]
    resigned: bool,
}

/// A line whose fields make sense. Its moves are replayed only if it is to be shown.
struct Entry {
    id: u64,
    time: SystemTime,
    start: Position,
    seats: Seats,
    assisted: bool,
    moves: Vec<Cell>,
    opening_stones: usize,
    outcome: Outcome,
    resigned: bool,
}

pub fn append(path: &Path, finished: &FinishedGame, time: SystemTime) -> io::Result<()> {
    let position = finished.game.position();
    let line = serde_json::to_string(&Stored {
        version: fields::VERSION,
        start: fields::write_start(&finished.game),
        id: &fields::write_number(finished.id),
        time: &fields::write_time(time),
        board: &position.board().to_string(),
        rule: Word(position.rule()),
        opponent: Word(finished.seats.opponent()),
        play_as: finished.seats.human().map(Word),
        difficulty: finished.seats.level().map(Word),
        assisted: finished.assisted,
        moves: finished.game.moves().join(" ").into(),
        opening_stones: fields::write_opening_stones(&finished.game),
        result: Word(finished.outcome),
        resigned: finished.game.outcome().is_none(),
    })?;
    files::append_line(path, &line)
}

/// Fails as soon as `cancel` is set.
pub fn read(path: &Path, now: SystemTime, cancel: &AtomicBool) -> io::Result<Statistics> {
    let mut statistics = Statistics::default();
    let Some(mut lines) = files::read_lines(path)? else { return Ok(statistics) };
    // Replaying every game would be too slow. The newest wait here, to be replayed before they count.
    let (mut seen, mut newest) = (FxHashSet::default(), VecDeque::new());
    for number in 1.. {
        if cancel.load(Ordering::Relaxed) {
            return Err(ErrorKind::Interrupted.into());
        }
        let Some(line) = lines.next_line()? else { break };
        if line.as_deref().is_ok_and(|line| line.trim().is_empty()) {
            continue;
        }
        match line.ok().and_then(|line| decode(&line)) {
            Some(entry) if seen.insert(entry.id) => newest.push_back((number, entry)),
            // Two copies of the program have finished one game, and the first result counts.
            Some(_) => {}
            None => statistics.skipped_lines.push(number),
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
                let age = now.duration_since(entry.time).unwrap_or_default();
                statistics.recent.insert(0, (age, game));
            }
            None => statistics.skipped_lines.push(number),
        }
    }
    statistics.skipped_lines.sort_unstable();
    Ok(statistics)
}

fn decode(line: &str) -> Option<Entry> {
    let stored: Stored = fields::read_record(line)?;
    let board: Board = stored.board.parse().ok()?;
    let moves = fields::read_moves(&stored.moves)?;
    let is_sound = moves.iter().all(|&cell| board.contains(cell));
    is_sound.then_some(Entry {
        id: fields::read_number(stored.id)?,
        time: humantime::parse_rfc3339(stored.time).ok()?,
        start: fields::read_start(stored.version, stored.start.as_deref(), board, stored.rule.0)?,
        seats: fields::read_seats(stored.opponent, stored.play_as, stored.difficulty)?,
        assisted: stored.assisted,
        moves,
        opening_stones: stored.opening_stones.unwrap_or(0),
        outcome: stored.result.0,
        resigned: stored.resigned,
    })
}

impl Entry {
    fn add_to(&self, statistics: &mut Statistics) {
        statistics.add(self.start.variant(), self.seats, self.assisted, self.outcome);
    }

    fn replay(&self) -> Option<FinishedGame> {
        let Self { id, seats, outcome, assisted, .. } = *self;
        let game = Game::from_moves(self.start, self.moves.iter().copied()).ok()?;
        let game = game.with_opening(self.opening_stones);
        let on_the_board = (!self.resigned).then_some(outcome);
        (game.outcome() == on_the_board).then_some(FinishedGame {
            id,
            game,
            seats,
            outcome,
            assisted,
        })
    }
}
