//! The engine's board. Shapes, threats and the evaluation are kept up to date move by move.

use rand::{RngExt, SeedableRng};

use super::bearing::{Offset, Spot};
use super::model::{Model, group};
use super::shape::{ShapeReader, Shapes};
use super::threat::Threat;
use crate::ai::Rng;
use crate::game::{Bits, Board, Cell, DIRECTIONS, Mark, Position};

pub(super) type Cells = Bits<7>;

/// Bits kept free below a line's first cell, so that a window never needs a negative shift.
const PADDING: u32 = 20;
/// A power of two above the largest board, so that indexing needs no bounds check.
const SLOTS: usize = 512;

/// What never changes about a cell.
#[derive(Clone, Copy)]
struct Place {
    /// For each direction, its line in [`Field::lines`] and its bit in that line.
    lines: [(u8, u8); 4],
    /// The cells that share a possible line with it.
    star: Cells,
    /// The cells worth considering once it is marked.
    surroundings: Cells,
    keys: [u64; 2],
}

/// What a move changes besides shapes, and undoing it restores.
#[derive(Clone, Copy)]
struct State {
    /// By side: the summed value of the free cells.
    values: [[i32; 2]; 2],
    key: u64,
    near: Cells,
    /// The last move of the side to move, then the opponent's.
    recent: [Spot; 2],
    /// By side and threat, how many free cells would make it.
    counts: [[i16; Threat::COUNT]; 2],
    /// The lengths of the two logs.
    old_shapes: usize,
    toggled: usize,
}

pub(super) struct Field<'m> {
    pub model: &'m Model,
    board: Board,
    reader: ShapeReader,
    places: Vec<Place>,
    spots: [Spot; SLOTS],
    /// By direction, the step from one cell's index to the next.
    strides: [usize; 4],
    /// By line and side, a bit for each mark. Bits off the board are set for both sides.
    lines: [[u64; 2]; 256],
    /// By cell and side. A marked cell keeps those that it had when it was last free.
    shapes: [[Shapes; 2]; SLOTS],
    /// By side and threat: the free cells that would make it.
    threats: [[Cells; Threat::COUNT]; 2],
    pub free: Cells,
    /// 0 for X.
    pub mover: usize,
    state: State,
    earlier: Vec<State>,
    /// For undoing: each cell that a move redid, and each change to `threats`.
    old_shapes: Vec<(u16, [Shapes; 2])>,
    toggled: Vec<(u16, u8, Threat)>,
}

impl<'m> Field<'m> {
    pub fn new(position: &Position, model: &'m Model) -> Self {
        let board = position.board();
        let mut keys = Rng::seed_from_u64(0);
        let mut field = Self {
            model,
            board,
            reader: ShapeReader::new(board.k(), position.rule()),
            places: board.cells().map(|cell| Place::new(board, cell, keys.random())).collect(),
            spots: std::array::from_fn(|at| Spot::of(board.cell(at % board.area()))),
            strides: DIRECTIONS.map(|(across, down)| {
                (down as usize * usize::from(board.cols())).wrapping_add_signed(across.into())
            }),
            lines: [[u64::MAX; 2]; 256],
            shapes: [Default::default(); SLOTS],
            threats: [[Cells::EMPTY; Threat::COUNT]; 2],
            free: (0..board.area()).collect(),
            mover: 0,
            state: State {
                values: [[0; 2]; 2],
                key: 0,
                near: Cells::EMPTY,
                recent: [Spot::NOWHERE; 2],
                counts: Default::default(),
                old_shapes: 0,
                toggled: 0,
            },
            earlier: Vec::new(),
            old_shapes: Vec::new(),
            toggled: Vec::new(),
        };
        (0..board.area()).for_each(|cell| (0..2).for_each(|side| field.toggle_mark(cell, side)));
        (0..board.area()).for_each(|cell| field.enter(cell));
        for mark in Mark::BOTH {
            for cell in position.bits::<7>(mark).iter() {
                field.mover = mark as usize;
                field.play(cell);
            }
        }
        field.mover = position.to_move() as usize;
        field.state.recent = [Spot::NOWHERE, position.last_move().map_or(Spot::NOWHERE, Spot::of)];
        field
    }

