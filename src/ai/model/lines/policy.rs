//! The policy: how likely each move is to be best.
//!
//! Each free square has some traits. A move is judged by its own, in the light of the whole
//! position, and by those of the squares along its lines, in the light of the shape that it makes
//! there. The second tells a three that leads somewhere from one that does not.

use wide::{i16x8, i32x4};

use super::evaluation::{HIDDEN, Hidden, VALUE};
use super::terms::{self, TERMS};
use crate::ai::boards::patterns::{Class, PatternBoard, SIGHT, Shape, Square, Squares};
use crate::ai::model::BIT;
use crate::ai::model::vector::{add_scaled, quantised, zip};
use crate::ai::model::weights::{Part, Weights};
use crate::game::{Cell, DIRECTIONS};

/// A square's traits: first those that it shows to its neighbours, then those that only count for
/// a move on the square itself.
pub const SHOWN: usize = 8;
pub const WIDTH: usize = 2 * SHOWN;
/// The distances along a line that count alike.
pub const RINGS: [[usize; 2]; 2] = [[1, 2], [3, 4]];
const SHAPES: usize = Shape::ALL.len();

/// By term of the mover's class, and then of the opponent's.
pub const TRAITS: Part<WIDTH> = VALUE.then("traits", 2 * TERMS, 2.0);
/// The same rows, straight to the logit.
pub const PRIOR: Part<1> = TRAITS.then("prior", 2 * TERMS, 4.0);
/// By unit of the evaluation's hidden layer, what a move's own traits are worth.
pub const CONTEXT: Part<WIDTH> = PRIOR.then("context", HIDDEN, 4.0);
/// What the neighbours' traits are worth. See [`ray_rows`].
pub const RAYS: Part<SHOWN> = CONTEXT.then("rays", 2 * SHAPES * RINGS.len(), 4.0);
/// See [`recent_rows`].
pub const RECENT: Part<1> = RAYS.then("recent", 2 * (SIGHT + 2) * (SIGHT + 2), 4.0);

const TRAIT_ONE: i32 = 128;
const WORTH_ONE: i32 = 512;

/// A move's probability as a logarithm, up to a constant that all moves of a position share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Logit(pub i32);

impl Logit {
    /// That constant: the logit of a move that is certain.
    pub fn log_sum_exp(logits: impl Iterator<Item = Self> + Clone) -> Self {
        // The bits of a float are close to a linear function of its logarithm, which is close enough.
        const ONE: i32 = 1f32.to_bits() as i32;
        const PER_UNIT: i32 = (1 << (f32::MANTISSA_DIGITS - 1)) / BIT;
        /// Too unlikely to add anything, and well within a float's range.
        const NEGLIGIBLE: i32 = -30 * BIT;
        let top = logits.clone().max().map_or(0, |top| top.0);
        let odds =
            |Self(logit)| f32::from_bits((ONE + (logit - top).max(NEGLIGIBLE) * PER_UNIT) as u32);
        // The top move alone has odds of 1, so only an empty list falls short.
        let total = logits.map(odds).sum::<f32>().max(1.0);
        Self(top + (total.to_bits() as i32 - ONE) / PER_UNIT)
    }
}

/// A place on the largest board with a margin around it, so that every square has all neighbours.
#[derive(Clone, Copy)]
pub struct Spot(pub usize);

impl Spot {
    const STRIDE: usize = 20 + SIGHT;
    /// How far the last neighbour lies.
    const SPAN: usize = SIGHT * (Self::STRIDE + 1);
    pub const COUNT: usize = 20 * Self::STRIDE + 2 * Self::SPAN;

    #[inline(always)]
    pub fn of(cell: Cell) -> Self {
        Self(Self::SPAN + usize::from(cell.row()) * Self::STRIDE + usize::from(cell.col()))
    }

    /// Its four neighbours along a line at the distances of a ring.
    #[inline(always)]
    pub fn ring(self, direction: usize, [near, far]: [usize; 2]) -> [usize; 4] {
        let (across, down) = DIRECTIONS[direction];
        let step = (down as usize * Self::STRIDE).wrapping_add_signed(across.into());
        [self.0 - far * step, self.0 - near * step, self.0 + near * step, self.0 + far * step]
    }
}

/// The rows of [`RAYS`] for a ring on a line where the mover and the opponent would make these.
pub fn ray_rows(ring: usize, [mine, yours]: [Shape; 2]) -> [usize; 2] {
    [mine as usize, SHAPES + yours as usize].map(|shape| shape * RINGS.len() + ring)
}

/// The rows of [`RECENT`] for how a cell lies to the mover's last move and to the opponent's.
#[inline(always)]
pub fn recent_rows(cell: Cell, recent: [Option<Cell>; 2]) -> [usize; 2] {
    const FAR: usize = SIGHT + 1;
    let row = |side: usize| {
        let apart = |at: Cell| [at.col().abs_diff(cell.col()), at.row().abs_diff(cell.row())];
        let [across, down] = recent[side].map_or([FAR; 2], |at| apart(at).map(usize::from));
        (side * (FAR + 1) + across.min(FAR)) * (FAR + 1) + down.min(FAR)
    };
    [row(0), row(1)]
}

