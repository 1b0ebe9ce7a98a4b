//! "Win in 4" and "find the only defence": making such positions, and judging a move in one.
//!
//! All of it is limited by nodes, so a seed gives the same puzzle on every machine.

mod defence;
mod fours;
mod judge;
mod make;
mod missed;
mod theme;
mod win;

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

pub(crate) use judge::{Aim, Judgement, judge};
pub(crate) use make::{lengths_found, make};
pub(crate) use missed::missed_win;
pub(crate) use theme::Theme;

use super::{Limit, coach};
use crate::game::{Cell, Game, Kind, Position, Variant};

/// In the winner's own moves.
pub(crate) const LENGTHS: RangeInclusive<u8> = 2..=12;
/// A longer win is one by continuous fours, and is compared only with others of its kind.
const LONGEST_BY_ANY_MEANS: u8 = 6;
/// Bytes for the tables. Their size can change what fits in a budget, so it is always the same.
const MEMORY: usize = 48 << 20;
/// More first moves than this never work in a puzzle that is made.
const MOST_SOLUTIONS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum PuzzleKind {
    /// The mover is proven to win in so many moves, and in no fewer.
    Win,
    /// The opponent threatens such a win, and every move but the solutions is proven to lose.
    Defend,
}

impl PuzzleKind {
    /// Those that are offered unasked. On a large board a longer threat nearly always has many
    /// defences, or none.
    pub fn lengths(self, variant: Variant) -> RangeInclusive<u8> {
        let longest = match self {
            Self::Defend if is_large(variant) => 3,
            Self::Win if has_long_wins(variant) => *LENGTHS.end(),
            Self::Win | Self::Defend => LONGEST_BY_ANY_MEANS,
        };
        *LENGTHS.start()..=longest
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    /// The moves that led to it.
    pub game: Game,
    /// One solution: a win against the most stubborn defence, or the one move of a defence.
    pub line: Vec<Cell>,
    /// The first moves that work. A win that was missed in a game may have more.
    pub solutions: Vec<Cell>,
    /// What a defence has to stop.
    pub threat: Option<Threat>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Threat {
    /// A move that ignores it. No player may pass, and under some rules a pass would be a defence.
    pub careless: Cell,
    /// The opponent's fastest win after that move.
    pub line: Vec<Cell>,
}

impl Puzzle {
    /// A win of which one solution is known.
    pub fn win(game: Game, line: Vec<Cell>) -> Self {
        Self { game, solutions: vec![line[0]], line, threat: None }
    }

    pub fn kind(&self) -> PuzzleKind {
        if self.threat.is_some() { PuzzleKind::Defend } else { PuzzleKind::Win }
    }

    /// The length of the win that is to be found, or stopped.
    pub fn plies(&self) -> usize {
        self.threat.as_ref().map_or(&self.line, |threat| &threat.line).len()
    }

    /// The same in the winner's own moves.
    pub fn moves(&self) -> u8 {
        self.plies().div_ceil(2) as u8
    }

    pub fn is_by_fours(&self) -> bool {
        self.moves() > LONGEST_BY_ANY_MEANS
    }

    /// The theme of the win that `solution` plays out, or of the threat that it stops.
    pub fn theme(&self, solution: &[Cell]) -> Option<Theme> {
        let position = self.game.position();
        match &self.threat {
            Some(threat) => Theme::of(&position.play(threat.careless).ok()?, &threat.line),
            None => Theme::of(position, solution),
        }
    }
}

/// One move of a line, with the positions around it.
struct Ply {
    before: Position,
    cell: Cell,
    after: Position,
}

impl Ply {
    fn along(start: &Position, line: &[Cell]) -> Vec<Self> {
        let mut position = *start;
        let play = |&cell: &Cell| {
            let before = position;
            position = before.play(cell).ok()?;
            Some(Self { before, cell, after: position })
        };
        line.iter().map_while(play).collect()
    }

    /// Whether its player could win with the next move. In gomoku that is a four.
    fn threatens(&self) -> bool {
        !self.after.winning_cells(self.before.to_move()).is_empty()
    }
}

/// Whether the opponent could win at once, if the mover let it.
fn must_block(position: &Position) -> bool {
    !position.winning_cells(!position.to_move()).is_empty()
}

/// Whether lines win, on a board with too much room to be searched whole.
fn is_large(variant: Variant) -> bool {
    is_won_by_threats(variant) && !coach::is_mostly_proven(variant.board())
}

fn has_long_wins(variant: Variant) -> bool {
    is_won_by_threats(variant) && variant.board().has_stones()
}

fn is_won_by_threats(variant: Variant) -> bool {
    match variant.kind() {
        Kind::InARow | Kind::Renju => true,
        Kind::Misere | Kind::Ultimate => false,
    }
}

/// The plies of a win in so many moves. Under the misère rule the loser makes the last.
fn plies_for(position: &Position, moves: u8) -> u16 {
    let mover = position.to_move();
    2 * u16::from(moves) - u16::from(position.variant().winner(mover) == mover)
}

fn limit_of(nodes: u64, limit: &Limit) -> Limit {
    limit.only_the_flag().with_nodes(nodes).with_memory(MEMORY)
}

#[cfg(test)]
mod tests;
