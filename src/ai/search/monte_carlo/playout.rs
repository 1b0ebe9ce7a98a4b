//! A quick game to the end between two players who are random but not blind.

use rand::Rng as _;

use crate::ai::Rng;
use crate::game::Outcome;
use crate::game::ultimate::{ALL, Slot, Ultimate};

/// For each set of nine bits: how many members it has, and then the members.
static LISTED: [[u8; 10]; 512] = {
    let mut table = [[0; 10]; 512];
    let mut at = 0;
    while at < 512 * 9 {
        let (set, member) = (at / 9, at % 9);
        if set >> member & 1 == 1 {
            table[set][0] += 1;
            table[set][table[set][0] as usize] = member as u8;
        }
        at += 1;
    }
    table
};

pub(super) fn play_out(mut game: Ultimate, rng: &mut Rng) -> Outcome {
    loop {
        if game.can_win_now() {
            return Outcome::Won(game.mover());
        }
        if game.open() == 0 {
            return Outcome::Draw;
        }
        game.play(pick(&game, rng));
    }
}

fn pick(game: &Ultimate, rng: &mut Rng) -> Slot {
    let dice = rng.next_u64();
    let any = |set: u16, die: u16| {
        let listed = &LISTED[usize::from(set & ALL)];
        listed[1 + ((usize::from(die) * usize::from(listed[0])) >> 16)]
    };
    let block = any(game.playable(), dice as u16);

    // Keep the opponent out of a block where it would win, and so also from a free choice.
    let (free, fatal) = (game.free(block), game.decisive(!game.mover()));
    let safe = free & game.open() & !fatal;
    let places = if fatal == 0 || safe == 0 { free } else { safe };
    Slot { block, place: any(places, (dice >> 16) as u16) }
}
