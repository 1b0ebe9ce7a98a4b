//! The misère rule as a race not to run out of safe cells, and a search that estimates it.

use std::cmp::Reverse;

use super::{Budget, Spent};
use crate::game::{Bits, Board, Cell, Mark, Position};

/// A position from the mover's side: index 0 is the mover, 1 the opponent.
#[derive(Clone, Copy)]
pub(super) struct Race<const WORDS: usize> {
    pub marks: [Bits<WORDS>; 2],
    pub free: Bits<WORDS>,
    /// The free cells where a mark makes no line.
    pub safe: [Bits<WORDS>; 2],
}

/// The lines of a board, by cell.
pub(super) struct Track<const WORDS: usize> {
    board: Board,
    pub lines: Vec<Bits<WORDS>>,
    through: Vec<Vec<u16>>,
}

impl<const WORDS: usize> Track<WORDS> {
    pub fn new(board: Board) -> Self {
        let cells = |line: crate::game::Line| line.cells().map(|cell| board.index(cell)).collect();
        let lines: Vec<Bits<WORDS>> = board.lines().map(cells).collect();
        let mut through = vec![Vec::new(); board.area()];
        for (line, cells) in (0..).zip(&lines) {
            cells.iter().for_each(|cell| through[cell].push(line));
        }
        Self { board, lines, through }
    }

    pub fn start(&self, position: &Position) -> Race<WORDS> {
        let sides = [position.to_move(), !position.to_move()];
        let marks = sides.map(|mark| position.bits(mark));
        let free = (0..self.board.area()).collect::<Bits<WORDS>>() - marks[0] - marks[1];
        let safe = |mark: Mark| {
            free.iter().filter(|&at| !position.makes_line(mark, self.board.cell(at))).collect()
        };
        Race { marks, free, safe: sides.map(safe) }
    }

    /// The race after a safe move, from the other side.
    pub fn play(&self, race: &Race<WORDS>, cell: usize) -> Race<WORDS> {
        let own = race.marks[0].with(cell);
        let mut safe = race.safe[0].without(cell);
        for line in self.lines_through(cell) {
            let missing = line - own;
            if missing.iter().nth(1).is_none() {
                safe = safe - missing;
            }
        }
        Race {
            marks: [race.marks[1], own],
            free: race.free.without(cell),
            safe: [race.safe[1].without(cell), safe],
        }
    }

    /// The mover's safe cells, best first: those that the opponent could use too, and that add
    /// least to the mover's own lines.
    pub fn moves(&self, race: &Race<WORDS>) -> Vec<usize> {
        let mut moves: Vec<_> =
            race.safe[0].iter().map(|cell| (self.cost(race, cell), cell)).collect();
        moves.sort_unstable();
        moves.into_iter().map(|(_, cell)| cell).collect()
    }

    fn cost(&self, race: &Race<WORDS>, cell: usize) -> i32 {
        let mut cost = if race.safe[1].contains(cell) { 0 } else { SAFE_CELL };
        for line in self.lines_through(cell) {
            let pressure =
                || SAFE_CELL >> (2 * (line & race.free).count().saturating_sub(2)).min(8);
            match race.marks.map(|marks| (marks & line).is_empty()) {
                [_, true] => cost += pressure(),
                [true, false] => cost += pressure() / 4,
                [false, false] => {}
            }
        }
        cost
    }

    fn lines_through(&self, cell: usize) -> impl Iterator<Item = Bits<WORDS>> {
        self.through[cell].iter().map(|&line| self.lines[usize::from(line)])
    }
}

const SAFE_CELL: i32 = 256;
const WIN: i32 = 1 << 24;
/// How many of the best-looking moves the search tries at each node.
const WIDTH: usize = 6;

/// The best move that a narrow, deepening search finds, and whether it sees a win.
pub(super) fn estimate(
    position: &Position,
    except: &[Cell],
    budget: &mut Budget,
) -> Option<(Cell, bool)> {
    let track = Track::<7>::new(position.board());
    let race = track.start(position);
    let allowed =
        track.moves(&race).into_iter().filter(|&at| !except.contains(&position.board().cell(at)));
    let mut scored: Vec<_> = allowed.take(WIDTH).map(|cell| (cell, 0)).collect();
    'deepening: for depth in (1..race.free.count() as i32).step_by(2) {
        let mut deeper = scored.clone();
        let mut alpha = -2 * WIN;
        for (cell, score) in &mut deeper {
            let Ok(reply) =
                search(&track, &track.play(&race, *cell), depth, (-2 * WIN, -alpha), budget)
            else {
                break 'deepening;
            };
            *score = -reply;
            alpha = alpha.max(*score);
        }
        deeper.sort_by_key(|&(_, score)| Reverse(score));
        scored = deeper;
    }
    scored.first().map(|&(cell, score)| (position.board().cell(cell), score >= WIN))
}

fn search(
    track: &Track<7>,
    race: &Race<7>,
    depth: i32,
    (mut alpha, beta): (i32, i32),
    budget: &mut Budget,
) -> Result<i32, Spent> {
    budget.spend()?;
    if race.safe[0].is_empty() {
        return Ok(if race.free.is_empty() { 0 } else { -WIN - depth });
    }
    if depth == 0 {
        return Ok(SAFE_CELL * (race.safe[0].count() as i32 - race.safe[1].count() as i32));
    }
    for cell in track.moves(race).into_iter().take(WIDTH) {
        alpha =
            alpha.max(-search(track, &track.play(race, cell), depth - 1, (-beta, -alpha), budget)?);
        if alpha >= beta {
            break;
        }
    }
    Ok(alpha)
}
