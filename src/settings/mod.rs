//! The player's settings as values and as TOML text. Nothing here touches the disk.

mod address;
mod document;
mod edit;
mod environment;
mod games;
mod key;
mod keymap;
mod kind;
mod name;
mod presets;
mod problem;
mod step;
mod table;

use strum::{IntoStaticStr, VariantArray};

pub use address::Address;
pub use document::{language_in, parse, render};
pub use edit::{Edit, edit};
pub use environment::{Colours, Environment};
pub use games::{GameOption, GameOptions, OptionValue};
pub use key::{Key, NAMED_KEYS};
pub use keymap::{Command, Keymap};
pub use kind::{Allowed, Value};
pub use name::Name;
pub use presets::{Card, Dimension, Preset};
pub use problem::{Fault, FileError, Problem, UnknownKey};
pub use step::Step;
pub use table::{Field, Settings};

use crate::ai::opening::has_openings;
use crate::game::{Board, Cell, Variant};

impl Settings {
    /// Moves to the next value that the settings screen offers for the picked game.
    pub fn step(&mut self, field: Field, step: Step) {
        match GameOption::of(field) {
            Some(option) => {
                self.put(self.picked().value_beside(option, step));
                self.games.remove(&(self.board, option));
            }
            None => self.cycle(field, step),
        }
    }

    /// The cell of a 3x3 grid that a digit from 1 to 9 plays. Digits follow the picture, so the
    /// key at the top left plays the cell that is drawn there.
    pub fn keypad_cell(&self, digit: u8) -> Cell {
        let col = (digit - 1) % 3;
        let key_row = (digit - 1) / 3;
        let from_top = if self.numpad { 2 - key_row } else { key_row };
        Cell::new(col, self.first_row.counted_from_top(from_top, Board::CLASSIC))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Opponent {
    Computer,
    Human,
}

impl Opponent {
    pub fn other(self) -> Self {
        match self {
            Self::Computer => Self::Human,
            Self::Human => Self::Computer,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum PlayAs {
    X,
    O,
    Alternate,
    /// The computer plays both sides.
    Watch,
}

/// How a game of gomoku starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Opening {
    Free,
    Balanced,
    Swap2,
}

impl Opening {
    pub(crate) fn fits(self, variant: Variant) -> bool {
        self == Self::Free || has_openings(variant)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Language {
    Auto,
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "zh")]
    Chinese,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ThemeName {
    Auto,
    Dark,
    Light,
    HighContrast,
    ColorBlind,
    Mono,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum GlyphSet {
    Auto,
    Unicode,
    Ascii,
}

/// When plain mode draws the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum PlainBoard {
    Auto,
    On,
    Off,
}

/// Where row 1 is drawn. It turns the picture over, and changes no cell's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum FirstRow {
    /// At the bottom of a board with stones, as in gomoku books, and at the top of any other.
    Auto,
    Top,
    Bottom,
}

impl FirstRow {
    pub fn is_at_bottom(self, board: Board) -> bool {
        match self {
            Self::Auto => board.has_stones(),
            Self::Top => false,
            Self::Bottom => true,
        }
    }

    /// How far from the top a row is drawn. It is its own inverse, so it also gives the row that
    /// is drawn at a place.
    pub fn counted_from_top(self, row: u8, board: Board) -> u8 {
        if self.is_at_bottom(board) { board.rows() - 1 - row } else { row }
    }
}

#[cfg(test)]
mod tests;
