//! What outlasts every screen, and all that a screen may touch besides itself.

use super::{Dealer, Effect, Effects, Kept, Notices, Round, Tally};
use crate::ai::Difficulty;
use crate::game::{Board, Rule};
use crate::keyword::Keyword;
use crate::settings::{Field, Opponent, Settings, Step};

#[derive(Clone, Debug)]
pub struct Context {
    pub settings: Settings,
    pub dealer: Dealer,
    pub tally: Tally,
    pub kept: Kept,
    pub notices: Notices,
    pub effects: Effects,
}

impl Context {
    /// A new game on the board and rule of the settings.
    pub fn deal(&mut self, opponent: Opponent) -> Round {
        self.deal_on(self.settings.board, self.settings.rule, opponent)
    }

    /// Raises or lowers the level, and saves it. Unlike in the settings, it stops at each end.
    pub fn step_level(&mut self, step: Step) {
        let (levels, now) = (Difficulty::ALL.iter(), self.settings.difficulty);
        let next = match step {
            Step::Back => levels.filter(|&&level| level < now).max(),
            Step::Forward => levels.filter(|&&level| level > now).min(),
        };
        if let Some(&level) = next {
            self.settings.difficulty = level;
            self.effects.push(Effect::SaveSetting(Field::Difficulty));
        }
    }

    pub fn deal_on(&mut self, board: Board, rule: Rule, opponent: Opponent) -> Round {
        self.notices.clear_warnings();
        self.dealer.deal(board, rule, opponent, &self.settings)
    }
}
