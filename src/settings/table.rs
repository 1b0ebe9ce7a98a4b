//! Every setting, declared once. The file, the flags and the settings screen all follow from this.

use std::num::NonZero;
use std::time::Duration;

use strum::{IntoStaticStr, VariantArray};

use super::games::GameTables;
use super::kind::{Addresses, Boards, Clocks, Kind, Names, Seconds, Switch, Threads, Words};
use super::{Address, Allowed, Keymap, Name, Step, Value};
use super::{FirstRow, GlyphSet, Language, Opening, Opponent, PlainBoard, PlayAs, ThemeName};
use crate::ai::Difficulty;
use crate::game::{Board, Rule, TimeControl};

/// Makes [`Settings`], with a typed field for each entry, and [`Field`], which names one at run
/// time. As in clap, an entry's doc comment is the help of its flag.
macro_rules! settings {
    ($(
        #[doc = $help:literal]
        $variant:ident => $name:ident: $type:ty = $default:expr, $kind:expr;
    )+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $(#[doc = $help] pub $name: $type,)+
            pub games: GameTables,
            pub keys: Keymap,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default,)+ games: GameTables::new(), keys: Keymap::default() }
            }
        }

        impl Settings {
            pub fn get(&self, field: Field) -> Value {
                match field {
                    $(Field::$variant => $kind.write(self.$name),)+
                }
            }

            /// Returns `None`, and changes nothing, if the text is not one of [`Field::allowed`].
            pub fn set(&mut self, field: Field, text: &str) -> Option<()> {
                match field {
                    $(Field::$variant => self.$name = $kind.read_as_typed(text)?,)+
                }
                Some(())
            }

            /// Moves to the neighbouring value, whether or not it suits the board.
            pub(super) fn cycle(&mut self, field: Field, step: Step) {
                match field {
                    $(Field::$variant => self.$name = $kind.cycle(self.$name, step),)+
                }
            }
        }

        /// The name of a setting. Its word is its key in the file.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
        #[strum(serialize_all = "snake_case")]
        pub enum Field {
            $($variant,)+
        }

        impl Field {
            pub fn help(self) -> &'static str {
                match self {
                    $(Self::$variant => $help.trim(),)+
                }
            }

            pub fn allowed(self) -> Allowed {
                match self {
                    $(Self::$variant => Kind::<$type>::allowed(&$kind),)+
                }
            }
        }
    };
}

// Plain mode numbers the settings in this order, so a new one goes at the end.
settings! {
    /// How well the computer plays
    Difficulty => difficulty: Difficulty = Difficulty::Heuristic, Words;

    /// Who Play starts a game against
    Opponent => opponent: Opponent = Opponent::Computer, Words;

    /// Your mark against the computer; X moves first
    PlayAs => play_as: PlayAs = PlayAs::X, Words;

    /// classic, gomoku, ultimate, or COLSxROWSxK as in 6x6x4
    Board => board: Board = Board::CLASSIC, Boards;

    /// What a line does
    Rule => rule: Rule = Rule::Normal, Words;

    /// The most time that the perfect player takes for a move
    ThinkTime => think_time: Duration = Duration::from_secs(1),
        Seconds { least: 0.01, most: 3600.0, stops: &[0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0] };

    /// The least time before the computer's mark appears
    MoveDelay => move_delay: Duration = Duration::from_millis(300),
        Seconds { least: 0.0, most: 60.0, stops: &[0.0, 0.1, 0.3, 0.5, 1.0, 2.0] };

    /// Play with the mouse, or leave it to the terminal
    Mouse => mouse: bool = true, Switch;

    /// Put 7, not 1, at the top left
    Numpad => numpad: bool = false, Switch;

    /// The language of the screens
    Language => language: Language = Language::Auto, Words;

    /// The colours
    Theme => theme: ThemeName = ThemeName::Auto, Words;

    /// The characters to draw with
    Glyphs => glyphs: GlyphSet = GlyphSet::Auto, Words;

    /// Where row 1 is drawn
    FirstRow => first_row: FirstRow = FirstRow::Auto, Words;

    /// Draw marks and the winning line in motion
    Animation => animation: bool = true, Switch;

    /// Say what the last move threatens, beyond 3x3
    Warnings => warnings: bool = true, Switch;

    /// Whether plain mode draws the board unasked
    PlainBoard => plain_board: PlainBoard = PlainBoard::Auto, Words;

    /// How a game of gomoku starts
    Opening => opening: Opening = Opening::Free, Words;

    /// How many threads think, or auto for one for each core
    Threads => threads: Option<NonZero<usize>> = None, Threads;

    /// Your name, for the score and the record
    Name => name: Name = Name::default(), Names;

    /// The other player's name, when two share the keyboard
    SecondName => second_name: Name = Name::default(), Names;

    /// off, or M+S: minutes for each side, and seconds added after each move
    Clock => clock: Option<TimeControl> = None, Clocks;

    /// Where two players on different networks meet
    Relay => relay: Address = Address::public_relay(), Addresses;
}

impl Field {
    /// Whether a game under way keeps the value that it began with.
    pub fn waits_for_next_game(self) -> bool {
        matches!(
            self,
            Self::Opponent | Self::PlayAs | Self::Board | Self::Rule | Self::Opening | Self::Clock
        )
    }
}
