//! The kinds of value that a setting can have: how each is read, written and stepped through.

use std::num::NonZero;
use std::time::Duration;

use super::{Address, Name, Preset, Step};
use crate::ai::Limit;
use crate::game::{Board, TimeControl, fold};
use crate::keyword::Keyword;

/// A setting's value as TOML holds it.
pub type Value = toml_edit::Value;

/// The values that a setting takes, for its flag and for error messages.
#[derive(Clone, Debug, PartialEq)]
pub enum Allowed {
    Words(Vec<&'static str>),
    Switch,
    Seconds { least: f64, most: f64 },
    Board,
    Threads { most: usize },
    Name,
    Clock,
    Address,
}

pub trait Kind<T> {
    fn allowed(&self) -> Allowed;

    /// The text is in lower case, and has no quotes.
    fn read(&self, text: &str) -> Option<T>;

    /// The same for text in any case and width.
    fn read_as_typed(&self, text: &str) -> Option<T> {
        self.read(&fold(text))
    }

    fn write(&self, value: T) -> Value;

    /// The value that the settings screen offers next, wrapping round at the ends.
    fn cycle(&self, value: T, step: Step) -> T;
}

/// One of an enum's words.
pub struct Words;

impl<T: Keyword> Kind<T> for Words {
    fn allowed(&self) -> Allowed {
        Allowed::Words(T::words())
    }

    fn read(&self, text: &str) -> Option<T> {
        T::from_word(text)
    }

    fn write(&self, value: T) -> Value {
        value.word().into()
    }

    fn cycle(&self, value: T, step: Step) -> T {
        step.neighbour(T::ALL, value)
    }
}

/// On or off.
pub struct Switch;

impl Kind<bool> for Switch {
    fn allowed(&self) -> Allowed {
        Allowed::Switch
    }

    fn read(&self, text: &str) -> Option<bool> {
        text.parse().ok()
    }

    fn write(&self, is_on: bool) -> Value {
        is_on.into()
    }

    fn cycle(&self, is_on: bool, _: Step) -> bool {
        !is_on
    }
}

/// Any time within the bounds. The settings screen offers only the stops.
pub struct Seconds {
    pub least: f64,
    pub most: f64,
    pub stops: &'static [f64],
}

impl Kind<Duration> for Seconds {
    fn allowed(&self) -> Allowed {
        Allowed::Seconds { least: self.least, most: self.most }
    }

    fn read(&self, text: &str) -> Option<Duration> {
        let seconds = text.parse().ok()?;
        (self.least..=self.most).contains(&seconds).then(|| Duration::from_secs_f64(seconds))
    }

    fn write(&self, time: Duration) -> Value {
        time.as_secs_f64().into()
    }

    fn cycle(&self, time: Duration, step: Step) -> Duration {
        let stops: Vec<_> = self.stops.iter().copied().map(Duration::from_secs_f64).collect();
        step.next_wrapping(&stops, time)
    }
}

/// Any board. The settings screen offers the presets.
pub struct Boards;

impl Kind<Board> for Boards {
    fn allowed(&self) -> Allowed {
        Allowed::Board
    }

    fn read(&self, text: &str) -> Option<Board> {
        text.parse().ok()
    }

    fn write(&self, board: Board) -> Value {
        board.to_string().into()
    }

    fn cycle(&self, board: Board, step: Step) -> Board {
        match Preset::of(board) {
            Some(preset) => step.neighbour(Preset::ALL, preset).board(),
            None => {
                let presets: Vec<_> = Preset::ALL.iter().map(|preset| preset.board()).collect();
                step.next_wrapping(&presets, board)
            }
        }
    }
}

/// A number of threads, or `None` for `auto`.
pub struct Threads;

impl Kind<Option<NonZero<usize>>> for Threads {
    fn allowed(&self) -> Allowed {
        Allowed::Threads { most: Limit::MOST_THREADS }
    }

    fn read(&self, text: &str) -> Option<Option<NonZero<usize>>> {
        let count =
            text.parse().ok().filter(|count: &NonZero<_>| count.get() <= Limit::MOST_THREADS);
        (count.is_some() || text == "auto").then_some(count)
    }

    fn write(&self, threads: Option<NonZero<usize>>) -> Value {
        threads.map_or("auto".into(), |count| (count.get() as i64).into())
    }

    fn cycle(&self, threads: Option<NonZero<usize>>, step: Step) -> Option<NonZero<usize>> {
        step.next_wrapping(&[0, 1, 2, 4, 8].map(NonZero::new), threads)
    }
}

/// Any text, which is typed rather than stepped through.
pub struct Names;

impl Kind<Name> for Names {
    fn allowed(&self) -> Allowed {
        Allowed::Name
    }

    fn read(&self, text: &str) -> Option<Name> {
        Some(Name::new(text))
    }

    fn read_as_typed(&self, text: &str) -> Option<Name> {
        self.read(text)
    }

    fn write(&self, name: Name) -> Value {
        (*name).into()
    }

    fn cycle(&self, name: Name, _: Step) -> Name {
        name
    }
}

/// Any time control, or `None` for `off`. The menu offers the usual ones.
pub struct Clocks;

impl Clocks {
    pub const USUAL: [Option<TimeControl>; 7] = [
        None,
        Some(TimeControl::of_seconds(15, 0)),
        Some(TimeControl::of_seconds(60, 0)),
        Some(TimeControl::of_seconds(3 * 60, 2)),
        Some(TimeControl::of_seconds(5 * 60, 3)),
        Some(TimeControl::of_seconds(10 * 60, 5)),
        Some(TimeControl::of_seconds(30 * 60, 20)),
    ];
}

impl Kind<Option<TimeControl>> for Clocks {
    fn allowed(&self) -> Allowed {
        Allowed::Clock
    }

    fn read(&self, text: &str) -> Option<Option<TimeControl>> {
        if text == "off" { Some(None) } else { TimeControl::parse(text).map(Some) }
    }

    fn write(&self, control: Option<TimeControl>) -> Value {
        control.map_or("off".into(), |control| control.to_string().into())
    }

    fn cycle(&self, control: Option<TimeControl>, step: Step) -> Option<TimeControl> {
        step.next_wrapping(&Self::USUAL, control)
    }
}

/// Any `HOST:PORT`, which is typed rather than stepped through.
pub struct Addresses;

impl Kind<Address> for Addresses {
    fn allowed(&self) -> Allowed {
        Allowed::Address
    }

    fn read(&self, text: &str) -> Option<Address> {
        text.parse().ok()
    }

    fn write(&self, address: Address) -> Value {
        (*address).into()
    }

    fn cycle(&self, address: Address, _: Step) -> Address {
        address
    }
}