    pub fn play(&mut self, cell: usize) {
        (self.state.old_shapes, self.state.toggled) = (self.old_shapes.len(), self.toggled.len());
        self.earlier.push(self.state);
        let Place { lines, surroundings, keys, .. } = self.places[cell];
        self.state.key ^= keys[self.mover];
        self.state.near |= surroundings;
        self.state.recent = [self.state.recent[1], self.spots[cell]];
        self.free.toggle(cell);
        self.toggle_mark(cell, self.mover);
        self.count_cell(cell, -1);

        let (reach, model, mut values) = (self.reader.reach, self.model, self.state.values);
        for (direction, (line, bit)) in lines.into_iter().enumerate() {
            let (marks, stride) = (self.lines[usize::from(line)], self.strides[direction]);
            let origin = cell.wrapping_sub(usize::from(bit) * stride);
            let mut free =
                !(marks[0] | marks[1]) & ((2 << (2 * reach)) - 1) << (u32::from(bit) - reach);
            // Whether a shape changes is hard to predict, so every cell in reach is redone.
            while free != 0 {
                let at = free.trailing_zeros();
                free &= free - 1;
                let other = origin.wrapping_add(at as usize * stride) % SLOTS;
                let read = self.reader.read([marks[0] >> (at - reach), marks[1] >> (at - reach)]);
                let old = self.shapes[other];
                let new = [old[0].with(direction, read & 0xF), old[1].with(direction, read >> 4)];
                self.shapes[other] = new;
                self.old_shapes.push((other as u16, old));
                for side in 0..2 {
                    let (was, is) = (model.cell(old[side]), model.cell(new[side]));
                    values[side][0] += i32::from(is.value[0] - was.value[0]);
                    values[side][1] += i32::from(is.value[1] - was.value[1]);
                    if was.threat != is.threat {
                        self.count_threat(other, side, was.threat, -1);
                        self.count_threat(other, side, is.threat, 1);
                    }
                }
            }
        }
        self.state.values = values;
        self.mover ^= 1;
    }

    /// Takes back the last move, which was at `cell`.
    pub fn undo(&mut self, cell: usize) {
        let Some(state) = self.earlier.pop() else { return };
        for (other, old) in self.old_shapes.drain(state.old_shapes..) {
            self.shapes[usize::from(other) % SLOTS] = old;
        }
        for (other, side, threat) in self.toggled.drain(state.toggled..) {
            self.threats[usize::from(side)][threat as usize].toggle(other.into());
        }
        self.mover ^= 1;
        self.toggle_mark(cell, self.mover);
        self.free.toggle(cell);
        self.state = state;
    }

    pub fn key(&self) -> u64 {
        self.state.key
    }

    /// The free cells where `side` would make this threat, which must not be [`Threat::None`].
    pub fn cells(&self, side: usize, threat: Threat) -> Cells {
        self.threats[side][threat as usize]
    }

    pub fn count(&self, side: usize, threat: Threat) -> i16 {
        self.state.counts[side][threat as usize]
    }

    /// The free cells where `side` would make at least `least`.
    pub fn cells_from(&self, side: usize, least: Threat) -> Cells {
        self.threats[side][least as usize..].iter().fold(Cells::EMPTY, |all, &more| all | more)
    }

    pub fn can_make(&self, side: usize, least: Threat) -> bool {
        self.state.counts[side][least as usize..].iter().any(|&count| count > 0)
    }

    pub fn star(&self, cell: usize) -> Cells {
        self.places[cell].star
    }

    /// The free cells near a mark; the centre of an empty board; failing those, all free cells.
    pub fn near_marks(&self) -> Cells {
        match self.state.near & self.free {
            _ if self.state.near.is_empty() => {
                Cells::EMPTY.with(self.board.index(self.board.centre()))
            }
            near if near.is_empty() => self.free,
            near => near,
        }
    }

    /// The mover's shapes at a free cell, then the opponent's.
    pub fn shapes(&self, cell: usize) -> [Shapes; 2] {
        [self.shapes[cell][self.mover], self.shapes[cell][self.mover ^ 1]]
    }

    /// Where `cell` lies from the mover's last move, then from the opponent's.
    pub fn offsets(&self, cell: usize) -> [Offset; 2] {
        let here = self.spots[cell % SLOTS];
        [Offset::between(self.state.recent[0], here), Offset::between(self.state.recent[1], here)]
    }

