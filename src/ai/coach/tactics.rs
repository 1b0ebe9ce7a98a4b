//! What a move does, in a player's terms. It is read off the position, with no search.

use super::shapes::{self, Shape};
use crate::game::ultimate::{Ultimate, members};
use crate::game::{Block, Board, Cell, Destination, Kind, Position};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tactic {
    pub motif: Motif,
    /// The marks concerned, or on the ultimate board the cells.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motif {
    Makes(Shape),
    /// Under Renju: makes a four whose block, on this cell, is forbidden to Black.
    Unblockable(Cell),
    /// The opponent had this shape, and has it no longer.
    Blocks(Shape),
    /// The opponent has an open three less, but still another.
    BlocksOneThree,
    /// The opponent would have made this shape on the same cell.
    Prevents(Shape),
    TakesBlock,
    /// One mark would have won this small board for the opponent, and now none would.
    SavesBlock,
    /// There is one more small board in which one mark would win the game.
    ThreatensGame,
    /// The opponent could take a small board, but not the one that it must play in.
    SendsToHarmlessBlock,
    GivesFreeChoice,
}

impl Motif {
    pub fn is_threat(self) -> bool {
        matches!(self, Self::Makes(_) | Self::Unblockable(_) | Self::ThreatensGame)
    }
}

/// None for a move that ends the game, and none on the classic board, which needs no such words.
pub(crate) fn tactics(before: &Position, cell: Cell) -> Vec<Tactic> {
    let after = match before.play(cell) {
        Ok(after) if after.outcome().is_none() && before.board() != Board::CLASSIC => after,
        _ => return Vec::new(),
    };
    if let Some(block) = forbidden_block(&after) {
        let cells = [after.line_made(before.to_move(), block), after.foul_stones(block)].concat();
        return vec![Tactic { motif: Motif::Unblockable(block), cells }];
    }
    let found = match before.variant().kind() {
        Kind::InARow | Kind::Renju => {
            let made = shapes::made_at(before, before.to_move(), cell);
            vec![parry(before, &after, cell), made.map(|(it, marks)| (Motif::Makes(it), marks))]
        }
        Kind::Misere => Vec::new(),
        Kind::Ultimate => (before.ultimate().zip(after.ultimate()))
            .map(|(old, new)| on_ultimate(old, new, cell, after.destination()))
            .unwrap_or_default(),
    };
    found.into_iter().flatten().map(|(motif, cells)| Tactic { motif, cells }).collect()
}

/// The one cell where the player to move must block, if that is a forbidden point.
pub(super) fn forbidden_block(position: &Position) -> Option<Cell> {
    let (me, threats) = (position.to_move(), position.winning_cells(!position.to_move()));
    let [block] = threats[..] else { return None };
    (position.foul_at(block).is_some() && position.winning_cells(me).is_empty()).then_some(block)
}

type Found = Option<(Motif, Vec<Cell>)>;

/// The most urgent thing that the move stops.
fn parry(before: &Position, after: &Position, cell: Cell) -> Found {
    let you = after.to_move();
    if before.makes_line(you, cell) {
        let is_blocked = after.winning_cells(you).is_empty();
        return is_blocked.then(|| (Motif::Blocks(Shape::Four), before.line_made(you, cell)));
    }
    let (mut blocked, left) = (shapes::open_threes(before, you), shapes::open_threes(after, you));
    blocked.retain(|three| !left.contains(three));
    if !blocked.is_empty() {
        let motif =
            if left.is_empty() { Motif::Blocks(Shape::OpenThree) } else { Motif::BlocksOneThree };
        return Some((motif, blocked.concat()));
    }
    let (shape, marks) = shapes::made_at(before, you, cell)?;
    shape.is_double().then_some((Motif::Prevents(shape), marks))
}

fn on_ultimate(old: &Ultimate, new: &Ultimate, cell: Cell, to: Option<Destination>) -> Vec<Found> {
    let (me, you, Block(here)) = (old.mover(), new.mover(), Block::of(cell));
    let places = |block: u8, set: u16| members(set).map(move |place| Block(block).cell(place));
    let in_block = if new.won(me) != old.won(me) {
        Some((Motif::TakesBlock, Vec::new()))
    } else {
        let is_saved = old.winnable(you) != new.winnable(you);
        is_saved.then(|| (Motif::SavesBlock, places(here, old.marks(you, here)).collect()))
    };
    let winning_cells: Vec<Cell> = members(new.decisive(me) & !old.decisive(me))
        .flat_map(|block| places(block, new.taking(me, block)))
        .collect();
    let threat = (!winning_cells.is_empty()).then_some((Motif::ThreatensGame, winning_cells));
    let is_harmless = new.winnable(you) != 0 && new.winnable(you) & new.playable() == 0;
    let sending = match to {
        Some(Destination::AnyOpenBlock) => Some(Motif::GivesFreeChoice),
        _ => is_harmless.then_some(Motif::SendsToHarmlessBlock),
    };
    vec![threat, in_block, sending.map(|motif| (motif, Vec::new()))]
}

#[cfg(test)]
mod tests;
