//! What outlasts every screen, and all that a screen may touch besides itself.

use super::{Dealer, Effects, Kept, Notices, Round, Tally};
use crate::game::{Board, Rule};
use crate::settings::{Opponent, Settings};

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

    pub fn deal_on(&mut self, board: Board, rule: Rule, opponent: Opponent) -> Round {
        self.notices.clear_warnings();
        self.dealer.deal(board, rule, opponent, &self.settings)
    }
}
