//! Proves wins on boards too large to search whole. A "no" from it proves nothing.
//!
//! The attacker first tries fours alone. Then two searches take turns: the moves that the policy
//! finds likely within a depth that grows, and threats by proof numbers.
//! The defender gets every move, but most cost nothing: the search lets it pass, and the win that
//! follows answers every defence outside its relevance zone too.

mod fours;
mod search;
mod zone;

use super::table::Table;
use crate::ai::boards::patterns::PatternBoard;
use crate::ai::model::lines::{Depth, Evaluator, Network};
use crate::ai::schedule::threats as schedule;
use crate::ai::{Budget, Spent};
use crate::game::{Cell, Mark, Position};
use fours::Fours;
use search::{Search, Style, ThreatTables, Tree};

/// Beyond what any budget reaches, unless a position is so forced that depth makes no difference.
const DEEPEST: Depth = Depth::bits(100);

#[derive(Clone, Copy, Debug)]
pub struct ThreatWin {
    pub winner: Mark,
    /// The winning move, or for the loser the defence that lasts longest.
    pub first: Cell,
    /// The most that it takes. A shorter win may exist.
    pub plies: u16,
}

pub struct ThreatProver {
    board: PatternBoard,
    evaluator: Evaluator,
    tables: ThreatTables,
    tree: Tree,
}

impl ThreatProver {
    pub fn new(position: &Position, memory: usize) -> Self {
        let tables = ThreatTables {
            wins: Table::new(memory / 2),
            failures: Table::new(memory / 8),
            fours: Fours::new(memory / 8),
        };
        let board = PatternBoard::new(position);
        Self {
            evaluator: Evaluator::new(Network::built_in(&board), &board),
            board,
            tables,
            tree: Tree::new(memory / 4),
        }
    }

    /// A win for one of `attackers`. They deepen in step, so a hopeless one costs little.
    pub fn find_win(
        &mut self,
        position: &Position,
        attackers: &[Mark],
        budget: &mut Budget,
    ) -> Result<Option<ThreatWin>, Spent> {
        self.board.set_position(position);
        let by_fours = budget.share(schedule::SHARE_FOR_FOURS, |budget| {
            self.try_each(position, attackers, Style::Fours, Depth::ZERO, budget)
        });
        if let Ok(Some(win)) = by_fours {
            return Ok(Some(win));
        }
        let began = budget.nodes();
        for depth in search::depths_up_to(DEEPEST) {
            let round_began = budget.nodes();
            if let Some(win) = self.try_each(position, attackers, Style::Likely, depth, budget)? {
                return Ok(Some(win));
            }
            let nodes =
                schedule::nodes_for_forcing(budget.nodes() - round_began, budget.nodes() - began);
            if let Some(Some(win)) =
                budget.slice(nodes, |budget| self.force(position, attackers, budget))?
            {
                return Ok(Some(win));
            }
        }
        let win = self.force(position, attackers, budget)?;
        // Fours that ran out of their share must get another turn.
        win.map_or(by_fours, |win| Ok(Some(win)))
    }

    /// The mover's fewest fours that win, in order, if those are no more than `most`. The mover
    /// must have no line to complete.
    pub fn fewest_fours(
        &mut self,
        position: &Position,
        most: u8,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Cell>>, Spent> {
        self.board.set_position(position);
        let line = self.tables.fours.shortest(most, &mut self.board, budget)?;
        Ok(line.map(|line| line.into_iter().rev().map(|four| self.board.cell(four)).collect()))
    }

    /// With no network to doubt it, a hopeless attack costs as much as any, so only the first attacker gets this.
    fn force(
        &mut self,
        position: &Position,
        attackers: &[Mark],
        budget: &mut Budget,
    ) -> Result<Option<ThreatWin>, Spent> {
        let Self { board, evaluator, tables, tree } = self;
        let Some(&winner) = attackers.first() else { return Ok(None) };
        let mut search = Search::new(
            board,
            evaluator,
            position.variant(),
            (winner, Style::Likely),
            tables,
            budget,
        );
        let win = search.solve_by_proof_numbers(tree)?;
        Ok(win.map(|win| ThreatWin { winner, first: board.cell(win.first), plies: win.plies }))
    }

    fn try_each(
        &mut self,
        position: &Position,
        attackers: &[Mark],
        style: Style,
        depth: Depth,
        budget: &mut Budget,
    ) -> Result<Option<ThreatWin>, Spent> {
        let Self { board, evaluator, tables, .. } = self;
        for &winner in attackers {
            let mut search =
                Search::new(board, evaluator, position.variant(), (winner, style), tables, budget);
            if let Some(win) = search.solve(depth, None)? {
                return Ok(Some(ThreatWin {
                    winner,
                    first: board.cell(win.first),
                    plies: win.plies,
                }));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests;
