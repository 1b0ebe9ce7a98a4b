//! What outlasts every screen, and all that a screen may touch besides itself.

use std::collections::BTreeMap;

use super::{Dealer, Effect, Effects, FinishedGame, Kept, Ladder, Notices, Round, Tally};
use crate::ai::Difficulty;
use crate::game::{Board, Game, Rule};
use crate::settings::{Field, Opponent, Settings, Step};

#[derive(Clone, Debug)]
pub struct Context {
    pub settings: Settings,
    pub dealer: Dealer,
    pub tally: Tally,
    pub ladder: Ladder,
    pub kept: Kept,
    /// The games entered by hand on the analysis board, each as it stood after the last action.
    pub entered: BTreeMap<(Board, Rule), Game>,
    pub notices: Notices,
    pub effects: Effects,
}

impl Context {
    /// A new game on the board and rule of the settings.
    pub fn deal(&mut self, opponent: Opponent) -> Round {
        self.deal_on(self.settings.board, self.settings.rule, opponent)
    }

    /// Raises or lowers the level, and saves it. Unlike in the settings, it stops at each end.
    pub fn step_level(&mut self, step: Step, board: Board) {
        if let Some(level) = step.next(Difficulty::offered_on(board), self.settings.difficulty) {
            self.settings.difficulty = level;
            self.effects.push(Effect::SaveSetting(Field::Difficulty));
        }
    }

    /// Counts a game in the tally, on the ladder and in the history.
    pub fn record(&mut self, finished: FinishedGame) {
        let (FinishedGame { seats, outcome, assisted, .. }, end) =
            (&finished, finished.game.position());
        self.tally.add(*seats, *outcome);
        if let (Some(human), Some(level)) = (seats.human(), seats.level()) {
            self.ladder.add(end.board(), end.rule(), level, outcome.fate_of(human), *assisted);
        }
        self.effects.push(Effect::RecordGame(Box::new(finished)));
    }

    pub fn deal_on(&mut self, board: Board, rule: Rule, opponent: Opponent) -> Round {
        self.notices.clear_warnings();
        self.dealer.deal(board, rule, opponent, &self.settings)
    }
}
