//! The evaluation for ultimate: one hidden layer over what each block holds.
//!
//! A move changes one block, so the moves of a position share most of their sum.

use std::sync::LazyLock;

use wide::{i16x8, i32x4};

use super::vector::{add, quantised, zip};
use super::weights::{Layout, Part, Weights, WeightsError};
use crate::game::Mark;
use crate::game::ultimate::{Slot, Ultimate, members, on_live_lines};

pub const HIDDEN: usize = 96;
/// The block that the mover is sent to, or a free choice.
const DESTINATIONS: usize = 10;

/// How near a side is to taking a block: not at all, by three, two or one mark, or in several ways.
const STAGES: usize = 5;
/// A block's inputs: each side's marks, each side's places that would take it, and its state. That
/// is a pair of stages while it is open, else won, lost or drawn.
const MARKS: usize = 0;
const TAKING: usize = MARKS + 2 * 9;
const OPEN: usize = TAKING + 2 * 9;
const CLOSED: usize = OPEN + STAGES * STAGES;
const PER_BLOCK: usize = CLOSED + 3;
/// After the blocks' inputs: each destination, without and with a block to take there.
const TURN: usize = 9 * PER_BLOCK;

pub const INPUT: Part<HIDDEN> = Part::first("input", TURN + 2 * DESTINATIONS, 1.0);
/// By destination.
pub const OUTPUT: Part<HIDDEN> = INPUT.then("output", DESTINATIONS, 1.98);
pub const BUILT_IN: &str = include_str!("../../../assets/weights/ultimate.json");
pub const LAYOUT: Layout = &[INPUT.0, OUTPUT.0];

/// The integers for a weight of 1. An activation times an output weight fits in sixteen bits.
const INPUT_ONE: i32 = 255;
const OUTPUT_ONE: i32 = 64;

type Sums = [i16x8; HIDDEN / 8];
const ZERO: Sums = [i16x8::ZERO; HIDDEN / 8];

/// Visits the rows of [`INPUT`] that a block switches on, as `me` sees it.
#[inline(always)]
pub fn block_inputs(game: &Ultimate, me: Mark, block: u8, mut visit: impl FnMut(usize)) {
    let first = usize::from(block) * PER_BLOCK;
    if game.open() >> block & 1 == 0 {
        let taker = [me, !me].iter().position(|&mark| game.won(mark) >> block & 1 == 1);
        return visit(first + CLOSED + taker.unwrap_or(2));
    }
    let (mut state, mut places) = (0, 0);
    for (side, mark) in [me, !me].into_iter().enumerate() {
        let (own, taking) = (game.marks(mark, block), game.taking(mark, block));
        places |= (u64::from(own) << MARKS | u64::from(taking) << TAKING) << (9 * side);
        state = state * STAGES + stage(own, game.marks(!mark, block), taking);
    }
    while places != 0 {
        visit(first + places.trailing_zeros() as usize);
        places &= places - 1;
    }
    visit(first + OPEN + state);
}

/// The rows of [`INPUT`] and of [`OUTPUT`] for where the mover has to play.
pub fn turn_rows(game: &Ultimate) -> (usize, usize) {
    let playable = game.playable();
    let destination = if playable.is_power_of_two() { playable.ilog2() as usize } else { 9 };
    let can_take = game.winnable(game.mover()) & playable != 0;
    (TURN + 2 * destination + usize::from(can_take), destination)
}

fn stage(own: u16, other: u16, taking: u16) -> usize {
    let live = on_live_lines(other);
    let steps = [live, live & own, taking, taking & taking.wrapping_sub(1)];
    steps.into_iter().filter(|&places| places != 0).count()
}

pub struct Network {
    input: Vec<Sums>,
    output: Vec<Sums>,
}

impl Network {
    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> =
            LazyLock::new(|| Network::parse(BUILT_IN).expect("a test has read these weights"));
        &NETWORK
    }

    pub fn parse(text: &str) -> Result<Self, WeightsError> {
        let weights = &Weights::parse(text, LAYOUT)?;
        let rows = |part, one| weights.rows(part).iter().map(|row| quantised(row, one)).collect();
        Ok(Self { input: rows(INPUT, INPUT_ONE), output: rows(OUTPUT, OUTPUT_ONE) })
    }

    /// Visits each legal move, with the game after it and the log-odds, in bits, for its player.
    pub fn evaluate_moves(&self, game: &Ultimate, mut visit: impl FnMut(Slot, &Ultimate, f32)) {
        let next_mover = !game.mover();
        let add_block =
            |sums, game: &Ultimate, block| self.add_block(sums, game, next_mover, block);
        let whole = (0..9).fold(ZERO, |sums, block| add_block(sums, game, block));
        for block in members(game.playable()) {
            let own = add_block(ZERO, game, block);
            let others = zip(&whole, &own, |whole, own| whole - own);
            for slot in members(game.free(block)).map(|place| Slot { block, place }) {
                let next = game.after(slot);
                visit(slot, &next, -self.log_odds(add_block(others, &next, block), &next));
            }
        }
    }

    #[inline(always)]
    fn add_block(&self, mut sums: Sums, game: &Ultimate, me: Mark, block: u8) -> Sums {
        block_inputs(
            game,
            me,
            block,
            #[inline(always)]
            |row| add(&mut sums, &self.input[row]),
        );
        sums
    }

    /// The activation is the square of a sum held between 0 and 1.
    #[inline(always)]
    fn log_odds(&self, mut sums: Sums, game: &Ultimate) -> f32 {
        let (turn, destination) = turn_rows(game);
        add(&mut sums, &self.input[turn]);
        let terms = sums.iter().zip(&self.output[destination]).map(|(&sum, &weight)| {
            let held = sum.max(i16x8::ZERO).min(i16x8::splat(INPUT_ONE as i16));
            (held * weight).dot(held)
        });
        terms.fold(i32x4::ZERO, |sum, term| sum + term).reduce_add() as f32
            / (INPUT_ONE * INPUT_ONE * OUTPUT_ONE) as f32
    }
}
