//! The policy: how likely each move is to be best.
//!
//! Each free square has a vector of learned traits. A move's logit adds its own traits, weighted by
//! the evaluation's hidden layer, to those of the squares along its lines, weighted by the pattern
//! that it makes there. The second part tells a three that leads somewhere from one that does not.

use wide::{i16x8, i32x4};

use super::evaluation::{HIDDEN, Hidden, VALUE};
use super::terms::{self, TERMS};
use crate::ai::boards::patterns::{Class, Pattern, PatternBoard, SIGHT, Square, Squares};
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
const PATTERNS: usize = Pattern::ALL.len();

/// By term of the mover's class, and then of the opponent's.
pub const TRAITS: Part<WIDTH> = VALUE.then("traits", 2 * TERMS, 2.0);
/// By the same terms, what a square adds to its own logit directly.
pub const PRIOR: Part<1> = TRAITS.then("prior", 2 * TERMS, 4.0);
/// By unit of the evaluation's hidden layer, what a move's own traits are worth.
pub const CONTEXT: Part<WIDTH> = PRIOR.then("context", HIDDEN, 4.0);
/// What the neighbours' traits are worth. See [`ray_rows`].
pub const RAYS: Part<SHOWN> = CONTEXT.then("rays", 2 * PATTERNS * RINGS.len(), 4.0);
/// See [`recent_rows`].
pub const RECENT: Part<1> = RAYS.then("recent", 2 * (SIGHT + 2) * (SIGHT + 2), 4.0);

const TRAIT_ONE: i32 = 128;
const WORTH_ONE: i32 = 512;

/// A move's probability as a logarithm, up to a constant that all moves of a position share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Logit(pub i32);

impl Logit {
    /// The constant that turns these logits into logarithms of probabilities when it is subtracted.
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
pub struct PaddedCell(pub usize);

impl PaddedCell {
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
pub fn ray_rows(ring: usize, [mine, yours]: [Pattern; 2]) -> [usize; 2] {
    [mine as usize, PATTERNS + yours as usize].map(|pattern| pattern * RINGS.len() + ring)
}

/// The rows of [`RECENT`] for how a cell lies to the mover's last move and to the opponent's.
#[inline(always)]
pub fn recent_rows(cell: Cell, recent: [Option<Cell>; 2]) -> [usize; 2] {
    const FAR: usize = SIGHT + 1;
    let row = |side: usize| {
        let across = recent[side].map_or(FAR, |at| at.col().abs_diff(cell.col()).into());
        let down = recent[side].map_or(FAR, |at| at.row().abs_diff(cell.row()).into());
        (side * (FAR + 1) + across.min(FAR)) * (FAR + 1) + down.min(FAR)
    };
    [row(0), row(1)]
}

type Traits = [i16x8; 2];

/// What one side's class gives a square.
#[derive(Clone, Copy, Default)]
struct ClassWeights {
    traits: Traits,
    prior: i32,
}

pub struct PolicyHead {
    /// By class: the mover's, then the opponent's.
    by_class: [Vec<ClassWeights>; 2],
    context: Vec<[f32; WIDTH]>,
    /// By the mover's pattern, the opponent's, and ring.
    rays: [[[i16x8; RINGS.len()]; 16]; 16],
    recent: Vec<i32>,
}

/// By [`PaddedCell`], the traits that squares show in the position that was last asked about.
pub struct TraitGrid(Box<[i16x8; PaddedCell::COUNT]>);

impl TraitGrid {
    pub fn new() -> Self {
        Self(Box::new([i16x8::ZERO; PaddedCell::COUNT]))
    }
}

impl PolicyHead {
    pub fn new(weights: &Weights) -> Self {
        let logit = |&[weight]: &[f32; 1]| (weight * BIT as f32).round() as i32;
        let by_class = [0, TERMS].map(|first| {
            let traits = terms::sums(&weights.rows(TRAITS)[first..]);
            let priors = terms::sums(&weights.rows(PRIOR)[first..]);
            let of_class = |(traits, prior): (&[f32; WIDTH], _)| ClassWeights {
                traits: quantised(traits, TRAIT_ONE),
                prior: logit(prior),
            };
            let mut by_class: Vec<_> = traits.iter().zip(&priors).map(of_class).collect();
            by_class.resize(Class::SLOTS, ClassWeights::default());
            by_class
        });
        let mut rays = [[[i16x8::ZERO; RINGS.len()]; 16]; 16];
        for patterns @ [mine, yours] in
            Pattern::ALL.into_iter().flat_map(|a| Pattern::ALL.map(|b| [a, b]))
        {
            rays[mine as usize][yours as usize] = std::array::from_fn(|ring| {
                let [mine, yours] = ray_rows(ring, patterns).map(|row| &weights.rows(RAYS)[row]);
                quantised::<1>(&zip(mine, yours, |a, b| a + b), WORTH_ONE)[0]
            });
        }
        let recent = weights.rows(RECENT).iter().map(logit).collect();
        Self { by_class, context: weights.rows(CONTEXT).to_vec(), rays, recent }
    }

    pub fn logits(
        &self,
        board: &PatternBoard,
        moves: Squares,
        hidden: &Hidden,
        TraitGrid(grid): &mut TraitGrid,
    ) -> impl Iterator<Item = (Square, Logit)> {
        let (me, in_sight) = (board.mover(), board.in_sight_of(moves));
        for marked in (in_sight - board.free()).iter() {
            grid[PaddedCell::of(board.cell(marked)).0] = i16x8::ZERO;
        }
        for square in (in_sight & board.free()).iter() {
            grid[PaddedCell::of(board.cell(square)).0] = self.weights_at(board, square).traits[0];
        }
        let mut context = [0.0; WIDTH];
        for (&unit, row) in hidden.iter().zip(&self.context) {
            add_scaled(&mut context, unit, row);
        }
        let context: Traits = quantised(&context, WORTH_ONE);
        let recent = board.recent_moves().map(|at| Some(board.cell(at?)));

        moves.iter().map(
            #[inline(always)]
            move |square| {
                let (cell, ClassWeights { traits, prior }) =
                    (board.cell(square), self.weights_at(board, square));
                let around =
                    &grid[PaddedCell::of(cell).0 - PaddedCell::SPAN..][..=2 * PaddedCell::SPAN];
                let mut sum: i32x4 = traits[0].dot(context[0]) + traits[1].dot(context[1]);
                let patterns = board.patterns(square);
                let [mine, yours] = [patterns[me].codes(), patterns[!me].codes()];
                for direction in 0..DIRECTIONS.len() {
                    for (ring, worth) in
                        RINGS.into_iter().zip(self.rays[mine[direction]][yours[direction]])
                    {
                        let [a, b, c, d] = PaddedCell(PaddedCell::SPAN).ring(direction, ring);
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
    fn weights_at(&self, board: &PatternBoard, square: Square) -> ClassWeights {
        let (me, classes) = (board.mover(), board.classes(square));
        let mine = &self.by_class[0][..Class::SLOTS][classes[me].index()];
        let yours = &self.by_class[1][..Class::SLOTS][classes[!me].index()];
        let traits = zip(&mine.traits, &yours.traits, |a, b| (a + b).max(i16x8::ZERO));
        ClassWeights { traits, prior: mine.prior + yours.prior }
    }
}
