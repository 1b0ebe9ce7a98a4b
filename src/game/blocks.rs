//! What players are told about the small boards of a position. A plain board has none, so a
//! caller that loops over them needs no case for either kind.

use super::ultimate::{Block, members};
use super::{Cell, Mark, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BlockState {
    /// The player to move may play in it.
    Playable,
    /// It is open, but play must go elsewhere or the game is over.
    Idle,
    Full,
    Won(Mark),
}

impl BlockState {
    /// The state of a cell's small board, out of [`Position::blocks`].
    pub fn at(cell: Cell, blocks: &[(Block, Self)]) -> Option<Self> {
        blocks.iter().find(|(block, _)| *block == Block::of(cell)).map(|&(_, state)| state)
    }
}

/// Where the player to move has been sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Only(Block),
    AnyOpenBlock,
}

impl Position {
    pub(crate) fn blocks(&self) -> Vec<(Block, BlockState)> {
        let Some(ultimate) = self.ultimate() else { return Vec::new() };
        let playable = if ultimate.outcome().is_none() { ultimate.playable() } else { 0 };
        let state = |block: u8| match Mark::BOTH
            .into_iter()
            .find(|&mark| ultimate.won(mark) >> block & 1 == 1)
        {
            Some(winner) => BlockState::Won(winner),
            None if playable >> block & 1 == 1 => BlockState::Playable,
            None if ultimate.open() >> block & 1 == 0 => BlockState::Full,
            None => BlockState::Idle,
        };
        (0..9).map(|block| (Block(block), state(block))).collect()
    }

    /// `None` where any free cell may be played, or none.
    pub(crate) fn destination(&self) -> Option<Destination> {
        let ultimate = self.ultimate().filter(|ultimate| ultimate.outcome().is_none())?;
        Some(match members(ultimate.playable()).collect::<Vec<_>>()[..] {
            [only] => Destination::Only(Block(only)),
            _ => Destination::AnyOpenBlock,
        })
    }

    /// Where to put a cursor that is on `cell`. If ultimate forbids that cell, it goes to the middle
    /// of the nearest small board that may be played in.
    pub(crate) fn where_play_goes(&self, cell: Cell) -> Cell {
        let distance = |a: Cell, b: Cell| a.col().abs_diff(b.col()) + a.row().abs_diff(b.row());
        let playable =
            self.blocks().into_iter().filter(|&(_, state)| state == BlockState::Playable);
        match playable.min_by_key(|(block, _)| distance(block.centre(), cell)) {
            Some((block, _)) if self.play(cell).is_err() => {
                let free = block.cells().filter(|&cell| self.mark_at(cell).is_none());
                free.min_by_key(|&free| distance(free, block.centre())).unwrap_or(block.centre())
            }
            _ => cell,
        }
    }
}
