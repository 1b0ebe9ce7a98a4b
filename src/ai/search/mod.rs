//! Searches that estimate, one for each kind of game. They prove nothing, whatever they see.

mod alpha_beta;
mod mcts;
mod misere;

use super::boards::patterns::PatternBoard;
use super::model::{lines, ultimate};
use super::parameters::Parameters;
use super::{Budget, Chance};
use crate::game::{Cell, Kind, Position};

/// What a search thinks of one move.
#[derive(Clone, Debug)]
pub struct Estimate {
    /// The move, and the play that is expected to follow.
    pub line: Vec<Cell>,
    /// `None` where the moves have only been put in order so far.
    pub chance: Option<Chance>,
    /// The search saw the game to its end, so a proof may be near.
    pub is_decisive: bool,
    /// How far the search has come, by its own measure: rounds, or the plies of its longest line.
    pub depth: u16,
}

/// What a search is asked for.
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    /// So many best moves.
    pub count: usize,
    /// Their chances matter too, so even a forced move is worth the whole budget.
    pub chances: bool,
}

/// Takes the best moves so far, best first. Each call replaces the one before.
pub type Report<'a> = &'a mut dyn FnMut(Vec<Estimate>);

/// What the searches keep from one position to the next. All must be of one kind of game.
#[derive(Default)]
pub struct Estimator {
    table: alpha_beta::HashTable,
    /// One for each thread.
    boards: Vec<PatternBoard>,
    /// Networks to use in place of the built-in ones.
    pub lines: Option<lines::Networks>,
    pub ultimate: Option<&'static ultimate::Network>,
    pub parameters: Parameters,
}

impl Estimator {
    /// Looks for the best moves of an unfinished position. It leaves out moves that
    /// plainly lose, and with too small a budget it reports none.
    pub fn search(
        &mut self,
        position: &Position,
        wanted: Wanted,
        budget: &mut Budget,
        report: Report,
    ) {
        match position.variant().kind() {
            Kind::InARow | Kind::Renju => {
                let Self { table, boards, lines, parameters, .. } = self;
                table.make_room(budget.limit());
                boards.resize_with(budget.limit().threads_for_one_search(), || {
                    PatternBoard::new(position)
                });
                boards.iter_mut().for_each(|board| board.set_position(position));
                let networks = lines.unwrap_or_else(|| lines::Network::built_in(&boards[0]));
                alpha_beta::search((networks, parameters), boards, table, wanted, budget, report);
            }
            Kind::Misere => misere::search(position, wanted, budget, report),
            Kind::Ultimate => {
                if let Some(game) = position.ultimate() {
                    let network = self.ultimate.unwrap_or_else(ultimate::Network::built_in);
                    mcts::search(network, self.parameters.mcts, game, wanted, budget, report);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
