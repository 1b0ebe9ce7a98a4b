//! The evaluation for ultimate: one hidden layer over what each block holds.
//!
//! A move changes one block, so the moves of a position share most of their sum.

use std::sync::LazyLock;

use super::vector::{Row, zip};
use super::weights::{Layout, Part, Weights, WeightsError};
use crate::game::Mark;
use crate::game::ultimate::{ALL, LINES, Slot, Ultimate, members, on_live_lines};

pub const HIDDEN: usize = 192;
/// The block that the mover is sent to, or a free choice.
const DESTINATIONS: usize = 10;

/// How near a side is to taking a block: not at all, by three, two or one mark, or in several ways.
const STAGES: usize = 5;
/// What a block is worth to a side: nothing, a first of three in a row, a second, or the game.
const WORTHS: usize = 4;
/// A block's inputs: each side's marks, each side's places that would take it, and its state. That
/// is a pair of stages while it is open, with each side's stage and worth; else won, lost or drawn.
const MARKS: usize = 0;
const TAKING: usize = MARKS + 2 * 9;
const OPEN: usize = TAKING + 2 * 9;
const STAKE: usize = OPEN + STAGES * STAGES;
const CLOSED: usize = STAKE + 2 * WORTHS * STAGES;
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

type Sums = Row<HIDDEN>;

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
        let stage = stage(own, game.marks(!mark, block), taking);
        state = state * STAGES + stage;
        visit(first + STAKE + (side * WORTHS + worth(game, mark, block)) * STAGES + stage);
    }
    while places != 0 {
        visit(first + places.trailing_zeros() as usize);
        places &= places - 1;
    }
    visit(first + OPEN + state);
}

/// The rows of [`INPUT`] and of [`OUTPUT`] for where the mover has to play.
#[inline(always)]
pub fn turn_rows(game: &Ultimate) -> (usize, usize) {
    let playable = game.playable();
    let destination = if playable.is_power_of_two() { playable.ilog2() as usize } else { 9 };
    let can_take = game.winnable(game.mover()) & playable != 0;
    (TURN + 2 * destination + usize::from(can_take), destination)
}

#[inline(always)]
fn stage(own: u16, other: u16, taking: u16) -> usize {
    let (live, is_any) = (on_live_lines(other), |places: u16| usize::from(places != 0));
    is_any(live) + is_any(live & own) + is_any(taking) + is_any(taking & taking.wrapping_sub(1))
}

#[inline(always)]
fn worth(game: &Ultimate, mark: Mark, block: u8) -> usize {
    let (won, mut worth) = (game.won(mark), 0);
    for line in LINES {
        let is_live = (line >> block & 1 == 1) & (line & !(game.open() | won) == 0);
        worth = worth.max(u32::from(is_live) * (1 + (line & won).count_ones()));
    }
    (worth as usize).min(WORTHS - 1)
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
        let rows =
            |part, one| weights.rows(part).iter().map(|row| Row::quantised(row, one)).collect();
        Ok(Self { input: rows(INPUT, INPUT_ONE), output: rows(OUTPUT, OUTPUT_ONE) })
    }

    /// Visits each legal move, with the game after it and the log-odds, in bits, for its player.
    #[inline(always)]
    pub fn evaluate_moves(&self, game: &Ultimate, mut visit: impl FnMut(Slot, &Ultimate, f32)) {
        let next_mover = !game.mover();
        for block in members(game.playable()) {
            let others = self.add_blocks(Row::ZERO, game, next_mover, ALL ^ 1 << block);
            for place in members(game.free(block)) {
                let next = game.after(Slot { block, place });
                // Closing a block changes what the others are worth.
                let (known, changed) = if next.open() == game.open() {
                    (&others, 1 << block)
                } else {
                    (&Row::ZERO, ALL)
                };
                let sums = self.add_blocks(*known, &next, next_mover, changed);
                visit(Slot { block, place }, &next, -self.log_odds(sums, &next));
            }
        }
    }

    #[inline(always)]
    fn add_blocks(&self, mut sums: Sums, game: &Ultimate, me: Mark, blocks: u16) -> Sums {
        for block in members(blocks) {
            block_inputs(
                game,
                me,
                block,
                #[inline(always)]
                |row| sums = sums + self.input[row],
            );
        }
        sums
    }

    /// The activation is the square of a sum held between 0 and 1.
    #[inline(always)]
    fn log_odds(&self, sums: Sums, game: &Ultimate) -> f32 {
        let (turn, destination) = turn_rows(game);
        let held = Row(zip(sums.0, &self.input[turn].0, |sum, weight| {
            sum.wrapping_add(weight).clamp(0, INPUT_ONE as i16)
        }));
        let weighted = Row(zip(held.0, &self.output[destination].0, i16::wrapping_mul));
        weighted.dot(&held) as f32 / (INPUT_ONE * INPUT_ONE * OUTPUT_ONE) as f32
    }
}
