//! Who plays which mark.

use crate::ai::Difficulty;
use crate::game::{ByMark, Mark};
use crate::settings::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer(Difficulty),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats(ByMark<Player>);

impl Seats {
    pub const TWO_PLAYERS: Self = Self(ByMark([Player::Human; 2]));

    pub fn against_computer(human: Mark, level: Difficulty) -> Self {
        let mut seats = Self::TWO_PLAYERS;
        seats.0[!human] = Player::Computer(level);
        seats
    }

    pub fn watched(level: Difficulty) -> Self {
        Self(ByMark([Player::Computer(level); 2]))
    }

    /// Whether the computer plays both sides.
    pub fn is_watched(self) -> bool {
        !self.0.0.contains(&Player::Human)
    }

    pub fn player(self, mark: Mark) -> Player {
        self.0[mark]
    }

    /// The person's mark, in a game against the computer.
    pub fn human(self) -> Option<Mark> {
        let is_human = |mark| self.player(mark) == Player::Human;
        Mark::BOTH.into_iter().find(|&mark| is_human(mark) && !is_human(!mark))
    }

    /// The level of the computer, if it plays at all.
    pub fn level(self) -> Option<Difficulty> {
        Mark::BOTH.into_iter().find_map(|mark| self.computer_at(mark))
    }

    /// The level of the computer, if it plays `mark`.
    pub fn computer_at(self, mark: Mark) -> Option<Difficulty> {
        match self.player(mark) {
            Player::Human => None,
            Player::Computer(level) => Some(level),
        }
    }

    pub fn opponent(self) -> Opponent {
        self.level().map_or(Opponent::Human, |_| Opponent::Computer)
    }

    pub(super) fn at_level(self, level: Difficulty) -> Self {
        Self(self.0.map(|player| match player {
            Player::Human => Player::Human,
            Player::Computer(_) => Player::Computer(level),
        }))
    }
}
