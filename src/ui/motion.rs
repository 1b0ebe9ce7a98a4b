//! The little that moves: a new mark draws itself, and then a winning line is struck through.
//!
//! Only the picture is behind. The game has moved on already, and takes input as ever.

use std::time::{Duration, Instant};

use crate::game::Position;

const MARK: Duration = Duration::from_millis(140);
const STRIKE: Duration = Duration::from_millis(180);
const FRAME: Duration = Duration::from_millis(16);

/// How much of each has been drawn, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub mark: f32,
    pub strike: f32,
}

impl Progress {
    pub const DONE: Self = Self { mark: 1.0, strike: 1.0 };
}

#[derive(Default)]
pub struct Motion {
    shown: Option<Position>,
    started: Option<Instant>,
}

impl Motion {
    /// Starts afresh when `position` is the last one shown with one more move.
    pub fn advance(&mut self, position: Option<&Position>, now: Instant) -> Progress {
        let before = std::mem::replace(&mut self.shown, position.copied());
        if before != self.shown {
            let played = || before?.play(position?.last_move()?).ok();
            self.started = (played().is_some() && played() == self.shown).then_some(now);
        }
        let Some((started, position)) = self.started.zip(position) else { return Progress::DONE };
        // The first frame shows something already, so that a key is never seen to lag.
        let time = now.saturating_duration_since(started) + FRAME;
        let part = |time: Duration, whole| time.div_duration_f32(whole).min(1.0);
        let has_line = !position.winning_line().is_empty();
        let strike = if has_line { part(time.saturating_sub(MARK), STRIKE) } else { 1.0 };
        let progress = Progress { mark: part(time, MARK), strike };
        self.started.take_if(|_| progress == Progress::DONE);
        progress
    }

    /// `None` when nothing moves, so that an idle window sleeps.
    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.started.map(|_| now + FRAME)
    }
}
