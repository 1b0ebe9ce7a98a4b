//! The options that each game remembers for itself, in a `[games.NAME]` table.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::{Allowed, Field, PlayAs, Settings, Step};
use crate::ai::Difficulty;
use crate::game::{Board, Mark, Overline, Rule, Variant, fold};
use crate::keyword::Keyword;

/// A setting that a game may have its own value for.
// Plain mode numbers the options in this order, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum GameOption {
    Level,
    Side,
    Rule,
}

/// What each game has chosen, as the word that the file holds.
pub type GameTables = BTreeMap<(Board, GameOption), &'static str>;

/// The options in force for one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameOptions {
    pub variant: Variant,
    pub level: Difficulty,
    pub play_as: PlayAs,
}

impl GameOption {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The setting that holds for every game without a value of its own.
    pub fn field(self) -> Field {
        match self {
            Self::Level => Field::Difficulty,
            Self::Side => Field::PlayAs,
            Self::Rule => Field::Rule,
        }
    }

    pub fn of(field: Field) -> Option<Self> {
        Self::ALL.iter().copied().find(|option| option.field() == field)
    }

    /// Each value in order, and whether the screens offer it on this board.
    fn choices(self, board: Board) -> Vec<(&'static str, bool)> {
        fn each<T: Keyword>(is_offered: impl Fn(T) -> bool) -> Vec<(&'static str, bool)> {
            T::ALL.iter().map(|&value| (value.word(), is_offered(value))).collect()
        }
        match self {
            Self::Level => each(|level| Difficulty::offered_on(board).contains(&level)),
            Self::Side => each(|_: PlayAs| true),
            Self::Rule => each(|rule| makes_a_difference(rule, board)),
        }
    }

    /// Whether this board leaves no choice.
    pub fn is_fixed(self, board: Board) -> bool {
        self.choices(board).iter().filter(|(_, is_offered)| *is_offered).count() < 2
    }

    /// The word that `text` spells, if it is one of this option's.
    pub fn read(self, text: &str) -> Option<&'static str> {
        let Allowed::Words(words) = self.field().allowed() else { return None };
        words.into_iter().find(|&word| word == fold(text))
    }
}

/// Where no longer line fits, the exact rule is the normal one under another name.
fn makes_a_difference(rule: Rule, board: Board) -> bool {
    Variant::new(board, rule)
        .is_some_and(|variant| rule != Rule::Exact || variant.overline(Mark::X) == Overline::Void)
}

impl GameOptions {
    pub fn board(self) -> Board {
        self.variant.board()
    }

    pub fn word(self, option: GameOption) -> &'static str {
        match option {
            GameOption::Level => self.level.word(),
            GameOption::Side => self.play_as.word(),
            GameOption::Rule => self.variant.rule().word(),
        }
    }

    /// The value that is offered next, wrapping round at the ends.
    pub fn word_beside(self, option: GameOption, step: Step) -> &'static str {
        let current = self.word(option);
        let choices = option.choices(self.board()).into_iter();
        let stops = choices.filter(|&(word, is_offered)| is_offered || word == current);
        step.neighbour(&stops.map(|(word, _)| word).collect::<Vec<_>>(), current)
    }
}

impl Settings {
    /// Each comes from the game's table, or else from the top level. A rule that does not fit the
    /// board is ignored.
    pub fn options(&self, board: Board) -> GameOptions {
        let shared = self.shared_options(board);
        let own_rule = self.own(board, GameOption::Rule);
        GameOptions {
            variant: own_rule.and_then(|rule| Variant::new(board, rule)).unwrap_or(shared.variant),
            level: self.own(board, GameOption::Level).unwrap_or(shared.level),
            play_as: self.own(board, GameOption::Side).unwrap_or(shared.play_as),
        }
    }

    /// The options of the game that is picked.
    pub fn picked(&self) -> GameOptions {
        self.options(self.board)
    }

    pub fn variant(&self) -> Variant {
        self.picked().variant
    }

    /// The rule for a game file that states none. Its board need not be the picked one.
    pub fn usual_rule(&self) -> Rule {
        self.own(self.board, GameOption::Rule).unwrap_or(self.rule)
    }

    /// Sets a value as a flag does: it holds for every game, whatever their tables say.
    pub fn force(&mut self, field: Field, text: &str) -> Option<()> {
        self.set(field, text)?;
        self.games.retain(|(_, option), _| option.field() != field);
        Some(())
    }

    /// Sets a value as the settings screen does: the picked game gives up its own for it.
    pub fn share(&mut self, field: Field, text: &str) -> Option<()> {
        self.set(field, text)?;
        self.games.retain(|&(board, option), _| (board, option.field()) != (self.board, field));
        Some(())
    }

    fn shared_options(&self, board: Board) -> GameOptions {
        let variant = Variant::or_normal(board, self.rule);
        GameOptions { variant, level: self.difficulty, play_as: self.play_as }
    }

    fn own<T: Keyword>(&self, board: Board, option: GameOption) -> Option<T> {
        T::from_word(self.games.get(&(board, option))?)
    }
}
