//! The players that are special to ultimate tic-tac-toe. Its prover is with the solver's others.

mod playout;
mod tree;

pub(super) use tree::estimate;

use crate::game::ultimate::{Slot, Ultimate, completing};

/// How good a move looks, with one reply in view. The game must not be over.
pub(super) fn merit(before: &Ultimate, slot: Slot) -> i32 {
    let (me, after) = (before.mover(), before.after(slot));
    let holds = |set: u16, member: u8| set >> member & 1 == 1;
    if holds(before.decisive(me), slot.block) && holds(before.taking(me, slot.block), slot.place) {
        return 10_000;
    }
    let reasons = [
        (after.can_win_now(), -1_000),
        (holds(after.won(me), slot.block), 12),
        (completing(after.won(me)) & after.open() & !completing(before.won(me)) != 0, 4),
        (holds(before.taking(!me, slot.block), slot.place), 4),
        (holds(after.winnable(me) & !before.winnable(me), slot.block), 3),
        (after.winnable(!me) & after.playable() != 0, -9),
        (!holds(after.open(), slot.place), -6),
    ];
    reasons.into_iter().filter(|&(applies, _)| applies).map(|(_, worth)| worth).sum()
}

#[cfg(test)]
mod tests;
