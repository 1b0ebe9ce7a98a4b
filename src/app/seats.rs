//! Who plays: a game has two seats, and a player in each.

use std::ops::Not;

use crate::ai::Difficulty;
use crate::game::Mark;
use crate::settings::{Field, Name, Opponent, Settings};

/// A player keeps a seat from game to game, whichever mark comes with it. Scores are told as the
/// first seat sees them, so that is the seat of a person who plays alone at this keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// At this keyboard.
    Person,
    Computer(Difficulty),
    /// At another computer.
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    players: [Player; 2],
    names: [Name; 2],
    /// The seat that has X. Until Swap2 has settled the sides, that of the opener.
    x: Seat,
}

/// The kinds of game that count apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    AgainstComputer,
    TwoPlayers,
    Online,
    /// It is neither saved nor counted.
    Watched,
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The setting that names a person who sits here.
    pub fn name_field(self) -> Field {
        match self {
            Self::First => Field::Name,
            Self::Second => Field::SecondName,
        }
    }

    pub fn named_by(field: Field) -> Option<Self> {
        Self::BOTH.into_iter().find(|seat| seat.name_field() == field)
    }

    pub fn name_in(self, settings: &Settings) -> Name {
        match self {
            Self::First => settings.name,
            Self::Second => settings.second_name,
        }
    }
}

impl Seats {
    /// A person who has this mark, and another player.
    pub fn person_against(other: Player, mark: Mark) -> Self {
        let x = if mark == Mark::X { Seat::First } else { Seat::Second };
        Self { players: [Player::Person, other], names: Default::default(), x }
    }

    pub fn watched(level: Difficulty) -> Self {
        Self { players: [Player::Computer(level); 2], names: Default::default(), x: Seat::First }
    }

    pub fn player(self, seat: Seat) -> Player {
        self.players[seat as usize]
    }

    /// Empty unless the player has given one.
    pub fn name(self, seat: Seat) -> Name {
        self.names[seat as usize]
    }

    /// The computer takes no name.
    pub fn with_name(mut self, seat: Seat, name: Name) -> Self {
        if self.player(seat).level().is_none() {
            self.names[seat as usize] = name;
        }
        self
    }

    pub fn with_names_cut_to(self, columns: usize) -> Self {
        Self { names: self.names.map(|name| name.cut_to(columns)), ..self }
    }

    pub fn seat_of(self, mark: Mark) -> Seat {
        if mark == Mark::X { self.x } else { !self.x }
    }

    pub fn mark_of(self, seat: Seat) -> Mark {
        if seat == self.x { Mark::X } else { Mark::O }
    }

    pub fn contest(self) -> Contest {
        match self.players {
            [Player::Person, Player::Person] => Contest::TwoPlayers,
            [Player::Person, Player::Computer(_)] => Contest::AgainstComputer,
            [Player::Person, Player::Friend] => Contest::Online,
            [Player::Computer(_) | Player::Friend, _] => Contest::Watched,
        }
    }

    /// The mark of the one who is spoken to as "you". There is none unless one person plays here.
    pub fn you(self) -> Option<Mark> {
        match self.contest() {
            Contest::AgainstComputer | Contest::Online => Some(self.mark_of(Seat::First)),
            Contest::TwoPlayers | Contest::Watched => None,
        }
    }

    /// Whether the moves of this seat are made at this keyboard.
    pub fn is_here(self, seat: Seat) -> bool {
        self.player(seat) == Player::Person
    }

    /// The level of the computer, if it plays at all.
    pub fn level(self) -> Option<Difficulty> {
        self.player(Seat::Second).level()
    }

    /// As the settings and the stored files name it.
    pub fn opponent(self) -> Opponent {
        match self.player(Seat::Second) {
            Player::Person | Player::Friend => Opponent::Human,
            Player::Computer(_) => Opponent::Computer,
        }
    }

    /// With the marks changed over.
    pub(super) fn swapped(self) -> Self {
        Self { x: !self.x, ..self }
    }

    pub(super) fn at_level(self, level: Difficulty) -> Self {
        let at_level = |player: Player| player.level().map_or(player, |_| Player::Computer(level));
        Self { players: self.players.map(at_level), ..self }
    }
}

impl Player {
    pub fn level(self) -> Option<Difficulty> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Person | Self::Friend => None,
        }
    }
}
