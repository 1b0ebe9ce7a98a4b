//! The misère rule as a race not to run out of safe cells.

use crate::game::{Bits, Board, Line, Mark, Position};

/// In ordering moves, the cost of using up one of the mover's safe cells.
const SAFE_CELL: i32 = 256;

/// A position from the mover's side: index 0 is the mover, 1 the opponent.
#[derive(Clone, Copy)]
pub struct MisereBoard<const WORDS: usize> {
    pub marks: [Bits<WORDS>; 2],
    pub free: Bits<WORDS>,
    /// The free cells where a mark makes no line.
    pub safe: [Bits<WORDS>; 2],
}

/// The lines of a board, by cell.
pub struct MisereLines<const WORDS: usize> {
    board: Board,
    pub all: Vec<Bits<WORDS>>,
    through: Vec<Vec<u16>>,
}

impl<const WORDS: usize> MisereLines<WORDS> {
    pub fn new(board: Board) -> Self {
        let cells = |line: Line| line.cells().map(|cell| board.index(cell)).collect();
        let lines: Vec<Bits<WORDS>> = board.lines().map(cells).collect();
        let mut through = vec![Vec::new(); board.area()];
        for (line, cells) in (0..).zip(&lines) {
            for cell in cells.iter() {
                through[cell].push(line);
            }
        }
        Self { board, all: lines, through }
    }

    pub fn start(&self, position: &Position) -> MisereBoard<WORDS> {
        let sides = [position.to_move(), !position.to_move()];
        let marks = sides.map(|mark| position.bits(mark));
        let free = (0..self.board.area()).collect::<Bits<WORDS>>() - marks[0] - marks[1];
        let safe = |mark: Mark| {
            free.iter().filter(|&at| !position.makes_line(mark, self.board.cell(at))).collect()
        };
        MisereBoard { marks, free, safe: sides.map(safe) }
    }

    /// The node after a safe move, from the other side.
    pub fn play(&self, node: &MisereBoard<WORDS>, cell: usize) -> MisereBoard<WORDS> {
        let own = node.marks[0].with(cell);
        let mut safe = node.safe[0].without(cell);
        for line in self.lines_through(cell) {
            let missing = line - own;
            if missing.iter().nth(1).is_none() {
                safe = safe - missing;
            }
        }
        MisereBoard {
            marks: [node.marks[1], own],
            free: node.free.without(cell),
            safe: [node.safe[1].without(cell), safe],
        }
    }

    /// The mover's safe cells, best first: those that the opponent could use too, and that add
    /// least to the mover's own lines.
    pub fn moves(&self, node: &MisereBoard<WORDS>) -> Vec<usize> {
        let mut moves: Vec<_> =
            node.safe[0].iter().map(|cell| (self.cost(node, cell), cell)).collect();
        moves.sort_unstable();
        moves.into_iter().map(|(_, cell)| cell).collect()
    }

    fn cost(&self, node: &MisereBoard<WORDS>, cell: usize) -> i32 {
        let mut cost = if node.safe[1].contains(cell) { 0 } else { SAFE_CELL };
        for line in self.lines_through(cell) {
            // A line two marks from done costs a safe cell, and a quarter as much for each mark more.
            let pressure =
                || SAFE_CELL >> (2 * (line & node.free).count().saturating_sub(2)).min(8);
            match node.marks.map(|marks| (marks & line).is_empty()) {
                [_, true] => cost += pressure(),
                // Spoiling the opponent's line does the opponent a favour.
                [true, false] => cost += pressure() / 4,
                [false, false] => {}
            }
        }
        cost
    }

    fn lines_through(&self, cell: usize) -> impl Iterator<Item = Bits<WORDS>> {
        self.through[cell].iter().map(|&line| self.all[usize::from(line)])
    }
}
