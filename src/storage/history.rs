//! Every finished game, one a line, only ever appended to. `docs/storage.md` describes the format.

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use rustc_hash::FxHashSet;

use super::files;
use super::record::{self, Header, Record, Word};
use crate::app::{FinishedGame, Statistics};
use crate::game::{Ending, Outcome};

const RECENT_GAMES: usize = 50;

/// A line whose fields make sense. Its moves are replayed only if it is to be shown.
struct Entry {
    header: Header,
    time: SystemTime,
    outcome: Outcome,
    ending: Ending,
}

pub fn append(path: &Path, finished: &FinishedGame, time: SystemTime) -> io::Result<()> {
    let time = record::write_time(time);
    let mut record =
        Record::new(finished.id, &finished.game, finished.seats, finished.clock, finished.assisted);
    record.time = Some(&time);
    record.result = Some(Word(finished.outcome));
    record.ending = Some(Word(finished.ending));
    record.resigned = finished.ending == Ending::Resigned;
    files::append_line(path, &serde_json::to_string(&record)?)
}

/// Fails as soon as `cancel` is set.
pub fn read(path: &Path, now: SystemTime, cancel: &AtomicBool) -> io::Result<Statistics> {
    let mut statistics = Statistics::default();
    let Some(mut lines) = files::read_lines(path)? else { return Ok(statistics) };
    // Replaying every game would be too slow. The newest wait here, to be replayed before they count.
    let mut seen = FxHashSet::default();
    let mut newest = VecDeque::new();
    for number in 1.. {
        if cancel.load(Ordering::Relaxed) {
            return Err(ErrorKind::Interrupted.into());
        }
        let Some(line) = lines.next_line()? else { break };
        if line.as_deref().is_ok_and(|line| line.trim().is_empty()) {
            continue;
        }
        match line.ok().and_then(|line| decode(&line)) {
            Some(entry) if seen.insert(entry.header.id) => newest.push_back((number, entry)),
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
    let record: Record = record::read_record(line)?;
    let before_version_4 = if record.resigned { Ending::Resigned } else { Ending::Board };
    Some(Entry {
        header: record.header()?,
        time: humantime::parse_rfc3339(record.time?).ok()?,
        outcome: record.result?.0,
        ending: record.ending.map_or(before_version_4, |word| word.0),
    })
}

impl Entry {
    fn add_to(&self, statistics: &mut Statistics) {
        let Header { start, seats, assisted, .. } = &self.header;
        statistics.add(start.variant(), *seats, *assisted, self.outcome);
    }

    fn replay(&self) -> Option<FinishedGame> {
        let Self { header: Header { id, seats, clock, assisted, .. }, outcome, ending, .. } = *self;
        let game = self.header.replay(&[])?;
        let on_the_board = (ending == Ending::Board).then_some(outcome);
        (game.outcome() == on_the_board).then_some(FinishedGame {
            id,
            game,
            seats,
            outcome,
            ending,
            clock,
            assisted,
        })
    }
}
