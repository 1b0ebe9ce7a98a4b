//! The options that each game remembers for itself, in a `[games.NAME]` table.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::{Allowed, Field, Opening, PlayAs, Settings, Step};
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
    Opening,
}

/// What each game has chosen, as the word that the file holds.
pub type GameTables = BTreeMap<(Board, GameOption), &'static str>;

/// The options in force for one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameOptions {
    pub variant: Variant,
    pub level: Difficulty,
    pub play_as: PlayAs,
    pub opening: Opening,
}

impl GameOption {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Those that a menu shows. Only players of gomoku need to hear of openings.
    pub fn listed_for(board: Board) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |&it| it != Self::Opening || board.has_stones())
    }

    /// The setting that holds for every game without a value of its own.
    pub fn field(self) -> Field {
        match self {
            Self::Level => Field::Difficulty,
            Self::Side => Field::PlayAs,
            Self::Rule => Field::Rule,
            Self::Opening => Field::Opening,
        }
    }

    pub fn of(field: Field) -> Option<Self> {
        Self::ALL.iter().copied().find(|option| option.field() == field)
    }

    /// Each value in order, and whether the screens offer it in this game.
    fn choices(self, variant: Variant) -> Vec<(&'static str, bool)> {
        fn each<T: Keyword>(is_offered: impl Fn(T) -> bool) -> Vec<(&'static str, bool)> {
            T::ALL.iter().map(|&value| (value.word(), is_offered(value))).collect()
        }
        let board = variant.board();
        match self {
            Self::Level => each(|level| Difficulty::offered_on(board).contains(&level)),
            Self::Side => each(|_: PlayAs| true),
            Self::Rule => each(|rule| makes_a_difference(rule, board)),
            Self::Opening => each(|opening: Opening| opening.fits(variant)),
        }
    }

    /// Whether this game leaves no choice.
    pub fn is_fixed(self, variant: Variant) -> bool {
        self.choices(variant).iter().filter(|(_, is_offered)| *is_offered).count() < 2
    }

    pub fn offers(self, variant: Variant, word: &'static str) -> bool {
        self.choices(variant).contains(&(word, true))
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
            GameOption::Opening => self.opening.word(),
        }
    }

    /// The value that is offered next, wrapping round at the ends.
    pub fn word_beside(self, option: GameOption, step: Step) -> &'static str {
        let current = self.word(option);
        let choices = option.choices(self.variant).into_iter();
        let stops = choices.filter(|&(word, is_offered)| is_offered || word == current);
        step.neighbour(&stops.map(|(word, _)| word).collect::<Vec<_>>(), current)
    }
}

impl Settings {
    /// Each comes from the game's table, or else from the top level. A rule or an opening that does
    /// not fit is ignored.
    pub fn options(&self, board: Board) -> GameOptions {
        let own_rule = self.own(board, GameOption::Rule).and_then(|rule| Variant::new(board, rule));
        self.options_under(own_rule.unwrap_or(Variant::or_normal(board, self.rule)))
    }

    /// For a game that keeps its rule, whichever is set for its board.
    pub fn options_under(&self, variant: Variant) -> GameOptions {
        let board = variant.board();
        let opening = self.own(board, GameOption::Opening).unwrap_or(self.opening);
        GameOptions {
            variant,
            level: self.own(board, GameOption::Level).unwrap_or(self.difficulty),
            play_as: self.own(board, GameOption::Side).unwrap_or(self.play_as),
            opening: if opening.fits(variant) { opening } else { Opening::Free },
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

    fn own<T: Keyword>(&self, board: Board, option: GameOption) -> Option<T> {
        T::from_word(self.games.get(&(board, option))?)
    }
}
