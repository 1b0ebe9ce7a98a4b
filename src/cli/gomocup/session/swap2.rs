//! `SWAP2BOARD`. It lists bare points in the order of play, so black and white stones alternate.

use std::time::Instant;

use itertools::Itertools;

use super::{Owner, Reply, Session, Stones, coordinates, numbers, with_stone};
use crate::ai::{self, Difficulty, Swap2Turn, opening};

impl Session {
    /// While they are listed, the stones are owned as if the engine took White, who is to move.
    pub(super) fn with_swap2_stone(&self, stones: Stones, line: &str) -> Result<Stones, String> {
        let cell = self.cell(numbers(line, "each line between SWAP2BOARD and DONE is x,y")?)?;
        let owner = if stones.len().is_multiple_of(2) { Owner::Opponent } else { Owner::Engine };
        with_stone(stones, cell, owner)
    }

    pub(super) fn answer_swap2(&mut self, stones: Stones) -> Result<Reply, String> {
        match stones.len() {
            0 => self.open(),
            3 | 5 => self.take_a_side(stones),
            count => Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}")),
        }
    }

    fn open(&mut self) -> Result<Reply, String> {
        let empty = self.position(&Stones::new())?;
        let limit = self.clock.limit(self.dialect);
        let turn = ai::swap2_turn(&empty, Difficulty::Perfect, rand::random(), &limit);
        let Some(Swap2Turn::Place(cells)) = turn else {
            return Err("I open Swap2 only on boards of 9x9 and up".into());
        };
        let owners = [Owner::Engine, Owner::Opponent, Owner::Engine];
        self.stones = cells.iter().copied().zip(owners).collect();
        Ok(Reply::Say(cells.into_iter().map(coordinates).join(" ")))
    }

    /// One search both judges the position and finds White's move, since both share a turn's time.
    fn take_a_side(&mut self, mut stones: Stones) -> Result<Reply, String> {
        let started = Instant::now();
        let limit = self.clock.limit(self.dialect).with_cancel(self.stop.clone());
        let white = opening::assess(&self.position(&stones)?, &limit).ok_or("the game is over")?;
        self.clock.note_used(started.elapsed());
        let answer = if white.lead >= 0.0 {
            stones.insert(white.best, Owner::Engine);
            coordinates(white.best)
        } else {
            for owner in stones.values_mut() {
                *owner = if *owner == Owner::Engine { Owner::Opponent } else { Owner::Engine };
            }
            "SWAP".into()
        };
        self.stones = stones;
        Ok(Reply::Say(answer))
    }
}
