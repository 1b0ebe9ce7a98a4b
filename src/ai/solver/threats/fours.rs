//! Victory by continuous fours. Every four is tried, and no network has a say.
//!
//! Under Renju the same fours in another order may make or lift a foul, so nothing is left out but
//! positions that have been seen.

use itertools::iproduct;

use crate::ai::boards::patterns::{PatternBoard, Square, Squares, Threat};
use crate::ai::solver::table::Table;
use crate::ai::{Budget, Spent};

/// The likeliest to win come first.
const KINDS: [Threat; 4] = [Threat::Fork, Threat::FourThree, Threat::BuildingFour, Threat::Four];
const ANY_NUMBER: u8 = u8::MAX;

/// The mover's fours, last first.
pub type Line = Vec<Square>;

pub struct Fours {
    /// With how many fours a position is known not to be won. A collision can only hide a win.
    failures: Table<u64, u8>,
}

impl Fours {
    pub fn new(memory: usize) -> Self {
        Self { failures: Table::new(memory) }
    }

    /// The mover must have no line to complete.
    pub fn find(
        &mut self,
        board: &mut PatternBoard,
        budget: &mut Budget,
    ) -> Result<Option<Line>, Spent> {
        self.within(ANY_NUMBER, Squares::EMPTY, board, budget)
    }

    /// The line with the fewest fours, if those are no more than `most`.
    pub fn shortest(
        &mut self,
        mut most: u8,
        board: &mut PatternBoard,
        budget: &mut Budget,
    ) -> Result<Option<Line>, Spent> {
        let mut shortest = None;
        while let Some(line) = self.within(most, Squares::EMPTY, board, budget)? {
            most = line.len() as u8 - 1;
            shortest = Some(line);
        }
        Ok(shortest)
    }

    /// The shortest line that turns up within so many nodes.
    pub fn shorten(
        &mut self,
        mut line: Line,
        nodes: u64,
        board: &mut PatternBoard,
        budget: &mut Budget,
    ) -> Line {
        _ = budget.slice(nodes, |budget| {
            while let Some(shorter) =
                self.within(line.len() as u8 - 1, Squares::EMPTY, board, budget)?
            {
                line = shorter;
            }
            Ok(())
        });
        line
    }

    /// `earlier` are the fours that there were a move ago. They come last, since a win is a chain in
    /// which each four makes the next, and fours that have nothing to do with it multiply the work.
    fn within(
        &mut self,
        most: u8,
        earlier: Squares,
        board: &mut PatternBoard,
        budget: &mut Budget,
    ) -> Result<Option<Line>, Spent> {
        let me = board.mover();
        let key = board.short_key();
        if most == 0 || !board.can_make(me, Threat::Four) || self.failures.get(&key) >= Some(&most)
        {
            return Ok(None);
        }
        // A block may itself be a four, and then the next four must lie on its block.
        let open = match board.count(!me, Threat::Five) {
            0 => Squares::ALL,
            1 => board.squares(!me, Threat::Five),
            _ => return Ok(None),
        };
        let rest = if most == ANY_NUMBER { most } else { most - 1 };
        let nodes_before = budget.nodes();
        let by_kind = KINDS.map(|kind| board.squares(me, kind));
        let all = by_kind.into_iter().fold(Squares::EMPTY, |all, some| all | some);
        for (age, some) in iproduct!([open - earlier, open & earlier], by_kind) {
            for four in (some & age).iter() {
                budget.spend()?;
                board.play(four);
                let found = self.after_a_four(rest, all, board, budget);
                board.undo();
                if let Some(mut line) = found? {
                    line.push(four);
                    return Ok(Some(line));
                }
            }
        }
        *self.failures.entry(key, budget.nodes() - nodes_before, most) = most;
        Ok(None)
    }

    fn after_a_four(
        &mut self,
        most: u8,
        earlier: Squares,
        board: &mut PatternBoard,
        budget: &mut Budget,
    ) -> Result<Option<Line>, Spent> {
        let Some(block) = board.forced_block() else { return Ok(None) };
        if board.is_foul(block) {
            return Ok(Some(Line::new()));
        }
        board.play(block);
        let found = match board.count(board.mover(), Threat::Five) {
            0 => self.within(most, earlier, board, budget),
            _ => Ok(Some(Line::new())),
        };
        board.undo();
        found
    }
}
