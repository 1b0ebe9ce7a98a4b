//! Turns the manager's limits into a limit for one move.

use std::num::NonZero;
use std::time::Duration;

use super::Dialect;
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
    /// In the manager's unit. `None` means no limit.
    pub max_node: Option<NonZero<u64>>,
    /// In plies. `None` means no limit.
    pub max_depth: Option<NonZero<u64>>,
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
            max_node: None,
            max_depth: None,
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
    /// Neither search nor solver goes by plies, so a depth counts as these, doubled for each ply.
    const NODES_AT_NO_DEPTH: u64 = 50;
    /// Far more than one thread can search.
    const MOST_NODES_IN_A_MILLISECOND: u128 = 50_000;

    pub fn limit(&self, dialect: Dialect) -> Limit {
        let mut limit =
            Limit::none().with_time(self.time_for_move()).with_threads_or_cores(self.threads);
        if let Some(nodes) = self.nodes_for_move(dialect) {
            limit = limit.with_nodes(nodes);
        }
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

    /// A bound on nodes keeps a search to one thread, so one that is out of reach is left out.
    fn nodes_for_move(&self, dialect: Dialect) -> Option<u64> {
        let unit = match dialect {
            Dialect::Gomocup => 1,
            Dialect::YixinBoard => 1_000,
        };
        let by_count = self.max_node.map(|count| count.get().saturating_mul(unit));
        let by_depth = self.max_depth.and_then(|plies| {
            2_u64.checked_pow(plies.get().try_into().ok()?)?.checked_mul(Self::NODES_AT_NO_DEPTH)
        });
        let nodes = by_count.into_iter().chain(by_depth).min()?;
        let within_reach = self.time_for_move().as_millis() * Self::MOST_NODES_IN_A_MILLISECOND;
        (u128::from(nodes) < within_reach).then_some(nodes)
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
    fn a_move_keeps_to_the_lesser_of_nodes_and_depth_unless_time_must_end_it_first() {
        for (dialect, max_node, max_depth, expected) in [
            (Dialect::Gomocup, 0, 0, None),
            (Dialect::Gomocup, 10_000, 0, Some(10_000)),
            (Dialect::Gomocup, 10_000, 4, Some(800)),
            (Dialect::Gomocup, 500, 4, Some(500)),
            (Dialect::YixinBoard, 10_000, 225, Some(10_000_000)),
            (Dialect::YixinBoard, 0, 225, None),
            (Dialect::YixinBoard, 1_000_000_000, 40, None),
            (Dialect::YixinBoard, u64::MAX, u64::MAX, None),
        ] {
            let clock = Clock {
                turn: Duration::from_secs(2_000),
                max_node: NonZero::new(max_node),
                max_depth: NonZero::new(max_depth),
                ..Clock::default()
            };
            assert_eq!(clock.nodes_for_move(dialect), expected, "{max_node}, {max_depth}");
        }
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
