//! Turns the manager's limits into a limit for one move.

use std::num::NonZero;
use std::time::Duration;

use crate::ai::Limit;

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub turn: Duration,
    /// `None` until the manager says; zero means no limit.
    pub whole_match: Option<Duration>,
    /// What the manager last said was left of the match.
    left: Option<Duration>,
    /// Our own count since then, for a manager that does not say so before every move.
    used: Duration,
    /// Zero means no limit.
    pub memory: usize,
    /// `None` means one for each core.
    pub threads: Option<NonZero<usize>>,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            turn: Duration::from_secs(1),
            whole_match: None,
            left: None,
            used: Duration::ZERO,
            memory: 0,
            threads: Some(NonZero::<usize>::MIN),
        }
    }
}

impl Clock {
    /// A move may take this part of the match's time that is left.
    const MOVES_TO_PLAN_FOR: u32 = 15;
    /// For reading the position, freeing the tables and getting the answer through the pipe.
    const RESERVE: Duration = Duration::from_millis(10);
    /// The program itself, and all that is not a search table.
    const BASE_MEMORY: usize = 10 << 20;

    pub fn limit(&self) -> Limit {
        let limit =
            Limit::none().with_time(self.time_for_move()).with_threads_or_cores(self.threads);
        // A table that grows holds its old and new slots for a moment.
        let for_tables = self.memory.saturating_sub(Self::BASE_MEMORY) / 4 * 3;
        match self.memory {
            0 => limit,
            _ => limit.with_memory(for_tables.min(Limit::USUAL_MEMORY)),
        }
    }

    pub fn set_left(&mut self, left: Duration) {
        (self.left, self.used) = (Some(left), Duration::ZERO);
    }

    pub fn note_used(&mut self, time: Duration) {
        self.used += time;
    }

    /// Forgets the last match's time. A `time_left` that came after the last move is kept, since a
    /// manager may send it before it starts the new match.
    pub fn start_match(&mut self) {
        if !std::mem::take(&mut self.used).is_zero() {
            self.left = None;
        }
    }

    fn match_time_left(&self) -> Option<Duration> {
        let is_limited = self.whole_match != Some(Duration::ZERO);
        Some(self.left.or(self.whole_match).filter(|_| is_limited)?.saturating_sub(self.used))
    }

    fn time_for_move(&self) -> Duration {
        let share =
            self.match_time_left().map_or(Duration::MAX, |left| left / Self::MOVES_TO_PLAN_FOR);
        let allowed = self.turn.min(share);
        allowed.saturating_sub(Self::RESERVE + allowed / 50)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_keeps_to_the_turn_and_to_what_is_left_of_the_match() {
        let ms = Duration::from_millis;
        let time = |turn, whole_match: Option<u64>, left: Option<u64>| {
            let clock = Clock {
                turn: ms(turn),
                whole_match: whole_match.map(ms),
                left: left.map(ms),
                ..Clock::default()
            };
            clock.time_for_move()
        };
        assert_eq!(time(0, None, None), ms(0));
        assert_eq!(time(250, Some(0), Some(0)), ms(235));
        assert_eq!(time(5_000, Some(180_000), Some(1_500)), ms(88));
        assert_eq!(time(5_000, Some(1_500), None), ms(88));
    }

    #[test]
    fn a_new_match_keeps_the_time_that_was_announced_for_it() {
        let seconds = Duration::from_secs;
        let mut clock = Clock { whole_match: Some(seconds(60)), ..Clock::default() };
        clock.set_left(seconds(3));
        clock.start_match();
        clock.note_used(seconds(1));
        assert_eq!(clock.match_time_left(), Some(seconds(2)));
        clock.start_match();
        assert_eq!(clock.match_time_left(), Some(seconds(60)));
    }
}
