//! Each setting by name. The file, the flags and the settings screen all go through here.

use std::time::Duration;

use strum::{IntoStaticStr, VariantArray};

use super::{FirstRow, GlyphSet, Language, Opponent, PlayAs, Preset, Settings, ThemeName};
use crate::ai::Difficulty;
use crate::game::{Board, Rule, fold};
use crate::keyword::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Field {
    Difficulty,
    Opponent,
    PlayAs,
    Board,
    Rule,
    ThinkTime,
    MoveDelay,
    Mouse,
    Numpad,
    Language,
    Theme,
    Glyphs,
    FirstRow,
    Animation,
    Warnings,
}

/// A setting's value as TOML holds it.
pub type Value = toml_edit::Value;

/// The values that a setting takes.
#[derive(Clone, Debug, PartialEq)]
pub enum Allowed {
    Words(Vec<&'static str>),
    Seconds { least: f64, most: f64 },
    Board,
}

/// A direction through a list of values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
}

impl Step {
    /// The neighbour of `at` in a list that wraps round.
    pub fn around(self, at: usize, len: usize) -> usize {
        match self {
            Self::Back => (at + len - 1) % len,
            Self::Forward => (at + 1) % len,
        }
    }

    /// The next of some sorted stops, if there is one. `current` need not be one of them.
    pub fn next<T: Copy + PartialOrd>(self, stops: &[T], current: T) -> Option<T> {
        match self {
            Self::Back => stops.iter().copied().rfind(|&stop| stop < current),
            Self::Forward => stops.iter().copied().find(|&stop| stop > current),
        }
    }

    /// The same, wrapping round.
    fn among<T: Copy + PartialOrd>(self, stops: &[T], current: T) -> T {
        let far_end = if self == Self::Back { stops.last() } else { stops.first() };
        self.next(stops, current).or(far_end.copied()).unwrap_or(current)
    }

    fn turn<T: Keyword>(self, value: &mut T) {
        let at = T::ALL.iter().position(|other| other == value).unwrap_or(0);
        *value = T::ALL[self.around(at, T::ALL.len())];
    }

    fn turn_board(self, board: &mut Board) {
        let presets: Vec<Board> = Preset::ALL.iter().map(|preset| preset.board()).collect();
        *board = match presets.iter().position(|preset| preset == board) {
            Some(at) => presets[self.around(at, presets.len())],
            None => self.among(&presets, *board),
        };
    }

    fn turn_time(self, time: &mut Duration, stops_in_ms: &[u128]) {
        *time = Duration::from_millis(self.among(stops_in_ms, time.as_millis()) as u64);
    }
}

impl Field {
    pub fn allowed(self) -> Allowed {
        match self {
            Self::Difficulty => Allowed::Words(Difficulty::words()),
            Self::Opponent => Allowed::Words(Opponent::words()),
            Self::PlayAs => Allowed::Words(PlayAs::words()),
            Self::Board => Allowed::Board,
            Self::Rule => Allowed::Words(Rule::words()),
            Self::ThinkTime => Allowed::Seconds { least: 0.01, most: 3600.0 },
            Self::MoveDelay => Allowed::Seconds { least: 0.0, most: 60.0 },
            Self::Mouse | Self::Numpad | Self::Animation | Self::Warnings => {
                Allowed::Words(vec!["true", "false"])
            }
            Self::Language => Allowed::Words(Language::words()),
            Self::Theme => Allowed::Words(ThemeName::words()),
            Self::Glyphs => Allowed::Words(GlyphSet::words()),
            Self::FirstRow => Allowed::Words(FirstRow::words()),
        }
    }

    /// Whether a game under way keeps the value that it began with.
    pub fn waits_for_next_game(self) -> bool {
        matches!(self, Self::Opponent | Self::PlayAs | Self::Board | Self::Rule)
    }

    fn seconds(self, text: &str) -> Option<Duration> {
        let Allowed::Seconds { least, most } = self.allowed() else { return None };
        let seconds = text.parse().ok().filter(|seconds| (least..=most).contains(seconds))?;
        Duration::try_from_secs_f64(seconds).ok()
    }
}

impl Settings {
    pub fn get(&self, field: Field) -> Value {
        match field {
            Field::Difficulty => self.difficulty.word().into(),
            Field::Opponent => self.opponent.word().into(),
            Field::PlayAs => self.play_as.word().into(),
            Field::Board => self.board.to_string().into(),
            Field::Rule => self.rule.word().into(),
            Field::ThinkTime => self.think_time.as_secs_f64().into(),
            Field::MoveDelay => self.move_delay.as_secs_f64().into(),
            Field::Mouse => self.mouse.into(),
            Field::Numpad => self.numpad.into(),
            Field::Language => self.language.word().into(),
            Field::Theme => self.theme.word().into(),
            Field::Glyphs => self.glyphs.word().into(),
            Field::FirstRow => self.first_row.word().into(),
            Field::Animation => self.animation.into(),
            Field::Warnings => self.warnings.into(),
        }
    }

    /// Returns `None`, and changes nothing, if the text is not one of [`Field::allowed`].
    pub fn set(&mut self, field: Field, text: &str) -> Option<()> {
        let text = &fold(text);
        match field {
            Field::Difficulty => self.difficulty = Keyword::from_word(text)?,
            Field::Opponent => self.opponent = Keyword::from_word(text)?,
            Field::PlayAs => self.play_as = Keyword::from_word(text)?,
            Field::Board => self.board = text.parse().ok()?,
            Field::Rule => self.rule = Keyword::from_word(text)?,
            Field::ThinkTime => self.think_time = field.seconds(text)?,
            Field::MoveDelay => self.move_delay = field.seconds(text)?,
            Field::Mouse => self.mouse = text.parse().ok()?,
            Field::Numpad => self.numpad = text.parse().ok()?,
            Field::Language => self.language = Keyword::from_word(text)?,
            Field::Theme => self.theme = Keyword::from_word(text)?,
            Field::Glyphs => self.glyphs = Keyword::from_word(text)?,
            Field::FirstRow => self.first_row = Keyword::from_word(text)?,
            Field::Animation => self.animation = text.parse().ok()?,
            Field::Warnings => self.warnings = text.parse().ok()?,
        }
        Some(())
    }

    /// Moves to the next value that the settings screen offers.
    pub fn step(&mut self, field: Field, step: Step) {
        match field {
            Field::Difficulty => {
                self.difficulty = step.among(Difficulty::offered_on(self.board), self.difficulty)
            }
            Field::Opponent => step.turn(&mut self.opponent),
            Field::PlayAs => step.turn(&mut self.play_as),
            Field::Board => step.turn_board(&mut self.board),
            Field::Rule => step.turn(&mut self.rule),
            Field::ThinkTime => {
                step.turn_time(&mut self.think_time, &[100, 250, 500, 1000, 2000, 5000, 10_000])
            }
            Field::MoveDelay => {
                step.turn_time(&mut self.move_delay, &[0, 100, 300, 500, 1000, 2000])
            }
            Field::Mouse => self.mouse = !self.mouse,
            Field::Numpad => self.numpad = !self.numpad,
            Field::Language => step.turn(&mut self.language),
            Field::Theme => step.turn(&mut self.theme),
            Field::Glyphs => step.turn(&mut self.glyphs),
            Field::FirstRow => step.turn(&mut self.first_row),
            Field::Animation => self.animation = !self.animation,
            Field::Warnings => self.warnings = !self.warnings,
        }
    }
}
