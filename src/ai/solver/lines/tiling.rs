//! A draw for long lines, by cutting the plane into copies of one small game (Zetters, 1980).
//!
//! A tile is three rows of four cells, and leans right or left in alternate strips. Any eight cells
//! in a row hold a whole segment of some tile. The defender always answers in the attacker's tile,
//! so it stops every line if it can stop every segment in each tile by itself. A search shows that.
//!
//! ```text
//! a a a a b b b b
//!   a a a a b b b b
//!     a a a a b b b b
//! ```

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use super::node::{LineBits, LiveLines, Node, Side};
use crate::ai::solver::table::Table;
use crate::game::{Board, Cell};

const SHORTEST_LINE: u8 = 8;
const WIDTH: u8 = 4;
const HEIGHT: u8 = 3;
const MEMORY: usize = 1 << 20;

/// Some cells of a tile, with one hexadecimal digit for each of its rows.
type Cells = u16;
/// The rows, the diagonals along which the tile leans, and the two columns that have two cells.
const SEGMENTS: [Cells; 9] = [0x00F, 0x0F0, 0xF00, 0x111, 0x222, 0x444, 0x888, 0x012, 0x480];
/// By segment, the cells that the attacker still needs. `None` if it is blocked or does not matter.
type Needs = [Option<Cells>; SEGMENTS.len()];

/// The strip, and the place along it.
type Tile = (u8, u8);
/// In columns and rows.
type Shift = (u8, u8);

pub struct Tiling {
    board: Board,
    /// Whether the attacker, to move, completes a segment.
    wins: Table<Needs, bool>,
}

impl Tiling {
    /// Whether its lines are long enough.
    pub fn serves(board: Board) -> bool {
        board.k() >= SHORTEST_LINE
    }

    pub fn new(board: Board) -> Option<Self> {
        Self::serves(board).then(|| Self { board, wins: Table::new(MEMORY) })
    }

    /// Whether the defender holds every tile, under some shift of the tiling.
    pub(super) fn stops<const WORDS: usize>(
        &mut self,
        lines: &LiveLines<WORDS>,
        node: &Node<WORDS>,
    ) -> bool {
        iproduct!(0..WIDTH, 0..2 * HEIGHT).any(|shift| {
            let mut tiles = BTreeMap::<Tile, Needs>::new();
            for live in lines.of(node, Side::Attacker) {
                let Some((tile, segment, free)) = self.freest_segment(live.line, node, shift)
                else {
                    return false;
                };
                tiles.entry(tile).or_default()[segment] = Some(free);
            }
            // A defender who is to move can save one tile.
            let mut has_the_move = node.turn == Side::Defender;
            tiles.into_values().all(|needs| {
                !self.attacker_wins(needs)
                    || std::mem::take(&mut has_the_move) && self.defender_holds(needs)
            })
        })
    }

    /// Of the segments on a line, the one with most free cells: its tile, its number, and those.
    fn freest_segment<const WORDS: usize>(
        &self,
        line: &LineBits<WORDS>,
        node: &Node<WORDS>,
        shift: Shift,
    ) -> Option<(Tile, usize, Cells)> {
        let places = line.indices().map(|at| (place(self.board.cell(at), shift), at));
        let mut segments = Vec::new();
        for (tile, places) in &places.chunk_by(|&((tile, _), _)| tile) {
            let (mut all, mut free) = (0, 0);
            for ((_, cell), at) in places {
                all |= cell;
                free |= if node.free.contains(at) { cell } else { 0 };
            }
            segments.extend(SEGMENTS.iter().position(|&it| it == all).map(|it| (tile, it, free)));
        }
        segments.into_iter().max_by_key(|&(.., free)| free.count_ones())
    }

    fn attacker_wins(&mut self, needs: Needs) -> bool {
        if let Some(&wins) = self.wins.get(&needs) {
            return wins;
        }
        let after = |cell: Cells| needs.map(|cells| Some(cells? & !cell));
        let wins =
            needs.contains(&Some(0)) || moves(needs).any(|cell| !self.defender_holds(after(cell)));
        *self.wins.entry(needs, 0, wins)
    }

    /// With the defender to move.
    fn defender_holds(&mut self, needs: Needs) -> bool {
        let after = |cell: Cells| needs.map(|cells| cells.filter(|cells| cells & cell == 0));
        !needs.contains(&Some(0)) && moves(needs).any(|cell| !self.attacker_wins(after(cell)))
    }
}

/// The cells that the attacker needs, each by itself.
fn moves(needs: Needs) -> impl Iterator<Item = Cells> {
    let all = needs.into_iter().flatten().fold(0, |all, cells| all | cells);
    (0..WIDTH * HEIGHT).map(|at| 1 << at).filter(move |cell| all & cell != 0)
}

fn place(cell: Cell, (across, down): Shift) -> (Tile, Cells) {
    let (col, row) = (cell.col() + across + WIDTH, cell.row() + down);
    let (strip, depth) = (row / HEIGHT, row % HEIGHT);
    // Every other strip is a mirror image.
    let along = if strip % 2 == 0 { col - depth } else { u8::MAX - col - depth };
    ((strip, along / WIDTH), 1 << (depth * WIDTH + along % WIDTH))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::ai::solver::lines::depth_first::DepthFirst;
    use crate::ai::solver::proof::Goal;
    use crate::ai::solver::symmetry::SymmetryTable;
    use crate::ai::solver::table::BoundsTable;
    use crate::ai::{Budget, Limit};
    use crate::game::{Mark, Position, Rule, WORDS_FOR_ANY_BOARD};
    use crate::testing::*;

    /// Also on a board whose lines are too short for [`Tiling::new`].
    fn stops_x(position: &Position) -> bool {
        let mut lines = LiveLines::<WORDS_FOR_ANY_BOARD>::new(position.variant());
        let root = lines.root(position, Goal::win(Mark::X));
        Tiling { board: position.board(), wins: Table::new(MEMORY) }.stops(&lines, &root)
    }

    #[test]
    fn it_stops_eight_in_a_row_but_not_seven() {
        let stops = |board, moves| stops_x(&position_on(board, Rule::Normal, moves));
        assert!(stops("20x20x8", "") && stops("20x20x8", "j10") && stops("20x20x9", "j10"));
        assert!(!stops("20x20x7", ""));
    }

    #[test]
    fn it_does_not_stop_an_open_six() {
        let six = "g10 a1 h10 a3 i10 a5 j10 a7 k10 a9 l10 a11";
        for moves in [six, &format!("{six} m10")] {
            assert!(!stops_x(&position_on("20x20x8", Rule::Normal, moves)));
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        /// Short lines hold a segment only by luck, but then the argument is the same.
        #[test]
        fn what_it_stops_a_search_of_every_move_cannot_win(
            board in prop::sample::select(&["4x3x4", "5x4x4", "8x3x4", "6x5x5", "9x4x8"]),
            picks in prop::collection::vec(any::<usize>(), 30),
        ) {
            let start = position_on(board, Rule::Normal, "");
            for position in unfinished_positions(start, &picks).iter().filter(|it| stops_x(it)) {
                let mut lines = LiveLines::<1>::new(position.variant());
                let goal = Goal::win(Mark::X).within(position.free_cells() as u16);
                let root = lines.root(position, goal);
                let (symmetry, table) = (SymmetryTable::new(start.variant()), &mut BoundsTable::new(MEMORY));
                let mut search = DepthFirst::new(&mut lines, &symmetry, table);
                let wins = search.attacker_wins(root, &mut Budget::new(&Limit::none()));
                prop_assert_eq!(wins, Ok(false), "{}", position);
            }
        }
    }
}
