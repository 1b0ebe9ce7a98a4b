//! The options that each game remembers for itself, in a `[games.NAME]` table.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::kind::{Clocks, Kind};
use super::{Field, Opening, PlayAs, Settings, Step, Value};
use crate::ai::Difficulty;
use crate::game::{Board, Mark, Overline, Rule, TimeControl, Variant};
use crate::keyword::Keyword;

/// A setting that a game may have its own value for.
// Plain mode numbers the options in this order, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum GameOption {
    Level,
    Side,
    Rule,
    Opening,
    Clock,
}

/// A value for one [`GameOption`]. It is read and written as the option's setting is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OptionValue {
    Level(Difficulty),
    Side(PlayAs),
    Rule(Rule),
    Opening(Opening),
    Clock(Option<TimeControl>),
}

/// What each game has chosen for itself.
pub type GameTables = BTreeMap<(Board, GameOption), OptionValue>;

/// The options in force for one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameOptions {
    pub variant: Variant,
    pub level: Difficulty,
    pub play_as: PlayAs,
    pub opening: Opening,
    pub clock: Option<TimeControl>,
}

impl GameOption {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Those that a menu shows. Only players of gomoku need to hear of openings.
    pub fn listed_for(board: Board) -> impl Iterator<Item = Self> {
        Self::ALL
            .iter()
            .copied()
            .filter(move |&option| option != Self::Opening || board.has_stones())
    }

    /// The setting that holds for every game without a value of its own.
    pub fn field(self) -> Field {
        match self {
            Self::Level => Field::Difficulty,
            Self::Side => Field::PlayAs,
            Self::Rule => Field::Rule,
            Self::Opening => Field::Opening,
            Self::Clock => Field::Clock,
        }
    }

    pub fn of(field: Field) -> Option<Self> {
        Self::ALL.iter().copied().find(|option| option.field() == field)
    }

    /// The values that a menu steps through, in order.
    fn stops(self) -> Vec<OptionValue> {
        fn each<T: Keyword>(value: fn(T) -> OptionValue) -> Vec<OptionValue> {
            T::ALL.iter().copied().map(value).collect()
        }
        match self {
            Self::Level => each(OptionValue::Level),
            Self::Side => each(OptionValue::Side),
            Self::Rule => each(OptionValue::Rule),
            Self::Opening => each(OptionValue::Opening),
            Self::Clock => Clocks::USUAL.map(OptionValue::Clock).into(),
        }
    }

    /// Whether this game leaves no choice.
    pub fn is_fixed(self, variant: Variant) -> bool {
        self.stops().iter().filter(|value| value.is_offered(variant)).count() < 2
    }

    /// The value that `text` spells, if this option's setting takes it.
    pub fn read(self, text: &str) -> Option<OptionValue> {
        let mut settings = Settings::default();
        settings.set(self.field(), text)?;
        Some(match self {
            Self::Level => OptionValue::Level(settings.difficulty),
            Self::Side => OptionValue::Side(settings.play_as),
            Self::Rule => OptionValue::Rule(settings.rule),
            Self::Opening => OptionValue::Opening(settings.opening),
            Self::Clock => OptionValue::Clock(settings.clock),
        })
    }
}

impl OptionValue {
    pub fn option(self) -> GameOption {
        match self {
            Self::Level(_) => GameOption::Level,
            Self::Side(_) => GameOption::Side,
            Self::Rule(_) => GameOption::Rule,
            Self::Opening(_) => GameOption::Opening,
            Self::Clock(_) => GameOption::Clock,
        }
    }

    /// Whether the screens offer it in this game.
    pub fn is_offered(self, variant: Variant) -> bool {
        match self {
            Self::Level(level) => Difficulty::offered_on(variant.board()).contains(&level),
            Self::Side(_) | Self::Clock(_) => true,
            Self::Rule(rule) => makes_a_difference(rule, variant.board()),
            Self::Opening(opening) => opening.fits(variant),
        }
    }

    /// As the file holds it.
    pub(super) fn written(self) -> Value {
        let mut settings = Settings::default();
        settings.put(self);
        settings.get(self.option().field())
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

    pub fn value(self, option: GameOption) -> OptionValue {
        match option {
            GameOption::Level => OptionValue::Level(self.level),
            GameOption::Side => OptionValue::Side(self.play_as),
            GameOption::Rule => OptionValue::Rule(self.variant.rule()),
            GameOption::Opening => OptionValue::Opening(self.opening),
            GameOption::Clock => OptionValue::Clock(self.clock),
        }
    }

    /// The value that is offered next, wrapping round at the ends.
    pub fn value_beside(self, option: GameOption, step: Step) -> OptionValue {
        // A clock that was typed lies between two stops.
        if option == GameOption::Clock {
            return OptionValue::Clock(Clocks.cycle(self.clock, step));
        }
        let current = self.value(option);
        let mut stops = option.stops();
        stops.retain(|&value| value == current || value.is_offered(self.variant));
        step.neighbour(&stops, current)
    }
}

impl Settings {
    /// Each comes from the game's table, or else from the top level. A rule or an opening that does
    /// not fit is ignored.
    pub fn options(&self, board: Board) -> GameOptions {
        let own = self.own_rule(board).and_then(|rule| Variant::new(board, rule));
        self.options_under(own.unwrap_or(Variant::or_normal(board, self.rule)))
    }

    /// For a game that keeps its rule, whichever is set for its board.
    pub fn options_under(&self, variant: Variant) -> GameOptions {
        let mut options = GameOptions {
            variant,
            level: self.difficulty,
            play_as: self.play_as,
            opening: self.opening,
            clock: self.clock,
        };
        for &option in GameOption::ALL {
            match self.games.get(&(variant.board(), option)).copied() {
                Some(OptionValue::Level(level)) => options.level = level,
                Some(OptionValue::Side(play_as)) => options.play_as = play_as,
                Some(OptionValue::Opening(opening)) => options.opening = opening,
                Some(OptionValue::Clock(clock)) => options.clock = clock,
                Some(OptionValue::Rule(_)) | None => {}
            }
        }
        if !options.opening.fits(variant) {
            options.opening = Opening::Free;
        }
        options
    }

    /// The options of the game that is picked.
    pub fn picked(&self) -> GameOptions {
        self.options(self.board)
    }

    pub fn variant(&self) -> Variant {
        self.picked().variant
    }

    /// Whether the picked game leaves this setting no choice.
    pub fn is_fixed(&self, field: Field) -> bool {
        GameOption::of(field).is_some_and(|option| option.is_fixed(self.variant()))
    }

    /// The rule for a game file that states none. Its board need not be the picked one.
    pub fn usual_rule(&self) -> Rule {
        self.own_rule(self.board).unwrap_or(self.rule)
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

    /// Gives one game a value of its own.
    pub fn set_own(&mut self, board: Board, value: OptionValue) {
        self.games.insert((board, value.option()), value);
    }

    /// Sets the top-level value, which holds for every game without one of its own.
    pub(super) fn put(&mut self, value: OptionValue) {
        match value {
            OptionValue::Level(level) => self.difficulty = level,
            OptionValue::Side(play_as) => self.play_as = play_as,
            OptionValue::Rule(rule) => self.rule = rule,
            OptionValue::Opening(opening) => self.opening = opening,
            OptionValue::Clock(clock) => self.clock = clock,
        }
    }

    fn own_rule(&self, board: Board) -> Option<Rule> {
        match self.games.get(&(board, GameOption::Rule)) {
            Some(&OptionValue::Rule(rule)) => Some(rule),
            _ => None,
        }
    }
}
