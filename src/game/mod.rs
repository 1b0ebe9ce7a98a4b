//! The rules: marks, cells, boards, positions and their notation.
//!
//! ```
//! use inarow::game::{Board, Mark, Outcome, Position, Rule};
//!
//! let mut position = Position::new(Board::CLASSIC, Rule::Normal);
//! for cell in ["a1", "a2", "b1", "b2", "c1"] {
//!     position = position.play(cell.parse()?)?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Won(Mark::X)));
//! assert_eq!(position.to_string(), "XXX/OO./...");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod blocks;
mod board;
mod cell;
mod mark;
mod move_list;
mod notation;
mod outcome;
mod position;
mod record;
pub(crate) mod renju;
mod rule;
mod symmetry;
mod time_control;
mod typed;
pub(crate) mod ultimate;
mod variant;

pub use board::{Board, BoardError};
pub use cell::{Cell, CellError};
pub use mark::Mark;
pub use notation::PositionError;
pub use outcome::Outcome;
pub use position::{IllegalMove, Position};
pub use rule::Rule;

pub(crate) use bits::{Bits, WORDS_FOR_ANY_BOARD};
pub(crate) use blocks::{BlockState, Destination};
pub(crate) use board::{DIRECTIONS, Keypad, Line};
pub(crate) use mark::ByMark;
pub(crate) use move_list::cells as listed_cells;
pub(crate) use outcome::{Ending, Fate};
pub(crate) use record::{Game, Move};
pub(crate) use renju::Foul;
pub(crate) use symmetry::Symmetry;
pub(crate) use time_control::TimeControl;
pub(crate) use typed::{MoveError, fold, fold_char, typed_move};
pub(crate) use ultimate::Block;
pub(crate) use variant::{Kind, Overline, Variant};

#[cfg(test)]
mod tests;