    /// The mover's prospects, without search.
    pub fn evaluate(&self) -> i32 {
        let cells = self.state.values[self.mover][0] + self.state.values[self.mover ^ 1][1];
        let mut total = cells;
        self.for_each_position_term(|term| total += self.model.weights[term]);
        total
    }

    /// The weights of the evaluation that belong to no single cell.
    pub fn for_each_position_term(&self, mut visit: impl FnMut(usize)) {
        visit(group::TEMPO);
        for (whose, start) in group::THREAT_VALUE.into_iter().enumerate() {
            for threat in &Threat::ALL[1..] {
                let count = self.count(self.mover ^ whose, *threat);
                if count > 0 {
                    visit(start + 2 * *threat as usize + usize::from(count > 1));
                }
            }
        }
    }

    fn toggle_mark(&mut self, cell: usize, side: usize) {
        for (line, bit) in self.places[cell].lines {
            self.lines[usize::from(line)][side] ^= 1 << bit;
        }
    }

    /// Reads a cell's shapes on the empty board.
    fn enter(&mut self, cell: usize) {
        for (direction, (line, bit)) in self.places[cell].lines.into_iter().enumerate() {
            let shift = u32::from(bit) - self.reader.reach;
            let shape =
                self.reader.read(self.lines[usize::from(line)].map(|marks| marks >> shift)) & 0xF;
            self.shapes[cell] = self.shapes[cell].map(|shapes| shapes.with(direction, shape));
        }
        self.count_cell(cell, 1);
    }

    /// Adds a cell to the totals, or with a `sign` of -1 takes it out.
    fn count_cell(&mut self, cell: usize, sign: i16) {
        for side in 0..2 {
            let info = *self.model.cell(self.shapes[cell][side]);
            for (total, value) in self.state.values[side].iter_mut().zip(info.value) {
                *total += i32::from(sign * value);
            }
            self.count_threat(cell, side, info.threat, sign);
        }
    }

    fn count_threat(&mut self, cell: usize, side: usize, threat: Threat, sign: i16) {
        self.threats[side][threat as usize].toggle(cell);
        self.toggled.push((cell as u16, side as u8, threat));
        self.state.counts[side][threat as usize] += sign;
    }
}

impl Place {
    fn new(board: Board, cell: Cell, keys: [u64; 2]) -> Self {
        let (col, row) = (cell.col(), cell.row());
        let lines = [(row, col), (32 + col, row), (96 + col - row, row), (128 + col + row, row)];
        let along_lines = |most: i8| {
            let steps = (-most..=most)
                .flat_map(|n| DIRECTIONS.map(|(across, down)| (n * across, n * down)));
            steps
                .filter_map(|step| board.step(cell, step))
                .map(|cell| board.index(cell))
                .collect::<Cells>()
        };
        let square = (-2..=2)
            .flat_map(|across| (-2..=2).filter_map(move |down| board.step(cell, (across, down))));
        Self {
            lines: lines.map(|(line, at)| (line, at + PADDING as u8)),
            star: along_lines(board.k() as i8 - 1),
            surroundings: along_lines(3) | square.map(|cell| board.index(cell)).collect(),
            keys,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Rule;
    use crate::testing::*;

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn updates_agree_with_the_rules_and_undo_restores(
            board in any_board(20),
            rule in prop::sample::select(&[Rule::Normal, Rule::Exact][..]),
            picks in prop::collection::vec(0..30usize, 0..60),
        ) {
            let position = play_out(Position::new(board, rule), &picks);
            let mut field = Field::new(&position, Model::built_in());
            let before = field.evaluate();
            for cell in position.legal_cells().into_iter().take(9) {
                field.play(board.index(cell));
                let fresh = Field::new(&position.play(cell).unwrap(), Model::built_in());
                prop_assert_eq!((field.evaluate(), field.key()), (fresh.evaluate(), fresh.key()));
                field.undo(board.index(cell));
            }
            prop_assert_eq!(field.evaluate(), before);
            for mark in Mark::BOTH.into_iter().filter(|_| position.outcome().is_none()) {
                let fives = field.cells(mark as usize, Threat::Five).iter().map(|at| board.cell(at));
                prop_assert_eq!(fives.collect::<Vec<_>>(), position.winning_cells(mark));
            }
        }
    }
}
