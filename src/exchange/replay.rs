//! Builds a game move by move, for every format.

use super::{Cause, Notes, Opened, ReadError, Remark};
use crate::game::{Cell, Game, Position};

pub struct Replay {
    game: Game,
    left_out: usize,
}

impl Replay {
    pub fn new(start: Position) -> Self {
        Self { game: Game::new(start), left_out: 0 }
    }

    /// `read` is not called for a move after the end, which may be anything.
    pub fn play(
        &mut self,
        read: impl FnOnce(&Position) -> Result<Cell, Cause>,
    ) -> Result<(), ReadError> {
        if self.left_out > 0 || self.game.position().outcome().is_some() {
            self.left_out += 1;
            return Ok(());
        }
        let played = read(self.game.position())
            .and_then(|cell| self.game.append(cell).map_err(Cause::Illegal));
        played
            .map_err(|cause| ReadError { move_number: Some(self.game.plies() + 1), ..cause.into() })
    }

    pub fn finish(self, mut remarks: Vec<Remark>, is_picture: bool) -> Opened {
        remarks.extend((self.left_out > 0).then_some(Remark::LeftOut(self.left_out)));
        Opened { game: self.game, remarks, is_picture, notes: Notes::default() }
    }
}
