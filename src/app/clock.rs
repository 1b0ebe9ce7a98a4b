//! A game's two clocks. They know only how much time they have been told of.

use std::time::Duration;

use crate::game::{ByMark, Game, Mark, TimeControl};

/// The added seconds follow from the moves on the board, so undo takes them away and redo restores them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub control: TimeControl,
    pub used: ByMark<Duration>,
    /// What the side to move has used besides. It is kept apart until the clock stops, so that a
    /// tick changes neither the saved game nor the computer's job.
    running_for: Duration,
}

impl Clock {
    pub fn new(control: TimeControl, used: ByMark<Duration>) -> Self {
        Self { control, used, running_for: Duration::ZERO }
    }

    pub fn left(&self, game: &Game, mark: Mark) -> Duration {
        let has_turn = mark == game.position().to_move();
        let running_for = if has_turn { self.running_for } else { Duration::ZERO };
        self.left_when_stopped(game, mark).saturating_sub(running_for)
    }

    /// A side's clock first runs after its first move.
    pub fn has_started(&self, game: &Game, mark: Mark) -> bool {
        moves_of(game, mark) > 0 || !self.used[mark].is_zero()
    }

    /// The most that the computer takes for the move that is due.
    pub(super) fn allowance(&self, game: &Game) -> Duration {
        const MOVES_AHEAD: u32 = 20;
        /// Even a move without thought takes a moment.
        const RESERVE: Duration = Duration::from_secs(1);
        let spare = self.left_when_stopped(game, game.position().to_move()).saturating_sub(RESERVE);
        (spare / MOVES_AHEAD + self.control.increment * 3 / 4).min(spare / 2)
    }

    pub(super) fn run(&mut self, time: Duration) {
        self.running_for += time;
    }

    pub(super) fn stop(&mut self, mover: Mark) {
        self.used[mover] += std::mem::take(&mut self.running_for);
    }

    pub(super) fn as_last_stopped(self) -> Self {
        Self::new(self.control, self.used)
    }

    fn left_when_stopped(&self, game: &Game, mark: Mark) -> Duration {
        let granted = self.control.base + self.control.increment * moves_of(game, mark);
        granted.saturating_sub(self.used[mark])
    }
}

fn moves_of(game: &Game, mark: Mark) -> u32 {
    game.played_after_opening().filter(|played| played.mark == mark).count() as u32
}