type Traits = [i16x8; 2];

/// What one side's class gives a square.
#[derive(Clone, Copy, Default)]
struct Share {
    traits: Traits,
    prior: i32,
}

pub struct Policy {
    /// By class: the mover's, then the opponent's.
    shares: [Vec<Share>; 2],
    context: Vec<[f32; WIDTH]>,
    /// By the mover's shape, the opponent's, and ring.
    rays: [[[i16x8; RINGS.len()]; 16]; 16],
    recent: Vec<i32>,
}

/// By spot, the traits that squares show in the position that was last asked about.
pub struct Field(Box<[i16x8; Spot::COUNT]>);

impl Field {
    pub fn new() -> Self {
        Self(Box::new([i16x8::ZERO; Spot::COUNT]))
    }
}

impl Policy {
    pub fn new(weights: &Weights) -> Self {
        let logit = |&[weight]: &[f32; 1]| (weight * BIT as f32).round() as i32;
        let shares = [0, TERMS].map(|first| {
            let traits = terms::sums(&weights.rows(TRAITS)[first..]);
            let priors = terms::sums(&weights.rows(PRIOR)[first..]);
            let share = |(traits, prior): (&[f32; WIDTH], _)| Share {
                traits: quantised(traits, TRAIT_ONE),
                prior: logit(prior),
            };
            let mut shares: Vec<_> = traits.iter().zip(&priors).map(share).collect();
            shares.resize(Class::SLOTS, Share::default());
            shares
        });
        let mut rays = [[[i16x8::ZERO; RINGS.len()]; 16]; 16];
        for shapes @ [mine, yours] in
            Shape::ALL.into_iter().flat_map(|a| Shape::ALL.map(|b| [a, b]))
        {
            rays[mine as usize][yours as usize] = std::array::from_fn(|ring| {
                let [mine, yours] = ray_rows(ring, shapes).map(|row| &weights.rows(RAYS)[row]);
                quantised::<1>(&zip(mine, yours, |a, b| a + b), WORTH_ONE)[0]
            });
        }
        let recent = weights.rows(RECENT).iter().map(logit).collect();
        Self { shares, context: weights.rows(CONTEXT).to_vec(), rays, recent }
    }

    pub fn logits(
        &self,
        board: &PatternBoard,
        moves: Squares,
        hidden: &Hidden,
        Field(field): &mut Field,
    ) -> impl Iterator<Item = (Square, Logit)> {
        let (me, in_sight) = (board.mover(), board.in_sight_of(moves));
        for marked in (in_sight - board.free()).iter() {
            field[Spot::of(board.cell(marked)).0] = i16x8::ZERO;
        }
        for square in (in_sight & board.free()).iter() {
            field[Spot::of(board.cell(square)).0] = self.share(board, square).traits[0];
        }
        let mut context = [0.0; WIDTH];
        hidden
            .iter()
            .zip(&self.context)
            .for_each(|(&unit, row)| add_scaled(&mut context, unit, row));
        let context: Traits = quantised(&context, WORTH_ONE);
        let recent = board.recent_moves().map(|at| Some(board.cell(at?)));

        moves.iter().map(
            #[inline(always)]
            move |square| {
                let (cell, Share { traits, prior }) =
                    (board.cell(square), self.share(board, square));
                let around = &field[Spot::of(cell).0 - Spot::SPAN..][..=2 * Spot::SPAN];
                let mut sum: i32x4 = traits[0].dot(context[0]) + traits[1].dot(context[1]);
                let [mine, yours] = [me, !me].map(|mark| board.shapes(square)[mark].codes());
                for direction in 0..DIRECTIONS.len() {
                    for (ring, worth) in
                        RINGS.into_iter().zip(self.rays[mine[direction]][yours[direction]])
                    {
                        let [a, b, c, d] = Spot(Spot::SPAN).ring(direction, ring);
                        sum += (around[a] + around[b] + around[c] + around[d]).dot(worth);
                    }
                }
                let [from_mine, from_yours] = recent_rows(cell, recent);
                let nearness = self.recent[from_mine] + self.recent[from_yours];
                (square, Logit(sum.reduce_add() / (TRAIT_ONE * WORTH_ONE / BIT) + prior + nearness))
            },
        )
    }

    /// What both sides' classes give a free square.
    #[inline(always)]
    fn share(&self, board: &PatternBoard, square: Square) -> Share {
        let (me, classes) = (board.mover(), board.classes(square));
        let mine = &self.shares[0][..Class::SLOTS][classes[me].index()];
        let yours = &self.shares[1][..Class::SLOTS][classes[!me].index()];
        let traits = zip(&mine.traits, &yours.traits, |a, b| (a + b).max(i16x8::ZERO));
        Share { traits, prior: mine.prior + yours.prior }
    }
}
