//! One game as the app holds it: who plays, the moves, and the cursor.

use crate::ai::{Choice, Difficulty, Reason};
use crate::game::{Cell, Game, IllegalMove, Mark, Position};
use crate::settings::{Command, Opponent};

/// Who plays which mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    Computer { human: Mark, level: Difficulty },
    TwoPlayers,
}

impl Seats {
    /// The level of the computer, if it plays `mark`.
    pub fn computer_at(self, mark: Mark) -> Option<Difficulty> {
        match self {
            Self::Computer { human, level } if human != mark => Some(level),
            _ => None,
        }
    }

    pub fn opponent(self) -> Opponent {
        match self {
            Self::Computer { .. } => Opponent::Computer,
            Self::TwoPlayers => Opponent::Human,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub game: Game,
    pub seats: Seats,
    pub cursor: Cell,
    /// The computer's move, while it is the last one.
    pub reply: Option<Choice>,
    /// Whether the perfect player's last search ended in a proof.
    pub proven: Option<bool>,
    /// Who a rematch is against: the same opponent, unless the setting changes meanwhile.
    pub(super) next_opponent: Opponent,
    seed: u64,
}

impl Round {
    pub(super) fn new(game: Game, seats: Seats, seed: u64) -> Self {
        let cursor = game.position().board().centre();
        Self {
            game,
            seats,
            cursor,
            reply: None,
            proven: None,
            next_opponent: seats.opponent(),
            seed,
        }
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn is_under_way(&self) -> bool {
        self.game.plies() > 0
    }

    /// The level of the computer, if it is to move.
    pub fn computer_to_move(&self) -> Option<Difficulty> {
        self.seats.computer_at(self.position().to_move())
    }

    /// Depends on the move's number alone, so a search that is begun again chooses the same.
    pub(super) fn seed_for_move(&self) -> u64 {
        self.seed.wrapping_add(self.game.plies() as u64)
    }

    pub(super) fn play(&mut self, cell: Cell, reply: Option<Choice>) -> Result<(), IllegalMove> {
        self.game.play(cell)?;
        self.reply = reply;
        match reply.map(|choice| choice.reason) {
            Some(Reason::ForcedWin | Reason::Draw | Reason::Stall) => self.proven = Some(true),
            Some(Reason::Estimate) => self.proven = Some(false),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn set_level(&mut self, new: Difficulty) {
        if let Seats::Computer { level, .. } = &mut self.seats {
            *level = new;
            self.proven = None;
        }
    }

    pub(super) fn point_at(&mut self, cell: Cell) {
        if self.position().board().contains(cell) {
            self.cursor = cell;
        }
    }

    pub(super) fn move_cursor(&mut self, way: Command) {
        let step = match way {
            Command::Up => (0, -1),
            Command::Down => (0, 1),
            Command::Left => (-1, 0),
            Command::Right => (1, 0),
            _ => return,
        };
        self.cursor = self.position().board().step(self.cursor, step).unwrap_or(self.cursor);
    }
}
