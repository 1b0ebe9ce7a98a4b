//! The player's settings as values and as TOML text. Nothing here touches the disk.

mod document;
mod environment;
mod field;
mod key;
mod keys;
mod presets;
mod problem;

use std::time::Duration;

use strum::{IntoStaticStr, VariantArray};

pub use document::{edit, language_in, parse, render};
pub use environment::{Colours, Environment};
pub use field::{Allowed, Field, Step, Value};
pub use key::{Key, NAMED_KEYS};
pub use keys::{Command, Keymap};
pub use presets::{Card, Preset};
pub use problem::{Fault, FileError, Problem, UnknownKey};

use crate::ai::Difficulty;
use crate::game::{Board, Cell, Rule, Variant};

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub difficulty: Difficulty,
    pub opponent: Opponent,
    pub play_as: PlayAs,
    pub board: Board,
    pub rule: Rule,
    /// The most time that the perfect player takes for a move.
    pub think_time: Duration,
    /// The least time before the computer's mark appears.
    pub move_delay: Duration,
    pub mouse: bool,
    /// Whether 7, rather than 1, is top left.
    pub numpad: bool,
    pub language: Language,
    pub theme: ThemeName,
    pub glyphs: GlyphSet,
    pub first_row: FirstRow,
    pub animation: bool,
    pub warnings: bool,
    pub keys: Keymap,
}

impl Settings {
    /// The game that is picked. A stored rule that does not fit its board is ignored.
    pub fn variant(&self) -> Variant {
        Variant::or_normal(self.board, self.rule)
    }

    /// With the rule that the board is played under, which need not be the stored one.
    pub fn in_force(&self) -> Self {
        Self { rule: self.variant().rule(), ..self.clone() }
    }

    /// The cell of a 3x3 grid that a digit from 1 to 9 plays. Digits follow the picture, so the
    /// key at the top left plays the cell that is drawn there.
    pub fn keypad_cell(&self, digit: u8) -> Cell {
        let (col, key_row) = ((digit - 1) % 3, (digit - 1) / 3);
        let from_top = if self.numpad { 2 - key_row } else { key_row };
        Cell::new(col, self.first_row.counted_from_top(from_top, 3))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Heuristic,
            opponent: Opponent::Computer,
            play_as: PlayAs::X,
            board: Board::CLASSIC,
            rule: Rule::Normal,
            think_time: Duration::from_secs(1),
            move_delay: Duration::from_millis(300),
            mouse: true,
            numpad: false,
            language: Language::Auto,
            theme: ThemeName::Auto,
            glyphs: GlyphSet::Auto,
            first_row: FirstRow::Top,
            animation: true,
            warnings: true,
            keys: Keymap::default(),
        }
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

/// Where row 1 is drawn. It turns the picture over, and changes no cell's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum FirstRow {
    Top,
    Bottom,
}

impl FirstRow {
    /// How far from the top one of `rows` rows is drawn. It is its own inverse, so it also gives
    /// the row that is drawn at a place.
    pub fn counted_from_top(self, row: u8, rows: u8) -> u8 {
        match self {
            Self::Top => row,
            Self::Bottom => rows - 1 - row,
        }
    }
}

#[cfg(test)]
mod tests;
